//! What the rook routes share: the rooks of a request, and a slide in a reply.

use schemars::JsonSchema;
use serde::Serialize;

use super::coordinates::Coordinates;
use super::list::{Field, Input};
use super::misreading::pairs_advice;
use super::options::Options;
use super::scalar::Text;
use super::square::Pair;
use super::squares::{RooksInput, Squares};
use crate::api::limits::{ITEMS, PLANNED_ROOKS};
use crate::api::problem::Problem;
use crate::notation::{self, ParseError};
use crate::solver::rooks::{self, Position, SetupError};

/// The rooks as they were sent.
pub(crate) struct Rooks {
    squares: Squares,
    field: Field,
}

impl Rooks {
    pub(crate) fn new(rooks: Option<RooksInput>, text: Option<Text>) -> Result<Self, Problem> {
        let (field, input) = match (rooks, text) {
            (Some(rooks), None) => (rooks.field("/rooks"), rooks),
            (None, Some(Text(text))) => (Field::TEXT, Input::Text(text)),
            (None, None) => {
                return Err(Problem::invalid("/rooks", r#"The field "rooks" is missing."#));
            }
            _ => return Err(Problem::invalid("/text", r#"Send "rooks" or "text", not both."#)),
        };
        let squares = match input {
            Input::List(squares) => squares,
            Input::Text(text) => notation::squares::rooks(&text, ITEMS)
                .map_err(Problem::reading(field.pointer))?
                .into(),
        };
        Ok(Self { squares, field })
    }

    /// The side of the board.
    pub(crate) fn count(&self) -> u32 {
        self.squares.len() as u32
    }

    /// Refuses more rooks than a plan or a hint is made for. `flag` asked for that.
    pub(crate) fn check_plannable(&self, flag: &str) -> Result<(), Problem> {
        if self.squares.len() <= PLANNED_ROOKS {
            return Ok(());
        }
        let error = ParseError::too_many(&format!("rooks with \"{flag}\""), PLANNED_ROOKS);
        Err(Problem::from(error).at(self.field.pointer))
    }

    pub(crate) fn coordinates(&self, options: &Options) -> Coordinates {
        let mut coordinates = Coordinates::chess(options, self.count(), self.count());
        self.squares.note_in(&mut coordinates);
        coordinates
    }

    /// Checks that the rooks are a puzzle.
    pub(crate) fn into_position(self, coordinates: &Coordinates) -> Result<Position, Problem> {
        let (side, Self { squares, field }) = (self.count(), self);
        if let Some((rook, point)) = squares.first_off(side, coordinates) {
            let error = SetupError::OffBoard { rook, point, side: side as usize };
            let advice = pairs_advice(squares.points(coordinates), side, side, coordinates);
            let detail = format!("{} {}", coordinates.explain(&error), advice.unwrap_or_default());
            return Err(field.invalid_item(rook, detail.trim_end()));
        }
        Position::new(squares.into_squares(coordinates)).map_err(|error| match error {
            SetupError::OffBoard { rook, .. } | SetupError::Shared { rook, .. } => {
                field.invalid_item(rook, coordinates.explain(&error))
            }
            SetupError::Empty => Problem::invalid(field.pointer, error),
        })
    }
}

/// One rook's straight move, which passes through no other.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Slide {
    /// An index into `rooks`.
    rook: usize,
    from: Pair,
    to: Pair,
}

impl Slide {
    pub(crate) fn new(slide: rooks::Slide, coordinates: &Coordinates) -> Self {
        Self {
            rook: slide.rook,
            from: coordinates.pair(slide.from),
            to: coordinates.pair(slide.to),
        }
    }

    pub(crate) fn list(plan: Vec<rooks::Slide>, coordinates: &Coordinates) -> Vec<Self> {
        plan.into_iter().map(|slide| Self::new(slide, coordinates)).collect()
    }
}
