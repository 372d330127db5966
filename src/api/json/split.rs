//! Cutting the body of a batch into its requests, which are then read one by one.

use serde::de::IgnoredAny;

use super::encoding::without_mark;
use super::plain;
use super::syntax::Source;
use crate::api::limits::BATCH_ITEMS;
use crate::api::problem::Problem;
use crate::notation::ParseError;

/// The items of a JSON array. If the array is malformed, no item's end is certain, so none is read.
pub(crate) fn split_array(body: Source<'_>) -> Result<Vec<Source<'_>>, Problem> {
    let (mut items, mut rest) = (Vec::new(), body);
    skip_space(&mut rest);
    rest.take(1);
    while let Some(len) = value_len(rest.bytes()) {
        keep(&mut items, rest.take(len))?;
        skip_space(&mut rest);
        match rest.bytes() {
            [b',', ..] => rest.take(1),
            [b']', after @ ..] if after.iter().all(is_space) => return Ok(items),
            _ => break,
        };
    }
    body.check_syntax().map(|()| items) // The array is empty, or this says what is wrong with it.
}

/// Requests one after another. A line that begins with `{` always begins a new one, so malformed
/// JSON spoils only the text up to the next such line, which becomes one item.
pub(crate) fn split_lines(body: Source<'_>) -> Result<Vec<Source<'_>>, Problem> {
    let (mut items, mut rest) = (Vec::new(), body);
    while let bytes @ [_, ..] = rest.bytes() {
        let mut line_starts = memchr::memchr2_iter(b'\n', b'\r', bytes).map(|end| end + 1);
        let next_request = line_starts.find(|&at| without_mark(&bytes[at..]).starts_with(b"{"));
        let mut stretch = rest.take(next_request.unwrap_or(bytes.len()));
        loop {
            // Files that were joined leave their byte-order marks in the middle.
            stretch.take(stretch.bytes().len() - without_mark(stretch.bytes()).len());
            skip_space(&mut stretch);
            let bytes @ [_, ..] = stretch.bytes() else { break };
            keep(&mut items, stretch.take(value_len(bytes).unwrap_or(bytes.len())))?;
            // Lines cut from an array keep their commas, which are no requests.
            stretch.take(stretch.bytes().starts_with(b",").into());
        }
    }
    if items.is_empty() {
        body.check_syntax()?;
    }
    Ok(items)
}

/// The length of the JSON value that `bytes` begin with, if they do.
fn value_len(bytes: &[u8]) -> Option<usize> {
    plain::object_len(bytes).or_else(|| {
        let mut values = serde_json::Deserializer::from_slice(bytes).into_iter::<IgnoredAny>();
        values.next()?.ok().map(|_| values.byte_offset())
    })
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}

fn skip_space(source: &mut Source<'_>) {
    source.take(source.bytes().iter().take_while(|byte| is_space(byte)).count());
}

fn keep<'a>(items: &mut Vec<Source<'a>>, item: Source<'a>) -> Result<(), Problem> {
    if items.len() == BATCH_ITEMS {
        return Err(ParseError::too_many("items in a batch", BATCH_ITEMS).into());
    }
    items.push(item);
    Ok(())
}
