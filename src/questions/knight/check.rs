//! `POST /knight-tour`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::fault::{Code, grid_advice, path_advice, shape_advice};
use super::grid::GridInput;
use super::path::{Path, PathInput};
use super::terms::{Holes, Start, Terms};
use crate::notation::{self, filled_board, table::Sides, tour::Tour};
use crate::picture::{self, Format};
use crate::questions::fault::{Advice, Fault};
use crate::questions::json::{
    Between, Coordinates, Field, Flag, Options, Pair, SizeInput, Text, WholeNumber,
};
use crate::questions::limits::MAX_ITEMS;
use crate::questions::{Failure, Problem, Question};
use crate::solver::knight::{self, Board, Verdict};
use crate::solver::{Budget, Grid, Point, Size, Square};

/// A knight's tour, whole or begun, as `grid`, `path` or `text`.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TourRequest {
    /// The tour as each square's step number.
    grid: Option<GridInput>,
    /// The tour as squares, in order.
    path: Option<PathInput>,
    /// Whatever was pasted: a path if it is a list of names or of pairs, else a table. With no size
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
    /// The board as it was asked for with `picture`.
    picture: Option<String>,
}

impl Question for TourRequest {
    type Reply = TourVerdict;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<TourVerdict, Failure> {
        const SEND_ONE: &str = r#"Send a "grid" or a "path", or either as "text""#;
        let Self { grid, path, text, rows, cols, first_step, start, closed, holes, history } = self;
        let sent = SizeInput::new(rows, cols)?.sent()?;
        let is_pasted = text.is_some();
        let mut pasted_holes = Vec::new();
        let mut size = sent.unwrap_or_default();
        let (grid, path) = match (grid, path, text) {
            // A puzzle, sent back as it came: no step has been taken yet.
            (None, None, None) if start.is_some() && holes.is_some() => (None, Path::EMPTY),
            (Some(grid), None, None) => (Some(grid.into_grid(sent)?), Path::EMPTY),
            (None, Some(path), None) => (None, Path::new(path)?),
            (None, None, Some(Text(text))) => {
                let sides = Sides {
                    rows: sent.map(|it| it.rows() as usize),
                    cols: sent.map(|it| it.cols() as usize),
                };
                let (text, holes) = notation::tour::split_holes(&text, MAX_ITEMS)
                    .map_err(Problem::reading("/text"))?;
                // Once the request describes the board, pasted text cannot change it.
                if sent.is_none() && start.is_none() {
                    pasted_holes = holes;
                }
                match notation::tour::read(text, sides, MAX_ITEMS)
                    .map_err(Problem::reading("/text"))?
                {
                    Tour::Grid(grid) => (Some(grid), Path::EMPTY),
                    Tour::Path(squares) => {
                        let filled =
                            filled_board(&squares, options.count_from().unwrap_or(0).into());
                        size = sent.or(filled.filter(|size| size.area() >= 8)).unwrap_or_default();
                        (None, Path { squares, field: Field::TEXT })
                    }
                }
            }
            (None, None, None) => {
                return Err(Problem::invalid("/grid", format!("{SEND_ONE}.")).into());
            }
            (_, _, text) => {
                let pointer = if text.is_some() { "/text" } else { "/path" };
                return Err(Problem::invalid(pointer, format!("{SEND_ONE}; not both.")).into());
            }
        };
        let size = grid.as_ref().map_or(size, Grid::size);
        let check = Check {
            terms: Terms {
                start: start.or(is_pasted.then_some(Start::Any)),
                closed,
                holes: holes.unwrap_or(Holes::Listed(pasted_holes)),
            },
            first_step: first_step.map(|Between(first)| first as u8),
            wants_history: Flag::is_set(history),
            picture: options.picture(size.rows(), size.cols(), budget)?,
        };
        Ok(match grid {
            None => check.path(&path, size, options)?,
            Some(grid) => check.grid(&grid, sent, options)?,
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
    fn path(&self, path: &Path, size: Size, options: &Options) -> Result<TourVerdict, Problem> {
        if self.first_step == Some(1) {
            let detail = r#""firstStep" goes with a "grid"; a path's steps count from 0."#;
            return Err(Problem::invalid("/firstStep", detail));
        }
        let coordinates = &self.terms.coordinates(size, path, options)?;
        let board = self.terms.board(size, None, coordinates)?;
        let points = coordinates.points(&path.squares);
        let verdict =
            knight::check_path(&board, points.clone(), self.terms.rules(&board, coordinates)?);
        let advice = verdict.fault.and_then(|it| path_advice(it, &path.squares, coordinates));
        let good_steps = |count| points.take(count).filter_map(|at| size.locate(at)).collect();
        self.reply(&board, verdict, advice, None, good_steps, coordinates)
    }

    fn grid(
        &self,
        grid: &Grid<i32>,
        sent: Option<Size>,
        options: &Options,
    ) -> Result<TourVerdict, Problem> {
        let size = grid.size();
        let first_step = self.first_step.unwrap_or_else(|| knight::likely_first_step(grid));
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
        let good_steps = |count| knight::numbered_squares(grid, first_step, count);
        self.reply(&board, verdict, advice, Some(first_step), good_steps, coordinates)
    }

    fn reply(
        &self,
        board: &Board,
        verdict: Verdict,
        advice: Option<Advice>,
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
                let mut fault = Fault::of_tour(fault, coordinates).with_advice(advice);
                fault.message.extend(wrong_start_so_far(&verdict, start, coordinates));
                fault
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
