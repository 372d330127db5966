//! `POST /knight-tour/solve`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::json::{Reader, deserialize_with};
use crate::api::limits::{ITEMS, SEARCHED_SQUARES};
use crate::api::problem::Failure;
use crate::api::problem::{Code, Problem};
use crate::api::question::Question;
use crate::api::wire::Options;
use crate::api::wire::tour::{self, Path, Start};
use crate::api::wire::{self, Fault, Flag, KnightCode, LenientInt, Pair, Squares, pairs};
use crate::notation::{ParseError, quote};
use crate::solver::Budget;
use crate::solver::knight;
use crate::solver::{Size, Square};

/// A board to tour, or a path to finish. With no holes and at most one square given, every
/// rectangle is decided. Anything else takes a search, on a board of at most 10,000 squares.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct SolveRequest {
    /// The board's rows. Defaults to `cols`, or 8.
    #[schemars(range(min = 1, max = ITEMS))]
    rows: Option<LenientInt>,
    /// The board's columns. Defaults to `rows`, or 8.
    #[schemars(range(min = 1, max = ITEMS))]
    cols: Option<LenientInt>,
    /// Where the tour must start. With no start given, it starts at the top left if one can.
    start: Option<Start>,
    path: Option<Path>,
    /// Whether the last square must be a knight's move from the first.
    closed: Option<Flag>,
    /// Squares that are not part of the board.
    holes: Option<Squares>,
    /// Which field of the reply holds the tour; `path` unless sent.
    format: Option<Format>,
}

#[derive(Clone, Copy, JsonSchema)]
#[schemars(inline, rename_all = "lowercase")]
enum Format {
    Path,
    Grid,
}

/// A tour, or why there is none.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Solution {
    /// `impossible` is proven, and comes with a fault. `unknown` means that the search ran out of
    /// steps; the same request always gets the same answer.
    outcome: Outcome,
    /// Whether the tour found ends a knight's move from its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    /// The hint: the square after those given, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Pair>,
    /// The whole tour, in order.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<Pair>>,
    /// The whole tour as step numbers from 0, with `null` on holes.
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Vec<Vec<Option<u32>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault<KnightCode>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
enum Outcome {
    Found,
    Impossible,
    Unknown,
}

impl Question for SolveRequest {
    type Reply = Solution;

    fn answer(self, _: &Options, budget: &mut Budget) -> Result<Solution, Failure> {
        let size = wire::board_size(self.rows, self.cols)?;
        let (Path(path), holes) = (self.path.unwrap_or_default(), self.holes.unwrap_or_default());
        if size.area() > SEARCHED_SQUARES && (holes.len() > 0 || path.len() > 1) {
            let detail = format!(
                "With holes, or a path of two or more squares, a board may have at most \
                 {SEARCHED_SQUARES} squares, and {size} has {}.",
                size.area()
            );
            let pointer = if path.len() > 1 { "/path" } else { "/holes" };
            return Err(Problem::new(Code::LimitExceeded, detail).at(pointer).into());
        }
        let board = tour::board(size, holes.points(tour::ranks(size)))?;
        let rules = tour::rules(&board, self.start, self.closed)?;

        let hint = knight::hint(&board, path.points(tour::ranks(size)), rules, budget)?;
        Ok(match hint.outcome {
            knight::Outcome::Found(tour) => Solution {
                closed: hint.closed,
                next: hint.next.map(Pair),
                ..Solution::found(tour, size, self.format)
            },
            knight::Outcome::Impossible(why) => {
                Solution { fault: Some(why.into()), ..Solution::bare(Outcome::Impossible) }
            }
            knight::Outcome::Unknown => Solution::bare(Outcome::Unknown),
        })
    }
}

impl Solution {
    fn bare(outcome: Outcome) -> Self {
        Self { outcome, closed: None, next: None, path: None, grid: None, fault: None }
    }

    fn found(tour: Vec<Square>, size: Size, format: Option<Format>) -> Self {
        let (path, grid) = match format.unwrap_or(Format::Path) {
            Format::Path => (Some(pairs(tour)), None),
            Format::Grid => (None, Some(numbered(&tour, size))),
        };
        Self { path, grid, ..Self::bare(Outcome::Found) }
    }
}

fn numbered(tour: &[Square], size: Size) -> Vec<Vec<Option<u32>>> {
    let mut grid = vec![vec![None; size.cols() as usize]; size.rows() as usize];
    for (step, square) in (0..).zip(tour) {
        grid[square.row as usize][square.col as usize] = Some(step);
    }
    grid
}

deserialize_with!(Format, FormatReader);

struct FormatReader;

impl Reader<'_> for FormatReader {
    type Value = Format;
    const EXPECTED: &'static str = r#""path" or "grid""#;

    fn text(self, text: &str) -> Result<Format, ParseError> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("path") => Ok(Format::Path),
            word if word.eq_ignore_ascii_case("grid") => Ok(Format::Grid),
            _ => Err(Self::unexpected(quote(text))),
        }
    }
}
