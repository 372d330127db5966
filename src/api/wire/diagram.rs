//! Reversi boards, in requests and in replies.

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::SeqAccess;

use super::list::{Input, List};
use super::marks::Mark;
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
        let Rows { rows, cells } = match self {
            Self::Text(text) => {
                return board::position(text, legend).map_err(Problem::reading("/board"));
            }
            Self::List(rows) => rows,
        };
        let (mut builder, mut cells) = (Builder::new(legend), cells.iter());
        for (row, written) in rows.iter().enumerate() {
            let added = match *written {
                Row::Text(ref text) => builder.push_row(text),
                Row::Cells(count) => {
                    for (col, cell) in cells.by_ref().take(count).enumerate() {
                        if matches!(*cell, Mark::Letter(letter) if builder.push_usual(letter)) {
                            continue;
                        }
                        let pushed = builder.push(cell.value());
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

/// A board's rows as they were sent. What the cells mean depends on a `legend` that may come later.
pub(crate) struct Rows {
    rows: Vec<Row>,
    cells: Vec<Mark>,
}

enum Row {
    Text(Box<str>),
    /// So many of the cells.
    Cells(usize),
}

impl List for Rows {
    const EXPECTED: &'static str = "a board: a list of rows, or one string";

    fn read<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let (mut rows, mut cells) = (Vec::with_capacity(8), Vec::with_capacity(64));
        while let Some(row) = items.next_element_seed(Read(RowReader(&mut cells)))? {
            if rows.len() == MAX_SIDE {
                return Err(raise(board::too_large()));
            }
            rows.push(row);
        }
        Ok(Self { rows, cells })
    }
}

struct RowReader<'a>(&'a mut Vec<Mark>);

impl<'de> Reader<'de> for RowReader<'_> {
    type Value = Row;
    const EXPECTED: &'static str = "a row: a string, or a list of cells";

    fn text(self, text: &str) -> Result<Row, ParseError> {
        Ok(Row::Text(text.into()))
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<Row, A::Error> {
        let before = self.0.len();
        while let Some(cell) = items.next_element()? {
            if self.0.len() - before == MAX_SIDE {
                return Err(raise(board::too_large()));
            }
            self.0.push(cell);
        }
        Ok(Row::Cells(self.0.len() - before))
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
