//! Reversi boards, in requests and in replies.

use super::marks::Mark;
use crate::notation::board::{self, Builder, Legend, Position};
use crate::questions::Problem;
use crate::questions::json::{Item, ListOrText, schema};
use crate::questions::limits::MAX_SIDE;
use crate::solver::reversi::Board;

/// A board as it was sent. What its cells mean depends on a `legend` that may come later.
pub(super) type BoardInput = ListOrText<Row>;
type Row = ListOrText<Mark>;

impl Item for Row {
    const LIST: &str = "a board: a list of rows, or one string";
    const PLURAL: &str = "rows in a Reversi board";
    const LIMIT: usize = MAX_SIDE;
}

impl Item for Mark {
    const LIST: &str = "a row: a string, or a list of cells";
    const PLURAL: &str = "cells in a row of a Reversi board";
    const LIMIT: usize = MAX_SIDE;
}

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
    pub(super) fn read(&self, legend: Option<&Legend>) -> Result<Position, Problem> {
        let rows = match self {
            Self::Text(text) => {
                return board::position(text, legend).map_err(Problem::reading("/board"));
            }
            Self::List(rows) => rows,
        };
        let mut builder = Builder::new(legend);
        for (row, written) in rows.iter().enumerate() {
            let added = match written {
                Row::Text(text) => builder.push_row(text),
                Row::List(cells) => {
                    for (col, cell) in cells.iter().enumerate() {
                        let pushed = builder.push(cell.value());
                        pushed.map_err(|error| {
                            Problem::reading(&format!("/board/{row}/{col}"))(error)
                        })?;
                    }
                    builder.end_row()
                }
            };
            added.map_err(|error| Problem::reading(&format!("/board/{row}"))(error))?;
        }
        builder.finish().map_err(Problem::reading("/board"))
    }
}

/// A board in a reply: its rows from the top.
pub(super) fn board_rows(board: &Board) -> Vec<String> {
    board.rows().map(|row| row.map(board::letter).collect()).collect()
}
