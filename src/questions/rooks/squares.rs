//! The squares of a request's rooks, which may be millions.

use serde::de::SeqAccess;

use crate::notation::Written;
use crate::questions::json::{
    Atom, FromJson, Item, SquareInput, SquareList, deserialize, make_room, schema,
};
use crate::solver::Square;

/// A list of squares. Long ones are plain pairs, which are kept in a third of a [`Written`]'s room.
/// That makes a large request a fifth faster.
#[derive(Default)]
pub(super) struct Squares {
    /// The pairs of small whole numbers that the list begins with.
    pairs: Vec<Square>,
    /// Everything from the first other square on.
    pub(super) rest: Vec<Written>,
}

impl From<Vec<Written>> for Squares {
    fn from(rest: Vec<Written>) -> Self {
        Self { pairs: Vec::new(), rest }
    }
}

impl Squares {
    pub(super) fn len(&self) -> usize {
        self.pairs.len() + self.rest.len()
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Written> {
        (0..self.len()).map(|index| match self.pairs.get(index) {
            Some(&pair) => Written::At(pair.into()),
            None => self.rest[index - self.pairs.len()],
        })
    }
}

pub(super) enum RooksInput {
    List(Squares),
    Text(String),
}

deserialize!(RooksInput);

schema!(RooksInput as "Rooks", |generator| {
    "description": "Where the rooks stand, each on a square of its own: a list of squares, or text \
        with names, `(row, col)` pairs or a diagram.",
    "anyOf": [generator.subschema_for::<SquareList>(), { "type": "string" }],
});

impl FromJson for RooksInput {
    const EXPECTED: &str = SquareInput::LIST;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let Atom::Text(text) = atom else { return None };
        Some(Self::Text(text.into()))
    }

    fn from_list<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let mut list = Squares { pairs: Vec::with_capacity(64), rest: Vec::new() };
        while let Some(SquareInput(square)) = items.next_element()? {
            match square {
                Written::At(point)
                    if list.rest.is_empty()
                        && let Some(pair) = point.to_square() =>
                {
                    make_room::<SquareInput, _, _>(&mut list.pairs, 0, 1)?;
                    list.pairs.push(pair);
                }
                _ => {
                    make_room::<SquareInput, _, _>(&mut list.rest, list.pairs.len(), 1)?;
                    list.rest.push(square);
                }
            }
        }
        Ok(Self::List(list))
    }
}
