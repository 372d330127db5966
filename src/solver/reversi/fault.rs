//! The ways in which a move breaks the rules.

use thiserror::Error;

use super::{Color, Direction};
use crate::solver::{Point, Size, Square};

/// Why a move or a pass is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum Fault {
    #[error("{point} is off the {size} board, whose top left is [0, 0].")]
    #[non_exhaustive]
    OffBoard { point: Point, size: Size },

    #[error("{square} already holds a {disc} disc; play on an empty square.")]
    #[non_exhaustive]
    Occupied { square: Square, disc: Color },

    #[error("A {color} disc on {square} flips nothing: {}.", explain(*color, runs))]
    #[non_exhaustive]
    NoGoodLine { square: Square, color: Color, runs: Vec<OpenRun> },

    #[error("The game is over: neither side has a move.")]
    GameOver,

    #[error("A side may pass only when it has no move, and {color} can play {example}.")]
    #[non_exhaustive]
    IllegalPass { color: Color, example: Square },
}

/// A run of opposing discs that no disc of the mover's closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenRun {
    /// Which way it runs from the move.
    pub direction: Direction,
    /// The empty square that stops it, or `None` if it reaches the edge.
    pub gap: Option<Square>,
}

fn explain(color: Color, runs: &[OpenRun]) -> String {
    let opponent = color.opponent();
    if runs.is_empty() {
        return format!("no {opponent} disc is next to it");
    }
    let stops = runs.iter().map(|OpenRun { direction, gap }| match gap {
        Some(gap) => format!("the run to the {direction} ends in a gap at {gap}"),
        None => format!("the run to the {direction} reaches the edge"),
    });
    let stops = stops.collect::<Vec<_>>().join("; ");
    format!("a run of {opponent} discs must end in a {color} one, but {stops}")
}
