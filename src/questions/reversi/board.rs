//! Reversi boards, in requests and in replies.

use super::marks::MarkInput;
use crate::notation::{BoardBuilder, Diagram, Legend};
use crate::questions::json::{Item, ListOrText, schema};
use crate::questions::limits::MAX_SIDE;
use crate::questions::problem::reading;
use crate::questions::{Failure, Problem};
use crate::solver::Budget;
use crate::solver::reversi::{Board, Color};

/// A board as it was sent. What its cells mean depends on a `legend` that may come later.
pub(super) type BoardInput = ListOrText<Row>;
type Row = ListOrText<MarkInput>;

impl Item for Row {
    const LIST: &str = "a board: a list of rows, or one string";
    const PLURAL: &str = "rows in a Reversi board";
    const LIMIT: usize = MAX_SIDE;
}

impl Item for MarkInput {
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
    /// The board, and the side to move if its text names one.
    pub(super) fn read(
        &self,
        legend: Option<&Legend>,
        budget: &mut Budget,
    ) -> Result<(Board, Option<Color>), Failure> {
        match self {
            Self::Text(text) => {
                let diagram = Diagram::read(text, legend, budget).map_err(reading("/board"))?;
                Ok((diagram.board, diagram.turn))
            }
            Self::List(rows) => Ok((build(rows, legend)?, None)),
        }
    }
}

fn build(rows: &[Row], legend: Option<&Legend>) -> Result<Board, Problem> {
    let mut builder = BoardBuilder::new(legend);
    for (row, written) in rows.iter().enumerate() {
        let added = match written {
            Row::Text(text) => builder.push_row(text),
            Row::List(cells) => {
                for (col, cell) in cells.iter().enumerate() {
                    let pushed = builder.push(cell.mark());
                    pushed
                        .map_err(|error| Problem::from(error).at(format!("/board/{row}/{col}")))?;
                }
                builder.end_row()
            }
        };
        added.map_err(|error| Problem::from(error).at(format!("/board/{row}")))?;
    }
    builder.finish().map_err(|error| Problem::from(error).at("/board"))
}

/// A board in a reply: its rows from the top.
pub(super) fn board_rows(board: &Board) -> Vec<String> {
    board.rows().map(|row| row.map(|disc| disc.map_or('.', Color::letter)).collect()).collect()
}
