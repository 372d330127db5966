//! The ways in which a move breaks the rules.

use thiserror::Error;

use super::mismatch::{self, Mismatch};
use super::{Color, Direction, Move};
use crate::solver::explain::{board_extent, display_by_explain};
use crate::solver::{Explain, Namer, Point, Size, Square};

/// Why a move or a pass is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`explain` shows what the fields mean")]
pub enum Fault {
    #[non_exhaustive]
    OffBoard {
        point: Point,
        size: Size,
    },

    #[non_exhaustive]
    Occupied {
        square: Square,
        disc: Color,
    },

    #[non_exhaustive]
    NoGoodLine {
        square: Square,
        color: Color,
        runs: Vec<OpenRun>,
    },

    GameOver,

    #[non_exhaustive]
    IllegalPass {
        color: Color,
        example: Square,
    },

    #[non_exhaustive]
    WrongTurn {
        color: Color,
    },

    /// The move is legal, but the board that is shown after it is not its result.
    #[non_exhaustive]
    WrongBoard {
        played: Move,
        mismatches: Vec<Mismatch>,
    },
}

impl Explain for Fault {
    fn explain(&self, name: Namer<'_>) -> String {
        let at = |square: Square| name(square.into());
        match *self {
            Self::OffBoard { point, size } => {
                format!("{} is off {}.", name(point), board_extent(size, name))
            }
            Self::Occupied { square, disc } => {
                format!("{} already holds a {disc} disc; play on an empty square.", at(square))
            }
            Self::NoGoodLine { square, color, ref runs } => format!(
                "A {color} disc on {} flips nothing: {}.",
                at(square),
                explain_runs(color, runs, name)
            ),
            Self::GameOver => "The game is over: neither side has a move.".into(),
            Self::IllegalPass { color, example } => format!(
                "A side may pass only when it has no move, and {color} can play {}.",
                at(example)
            ),
            Self::WrongTurn { color } => {
                format!(
                    "The record gives this move to {color}, but it is {}'s turn.",
                    color.opponent()
                )
            }
            Self::WrongBoard { played, ref mismatches } => format!(
                "After {} plays {}, {}",
                played.color(),
                at(played.square()),
                mismatch::explain(mismatches, name)
            ),
        }
    }
}

display_by_explain!(Fault);

/// A run of opposing discs that no disc of the mover's closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OpenRun {
    /// Which way it runs from the move.
    pub direction: Direction,
    /// The empty square that stops it, or `None` if it reaches the edge.
    pub gap: Option<Square>,
}

fn explain_runs(color: Color, runs: &[OpenRun], name: Namer<'_>) -> String {
    let opponent = color.opponent();
    if runs.is_empty() {
        return format!("no {opponent} disc is next to it");
    }
    let stops = runs.iter().map(|&OpenRun { direction, gap }| match gap {
        Some(gap) => format!("the run to the {direction} ends in a gap at {}", name(gap.into())),
        None => format!("the run to the {direction} reaches the edge"),
    });
    let stops = stops.collect::<Vec<_>>().join("; ");
    format!("a run of {opponent} discs must end in a {color} one, but {stops}")
}
