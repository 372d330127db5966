//! Lists that stop at their limit while they are read, and fields that hold a list or text.

use serde::de::{self, DeserializeOwned, SeqAccess};

use super::value::{Atom, Cause, FromJson, deserialize};
use crate::notation::ErrorKind;
use crate::questions::Problem;
use crate::questions::limits::MAX_ITEMS;

/// A list this long gets room for its limit at once. Memory that is never touched costs nothing,
/// while every doubling would copy the list and leave the old one behind.
const LONG: usize = 1 << 15;

/// What a list is made of.
pub(crate) trait Item: DeserializeOwned {
    /// What a field that holds such a list expects, as in [`FromJson`].
    const LIST: &str;
    /// What the items are called.
    const PLURAL: &str;
    const LIMIT: usize = MAX_ITEMS;
}

pub(crate) fn read_list<'de, T: Item, A: SeqAccess<'de>>(mut items: A) -> Result<Vec<T>, A::Error> {
    let mut list = Vec::with_capacity(T::LIMIT.min(64));
    while let Some(item) = items.next_element()? {
        make_room::<T, _, _>(&mut list, 0, 1)?;
        list.push(item);
    }
    Ok(list)
}

/// Adds `more` to `list`, within its limit.
pub(crate) fn extend<T: Item + Copy, E: de::Error>(list: &mut Vec<T>, more: &[T]) -> Result<(), E> {
    make_room::<T, _, _>(list, 0, more.len())?;
    list.extend_from_slice(more);
    Ok(())
}

/// Makes room in `list` for `more`, within the limit for items `T`, of which some are held `elsewhere`.
#[inline]
pub(crate) fn make_room<T: Item, U, E: de::Error>(
    list: &mut Vec<U>,
    elsewhere: usize,
    more: usize,
) -> Result<(), E> {
    if elsewhere + list.len() + more > T::LIMIT {
        let detail = ErrorKind::TooMany { things: T::PLURAL, limit: T::LIMIT };
        return Err(Cause::OverLimit.error(detail));
    }
    if list.len() + more > list.capacity() {
        list.reserve(if list.len() < LONG { more } else { T::LIMIT - list.len() });
    }
    Ok(())
}

/// A JSON list, or text in one of the notations. The text is read later, since other fields of the
/// request may say how.
pub(crate) enum ListOrText<T> {
    List(Vec<T>),
    Text(String),
}

deserialize!([T: Item] ListOrText<T>);

impl<T: Item> FromJson for ListOrText<T> {
    const EXPECTED: &str = T::LIST;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let Atom::Text(text) = atom else { return None };
        Some(Self::Text(text.into()))
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        read_list(items).map(Self::List)
    }
}

/// The field that some items came from.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) pointer: &'static str,
    pub(crate) is_list: bool,
}

impl Field {
    pub(crate) const TEXT: Self = Self { pointer: "/text", is_list: false };

    /// A problem with the item at `index`. In text, only the whole can be pointed at.
    pub(crate) fn invalid_item(self, index: usize, detail: impl ToString) -> Problem {
        if self.is_list {
            Problem::invalid(format!("{}/{index}", self.pointer), detail)
        } else {
            Problem::invalid(self.pointer, detail)
        }
    }
}
