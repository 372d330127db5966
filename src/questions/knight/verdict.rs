//! The verdict on a tour.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::fault::{Code, grid_advice, shape_advice};
use super::input::TourInput;
use crate::notation::Steps;
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::json::{Options, Pair, TextLines};
use crate::questions::{Failure, Problem};
use crate::solver::Budget;
use crate::solver::knight::{self, Board};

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
    pub(super) fault: Option<Fault<Code>>,
    /// For a bad step of a path, the fault's message with the steps counted from 1, as players count.
    message_from_one: Option<String>,
    /// With `history`, the good steps.
    path: Option<Vec<Pair>>,
    /// With `history`, the holes in row order.
    holes: Option<Vec<Pair>>,
    /// The lines of `text`, or of the file, that were read. The others were skipped.
    text_lines: Option<TextLines>,
    /// The board as it was asked for with `picture`.
    picture: Option<String>,
}

pub(super) fn judge(
    input: &TourInput,
    wants_history: bool,
    options: &Options,
    budget: &mut Budget,
) -> Result<TourVerdict, Failure> {
    let TourInput { tour, terms, coordinates, .. } = input;
    let (size, grid) = (tour.size, tour.steps.grid());
    let format = options.picture(size.rows(), size.cols(), budget)?;
    let first_step =
        if let Steps::Table { first_step, .. } = tour.steps { Some(first_step) } else { None };
    if grid.is_none() && terms.first_step == Some(1) {
        let detail = r#""firstStep" goes with a "grid"; a path's steps count from 0."#;
        return Err(Problem::invalid("/firstStep", detail).into());
    }
    let advice = grid.and_then(|_| shape_advice(size));
    let doubted = |doubt| Problem::from(doubt).with_advice(advice.clone()).at(input.pointer);
    let unwalked = TourVerdict {
        rows: size.rows(),
        cols: size.cols(),
        square_count: size.area(),
        first_step,
        path: wants_history.then(Vec::new),
        holes: wants_history.then(Vec::new),
        text_lines: tour.lines.clone().map(TextLines::from),
        ..TourVerdict::default()
    };
    if let Some(sent) = terms.size.filter(|&sent| sent != size) {
        tour.doubt.clone().map_or(Ok(()), |doubt| Err(doubted(doubt)))?;
        let message = format!("The grid is {size}, but the board is {sent}.");
        let fault = Some(Fault::new(Code::WrongSize, message).with_advice(advice));
        let draw = |format| picture::Knight::new(&Board::new(size)).draw(format);
        return Ok(TourVerdict { fault, picture: format.map(draw).transpose()?, ..unwalked });
    }

    let board = input.board()?;
    let (rules, required_start) = input.rules(&board)?;
    let verdict = tour.check_on(&board, rules).map_err(doubted)?;

    let is_zero_assumed = terms.first_step.is_none() && first_step == Some(0);
    let mut fault = verdict.fault.map(|fault| match grid {
        Some(grid) => Fault::of_tour(fault, coordinates).with_advice(grid_advice(
            grid,
            &verdict,
            is_zero_assumed,
        )),
        None => Fault::of_path(fault, &tour.steps, coordinates),
    });
    // The fault of an unfinished tour does not yet say that it began on the wrong square.
    if let (Some(fault @ Fault { code: Code::Incomplete, .. }), Some(start), Some(required)) =
        (&mut fault, verdict.start, required_start)
        && start != required
    {
        let [start, required] = [start, required].map(|square| coordinates.name(square));
        fault.message += &format!(" It began on {start}, but must start on {required}.");
    }
    let steps = match grid.zip(first_step) {
        _ if !wants_history && format.is_none() => Vec::new(),
        Some((grid, first_step)) => knight::numbered_squares(grid, first_step, verdict.visited),
        None => tour.points().take(verdict.visited).filter_map(|at| size.locate(at)).collect(),
    };
    let draw = |format| {
        let picture =
            picture::Knight::new(&board).start(required_start).path(steps.iter().copied());
        picture
            .first_step(first_step.unwrap_or(0))
            .closed(verdict.closed)
            .fault(verdict.fault)
            .draw(format)
    };
    let bad_step = verdict.fault.filter(|fault| fault.step().is_some());
    Ok(TourVerdict {
        valid: fault.is_none(),
        legal: bad_step.is_none(),
        closed: verdict.closed,
        square_count: board.square_count(),
        visited_count: verdict.visited,
        start: verdict.start.map(|square| coordinates.pair(square)),
        end: verdict.end.map(|square| coordinates.pair(square)),
        fault,
        message_from_one: bad_step
            .filter(|_| grid.is_none())
            .map(|it| coordinates.explain(&it.counted_from(1))),
        picture: format.map(draw).transpose()?,
        next_squares: verdict.next_squares.map(|squares| coordinates.pairs(squares)),
        path: wants_history.then(|| coordinates.pairs(steps)),
        holes: wants_history.then(|| coordinates.pairs(board.holes())),
        ..unwalked
    })
}
