//! The moves of a Reversi game.

use serde::de::{MapAccess, SeqAccess};

use crate::notation::{Written, parse_move};
use crate::questions::json::{Atom, FromJson, Item, ListOrText, SquareInput, deserialize, schema};
use crate::questions::limits::MAX_ITEMS;

pub(super) type MovesInput = ListOrText<MoveInput>;

schema!(MovesInput as "ReversiMoves", |generator| {
    "description": "Squares, or a transcript such as `f5d6c3` or `1. F5 d6 2. C3`; PGN, GGF and SGF too. A \
        forced pass may be written once. With `countFrom`, a bare number is a square's place in row \
        order.",
    "anyOf": [
        {
            "type": "array",
            "items": {
                "anyOf": [
                    generator.subschema_for::<SquareInput>(),
                    { "type": "string", "enum": ["pass", "pa", "ps", "--", "-"] },
                    { "type": "integer" },
                ],
            },
            "maxItems": MAX_ITEMS,
        },
        { "type": "string" },
    ],
});

/// A square, or `None` for a pass.
pub(super) struct MoveInput(pub(super) Option<Written>);

deserialize!(MoveInput);

impl FromJson for MoveInput {
    const EXPECTED: &str = r#"a square such as [4, 5] or "f5", or "pass""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        if let Atom::Text(word) = atom
            && let Some(square) = parse_move(word)
        {
            return Some(Self(square.map(Written::Named)));
        }
        Written::from_atom(atom).map(Some).map(Self)
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Written::from_list(items).map(Some).map(Self)
    }

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        Written::from_object(fields).map(Some).map(Self)
    }
}

impl Item for MoveInput {
    const LIST: &str = r#"a list of squares, or a transcript such as "f5d6""#;
    const PLURAL: &str = "moves";
}
