//! The moves of a Reversi game.

use serde::de::{MapAccess, SeqAccess};

use crate::notation::Written;
use crate::notation::moves::Turn as MoveInput;
use crate::questions::json::{Atom, FromJson, Item, ListOrText, SquareInput, deserialize, schema};
use crate::questions::limits::MAX_ITEMS;

pub(super) type MovesInput = ListOrText<MoveInput>;

schema!(MovesInput as "ReversiMoves", |generator| {
    "description": "Squares, or a transcript such as `f5d6c3` or `1. F5 d6 2. C3`; PGN and GGF too. A \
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

deserialize!(MoveInput);

impl FromJson for MoveInput {
    const EXPECTED: &str = r#"a square such as [4, 5] or "f5", or "pass""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        if let Atom::Text(word) = atom
            && let Some(turn) = Self::from_word(word)
        {
            return Some(turn);
        }
        Written::from_atom(atom).map(Self::Place)
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Written::from_list(items).map(Self::Place)
    }

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        Written::from_object(fields).map(Self::Place)
    }
}

impl Item for MoveInput {
    const LIST: &str = r#"a list of squares, or a transcript such as "f5d6""#;
    const PLURAL: &str = "moves";
}
