//! Lists that stop at their limit while they are read.

use serde::de::SeqAccess;

use crate::api::json::{Read, Reader, raise};
use crate::api::limits::ITEMS;
use crate::notation::ParseError;

/// A list this long gets room for the limit at once. Memory that is never touched costs nothing,
/// while every doubling would copy the list and leave the old one behind.
const LONG: usize = 1 << 15;

/// Adds one of at most [`ITEMS`] `things`.
#[inline]
pub(super) fn push_within_limit<T>(
    list: &mut Vec<T>,
    item: T,
    things: &str,
) -> Result<(), ParseError> {
    if list.len() >= list.capacity().min(ITEMS) {
        make_room(list, things)?;
    }
    list.push(item);
    Ok(())
}

#[cold]
fn make_room<T>(list: &mut Vec<T>, things: &str) -> Result<(), ParseError> {
    match list.len() {
        ITEMS.. => return Err(ParseError::too_many(things, ITEMS)),
        len @ LONG.. => list.reserve_exact(ITEMS - len),
        len => list.reserve_exact((3 * len).max(64)),
    }
    Ok(())
}

/// Reads a list of at most [`ITEMS`] moves, each with `reader`.
pub(crate) fn read_moves<'de, A: SeqAccess<'de>, R: Reader<'de> + Copy>(
    mut items: A,
    reader: R,
) -> Result<Vec<R::Value>, A::Error> {
    let mut moves = Vec::new();
    while let Some(item) = items.next_element_seed(Read(reader))? {
        push_within_limit(&mut moves, item, "moves").map_err(raise)?;
    }
    Ok(moves)
}
