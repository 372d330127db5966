//! The ways in which a path falls short of a tour.

use thiserror::Error;

use crate::solver::{Point, Size, Square};

/// Why a path or a grid is not the tour that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message shows what its fields mean")]
pub enum Fault {
    #[error("No square has step {step}, though one has a higher number.")]
    #[non_exhaustive]
    MissingStep { step: usize },

    #[error("Step {step} is on both {first} and {second}; each number belongs on one square.")]
    #[non_exhaustive]
    RepeatedStep { step: usize, first: Square, second: Square },

    #[error("Step {step} is at {point}, off the {size} board.")]
    #[non_exhaustive]
    OffBoard { step: usize, point: Point, size: Size },

    #[error("Step {step} lands on {square}, which is a hole.")]
    #[non_exhaustive]
    OnHole { step: usize, square: Square },

    #[error("Step {step} returns to {square}; a tour visits each square once.")]
    #[non_exhaustive]
    Revisited { step: usize, square: Square },

    #[error(
        "Step {step} goes from {from} to {to}, but a knight moves two squares one way and one the \
         other."
    )]
    #[non_exhaustive]
    NotAKnightMove { step: usize, from: Square, to: Square },

    #[error("The knight has visited {visited} of the {total} squares of the {size} board.")]
    #[non_exhaustive]
    Incomplete { visited: usize, total: usize, size: Size },

    #[error("The tour is not closed: its end, {end}, is no knight's move from its start, {start}.")]
    #[non_exhaustive]
    NotClosed { start: Square, end: Square },

    #[error("The knight starts on {start}, but must start on {required}.")]
    #[non_exhaustive]
    WrongStart { start: Square, required: Square },
}

impl Fault {
    /// The step that broke a rule. `None` if all were legal, but they are not the tour asked for.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::MissingStep { step }
            | Self::RepeatedStep { step, .. }
            | Self::OffBoard { step, .. }
            | Self::OnHole { step, .. }
            | Self::Revisited { step, .. }
            | Self::NotAKnightMove { step, .. } => Some(step),
            Self::Incomplete { .. } | Self::NotClosed { .. } | Self::WrongStart { .. } => None,
        }
    }
}
