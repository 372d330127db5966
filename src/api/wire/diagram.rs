//! Reversi boards, in requests and in replies.

use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::SeqAccess;

use super::list::{Input, List};
use super::marks::{Mark, MarkReader};
use super::schema::schema;
use crate::api::json::{Read, Reader, raise};
use crate::api::problem::Problem;
use crate::notation::board::{self, Builder, Legend, MAX_SIDE, Position};
use crate::notation::{ParseError, warning};
use crate::solver::reversi::Board;

pub(crate) type BoardInput = Input<Rows>;

schema!(BoardInput as "ReversiBoard", |_| {
    "description": "A rectangle of cells: `B`, `X` or `*` for black, `W` or `O` for white, `.` or `-` \
        for empty, or else those of the `legend`. Send rows as strings, rows of cells, or one \
        string: a diagram, rows parted by `/`, or from 6 × 6 up n² cells in one run. The side to \
        move may follow it.",
    "anyOf": [
        { "type": "array", "items": { "type": "string" }, "minItems": 1, "maxItems": MAX_SIDE },
        {
            "type": "array",
            "items": {
                "type": "array",
                "items": { "type": ["string", "integer", "null"] },
                "minItems": 1,
                "maxItems": MAX_SIDE,
            },
            "minItems": 1,
            "maxItems": MAX_SIDE,
        },
        { "type": "string" },
    ],
});

impl BoardInput {
    pub(crate) fn read(&self, legend: Option<&Legend>) -> Result<Position, Problem> {
        match self {
            Self::Text(text) => board::position(text, legend).map_err(Problem::reading("/board")),
            Self::List(rows) => rows.build(legend),
        }
    }
}

/// A board's rows as they were sent. What the cells mean depends on a `legend` that may come later.
pub(crate) struct Rows {
    rows: Vec<Row>,
    /// A byte for each cell: its one letter, as nearly all have, or [`OTHER`].
    letters: Vec<u8>,
    /// The cells that are no single letter, in order.
    others: Vec<Mark>,
}

/// Stands for the next of [`Rows::others`]. No text has this byte.
const OTHER: u8 = 0xff;

enum Row {
    Text(Box<str>),
    /// These of the letters.
    Cells(Range<usize>),
}

impl Rows {
    fn build(&self, legend: Option<&Legend>) -> Result<Position, Problem> {
        let (mut builder, mut others) = (Builder::new(legend), self.others.iter());
        for (row, written) in self.rows.iter().enumerate() {
            let added = match written {
                Row::Text(text) => builder.push_row(text),
                Row::Cells(cells) => {
                    let letters = &self.letters[cells.clone()];
                    for (col, &letter) in
                        letters.iter().enumerate().skip(builder.push_usual(letters))
                    {
                        let alone = Mark::Letter(letter);
                        let cell = if letter == OTHER { others.next() } else { None };
                        let pushed = builder.push(cell.unwrap_or(&alone).value());
                        pushed.map_err(|error| {
                            Problem::from(error).at(format!("/board/{row}/{col}"))
                        })?;
                    }
                    builder.end_row()
                }
            };
            added.map_err(|error| Problem::from(error).at(format!("/board/{row}")))?;
        }
        builder.finish().map_err(Problem::reading("/board"))
    }
}

impl List for Rows {
    const EXPECTED: &'static str = "a board: a list of rows, or one string";

    fn read<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let mut board =
            Self { rows: Vec::with_capacity(8), letters: Vec::with_capacity(64), others: vec![] };
        while let Some(row) = items.next_element_seed(Read(RowReader(&mut board)))? {
            if board.rows.len() == MAX_SIDE {
                return Err(raise(board::too_large()));
            }
            board.rows.push(row);
        }
        Ok(board)
    }
}

struct RowReader<'a>(&'a mut Rows);

impl<'de> Reader<'de> for RowReader<'_> {
    type Value = Row;
    const EXPECTED: &'static str = "a row: a string, or a list of cells";

    fn text(self, text: &str) -> Result<Row, ParseError> {
        Ok(Row::Text(text.into()))
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<Row, A::Error> {
        let Rows { letters, others, .. } = self.0;
        let start = letters.len();
        let mut letter_of = |cell| match cell {
            Mark::Letter(letter) => letter,
            other => {
                others.push(other);
                OTHER
            }
        };
        while let Some(letter) = items.next_element_seed(Read(MarkReader(&mut letter_of)))? {
            if letters.len() - start == MAX_SIDE {
                return Err(raise(board::too_large()));
            }
            letters.push(letter);
        }
        Ok(Row::Cells(start..letters.len()))
    }
}

/// A board in a reply: its rows from the top.
pub(crate) fn board_rows(board: &Board) -> Vec<String> {
    board.rows().map(|row| row.map(board::letter).collect()).collect()
}

/// The request was answered as it stands, but was perhaps meant otherwise.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Warning {
    #[schemars(extend("enum" = ["mixed_marks", "moves_ignored", "position_ignored"]))]
    code: &'static str,
    message: String,
}

impl Warning {
    /// A reply's `warnings`, which are left out if there are none.
    pub(crate) fn list(warnings: &[warning::Warning]) -> Option<Vec<Self>> {
        let describe = |it: &warning::Warning| Self { code: it.code(), message: it.to_string() };
        (!warnings.is_empty()).then(|| warnings.iter().map(describe).collect())
    }
}
