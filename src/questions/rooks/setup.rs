//! Where the rooks of a request stand.

use crate::notation::{self, Excerpt, Written};
use crate::questions::json::{
    Coordinates, Field, ListOrText, Options, SquareInput, SquareList, Text, TextLines, schema,
};
use crate::questions::limits::{PLANNED_ROOKS, too_many};
use crate::questions::reading::reading;
use crate::questions::{Failure, Problem};
use crate::solver::Budget;
use crate::solver::rooks::{Position, SetupError};

pub(super) type RooksInput = ListOrText<SquareInput>;

schema!(RooksInput as "Rooks", |generator| {
    "description": "Where the rooks stand, each on a square of its own: a list of squares, or text \
        with names, `(row, col)` pairs or a diagram.",
    "anyOf": [generator.subschema_for::<SquareList>(), { "type": "string" }],
});

/// The rooks as they were sent.
pub(super) struct Rooks {
    squares: Vec<Written>,
    field: Field,
    pub(super) text_lines: Option<TextLines>,
}

impl Rooks {
    pub(super) fn new(
        rooks: Option<RooksInput>,
        text: Option<Text>,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let field = rooks.as_ref().map_or(Field::TEXT, |rooks| rooks.field("/rooks"));
        let mut read = |text: Excerpt<'_>| {
            notation::Rooks::read(text, options.count_from().unwrap_or(0), budget)
                .map_err(reading(field.pointer))
        };
        let (squares, text_lines) = match (rooks, text) {
            (Some(ListOrText::List(squares)), None) => {
                (squares.into_iter().map(|square| square.0).collect(), None)
            }
            (Some(ListOrText::Text(text)), None) => (read(text.as_str().into())?.squares, None),
            (None, Some(text)) => {
                read(text.excerpt()).map(|rooks| (rooks.squares, Some(rooks.lines.into())))?
            }
            (None, None) => {
                return Err(Problem::invalid("/rooks", r#"The field "rooks" is missing."#).into());
            }
            _ => {
                return Err(
                    Problem::invalid("/text", r#"Send "rooks" or "text", not both."#).into()
                );
            }
        };
        Ok(Self { squares, field, text_lines })
    }

    /// The side of the board.
    pub(super) fn count(&self) -> u32 {
        self.squares.len() as u32
    }

    /// Refuses more rooks than a plan or a hint is made for. `flag` asked for that.
    pub(super) fn check_plannable(&self, flag: &str) -> Result<(), Problem> {
        if self.squares.len() <= PLANNED_ROOKS {
            return Ok(());
        }
        let detail = too_many(&format!("rooks with \"{flag}\""), PLANNED_ROOKS);
        Err(Problem::over_limit(self.field.pointer, detail))
    }

    pub(super) fn coordinates(&self, options: &Options) -> Coordinates {
        let mut coordinates = Coordinates::chess(options, self.count(), self.count());
        coordinates.note(self.squares.iter().copied());
        coordinates
    }

    /// Checks that the rooks are a puzzle.
    pub(super) fn into_position(self, coordinates: &Coordinates) -> Result<Position, Problem> {
        Position::new(coordinates.points(&self.squares)).map_err(|error| {
            let detail = coordinates.explain(&error);
            match error {
                SetupError::OffBoard { rook, .. } => {
                    let advice = coordinates.off_board_advice(self.squares.iter().copied());
                    self.field.invalid_item(rook, detail).with_advice(advice)
                }
                SetupError::Shared { rook, .. } => self.field.invalid_item(rook, detail),
                SetupError::Empty => Problem::invalid(self.field.pointer, detail),
            }
        })
    }
}
