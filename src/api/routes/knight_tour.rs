//! `POST /knight-tour`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::limits::ITEMS;
use crate::api::problem::Failure;
use crate::api::problem::Problem;
use crate::api::question::Question;
use crate::api::wire::Options;
use crate::api::wire::tour::{self, Holes, Path, Start};
use crate::api::wire::{self, Fault, Flag, KnightCode, LenientInt, Pair, StepGrid, pairs};
use crate::solver::Budget;
use crate::solver::knight::{self, Board, Verdict};
use crate::solver::{Grid, Size, Square};

/// A knight's tour, whole or begun, as `grid` or as `path`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TourRequest {
    grid: Option<StepGrid>,
    path: Option<Path>,
    /// The board's rows. With a `path` it defaults to `cols`, or 8; a `grid` must have this many.
    #[schemars(range(min = 1, max = ITEMS))]
    rows: Option<LenientInt>,
    /// The board's columns. With a `path` it defaults to `rows`, or 8; a `grid` must have this many.
    #[schemars(range(min = 1, max = ITEMS))]
    cols: Option<LenientInt>,
    /// The number of a `grid`'s first step. Unless sent, it is 0 if the grid holds a 0, else 1.
    #[schemars(range(min = 0, max = 1))]
    first_step: Option<LenientInt>,
    /// Where the tour must start. Unless sent, a `path` starts anywhere, and a `grid` must hold 0
    /// (or the `firstStep` sent) at the top left.
    start: Option<Start>,
    /// Whether the last square must be a knight's move from the first.
    closed: Option<Flag>,
    /// Squares that are not part of the board, or `blanks` for every blank of the `grid`.
    holes: Option<Holes>,
}

/// Whether it is a tour, and how far it is right.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TourVerdict {
    /// Whether it is the tour that was asked for.
    valid: bool,
    /// Whether no step broke a rule, finished or not.
    legal: bool,
    /// Whether the good steps cover the board and `end` is a knight's move from `start`.
    closed: bool,
    rows: u32,
    cols: u32,
    /// The squares to visit.
    square_count: usize,
    /// The good steps.
    visited_count: usize,
    /// The number that a `grid` was taken to count from.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_step: Option<u8>,
    /// The first good step.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Pair>,
    /// The last good step.
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Pair>,
    /// For an incomplete tour, where the knight can go, in row order.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_squares: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault<KnightCode>>,
}

impl Question for TourRequest {
    type Reply = TourVerdict;

    fn answer(self, _: &Options, _: &mut Budget) -> Result<TourVerdict, Failure> {
        let verdict = match (&self.grid, &self.path) {
            (Some(StepGrid(grid)), None) => self.check_grid(grid),
            (None, Some(path)) => self.check_path(path),
            (None, None) => Err(Problem::invalid("/grid", r#"Send a "grid" or a "path"."#)),
            _ => Err(Problem::invalid("/path", r#"Send a "grid" or a "path", not both."#)),
        };
        Ok(verdict?)
    }
}

impl TourRequest {
    fn check_path(&self, Path(path): &Path) -> Result<TourVerdict, Problem> {
        if self.first_step.is_some_and(|first| first != LenientInt(0)) {
            let detail = r#""firstStep" goes with a "grid"; a path's steps count from 0."#;
            return Err(Problem::invalid("/firstStep", detail));
        }
        let size = wire::board_size(self.rows, self.cols)?;
        let board = self.board(size, None::<[Square; 0]>)?;
        let rules = tour::rules(&board, self.start, self.closed)?;
        let verdict = knight::check_path(&board, path.points(tour::ranks(size)), rules);
        Ok(TourVerdict::new(&board, verdict))
    }

    fn check_grid(&self, grid: &Grid<i32>) -> Result<TourVerdict, Problem> {
        let first_step = match self.first_step {
            None => knight::likely_first_step(grid),
            Some(LenientInt(first @ (0 | 1))) => first as u8,
            Some(LenientInt(other)) => {
                return Err(Problem::invalid(
                    "/firstStep",
                    format!("Found {other}; expected 0 or 1."),
                ));
            }
        };
        let size = grid.size();
        let mut verdict = if let Some((side, pointer)) = wire::mismatch(size, self.rows, self.cols)?
        {
            let message = format!("The grid is {size}, but \"{}\" asks for {side}.", &pointer[1..]);
            TourVerdict::unwalked(size, Some(Fault::new(KnightCode::WrongSize, message)))
        } else {
            let blanks = grid.iter().filter(|&(_, &step)| step < first_step.into());
            let board = self.board(size, Some(blanks.map(|(square, _)| square)))?;
            let mut rules = tour::rules(&board, self.start, self.closed)?;
            if self.start.is_none() {
                rules = rules.with_default_start(self.first_step.map(|_| first_step));
            }
            TourVerdict::new(&board, knight::check_grid(&board, grid, first_step, rules))
        };
        verdict.first_step = Some(first_step);
        if let Some(Fault { code: KnightCode::RepeatedStep, step: Some(0), message, .. }) =
            &mut verdict.fault
        {
            *message += r#" If 0 marks the squares not visited, send "firstStep": 1."#;
        }
        Ok(verdict)
    }

    fn board(
        &self,
        size: Size,
        blanks: Option<impl IntoIterator<Item = Square>>,
    ) -> Result<Board, Problem> {
        match (&self.holes, blanks) {
            (None, _) => Ok(Board::new(size)),
            (Some(Holes::Listed(holes)), _) => tour::board(size, holes.points(tour::ranks(size))),
            (Some(Holes::Blanks), Some(blanks)) => tour::board(size, blanks),
            (Some(Holes::Blanks), None) => Err(Problem::invalid(
                "/holes",
                r#"Only a "grid" has blanks; with a "path", list the holes."#,
            )),
        }
    }
}

impl TourVerdict {
    fn new(board: &Board, verdict: Verdict) -> Self {
        Self {
            valid: verdict.fault.is_none(),
            legal: verdict.fault.is_none_or(|fault| fault.step().is_none()),
            closed: verdict.closed,
            square_count: board.square_count(),
            visited_count: verdict.visited,
            start: verdict.start.map(Pair),
            end: verdict.end.map(Pair),
            next_squares: verdict.next_squares.map(pairs),
            ..Self::unwalked(board.size(), verdict.fault.map(Fault::from))
        }
    }

    /// The verdict on a board of which no step was followed.
    fn unwalked(size: Size, fault: Option<Fault<KnightCode>>) -> Self {
        Self {
            valid: false,
            legal: false,
            closed: false,
            rows: size.rows(),
            cols: size.cols(),
            square_count: size.area(),
            visited_count: 0,
            first_step: None,
            start: None,
            end: None,
            next_squares: None,
            fault,
        }
    }
}
