//! The squares of a request's rooks, which may be millions.

use serde::de::SeqAccess;

use crate::notation::Written;
use crate::questions::json::{
    Atom, FromJson, Item, SquareInput, SquareList, deserialize, make_room, read_rest, schema,
};
use crate::solver::Square;

/// A list of squares.
pub(super) enum Squares {
    /// Pairs of small whole numbers, as long lists are. They take a third of a [`Written`]'s room,
    /// which makes a large request a fifth faster.
    Pairs(Vec<Square>),
    Any(Vec<Written>),
}

impl Squares {
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Written> {
        let len = match self {
            Self::Pairs(pairs) => pairs.len(),
            Self::Any(squares) => squares.len(),
        };
        (0..len).map(move |index| match self {
            Self::Pairs(pairs) => Written::At(pairs[index].into()),
            Self::Any(squares) => squares[index],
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
        let mut pairs: Vec<Square> = Vec::with_capacity(64);
        while let Some(SquareInput(square)) = items.next_element()? {
            make_room::<SquareInput, _, _>(&mut pairs, 1)?;
            match square {
                Written::At(point) if let Some(pair) = point.to_square() => pairs.push(pair),
                other => {
                    let start = pairs.into_iter().map(|pair| SquareInput(Written::At(pair.into())));
                    let list = read_rest(start.chain([SquareInput(other)]).collect(), items)?;
                    return Ok(Self::List(Squares::Any(list.into_iter().map(|it| it.0).collect())));
                }
            }
        }
        Ok(Self::List(Squares::Pairs(pairs)))
    }
}
