//! `POST /move-legal`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::board::BoardInput;
use super::fault::Code;
use super::marks::{ColorInput, LegendInput};
use crate::notation::Written;
use crate::picture;
use crate::questions::coordinates::Coordinates;
use crate::questions::fault::Fault;
use crate::questions::json::{Options, Pair, SquareInput, WholeNumber};
use crate::questions::{Failure, Problem, Question};
use crate::solver::reversi::{self, Move};
use crate::solver::{Budget, Point};

/// A Reversi position and a move, as `rMove` and `cMove` or as `move`. The move is legal when it
/// lands on an empty square and closes a run of opposing discs with a disc of the mover's colour.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MoveRequest {
    /// The position before the move.
    board: BoardInput,
    /// The move's row, from the top.
    r_move: Option<WholeNumber>,
    /// The move's column, from the left.
    c_move: Option<WholeNumber>,
    /// The move as one square.
    r#move: Option<SquareInput>,
    /// Who moves. Required, unless the board's text names the side to move.
    color: Option<ColorInput>,
    /// The marks of the board's cells, if they are your program's own.
    legend: Option<LegendInput>,
}

/// Whether the move is legal, and why.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
pub(crate) struct MoveVerdict {
    /// Whether the move lands on an empty square and flips at least one disc.
    legal: bool,
    /// The good lines, clockwise from north.
    lines: Vec<Line>,
    /// The discs that flip: line by line, nearest first.
    flips: Vec<Pair>,
    /// Why it is not `legal`.
    fault: Option<Fault<Code>>,
    /// The board and the move, as they were asked for with `picture`.
    picture: Option<String>,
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

/// The names of [`Direction::ALL`](crate::solver::reversi::Direction::ALL).
const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

impl Question for MoveRequest {
    type Reply = MoveVerdict;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<MoveVerdict, Failure> {
        let legend = self.legend.as_ref().map(|LegendInput(legend)| legend);
        let (board, turn) = self.board.read(legend, budget)?;
        let square = self.square()?;
        let sent_color = self.color.map(|color| color.0.color(legend, "/color")).transpose()?;
        let color = sent_color.or(turn).ok_or_else(|| {
            Problem::invalid("/color", r#"The field "color" is missing; send "B" or "W"."#)
        })?;
        let size = board.size();
        let format = options.picture(size.rows(), size.cols(), budget)?;
        let mut coordinates = Coordinates::reversi(options, size);
        coordinates.note([square]);
        let point = coordinates.point(square);

        let outcome = board.check(point, color);

        let legal = outcome.as_ref().ok().copied();
        let draw = |format| {
            let picture = picture::Reversi::new(&board).turn(color).mark_move(legal);
            picture.fault(legal.is_none().then_some(point)).draw(format)
        };
        let lines = legal.into_iter().flat_map(Move::lines).map(|line| Line {
            direction: COMPASS[line.direction as usize],
            end: coordinates.pair(line.end),
        });
        Ok(MoveVerdict {
            legal: legal.is_some(),
            lines: lines.collect(),
            flips: coordinates.pairs(legal.into_iter().flat_map(Move::flips)),
            fault: outcome.err().map(|fault| {
                let is_off = matches!(fault, reversi::Fault::OffBoard { .. });
                let advice = coordinates.off_board_advice([square]).filter(|_| is_off);
                Fault::of_move(&fault, Some(point), &coordinates).with_advice(advice)
            }),
            picture: format.map(draw).transpose()?,
        })
    }
}

impl MoveRequest {
    fn square(&self) -> Result<Written, Problem> {
        let (pointer, flaw) = match (self.r_move, self.c_move, self.r#move) {
            (Some(row), Some(col), None) => return Ok(Written::At(Point::new(row.0, col.0))),
            (None, None, Some(SquareInput(square))) => return Ok(square),
            (_, _, Some(_)) => ("/move", "The move is given in two ways"),
            (None, None, None) => ("/rMove", "The move is missing"),
            (None, _, None) => ("/rMove", "The move's row is missing"),
            (_, None, None) => ("/cMove", "The move's column is missing"),
        };
        Err(Problem::invalid(pointer, format!(r#"{flaw}; send "rMove" and "cMove", or "move"."#)))
    }
}
