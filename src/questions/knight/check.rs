//! `POST /knight-tour`, and its `/file`

use schemars::JsonSchema;
use serde::Deserialize;

use super::grid::GridInput;
use super::input::{Sent, Terms, TourInput};
use super::values::{HolesInput, PathInput, Start};
use super::verdict::{TourVerdict, judge};
use crate::notation::{self, Form};
use crate::questions::fault::Fault;
use crate::questions::file::{FileQuestion, TextFile};
use crate::questions::json::{Between, Flag, Options, SizeInput, Text, WholeNumber};
use crate::questions::limits::{BATCH_ITEMS, MAX_ITEMS};
use crate::questions::problem::refuse;
use crate::questions::{Body, Failure, Problem, Question};
use crate::solver::Budget;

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
    holes: Option<HolesInput>,
    /// Whether to return the good steps as `path`, and the `holes`.
    history: Option<Flag>,
}

impl TourRequest {
    fn terms(&self, holes: Option<HolesInput>) -> Result<Terms, Problem> {
        Ok(Terms {
            size: SizeInput::new(self.rows, self.cols)?.sent()?,
            first_step: self.first_step.map(|Between(first)| first as u8),
            start: self.start,
            is_closed: Flag::is_set(self.closed),
            holes,
        })
    }
}

impl Question for TourRequest {
    type Reply = TourVerdict;

    fn answer(mut self, options: &Options, budget: &mut Budget) -> Result<TourVerdict, Failure> {
        const SEND_ONE: &str = r#"Send a "grid" or a "path", or either as "text""#;
        let holes = self.holes.take();
        let terms = self.terms(holes)?;
        let sent = match (self.grid, self.path, &self.text) {
            (Some(grid), None, None) => Sent::Grid(grid),
            (None, Some(path), None) => Sent::Path(path),
            (None, None, Some(text)) => Sent::Text(text.excerpt()),
            // A puzzle, sent back as it came: no step has been taken yet.
            (None, None, None) if terms.start.is_some() && terms.holes.is_some() => {
                Sent::Path(PathInput::List(Vec::new()))
            }
            (None, None, None) => {
                return Err(Problem::invalid("/grid", format!("{SEND_ONE}.")).into());
            }
            (_, _, text) => {
                let pointer = if text.is_some() { "/text" } else { "/path" };
                return Err(Problem::invalid(pointer, format!("{SEND_ONE}; not both.")).into());
            }
        };
        let input = TourInput::new(sent, terms, options, budget)?;
        drop(self.text);
        judge(&input, Flag::is_set(self.history), options, budget)
    }
}

impl FileQuestion for TourRequest {
    const CONTENT: &[&str] = &["grid", "path", "text"];
    type Parts = TextFile;

    fn split(
        &self,
        body: &Body,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<TextFile, Failure> {
        let expected = self.terms(self.holes.clone())?.expected(Form::Any, options);
        TextFile::of(body, |text| {
            notation::tours(text, expected, BATCH_ITEMS, budget).map_err(refuse)
        })
    }

    fn answer_item(
        &self,
        file: &TextFile,
        index: usize,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<TourVerdict, Failure> {
        let terms = self.terms(self.holes.clone())?;
        let input = TourInput::new(Sent::Text(file.excerpt(index)?), terms, options, budget)?;
        let mut verdict = judge(&input, Flag::is_set(self.history), options, budget)?;
        verdict.fault = verdict.fault.map(Fault::in_file);
        Ok(verdict)
    }
}
