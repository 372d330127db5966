//! The moves of a Reversi game.

use serde::de::{MapAccess, SeqAccess};

use super::list::{Input, List, read_list};
use super::schema::schema;
use super::square::{SquareInput, StepReader};
use crate::api::json::Reader;
use crate::api::limits::ITEMS;
use crate::notation::moves::Turn;
use crate::notation::{ParseError, quote};

pub(crate) type MovesInput = Input<Vec<Turn>>;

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
            "maxItems": ITEMS,
        },
        { "type": "string" },
    ],
});

impl List for Vec<Turn> {
    const EXPECTED: &'static str = r#"a list of squares, or a transcript such as "f5d6""#;

    fn read<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        read_list(items, TurnReader)
    }
}

#[derive(Clone, Copy)]
struct TurnReader;

impl<'de> Reader<'de> for TurnReader {
    type Value = Turn;
    const EXPECTED: &'static str = r#"a square such as [4, 5] or "f5", or "pass""#;

    fn integer(self, value: i64) -> Result<Turn, ParseError> {
        StepReader.integer(value).map(Turn::Place)
    }

    fn float(self, value: f64) -> Result<Turn, ParseError> {
        StepReader.float(value).map(Turn::Place)
    }

    fn text(self, text: &str) -> Result<Turn, ParseError> {
        let turn = Turn::from_word(text).or_else(|| StepReader.text(text).ok().map(Turn::Place));
        turn.ok_or_else(|| Self::unexpected(quote(text)))
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Turn, A::Error> {
        StepReader.list(items).map(Turn::Place)
    }

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<Turn, A::Error> {
        StepReader.object(fields).map(Turn::Place)
    }
}
