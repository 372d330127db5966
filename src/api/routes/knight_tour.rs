//! `POST /knight-tour`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::admission::Meter;
use crate::api::endpoint::Endpoint;
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::api::wire::tour::{self, Holes, Path, Start};
use crate::api::wire::{self, Fault, Flag, KnightCode, Pair, StepGrid, Whole, pairs};
use crate::solver::knight::{self, Board, Verdict};
use crate::solver::{Grid, Size, Square};

/// A knight's tour, whole or begun, as `grid` or as `path`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct TourRequest {
    grid: Option<StepGrid>,
    path: Option<Path>,
    /// The board's rows. With a `path` it defaults to `cols`, or 8; a `grid` must have this many.
    #[schemars(range(min = 1, max = ITEMS))]
    rows: Option<Whole>,
    /// The board's columns. With a `path` it defaults to `rows`, or 8; a `grid` must have this many.
    #[schemars(range(min = 1, max = ITEMS))]
    cols: Option<Whole>,
    /// The number of a `grid`'s first step. Unless sent, it is 0 if the grid holds a 0, else 1.
    #[schemars(range(min = 0, max = 1))]
    first_step: Option<Whole>,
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
pub(super) struct TourVerdict {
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

impl Endpoint for TourRequest {
    const PATH: &str = "/knight-tour";
    const OPERATION: &str = "checkTour";
    const SUMMARY: &str = "Is this a knight's tour?";
    const EXAMPLE: &str = r#"{"grid": [[0, 3, 6], [5, 8, 1], [2, 7, 4]]}"#;
    type Reply = TourVerdict;

    fn answer(self, meter: &mut Meter) -> Result<TourVerdict, Problem> {
        match (&self.grid, &self.path) {
            (Some(StepGrid(grid)), None) => self.check_grid(grid),
            (None, Some(path)) => self.check_path(path, meter),
            (None, None) => Err(Problem::invalid("/grid", r#"Send a "grid" or a "path"."#)),
            _ => Err(Problem::invalid("/path", r#"Send a "grid" or a "path", not both."#)),
        }
    }
}

impl TourRequest {
    fn check_path(&self, Path(path): &Path, meter: &mut Meter) -> Result<TourVerdict, Problem> {
        if self.first_step.is_some_and(|first| first != Whole(0)) {
            let detail = r#""firstStep" goes with a "grid"; a path's steps count from 0."#;
            return Err(Problem::invalid("/firstStep", detail));
        }
        let size = wire::board_size(self.rows, self.cols)?;
        meter.spend_on_board(size)?;
        let board = self.board(size, None::<[Square; 0]>)?;
        let rules = tour::rules(&board, self.start, self.closed)?;
        let verdict = knight::check_path(&board, path.points(tour::ranks(size)), rules);
        Ok(TourVerdict::new(&board, verdict))
    }

    fn check_grid(&self, grid: &Grid<i32>) -> Result<TourVerdict, Problem> {
        let first_step = match self.first_step {
            None => u8::from(!grid.cells().contains(&0)),
            Some(Whole(first @ (0 | 1))) => first as u8,
            Some(Whole(other)) => {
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
            let rules = tour::rules(&board, self.start, self.closed)?;
            TourVerdict::new(&board, knight::check_grid(&board, grid, first_step, rules))
        };
        verdict.first_step = Some(first_step);
        if let Some(Fault { code: KnightCode::RepeatedStep, step: Some(0), message, .. }) =
            &mut verdict.fault
        {
            *message += r#" If 0 marks the squares not visited, send "firstStep": 1."#;
        }
        if let Some(Pair(start)) = verdict.start.as_ref().filter(|_| verdict.valid) {
            verdict.fault = self.default_start_fault(*start, first_step);
            verdict.valid = verdict.fault.is_none();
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

    /// Without `start`, a grid must hold 0, or the `firstStep` sent, at the top left.
    fn default_start_fault(&self, start: Square, first_step: u8) -> Option<Fault<KnightCode>> {
        let required = self.first_step.map_or(0, |Whole(first)| first);
        let is_met = start == Square::new(0, 0) && required == i64::from(first_step);
        (self.start.is_none() && !is_met).then(|| {
            let message = format!(
                "This is a knight's tour, but it starts with {first_step} on {start}, and without \
                 \"start\" a grid must hold {required} at the top left. To accept it, send \
                 \"start\": \"any\"."
            );
            Fault::new(KnightCode::WrongStart, message)
        })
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
