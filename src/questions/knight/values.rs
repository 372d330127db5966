//! The values that only a knight's requests have, but for a grid: a path, a start and holes.

use serde::de::{MapAccess, SeqAccess};

use crate::notation::Written;
use crate::questions::json::{
    Atom, FromJson, Item, ListOrText, SquareInput, SquareList, deserialize, schema,
};
use crate::questions::limits::MAX_ITEMS;

deserialize!(Start, HolesInput);

pub(super) type PathInput = ListOrText<Written>;

schema!(PathInput as "KnightPath", |generator| {
    "description": "Squares in order, or text such as `a8 b6`, `1. a8, 2. b6` or `(0, 0) -> (2, 1)`. \
        With `countFrom`, a bare number is a square's place in row order.",
    "anyOf": [
        generator.subschema_for::<SquareList>(),
        { "type": "string" },
        { "type": "array", "items": { "type": "integer" }, "maxItems": MAX_ITEMS },
    ],
});

impl Item for Written {
    const LIST: &str = r#"a list of squares, or text such as "a8 b6""#;
    const PLURAL: &str = "squares";
}

/// Where a tour must start.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Any,
    On(Written),
}

schema!(Start, |generator| {
    "anyOf": [generator.subschema_for::<SquareInput>(), { "type": "string", "enum": ["any"] }],
});

impl FromJson for Start {
    const EXPECTED: &str = r#"a square such as [0, 0] or "a8", or "any""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let square = SquareInput::from_atom(atom).map(|square| Self::On(square.0));
        square.or(atom.is_word("any").then_some(Self::Any))
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Written::from_list(items).map(Self::On)
    }

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        Written::from_object(fields).map(Self::On)
    }
}

/// The squares that are not part of the board.
#[derive(Clone)]
pub(super) enum HolesInput {
    Blanks,
    Listed(Vec<Written>),
}

schema!(HolesInput, |generator| {
    "anyOf": [generator.subschema_for::<SquareList>(), { "type": "string", "enum": ["blanks"] }],
});

impl FromJson for HolesInput {
    const EXPECTED: &str = r#"a list of squares, or "blanks""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        atom.is_word("blanks").then_some(Self::Blanks)
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        SquareList::from_list(items).map(|squares| Self::Listed(squares.0))
    }
}
