//! What a logger puts before a row, whose numbers and dashes would pass for cells.
//!
//! ```text
//! prefix = date? time (word* "-")?     [10:15:01]    2024-05-01 10:15:01,250 - INFO -
//! ```

use super::row::is_prose;
use crate::notation::text::{Line, split_digits};

/// `line` without such a prefix.
pub(super) fn message(line: Line<'_>) -> Line<'_> {
    let Some(rest) = strip_time(line.text.trim_ascii_start()) else { return line };
    // Only the last dash can end the fields, and one that follows a cell is a blank.
    let ends_fields =
        |fields: &str| fields.split_ascii_whitespace().next_back().is_none_or(is_prose);
    match rest.rsplit_once(" - ") {
        Some((fields, message)) if ends_fields(fields) => line.part(message),
        _ => line.part(rest),
    }
}

/// What follows the time that `text` begins with. With nothing after it, it may be cells and colons.
fn strip_time(text: &str) -> Option<&str> {
    let has_only =
        |text: &str, marks: &str| text.chars().all(|c| c.is_ascii_digit() || marks.contains(c));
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
