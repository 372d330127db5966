//! The verdict on a tour.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::fault::{Code, grid_advice, shape_advice};
use super::path::Path;
use super::terms::Terms;
use crate::picture::{self, Format};
use crate::questions::Problem;
use crate::questions::fault::Fault;
use crate::questions::json::{Coordinates, Options, Pair, TextLines};
use crate::solver::knight::{self, Board, Verdict};
use crate::solver::{Grid, Point, Size, Square};

/// Whether it is a tour, and how far it is right.
#[skip_serializing_none]
#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TourVerdict {
    /// Whether it is the tour that was asked for.
    pub(super) valid: bool,
    /// Whether no step broke a rule, finished or not.
    legal: bool,
    /// Whether the good steps cover the board and `end` is a knight's move from `start`.
    closed: bool,
    /// The board's rows.
    rows: u32,
    /// The board's columns.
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
    /// Why it is not `valid`.
    fault: Option<Fault<Code>>,
    /// With `history`, the good steps.
    path: Option<Vec<Pair>>,
    /// With `history`, the holes in row order.
    holes: Option<Vec<Pair>>,
    /// The lines of `text`, or of the file, that were read. The others were skipped.
    text_lines: Option<TextLines>,
    /// The board as it was asked for with `picture`.
    picture: Option<String>,
}

/// What a request asks beside its tour.
pub(super) struct Check {
    pub(super) terms: Terms,
    /// The `firstStep` that was sent.
    pub(super) first_step: Option<u8>,
    pub(super) wants_history: bool,
    pub(super) picture: Option<Format>,
    pub(super) text_lines: Option<TextLines>,
}

impl Check {
    pub(super) fn path(
        &self,
        path: &Path,
        size: Size,
        options: &Options,
    ) -> Result<TourVerdict, Problem> {
        if self.first_step == Some(1) {
            let detail = r#""firstStep" goes with a "grid"; a path's steps count from 0."#;
            return Err(Problem::invalid("/firstStep", detail));
        }
        let coordinates = &self.terms.coordinates(size, path, options)?;
        let board = self.terms.board(size, None, coordinates)?;
        let points = coordinates.path_points(&path.squares);
        let verdict =
            knight::check_path(&board, points.clone(), self.terms.rules(&board, coordinates)?);
        let fault = verdict.fault.map(|fault| Fault::of_path(fault, path, coordinates));
        let good_steps = |count| points.take(count).filter_map(|at| size.locate(at)).collect();
        self.reply(&board, verdict, fault, None, good_steps, coordinates)
    }

    /// The verdict on `grid`, whose steps count from `first_step`, on a board of the size `sent`.
    pub(super) fn grid(
        &self,
        grid: &Grid<i32>,
        first_step: u8,
        sent: Option<Size>,
        options: &Options,
    ) -> Result<TourVerdict, Problem> {
        let size = grid.size();
        if let Some(sent) = sent.filter(|&sent| sent != size) {
            let message = format!("The grid is {size}, but the board is {sent}.");
            let fault = Fault::new(Code::WrongSize, message).with_advice(shape_advice(size));
            return self.unwalked(size, first_step, fault);
        }
        let coordinates = &self.terms.coordinates(size, &Path::EMPTY, options)?;
        let mut blanks =
            grid.iter().filter(|&(_, &step)| step < first_step.into()).map(|(at, _)| at);
        let board = self.terms.board(size, Some(&mut blanks), coordinates)?;
        let mut rules = self.terms.rules(&board, coordinates)?;
        if self.terms.start.is_none() {
            rules = rules.with_default_start(self.first_step);
        }
        let verdict = knight::check_grid(&board, grid, first_step, rules);
        let advice = grid_advice(grid, &verdict, self.first_step.is_none() && first_step == 0);
        let fault =
            verdict.fault.map(|fault| Fault::of_tour(fault, coordinates).with_advice(advice));
        let good_steps = |count| knight::numbered_squares(grid, first_step, count);
        self.reply(&board, verdict, fault, Some(first_step), good_steps, coordinates)
    }

    fn reply(
        &self,
        board: &Board,
        verdict: Verdict,
        fault: Option<Fault<Code>>,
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
            fault: fault.map(|mut fault| {
                fault.message.extend(wrong_start_so_far(&verdict, start, coordinates));
                fault
            }),
            picture: self.picture.map(draw).transpose()?,
            next_squares: verdict.next_squares.map(|squares| coordinates.pairs(squares)),
            path: self.wants_history.then(|| coordinates.pairs(steps)),
            holes: self.wants_history.then(|| coordinates.pairs(board.holes())),
            text_lines: self.text_lines,
        })
    }

    /// The verdict on a grid of which no step was followed.
    fn unwalked(
        &self,
        size: Size,
        first_step: u8,
        fault: Fault<Code>,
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
            text_lines: self.text_lines,
            ..TourVerdict::default()
        })
    }
}

/// A sentence for an unfinished tour, whose fault does not yet say that it began off `required`.
fn wrong_start_so_far(
    verdict: &Verdict,
    required: Option<Point>,
    coordinates: &Coordinates,
) -> Option<String> {
    let [start, required] = [verdict.start?.into(), required?];
    let is_unfinished = matches!(verdict.fault, Some(knight::Fault::Incomplete { .. }));
    (is_unfinished && start != required).then(|| {
        let [start, required] = [start, required].map(|point| coordinates.name(point));
        format!(" It began on {start}, but must start on {required}.")
    })
}
