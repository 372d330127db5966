//! Faults, which tell a player what rule was broken.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::advice::Advice;
use super::coordinates::Coordinates;
use super::json::Pair;
use crate::solver::{Explain, Point};

/// The rule that was broken.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{C}Fault")]
pub(super) struct Fault<C> {
    /// Which rule it is.
    pub(super) code: C,
    /// A sentence that a player can act on.
    pub(super) message: String,
    /// The step or move at fault.
    pub(super) step: Option<usize>,
    /// The square at fault.
    #[schemars(with = "Option<Pair>")]
    pub(super) square: Option<Pair<Point>>,
    /// The two squares at fault, where a fault has two.
    pub(super) squares: Option<[Pair; 2]>,
    /// For the programmer, if a likely misreading of the request explains the fault.
    pub(super) advice: Option<Advice>,
}

impl<C> Fault<C> {
    pub(super) fn new(code: C, message: String) -> Self {
        Self { code, message, step: None, square: None, squares: None, advice: None }
    }

    /// The solver's `fault`, which lies `at` a point or nowhere, in the request's terms.
    pub(super) fn of(
        code: C,
        fault: &impl Explain,
        at: Option<Point>,
        coordinates: &Coordinates,
    ) -> Self {
        let square = at.map(|point| coordinates.pair_of_point(point));
        Self { square, ..Self::new(code, coordinates.explain(fault)) }
    }

    /// This fault as a `/file` route states it.
    pub(super) fn in_file(self) -> Self {
        Self { advice: self.advice.as_ref().map(Advice::in_file), ..self }
    }

    /// This fault with `advice`, unless it has some already.
    pub(super) fn with_advice(self, advice: Option<Advice>) -> Self {
        Self { advice: self.advice.or(advice), ..self }
    }
}
