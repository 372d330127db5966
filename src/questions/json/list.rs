//! Lists that stop at their limit while they are read, and fields that hold a list or text.

use serde::de::{self, DeserializeOwned, SeqAccess};

use super::value::{Atom, Cause, FromJson, deserialize};
use crate::notation::{ErrorKind, Written, parse_places};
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

pub(crate) fn read_list<'de, T: Item, A: SeqAccess<'de>>(items: A) -> Result<Vec<T>, A::Error> {
    read_rest(Vec::with_capacity(T::LIMIT.min(64)), items)
}

/// The same for a `list` whose first items have been read.
pub(crate) fn read_rest<'de, T: Item, A: SeqAccess<'de>>(
    mut list: Vec<T>,
    mut items: A,
) -> Result<Vec<T>, A::Error> {
    while let Some(item) = items.next_element()? {
        make_room::<T, _, _>(&mut list, 1)?;
        list.push(item);
    }
    Ok(list)
}

/// Makes room in `list` for `more`, within the limit for items `T`.
#[inline]
pub(crate) fn make_room<T: Item, U, E: de::Error>(list: &mut Vec<U>, more: usize) -> Result<(), E> {
    if list.len() + more > T::LIMIT {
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

/// The squares in the `text` at `pointer`, if it is nothing but places in row order.
pub(crate) fn read_places(text: &str, pointer: &str) -> Result<Option<Vec<Written>>, Problem> {
    let Some(places) = parse_places(text) else { return Ok(None) };
    if places.len() > MAX_ITEMS {
        return Err(Problem::too_many("squares", MAX_ITEMS).at(pointer));
    }
    Ok(Some(places.into_iter().map(Written::Index).collect()))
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
