//! Where the rooks of a request stand.

use super::squares::{RooksInput, Squares};
use crate::notation::{self, Excerpt, Written};
use crate::questions::coordinates::Coordinates;
use crate::questions::json::{Field, Options, TextLines};
use crate::questions::limits::PLANNED_ROOKS;
use crate::questions::problem::reading;
use crate::questions::{Failure, Problem};
use crate::solver::Budget;
use crate::solver::rooks::{Position, SetupError};

/// The rooks as they were sent.
pub(super) struct Rooks {
    squares: Squares,
    field: Field,
    pub(super) text_lines: Option<TextLines>,
}

impl Rooks {
    pub(super) fn new(
        rooks: Option<RooksInput>,
        text: Option<Excerpt<'_>>,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let is_list = matches!(rooks, Some(RooksInput::List(_)));
        let field =
            if rooks.is_some() { Field { pointer: "/rooks", is_list } } else { Field::TEXT };
        let mut read = |text: Excerpt<'_>| {
            notation::Rooks::read(text, options.count_from().unwrap_or(0), budget)
                .map_err(reading(field.pointer))
        };
        let refuse = |pointer, detail| Err(Problem::invalid(pointer, detail).into());
        let (squares, text_lines) = match (rooks, text) {
            (Some(RooksInput::List(squares)), None) => (squares, None),
            (Some(RooksInput::Text(text)), None) => {
                (Squares::Any(read(text.as_str().into())?.squares), None)
            }
            (None, Some(text)) => {
                let rooks = read(text)?;
                (Squares::Any(rooks.squares), Some(rooks.lines.into()))
            }
            (None, None) => return refuse("/rooks", r#"The field "rooks" is missing."#),
            (Some(_), Some(_)) => return refuse("/text", r#"Send "rooks" or "text", not both."#),
        };
        Ok(Self { squares, field, text_lines })
    }

    /// The side of the board.
    pub(super) fn count(&self) -> u32 {
        self.squares.iter().len() as u32
    }

    /// Refuses more rooks than a plan or a hint is made for.
    pub(super) fn check_plannable(&self) -> Result<(), Problem> {
        if self.count() as usize <= PLANNED_ROOKS {
            return Ok(());
        }
        Err(Problem::too_many(r#"rooks with "plan" or "hint""#, PLANNED_ROOKS)
            .at(self.field.pointer))
    }

    pub(super) fn coordinates(&self, options: &Options) -> Coordinates {
        let mut coordinates = Coordinates::chess(options, self.count(), self.count());
        if let Squares::Any(squares) = &self.squares {
            coordinates.note(squares.iter().copied());
        }
        coordinates
    }

    /// Checks that the rooks are a puzzle.
    pub(super) fn into_position(self, coordinates: &Coordinates) -> Result<Position, Problem> {
        // The position takes over the list's memory, so the advice cannot wait for an error.
        let advice = coordinates.off_board_advice(self.squares.iter());
        let position = match self.squares {
            Squares::Pairs(pairs) => {
                Position::new(pairs.into_iter().map(|at| coordinates.point(Written::At(at.into()))))
            }
            Squares::Any(squares) => Position::new(squares.iter().map(|&at| coordinates.point(at))),
        };
        position.map_err(|error| {
            let detail = coordinates.explain(&error);
            match error {
                SetupError::OffBoard { rook, .. } => {
                    self.field.invalid_item(rook, detail).with_advice(advice)
                }
                SetupError::Shared { rook, .. } => self.field.invalid_item(rook, detail),
                SetupError::Empty => Problem::invalid(self.field.pointer, detail),
            }
        })
    }
}
