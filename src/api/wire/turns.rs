//! The moves of a Reversi game.

use serde::de::{MapAccess, SeqAccess};

use super::list::read_moves;
use super::schema;
use super::square::{SquareReader, WrittenSquare};
use crate::api::json::{Reader, deserialize_with};
use crate::api::limits::ITEMS;
use crate::notation::moves::{Turn, transcript};
use crate::notation::{ParseError, quote};

/// Moves and passes, as they were written.
#[derive(Default)]
pub(crate) struct Turns(pub(crate) Vec<Turn>);

deserialize_with!(Turns, TurnsReader);
schema!(Turns as "ReversiMoves", |generator| {
    "description": "Squares, or a transcript such as `f5d6c3` or `1. F5 d6 2. C3`, PGN too. A \
        forced pass may be written once, as `pass`, `pa`, `ps` or `--`.",
    "anyOf": [
        {
            "type": "array",
            "items": {
                "anyOf": [
                    generator.subschema_for::<WrittenSquare>(),
                    { "type": "string", "enum": ["pass"] },
                ],
            },
            "maxItems": ITEMS,
        },
        { "type": "string" },
    ],
});

struct TurnsReader;

impl<'de> Reader<'de> for TurnsReader {
    type Value = Turns;
    const EXPECTED: &'static str = r#"a list of squares, or a transcript such as "f5d6""#;

    fn text(self, text: &str) -> Result<Turns, ParseError> {
        transcript(text, ITEMS).map(Turns)
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Turns, A::Error> {
        read_moves(items, TurnReader).map(Turns)
    }
}

#[derive(Clone, Copy)]
struct TurnReader;

impl<'de> Reader<'de> for TurnReader {
    type Value = Turn;
    const EXPECTED: &'static str = r#"a square such as [4, 5] or "f5", or "pass""#;

    fn text(self, text: &str) -> Result<Turn, ParseError> {
        Turn::from_word(text).ok_or_else(|| Self::unexpected(quote(text)))
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Turn, A::Error> {
        SquareReader.list(items).map(|square| Turn::Place(square.0))
    }

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<Turn, A::Error> {
        SquareReader.object(fields).map(|square| Turn::Place(square.0))
    }
}
