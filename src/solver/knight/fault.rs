//! The ways in which a path falls short of a tour.

use thiserror::Error;

use crate::solver::explain::{board_extent, display_by_explain};
use crate::solver::{Explain, Namer, Point, Size, Square};

/// Why a path or a grid is not the tour that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`explain` shows what the fields mean")]
pub enum Fault {
    #[non_exhaustive]
    MissingStep { step: usize },

    #[non_exhaustive]
    RepeatedStep { step: usize, first: Square, second: Square },

    #[non_exhaustive]
    OffBoard { step: usize, point: Point, size: Size },

    #[non_exhaustive]
    OnHole { step: usize, square: Square },

    #[non_exhaustive]
    Revisited { step: usize, square: Square },

    #[non_exhaustive]
    NotAKnightMove { step: usize, from: Square, to: Square },

    #[non_exhaustive]
    Incomplete { visited: usize, total: usize, size: Size },

    #[non_exhaustive]
    NotClosed { start: Square, end: Square },

    #[non_exhaustive]
    WrongStart { start: Square, required: Square },

    #[non_exhaustive]
    WrongTopLeft { start: Square, first_step: usize, required: usize },
}

impl Explain for Fault {
    fn explain(&self, name: Namer<'_>) -> String {
        let at = |square: Square| name(square.into());
        match *self {
            Self::MissingStep { step } => {
                format!("No square has step {step}, though one has a higher number.")
            }
            Self::RepeatedStep { step, first, second } => format!(
                "Step {step} is on both {} and {}; each number belongs on one square.",
                at(first),
                at(second)
            ),
            Self::OffBoard { step, point, size } => {
                format!("Step {step} is at {}, off {}.", name(point), board_extent(size, name))
            }
            Self::OnHole { step, square } => {
                format!("Step {step} lands on {}, which is a hole.", at(square))
            }
            Self::Revisited { step, square } => {
                format!("Step {step} returns to {}; a tour visits each square once.", at(square))
            }
            Self::NotAKnightMove { step, from, to } => format!(
                "Step {step} goes from {} to {}, but a knight moves two squares one way and one \
                 the other.",
                at(from),
                at(to)
            ),
            Self::Incomplete { visited, total, size } => format!(
                "The knight has visited {visited} of the {total} squares of the {size} board."
            ),
            Self::NotClosed { start, end } => format!(
                "The tour is not closed: its end, {}, is no knight's move from its start, {}.",
                at(end),
                at(start)
            ),
            Self::WrongTopLeft { start, first_step, required } => format!(
                "This is a knight's tour, but it starts with {first_step} on {}, and a grid that \
                 names no start must hold {required} at the top left.",
                at(start)
            ),
            Self::WrongStart { start, required } => {
                format!("The knight starts on {}, but must start on {}.", at(start), at(required))
            }
        }
    }
}

display_by_explain!(Fault);

impl Fault {
    /// The same fault of a path whose steps count from `first`, and not from 0.
    #[must_use]
    pub fn counted_from(mut self, first: usize) -> Self {
        if let Self::OffBoard { step, .. }
        | Self::OnHole { step, .. }
        | Self::Revisited { step, .. }
        | Self::NotAKnightMove { step, .. } = &mut self
        {
            *step += first;
        }
        self
    }

    /// The step that broke a rule. `None` if all were legal, but they are not the tour asked for.
    pub fn step(&self) -> Option<usize> {
        match *self {
            Self::MissingStep { step }
            | Self::RepeatedStep { step, .. }
            | Self::OffBoard { step, .. }
            | Self::OnHole { step, .. }
            | Self::Revisited { step, .. }
            | Self::NotAKnightMove { step, .. } => Some(step),
            Self::Incomplete { .. }
            | Self::NotClosed { .. }
            | Self::WrongStart { .. }
            | Self::WrongTopLeft { .. } => None,
        }
    }
}
