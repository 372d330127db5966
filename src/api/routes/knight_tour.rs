//! `POST /knight-tour`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::api::limits::ITEMS;
use crate::api::problem::{Failure, Problem};
use crate::api::question::Question;
use crate::api::wire::size::SizeInput;
use crate::api::wire::tour::{Holes, SentPath, Start, Terms, Tour};
use crate::api::wire::{
    self, Between, Coordinates, Fault, Flag, GridInput, KnightCode, LenientInt, Options, Pair,
    PathInput, Text,
};
use crate::picture::{self, Format};
use crate::solver::knight::{self, Board, Verdict};
use crate::solver::{Budget, Grid, Size, Square};

/// A knight's tour, whole or begun, as `grid`, `path` or `text`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TourRequest {
    grid: Option<GridInput>,
    path: Option<PathInput>,
    /// Whatever was pasted: a path if it is a list of names or of pairs, else a table. With no size
    /// sent, a path that fills the rectangle that it spans is on that rectangle.
    text: Option<Text>,
    /// The board's rows. With a `path` it defaults to `cols`, or 8; a `grid` must have this many.
    #[schemars(range(min = 1, max = ITEMS))]
    rows: Option<LenientInt>,
    /// The board's columns. With a `path` it defaults to `rows`, or 8; a `grid` must have this many.
    #[schemars(range(min = 1, max = ITEMS))]
    cols: Option<LenientInt>,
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

/// Whether it is a tour, and how far it is right.
#[skip_serializing_none]
#[derive(Default, Serialize, JsonSchema)]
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
    first_step: Option<u8>,
    /// The first good step.
    start: Option<Pair>,
    /// The last good step.
    end: Option<Pair>,
    /// For an incomplete tour, where the knight can go, in row order.
    next_squares: Option<Vec<Pair>>,
    fault: Option<Fault<KnightCode>>,
    /// With `history`, the good steps.
    path: Option<Vec<Pair>>,
    /// With `history`, the holes in row order.
    holes: Option<Vec<Pair>>,
    /// The board as it was asked for with `picture`.
    picture: Option<String>,
}

impl Question for TourRequest {
    type Reply = TourVerdict;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<TourVerdict, Failure> {
        let Self { grid, path, text, rows, cols, first_step, start, closed, holes, history } = self;
        let (sent_size, is_pasted) = (SizeInput::new(rows, cols)?, text.is_some());
        let (tour, pasted_holes) = match (grid, path, text) {
            // A puzzle, sent back as it came: no step has been taken yet.
            (None, None, None) if start.is_some() && holes.is_some() => {
                (Tour::Path(SentPath::default()), None)
            }
            (grid, path, text) => Tour::new(grid, path, text, sent_size)?,
        };
        let size = match &tour {
            Tour::Grid(grid) => grid.size(),
            Tour::Path(path) if is_pasted => path.pasted_size(sent_size, options)?,
            Tour::Path(_) => sent_size.size()?,
        };
        let check = Check {
            terms: Terms {
                start: start.or(is_pasted.then_some(Start::Any)),
                closed,
                holes: holes.or(pasted_holes),
            },
            first_step: first_step.map(|Between(first)| first as u8),
            wants_history: Flag::is_set(history),
            picture: options.picture(size.rows(), size.cols(), budget)?,
        };
        Ok(match tour {
            Tour::Path(path) => check.path(&path, size, options)?,
            Tour::Grid(grid) => check.grid(&grid, sent_size, options)?,
        })
    }
}

/// What a request asks beside its tour.
struct Check {
    terms: Terms,
    first_step: Option<u8>,
    wants_history: bool,
    picture: Option<Format>,
}

impl Check {
    fn path(&self, path: &SentPath, size: Size, options: &Options) -> Result<TourVerdict, Problem> {
        if self.first_step == Some(1) {
            let detail = r#""firstStep" goes with a "grid"; a path's steps count from 0."#;
            return Err(Problem::invalid("/firstStep", detail));
        }
        let coordinates = &self.terms.coordinates(size, path, options)?;
        let board = self.terms.board(size, None, coordinates)?;
        let points = path.squares.points(coordinates);
        let verdict =
            knight::check_path(&board, points.clone(), self.terms.rules(&board, coordinates)?);
        let advice =
            verdict.fault.and_then(|it| wire::path_advice(it, &path.squares, size, coordinates));
        let good_steps = |count| points.take(count).filter_map(|at| size.locate(at)).collect();
        self.reply(&board, verdict, advice, None, good_steps, coordinates)
    }

    fn grid(
        &self,
        grid: &Grid<i32>,
        sent: SizeInput,
        options: &Options,
    ) -> Result<TourVerdict, Problem> {
        let size = grid.size();
        let first_step = self.first_step.unwrap_or_else(|| knight::likely_first_step(grid));
        if let Some((side, pointer)) = sent.mismatch(size) {
            let message = format!("The grid is {size}, but \"{}\" asks for {side}.", &pointer[1..]);
            let fault =
                Fault::new(KnightCode::WrongSize, message).with_advice(wire::shape_advice(size));
            return self.unwalked(size, first_step, fault);
        }
        let coordinates = &self.terms.coordinates(size, &SentPath::default(), options)?;
        let mut blanks =
            grid.iter().filter(|&(_, &step)| step < first_step.into()).map(|(at, _)| at);
        let board = self.terms.board(size, Some(&mut blanks), coordinates)?;
        let mut rules = self.terms.rules(&board, coordinates)?;
        if self.terms.start.is_none() {
            rules = rules.with_default_start(self.first_step);
        }
        let verdict = knight::check_grid(&board, grid, first_step, rules);
        let advice =
            wire::grid_advice(grid, &verdict, self.first_step.is_none() && first_step == 0);
        let good_steps = |count| knight::numbered_squares(grid, first_step, count);
        self.reply(&board, verdict, advice, Some(first_step), good_steps, coordinates)
    }

    fn reply(
        &self,
        board: &Board,
        verdict: Verdict,
        advice: Option<&str>,
        first_step: Option<u8>,
        good_steps: impl FnOnce(usize) -> Vec<Square>,
        coordinates: &Coordinates,
    ) -> Result<TourVerdict, Problem> {
        let is_shown = self.wants_history || self.picture.is_some();
        let steps = if is_shown { good_steps(verdict.visited) } else { Vec::new() };
        let start = self.terms.start_point(coordinates);
        let draw = |format| {
            picture::Knight::new(board)
                .start(start.and_then(|point| board.size().locate(point)))
                .path(steps.iter().copied())
                .first_step(first_step.unwrap_or(0))
                .closed(verdict.closed)
                .fault(verdict.fault)
                .draw(format)
        };
        Ok(TourVerdict {
            valid: verdict.fault.is_none(),
            legal: verdict.fault.is_none_or(|fault| fault.step().is_none()),
            closed: verdict.closed,
            rows: board.size().rows(),
            cols: board.size().cols(),
            square_count: board.square_count(),
            visited_count: verdict.visited,
            first_step,
            start: verdict.start.map(|square| coordinates.pair(square)),
            end: verdict.end.map(|square| coordinates.pair(square)),
            fault: verdict.fault.map(|fault| {
                Fault::of_path(fault, coordinates)
                    .with_advice(wire::start_advice(&verdict, start, coordinates))
                    .with_advice(advice)
            }),
            picture: self.picture.map(draw).transpose()?,
            next_squares: verdict.next_squares.map(|squares| coordinates.pairs(squares)),
            path: self.wants_history.then(|| coordinates.pairs(steps)),
            holes: self.wants_history.then(|| coordinates.pairs(board.holes())),
        })
    }

    /// The verdict on a grid of which no step was followed.
    fn unwalked(
        &self,
        size: Size,
        first_step: u8,
        fault: Fault<KnightCode>,
    ) -> Result<TourVerdict, Problem> {
        let draw = |format| picture::Knight::new(&Board::new(size)).draw(format);
        Ok(TourVerdict {
            rows: size.rows(),
            cols: size.cols(),
            square_count: size.area(),
            first_step: Some(first_step),
            fault: Some(fault),
            path: self.wants_history.then(Vec::new),
            holes: self.wants_history.then(Vec::new),
            picture: self.picture.map(draw).transpose()?,
            ..TourVerdict::default()
        })
    }
}
