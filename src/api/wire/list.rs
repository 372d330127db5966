//! Fields that hold a list or text, and lists that stop at their limit while they are read.

use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, SeqAccess};

use crate::api::json::{Read, Reader, raise};
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::notation::ParseError;

/// A JSON list, or text in one of the notations. The text is read later, since other fields of the
/// request may say how.
pub(crate) enum Input<L> {
    List(L),
    Text(String),
}

/// What a JSON list is read into.
pub(crate) trait List: Sized {
    /// What the field may hold, as in [`Reader`].
    const EXPECTED: &'static str;

    fn read<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error>;
}

impl<'de, L: List> Deserialize<'de> for Input<L> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Read(InputReader(PhantomData)))
    }
}

impl<L> Input<L> {
    /// The field's place in the request, if it is the one at `pointer`.
    pub(super) fn field(&self, pointer: &'static str) -> Field {
        Field { pointer, is_list: matches!(self, Self::List(_)) }
    }
}

struct InputReader<L>(PhantomData<L>);

impl<'de, L: List> Reader<'de> for InputReader<L> {
    type Value = Input<L>;
    const EXPECTED: &'static str = L::EXPECTED;

    fn text(self, text: &str) -> Result<Input<L>, ParseError> {
        Ok(Input::Text(text.into()))
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Input<L>, A::Error> {
        L::read(items).map(Input::List)
    }
}

/// The field that some items came from.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(super) pointer: &'static str,
    is_list: bool,
}

impl Field {
    pub(super) const TEXT: Self = Self { pointer: "/text", is_list: false };

    /// A problem with the item at `index`. In text, only the whole can be pointed at.
    pub(super) fn invalid_item(self, index: usize, detail: impl ToString) -> Problem {
        if self.is_list {
            Problem::invalid(format!("{}/{index}", self.pointer), detail)
        } else {
            Problem::invalid(self.pointer, detail)
        }
    }
}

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
pub(crate) fn read_list<'de, A: SeqAccess<'de>, R: Reader<'de> + Copy>(
    mut items: A,
    reader: R,
) -> Result<Vec<R::Value>, A::Error> {
    let mut moves = Vec::new();
    while let Some(item) = items.next_element_seed(Read(reader))? {
        push_within_limit(&mut moves, item, "moves").map_err(raise)?;
    }
    Ok(moves)
}
