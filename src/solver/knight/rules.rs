//! What is asked of a tour.

use crate::solver::Square;

/// What is asked of a tour, beyond visiting every square once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) start: Option<Square>,
    pub(super) closed: bool,
    /// The number that the top left square must hold, as the first step.
    pub(super) top_left: Option<u8>,
}

impl Rules {
    /// Any tour will do, a closed one too. This is the default.
    pub const OPEN: Self = Self { start: None, closed: false, top_left: None };
    /// The last square must be a knight's move from the first.
    pub const CLOSED: Self = Self { closed: true, ..Self::OPEN };

    /// These rules, for a tour that must start on `square`.
    pub const fn starting_on(self, square: Square) -> Self {
        Self { start: Some(square), ..self }
    }

    /// These rules, for a grid that names no start. It must begin at the top left, with 0 as the
    /// original puzzle demands, or else with the `first_step` that its author declared.
    pub fn with_default_start(self, first_step: Option<u8>) -> Self {
        Self { top_left: Some(first_step.unwrap_or(0)), ..self }
    }
}
