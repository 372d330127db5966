//! A list of bare numbers, each a square's place in row order: `37 43`, or `[37, 43]`.

use crate::notation::error::{ParseError, push_within};
use crate::notation::text::{is_space, numbered_lines, split_digits, split_title};

/// Reads at most `limit` places, or returns `None` if `text` is no such list.
pub(in crate::notation) fn read<T>(
    text: &str,
    limit: usize,
    place: impl Fn(i64) -> T,
) -> Option<Result<Vec<T>, ParseError>> {
    let (title, content) = split_title(text).unwrap_or(("", text));
    let content = content.trim_start_matches(is_space);
    let content = content.trim_end_matches(|c| is_space(c) || ",;)]}".contains(c));
    if title.matches(['[', '{']).count() > 1 || content.is_empty() || is_two_a_line(content) {
        return None;
    }
    let mut places = Vec::with_capacity(limit.min(content.len() / 2 + 1));
    let (mut rest, mut first_gap) = (content, None);
    while !rest.is_empty() {
        let (digits, after) = split_digits(rest);
        if let Err(error) = push_within(&mut places, place(digits.parse().ok()?), limit, "moves") {
            return Some(Err(error));
        }
        rest = after.trim_start_matches(|c| is_space(c) || matches!(c, ',' | '-' | '>' | '→'));
        // Unlike gaps would group the numbers, as in `0,0 2,1`.
        let gap = after[..after.len() - rest.len()].trim_matches(is_space);
        if !rest.is_empty() && (gap == "-" || *first_gap.get_or_insert(gap) != gap) {
            return None;
        }
    }
    Some(Ok(places))
}

/// Whether the first lines look like rows and columns.
fn is_two_a_line(text: &str) -> bool {
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).take(3).count()
    };
    let mut counts = numbered_lines(text).map(|(_, line)| numbers(line)).filter(|&count| count > 0);
    counts.next() == Some(2) && counts.next().is_some()
}
