//! `POST /knight-tour/solve`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::fault::Code;
use super::input::{Sent, Terms, TourInput};
use super::values::{HolesInput, PathInput, Start};
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::json::{
    Flag, Keyword, Keywords, Options, Pair, SizeInput, SquareList, WholeNumber,
};
use crate::questions::limits::{MAX_ITEMS, SEARCHED_SQUARES};
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem, Question};
use crate::solver::{Budget, Size, Square, knight};

/// A board to tour, or a path to finish. With no holes and at most one square given, every
/// rectangle is decided. Anything else takes a search, on a board of at most 10,000 squares.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct SolveRequest {
    /// The board's rows. Defaults to `cols`, or 8.
    #[schemars(range(min = 1, max = MAX_ITEMS))]
    rows: Option<WholeNumber>,
    /// The board's columns. Defaults to `rows`, or 8.
    #[schemars(range(min = 1, max = MAX_ITEMS))]
    cols: Option<WholeNumber>,
    /// Where the tour must start. With no start given, it starts at the top left if one can.
    start: Option<Start>,
    /// The steps taken so far, with which the tour must begin.
    path: Option<PathInput>,
    /// Whether the last square must be a knight's move from the first.
    closed: Option<Flag>,
    /// Squares that are not part of the board.
    holes: Option<SquareList>,
    /// Which field of the reply holds the tour; `path` unless sent.
    format: Option<Keyword<Format>>,
}

#[derive(Clone, Copy)]
enum Format {
    Path,
    Grid,
}

impl Keywords for Format {
    const WORDS: &[(&str, Self)] = &[("path", Self::Path), ("grid", Self::Grid)];
    const EXPECTED: &str = r#""path" or "grid""#;
}

/// A tour, or why there is none.
#[skip_serializing_none]
#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Solution {
    /// `impossible` is proven, and comes with a fault. `unknown` means that the search ran out of
    /// steps; the same request always gets the same answer.
    outcome: Outcome,
    /// Whether the tour found ends a knight's move from its start.
    closed: Option<bool>,
    /// The hint: the square after those given, if there is one.
    next: Option<Pair>,
    /// The whole tour, in order.
    path: Option<Vec<Pair>>,
    /// The whole tour as step numbers from 0, with `null` on holes.
    grid: Option<Vec<Vec<Option<u32>>>>,
    /// Why it is `impossible`.
    fault: Option<Fault<Code>>,
    /// For a `dead_end`, the most squares of the path that can be kept and still finished. Left out
    /// if that could not be decided.
    keep: Option<usize>,
    /// The tour, or else the path given, as it was asked for with `picture`.
    picture: Option<String>,
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
enum Outcome {
    Found,
    Impossible,
    #[default]
    Unknown,
}

impl Question for SolveRequest {
    type Reply = Solution;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<Solution, Failure> {
        let size = SizeInput::new(self.rows, self.cols)?.size()?;
        let holes = self.holes.map(|SquareList(holes)| HolesInput::Listed(holes));
        let is_closed = Flag::is_set(self.closed);
        let terms =
            Terms { size: Some(size), first_step: None, start: self.start, is_closed, holes };
        let path = Sent::Path(self.path.unwrap_or(PathInput::List(Vec::new())));
        let input = TourInput::new(path, terms, options, budget)?;
        let TourInput { tour: given, coordinates, .. } = &input;
        check_searchable(size, given.steps.squares().len(), given.holes.len())?;
        let format = options.picture(size.rows(), size.cols(), budget)?;
        let board = input.board()?;
        let (rules, start) = input.rules(&board)?;
        let points = given.points();

        let hint = knight::hint(&board, points.clone(), rules, budget).map_err(refuse)?;

        let draw = |format| {
            let picture = picture::Knight::new(&board);
            if let knight::Outcome::Found(tour) = &hint.outcome {
                return picture
                    .path(tour.iter().copied())
                    .closed(hint.closed == Some(true))
                    .draw(format);
            }
            let verdict = knight::check_path(&board, points.clone(), rules);
            let good_steps = points.take(verdict.visited).filter_map(|point| size.locate(point));
            picture.start(start).path(good_steps).fault(verdict.fault).draw(format)
        };
        let mut solution = Solution {
            closed: hint.closed,
            next: hint.next.map(|square| coordinates.pair(square)),
            keep: hint.keep,
            picture: format.map(draw).transpose()?,
            ..Solution::default()
        };
        match hint.outcome {
            knight::Outcome::Found(tour) => {
                solution.outcome = Outcome::Found;
                match self.format {
                    Some(Keyword(Format::Grid)) => solution.grid = Some(numbered(&tour, size)),
                    Some(Keyword(Format::Path)) | None => {
                        solution.path = Some(coordinates.pairs(tour))
                    }
                }
            }
            knight::Outcome::Impossible(knight::Impossible::Path(_))
                if let Some(doubt) = given.doubt.clone() =>
            {
                return Err(Problem::from(doubt).at("/path").into());
            }
            knight::Outcome::Impossible(why) => {
                solution.outcome = Outcome::Impossible;
                solution.fault = Some(Fault::of_search(why, &given.steps, coordinates));
            }
            knight::Outcome::Unknown => {}
        }
        Ok(solution)
    }
}

fn check_searchable(size: Size, steps: usize, holes: usize) -> Result<(), Problem> {
    let pointer = match (steps, holes) {
        _ if size.area() <= SEARCHED_SQUARES => return Ok(()),
        (0 | 1, 0) => return Ok(()),
        (0 | 1, _) => "/holes",
        _ => "/path",
    };
    let detail = format!(
        "With holes, or a path of two or more squares, a board may have at most \
         {SEARCHED_SQUARES} squares, and {size} has {}.",
        size.area()
    );
    Err(Problem::over_limit(pointer, detail))
}

fn numbered(tour: &[Square], size: Size) -> Vec<Vec<Option<u32>>> {
    let mut grid = vec![vec![None; size.cols() as usize]; size.rows() as usize];
    for (step, square) in (0..).zip(tour) {
        grid[square.row as usize][square.col as usize] = Some(step);
    }
    grid
}
