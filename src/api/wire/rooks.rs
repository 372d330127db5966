//! The `rooks` that both rook routes take.

use super::Squares;
use crate::api::problem::Problem;
use crate::notation::square::Ranks;
use crate::solver::Point;
use crate::solver::rooks::{Position, SetupError};

/// How square names are read on the board of `count` rooks.
pub(crate) fn ranks(count: usize) -> Ranks {
    Ranks::FromBottom(count)
}

/// Checks that `rooks` are a puzzle.
pub(crate) fn position(rooks: Squares) -> Result<Position, Problem> {
    let side = rooks.len();
    let is_within = |first: i64, Point { row, col }: Point| {
        [row, col].iter().all(|line| (first..first + side as i64).contains(line))
    };
    let stray = rooks.points(ranks(side)).enumerate().find(|&(_, point)| !is_within(0, point));
    let Some((rook, point)) = stray else {
        return Position::new(rooks.into_squares(ranks(side))).map_err(|error| match error {
            SetupError::OffBoard { rook, .. } | SetupError::Shared { rook, .. } => {
                Problem::invalid(format!("/rooks/{rook}"), error)
            }
            SetupError::Empty => Problem::invalid("/rooks", error),
        });
    };
    let mut detail = SetupError::OffBoard { rook, point, side }.to_string();
    if !rooks.has_names() && rooks.points(ranks(side)).all(|point| is_within(1, point)) {
        detail += " These look counted from 1: subtract 1 from every number.";
    }
    Err(Problem::invalid(format!("/rooks/{rook}"), detail))
}
