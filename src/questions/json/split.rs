//! Finding the requests in the body of a batch, which are then read one by one.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::source::Source;
use super::syntax;
use crate::questions::Problem;
use crate::questions::limits::BATCH_ITEMS;

const SPACE: [char; 4] = [' ', '\t', '\r', '\n'];
/// Files that were joined leave their byte-order marks in the middle.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The items of a JSON array. If the array is malformed, no item's end is certain, so none is read.
pub(crate) fn split_array(body: Source<'_>) -> Result<Vec<Range<usize>>, Problem> {
    let text = body.text();
    let mut items = Vec::new();
    let mut rest = text.trim_start_matches(SPACE).strip_prefix('[').unwrap_or_default();
    while let Some(len) = value_len(rest) {
        push(&mut items, text.len() - rest.len(), len)?;
        match rest[len..].trim_start_matches(SPACE).split_at_checked(1) {
            Some((",", after)) => rest = after,
            Some(("]", after)) if after.trim_start_matches(SPACE).is_empty() => return Ok(items),
            _ => break,
        }
    }
    syntax::check(body).map(|()| items) // The array is empty, or this says what is wrong with it.
}

/// Requests one after another. A line that begins with `{` always begins a new one, so malformed
/// JSON spoils only the text up to the next such line, which becomes one item.
pub(crate) fn split_lines(body: Source<'_>) -> Result<Vec<Range<usize>>, Problem> {
    let text = body.text();
    let mut items = Vec::new();
    let mut start = 0;
    let line_starts = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).map(|end| end + 1);
    let begins_request =
        |&at: &usize| text[at..].trim_start_matches(BYTE_ORDER_MARK).starts_with('{');
    for end in line_starts.filter(begins_request).chain([text.len()]) {
        let mut rest = &text[start..end];
        loop {
            rest = rest.trim_start_matches(BYTE_ORDER_MARK).trim_start_matches(SPACE);
            if rest.is_empty() {
                break;
            }
            let len = value_len(rest).unwrap_or(rest.len());
            push(&mut items, end - rest.len(), len)?;
            // Lines cut from an array keep their commas, which are no requests.
            rest = rest[len..].strip_prefix(',').unwrap_or(&rest[len..]);
        }
        start = end;
    }
    if items.is_empty() {
        syntax::check(body)?;
    }
    Ok(items)
}

/// The length of the JSON value that `text` begins with, if it does.
fn value_len(text: &str) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    values.next()?.ok().map(|_| values.byte_offset())
}

fn push(items: &mut Vec<Range<usize>>, start: usize, len: usize) -> Result<(), Problem> {
    if items.len() == BATCH_ITEMS {
        return Err(Problem::too_many("items in a batch", BATCH_ITEMS));
    }
    items.push(start..start + len);
    Ok(())
}
