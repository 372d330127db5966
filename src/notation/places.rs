//! A list of bare numbers, each a square's place in row order.
//!
//! ```text
//! places = heading? number (separator number)*     37 43    [0, 17, 32]    Path: 0 -> 17 -> 32
//! ```

use super::limits::MAX_ITEMS;
use super::text::{clean, split_digits};

/// Reads a list of bare numbers, or gives `None` if `text` is anything else. It stops one past
/// [`MAX_ITEMS`].
///
/// ```
/// use boardcheck::notation::parse_places;
///
/// assert_eq!(parse_places("Moves: [37, 43]"), Some(vec![37, 43]));
/// assert_eq!(parse_places("0,0 2,1"), None);
/// ```
pub fn parse_places(text: &str) -> Option<Vec<i64>> {
    let text = clean(text);
    let (heading, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let is_set_off = heading.chars().next_back().is_none_or(|c| " \t\r\n:=[({".contains(c));
    let mut rest =
        numbers.trim_end_matches(|c: char| c.is_ascii_whitespace() || ",;)]}".contains(c));
    if !is_set_off
        || heading.trim_ascii().contains(['\n', '\r'])
        || heading.matches(['[', '{']).count() > 1
        || is_two_a_line(rest)
    {
        return None;
    }
    let mut places = Vec::new();
    let mut separator = None;
    while !rest.is_empty() && places.len() <= MAX_ITEMS {
        let (digits, after) = split_digits(rest);
        places.push(digits.parse().ok()?);
        rest = after.trim_start_matches(|c: char| c.is_ascii_whitespace() || ",->→".contains(c));
        // Mixed separators suggest pairs, so refuse them.
        let gap = after[..after.len() - rest.len()].trim_ascii();
        if !rest.is_empty() && (gap == "-" || *separator.get_or_insert(gap) != gap) {
            return None;
        }
    }
    // A board of numbers has many zeros.
    places.iter().filter(|&&place| place == 0).nth(2).is_none().then_some(places)
}

/// Whether the first lines look like rows and columns.
fn is_two_a_line(text: &str) -> bool {
    let numbers = |line: &str| {
        line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).take(3).count()
    };
    let mut counts = text.split(['\n', '\r']).map(numbers).filter(|&count| count > 0);
    counts.next() == Some(2) && counts.next().is_some()
}
