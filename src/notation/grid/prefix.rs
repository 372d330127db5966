//! What a logger or a list puts before each row, whose numbers and dashes would pass for cells.
//!
//! ```text
//! prefix = level? date? time (word* (zone | id | "-"))*
//!
//! [10:15:01]    INFO 10:15:01 +0000 [4242]    2024-05-01 10:15:01,250 - INFO -
//! ```

use super::BLANK;
use super::row::{Row, is_prose};
use crate::notation::text::{Line, after, split_digits};
use crate::solver::Grid;

/// Whether the first column of `grid` may be only the bullets of its `rows`, as in YAML: it is all
/// dashes, and the rest is square or has no blank.
pub(super) fn may_be_bullets(rows: &[Row<'_>], grid: &Grid<i32>) -> bool {
    let [height, width] = [grid.size().rows(), grid.size().cols()];
    let has_bullet = |row: &Row<'_>| {
        matches!(row.cells.trim_ascii_start().split_once(' '), Some(("-" | "•", _)))
    };
    let has_other_blank =
        || grid.cells().iter().filter(|&&cell| cell == BLANK).count() > rows.len();
    height > 2
        && rows.iter().all(has_bullet)
        && (width == height + 1 || (width != height && !has_other_blank()))
}

/// `line` without a logger's prefix.
pub(super) fn strip(line: Line<'_>) -> Line<'_> {
    let Some(mut rest) = strip_time(line.text) else { return line };
    let mut words = rest.split_ascii_whitespace().peekable();
    let mut follows_field = true;
    let mut has_dashes = false;
    while let (Some(word), Some(&next)) = (words.next(), words.peek()) {
        let later = after(line.text, word);
        if word != "-" {
            let is_number = follows_field && is_zone_or_id(word, next);
            rest = if is_number { later } else { rest };
            follows_field = is_number || is_prose(word);
        } else if follows_field && is_prose(next) {
            has_dashes = true;
            rest = later;
        } else {
            // This dash may be a blank, unless dashes part the other fields or the line has no other.
            let ends_fields = follows_field && (has_dashes || !later.contains(" - "));
            return line.part(if ends_fields { later } else { rest });
        }
    }
    line.part(rest)
}

/// Whether `word` is like `+0100` or `[4242]`. Before another number in a box, it is a cell.
fn is_zone_or_id(word: &str, next: &str) -> bool {
    let (sign, rest) = word.split_at(word.ceil_char_boundary(1));
    match (sign, split_digits(rest)) {
        ("+" | "-", (digits, "" | "]")) => digits.len() == 4,
        ("[", (_, "]" | "]:")) => !next.starts_with('[') || next.ends_with(',') || is_prose(next),
        _ => false,
    }
}

/// What follows the time that `text` begins with. With nothing after it, it may be cells and colons.
fn strip_time(text: &str) -> Option<&str> {
    let has_only =
        |text: &str, marks: &str| text.chars().all(|c| c.is_ascii_digit() || marks.contains(c));
    let text = text.trim_ascii_start();
    let is_level = |word: &str| is_prose(word) && !word.contains(char::is_numeric);
    let after_level = text.split_once(' ').filter(|(word, _)| is_level(word));
    let text = after_level.map_or(text, |(_, rest)| rest.trim_ascii_start());
    let colon = text.bytes().take("[2024/05/01 10:".len()).position(|byte| byte == b':')?;
    let hour = match text[..colon].split_once(' ') {
        Some((date, hour)) if date.contains(['-', '/']) && has_only(date, "[-/") => hour,
        _ => &text[..colon],
    };
    let (minutes, rest) = split_digits(&text[colon + 1..]);
    let (seconds, rest) = split_digits(rest.strip_prefix(':')?);
    // A fraction and a time zone may follow.
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || ".,Z+-:]".contains(c));
    let is_time = has_only(hour, "[-T") && minutes.len() == 2 && seconds.len() == 2;
    (is_time && !rest.trim_ascii().is_empty()).then_some(rest)
}
