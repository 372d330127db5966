//! `POST /move-legal`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::problem::Failure;
use crate::api::problem::Problem;
use crate::api::question::Question;
use crate::api::wire::Options;
use crate::api::wire::{
    Fault, LenientInt, Pair, ReversiCode, Side, WrittenBoard, WrittenSquare, pairs,
};
use crate::notation::square::Ranks;
use crate::solver::Budget;
use crate::solver::{Point, reversi};

/// A Reversi position and a move, as `rMove` and `cMove` or as `move`. The move is legal when it
/// lands on an empty square and closes a run of opposing discs with a disc of the mover's colour.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MoveRequest {
    board: WrittenBoard,
    /// The move's row, from 0 at the top.
    r_move: Option<LenientInt>,
    /// The move's column, from 0 at the left.
    c_move: Option<LenientInt>,
    /// The move as one square.
    r#move: Option<WrittenSquare>,
    /// Who moves. Required, unless the board's run names the side to move.
    color: Option<Side>,
}

/// Whether the move is legal, and why.
#[derive(Serialize, JsonSchema)]
pub(crate) struct MoveVerdict {
    legal: bool,
    /// The good lines, clockwise from north.
    lines: Vec<Line>,
    /// The discs that flip: line by line, nearest first.
    flips: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault<ReversiCode>>,
}

/// Opposing discs in a row, closed by one of the mover's.
#[derive(Serialize, JsonSchema)]
struct Line {
    /// Which way the line runs from the move; north is up.
    #[schemars(extend("enum" = COMPASS))]
    direction: &'static str,
    /// The mover's disc that closes the line.
    end: Pair,
}

/// The names of [`reversi::Direction::ALL`].
const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

impl Question for MoveRequest {
    type Reply = MoveVerdict;

    fn answer(self, _: &Options, _: &mut Budget) -> Result<MoveVerdict, Failure> {
        let (point, diagram) = (self.point()?, self.board.0);
        let color = self.color.map(|Side(color)| color).or(diagram.turn).ok_or_else(|| {
            Problem::invalid("/color", r#"The field "color" is missing; send "B" or "W"."#)
        })?;
        Ok(match diagram.board.check(point, color) {
            Ok(legal) => MoveVerdict {
                legal: true,
                lines: legal.lines().map(Line::from).collect(),
                flips: pairs(legal.flips()),
                fault: None,
            },
            Err(fault) => MoveVerdict {
                legal: false,
                lines: vec![],
                flips: vec![],
                fault: Some(fault.into()),
            },
        })
    }
}

impl MoveRequest {
    fn point(&self) -> Result<Point, Problem> {
        let (pointer, flaw) = match (self.r_move, self.c_move, self.r#move) {
            (Some(LenientInt(row)), Some(LenientInt(col)), None) => {
                return Ok(Point::new(row, col));
            }
            (None, None, Some(WrittenSquare(square))) => return Ok(square.resolve(Ranks::FromTop)),
            (_, _, Some(_)) => ("/move", "The move is given in two ways"),
            (None, None, None) => ("/rMove", "The move is missing"),
            (None, _, None) => ("/rMove", "The move's row is missing"),
            (_, None, None) => ("/cMove", "The move's column is missing"),
        };
        Err(Problem::invalid(pointer, format!(r#"{flaw}; send "rMove" and "cMove", or "move"."#)))
    }
}

impl From<reversi::Line> for Line {
    fn from(line: reversi::Line) -> Self {
        Self { direction: COMPASS[line.direction as usize], end: Pair(line.end) }
    }
}
