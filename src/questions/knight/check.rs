//! `POST /knight-tour`, and its `/file`

use schemars::JsonSchema;
use serde::Deserialize;

use super::fault::shape_advice;
use super::grid::{GridInput, grid_of};
use super::path::{Path, PathInput};
use super::terms::{Holes, Start, Terms};
use super::verdict::{Check, TourVerdict};
use crate::notation::{self, Entry, Expected, Form, ParseError, Steps, Tour, Written};
use crate::questions::file::FileQuestion;
use crate::questions::json::{
    Between, Field, Flag, Options, SizeInput, Text, TextLines, WholeNumber,
};
use crate::questions::limits::{BATCH_ITEMS, MAX_ITEMS};
use crate::questions::problem::refuse;
use crate::questions::reading::reading;
use crate::questions::{Failure, Problem, Question};
use crate::solver::knight::likely_first_step;
use crate::solver::{Budget, Grid, Size};

/// A knight's tour, whole or begun, as `grid`, `path` or `text`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TourRequest {
    /// The tour as each square's step number.
    grid: Option<GridInput>,
    /// The tour as squares, in order.
    path: Option<PathInput>,
    /// A program's whole output, in which a table or a list of squares is looked for. With no size
    /// sent, a path that fills the rectangle that it spans is on that rectangle.
    text: Option<Text>,
    /// The board's rows. Defaults to `cols`. With neither, a table has its own size and a `path` is on 8 × 8.
    #[schemars(range(min = 1, max = MAX_ITEMS))]
    rows: Option<WholeNumber>,
    /// The board's columns. Defaults to `rows`.
    #[schemars(range(min = 1, max = MAX_ITEMS))]
    cols: Option<WholeNumber>,
    /// The number of a `grid`'s first step. Unless sent, it is 0 if the grid holds a 0, else 1.
    first_step: Option<Between<0, 1>>,
    /// Where the tour must start. Unless sent, a `path` or `text` starts anywhere, and a `grid` must
    /// hold 0 (or the `firstStep` sent) at the top left.
    start: Option<Start>,
    /// Whether the last square must be a knight's move from the first.
    closed: Option<Flag>,
    /// Squares that are not part of the board, or `blanks` for every blank of the `grid`.
    holes: Option<Holes>,
    /// Whether to return the good steps as `path`, and the `holes`.
    history: Option<Flag>,
}

impl Question for TourRequest {
    type Reply = TourVerdict;

    fn answer(mut self, options: &Options, budget: &mut Budget) -> Result<TourVerdict, Failure> {
        let expected = self.expected(options)?;
        let is_pasted = self.text.is_some();
        let Sent { steps, size, holes, lines, doubt } = self.take_tour(expected, budget)?;
        let check = Check {
            terms: Terms {
                start: self.start.or(is_pasted.then_some(Start::Any)),
                closed: self.closed,
                holes: self.holes.unwrap_or(Holes::Listed(holes)),
            },
            first_step: expected.first_step,
            wants_history: Flag::is_set(self.history),
            picture: options.picture(size.rows(), size.cols(), budget)?,
            text_lines: lines.filter(|_| is_pasted),
        };
        let advice =
            if let SentSteps::Grid(grid, _) = &steps { shape_advice(grid.size()) } else { None };
        let (verdict, pointer) = match steps {
            SentSteps::Path(path) => (check.path(&path, size, options)?, path.field.pointer),
            SentSteps::Grid(grid, first_step) => {
                (check.grid(&grid, first_step, expected.size, options)?, "/grid")
            }
        };
        match doubt.filter(|_| !verdict.valid) {
            Some(doubt) => Err(Problem::from(doubt)
                .with_advice(advice)
                .at(if is_pasted { "/text" } else { pointer })
                .into()),
            None => Ok(verdict),
        }
    }
}

impl FileQuestion for TourRequest {
    const CONTENT: &[&str] = &["grid", "path", "text"];

    fn split<'a>(
        &self,
        file: &'a str,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Vec<Entry<'a>>, Failure> {
        notation::tours(file, self.expected(options)?, BATCH_ITEMS, budget).map_err(refuse)
    }

    fn with_text(self, text: Text) -> Result<Self, Problem> {
        Ok(Self { text: Some(text), ..self })
    }
}

impl TourRequest {
    /// What the request says of the tour in its text.
    fn expected(&self, options: &Options) -> Result<Expected, Problem> {
        let size = SizeInput::new(self.rows, self.cols)?.sent()?;
        let holes = match &self.holes {
            Some(holes) => holes.expected(),
            // Once the request describes the board, pasted text cannot change it.
            None if size.is_some() || self.start.is_some() => notation::Holes::Count(0),
            None => notation::Holes::FromText,
        };
        let first_step = self.first_step.map(|Between(first)| first as u8);
        Ok(Expected { form: Form::Any, size, holes, first_step, count_from: options.count_from() })
    }

    /// Reads whichever of `grid`, `path` and `text` was sent.
    fn take_tour(&mut self, expected: Expected, budget: &mut Budget) -> Result<Sent, Failure> {
        const SEND_ONE: &str = r#"Send a "grid" or a "path", or either as "text""#;
        let size = expected.size.unwrap_or_default();
        Ok(match (self.grid.take(), self.path.take(), self.text.take()) {
            (Some(GridInput::List { steps, cols }), None, None) => {
                let grid = grid_of(steps, cols, expected.size)?;
                let first_step = expected.first_step.unwrap_or_else(|| likely_first_step(&grid));
                Sent::new(SentSteps::Grid(grid, first_step), size)
            }
            (Some(GridInput::Text(text)), None, None) => {
                let holes = self.holes.as_ref().map_or(notation::Holes::Count(0), Holes::expected);
                let expected = Expected { form: Form::Table, holes, ..expected };
                Tour::read(text.as_str(), expected, budget).map_err(reading("/grid"))?.into()
            }
            (None, Some(path), None) => {
                Sent::new(SentSteps::Path(Path::new(path, size, budget)?), size)
            }
            (None, None, Some(text)) => {
                Tour::read(text.excerpt(), expected, budget).map_err(reading("/text"))?.into()
            }
            // A puzzle, sent back as it came: no step has been taken yet.
            (None, None, None) if self.start.is_some() && self.holes.is_some() => {
                Sent::new(SentSteps::Path(Path::EMPTY), size)
            }
            (None, None, None) => {
                return Err(Problem::invalid("/grid", format!("{SEND_ONE}.")).into());
            }
            (_, _, text) => {
                let pointer = if text.is_some() { "/text" } else { "/path" };
                return Err(Problem::invalid(pointer, format!("{SEND_ONE}; not both.")).into());
            }
        })
    }
}

/// A tour as it was sent, and what its text says beside the steps.
struct Sent {
    steps: SentSteps,
    size: Size,
    holes: Vec<Written>,
    lines: Option<TextLines>,
    doubt: Option<ParseError>,
}

enum SentSteps {
    Path(Path),
    /// A grid, and the number of its first step.
    Grid(Grid<i32>, u8),
}

impl Sent {
    /// A path is on a board of `size`, and a grid has its own.
    fn new(steps: SentSteps, size: Size) -> Self {
        let size = if let SentSteps::Grid(grid, _) = &steps { grid.size() } else { size };
        let doubt = if let SentSteps::Path(path) = &steps { path.doubt.clone() } else { None };
        Self { steps, size, holes: Vec::new(), lines: None, doubt }
    }
}

impl From<Tour> for Sent {
    fn from(tour: Tour) -> Self {
        let steps = match tour.steps {
            Steps::Table { grid, first_step } => SentSteps::Grid(grid, first_step),
            Steps::Path { squares, count_from, first_step } => SentSteps::Path(Path {
                squares,
                field: Field::TEXT,
                count_from: Some(count_from),
                first_step,
                doubt: None,
            }),
        };
        Self {
            holes: tour.holes,
            doubt: tour.doubt,
            lines: tour.lines.map(TextLines::from),
            ..Self::new(steps, tour.size)
        }
    }
}
