//! Reversi boards and colours.

use serde::de::SeqAccess;
use serde::{Serialize, Serializer};

use super::schema;
use crate::api::json::{Read, Reader, deserialize_with, raise};
use crate::notation::board::{self, Cell, Diagram, MAX_SIDE, Rows};
use crate::notation::{ParseError, quote};
use crate::solver::reversi::Color;

/// A Reversi board in a request.
pub(crate) struct WrittenBoard(pub(crate) Diagram);

deserialize_with!(WrittenBoard, BoardReader);
schema!(WrittenBoard as "ReversiBoard", |_| {
    "description": "A rectangle of cells: `B`, `X` or `*` for black, `W` or `O` for white, `.` or `-` \
        for empty. Send rows as strings, rows of cells, or one string: rows parted by newlines or \
        `/`, or from 6 × 6 up n² cells in one run, which the side to move may follow.",
    "anyOf": [
        { "type": "array", "items": { "type": "string" }, "minItems": 1, "maxItems": MAX_SIDE },
        {
            "type": "array",
            "items": {
                "type": "array",
                "items": { "type": ["string", "null"] },
                "minItems": 1,
                "maxItems": MAX_SIDE,
            },
            "minItems": 1,
            "maxItems": MAX_SIDE,
        },
        { "type": "string" },
    ],
});

struct BoardReader;

impl<'de> Reader<'de> for BoardReader {
    type Value = WrittenBoard;
    const EXPECTED: &'static str = "a board: a list of rows, or one string";

    fn text(self, text: &str) -> Result<WrittenBoard, ParseError> {
        board::diagram(text).map(WrittenBoard)
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<WrittenBoard, A::Error> {
        let mut rows = Rows::new();
        while items.next_element_seed(Read(RowReader(&mut rows)))?.is_some() {}
        rows.finish().map(WrittenBoard).map_err(raise)
    }
}

struct RowReader<'a>(&'a mut Rows);

impl<'de> Reader<'de> for RowReader<'_> {
    type Value = ();
    const EXPECTED: &'static str = "a row: a string, or a list of cells";

    fn text(self, text: &str) -> Result<(), ParseError> {
        self.0.push_row(text)
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(cell) = items.next_element_seed(Read(CellReader))? {
            self.0.push(cell).map_err(raise)?;
        }
        self.0.end_row().map_err(raise)
    }
}

struct CellReader;

impl Reader<'_> for CellReader {
    type Value = Cell;
    const EXPECTED: &'static str = board::CELLS;

    fn unexpected(found: impl std::fmt::Display) -> ParseError {
        board::not_a_cell(&found.to_string())
    }

    fn null(self) -> Result<Cell, ParseError> {
        Ok(None)
    }

    #[inline]
    fn text(self, text: &str) -> Result<Cell, ParseError> {
        board::cell(text).ok_or_else(|| Self::unexpected(quote(text)))
    }
}

/// A colour, in a request or a reply.
#[derive(Clone, Copy)]
pub(crate) struct Side(pub(crate) Color);

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(board::letter(Some(self.0)))
    }
}

deserialize_with!(Side, SideReader);
schema!(Side as "Color", |_| {
    "description": "Black or white. A request may spell it like any cell, or as `black` or `white`.",
    "type": "string",
    "enum": ["B", "W"],
});

struct SideReader;

impl Reader<'_> for SideReader {
    type Value = Side;
    const EXPECTED: &'static str = r#"a colour: "B" or "black", "W" or "white""#;

    fn text(self, text: &str) -> Result<Side, ParseError> {
        board::cell(text).flatten().map(Side).ok_or_else(|| Self::unexpected(quote(text)))
    }
}
