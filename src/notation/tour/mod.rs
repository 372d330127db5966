//! A knight's tour in a program's output: a table of step numbers, or a list of squares.
//!
//! [`blocks`] finds both kinds and says which is taken. Two conventions are read without being told,
//! since each has only one possible reading: pairs that fill a board from (1, 1), and a table that has
//! a 1 and several 0s for blanks.

mod blocks;
mod prefix;
mod steps;

use std::ops::RangeInclusive;
use std::str::FromStr;

use self::blocks::Candidate;
pub use self::steps::fold;
use super::list::{self, LEAST_SQUARES, Span};
use super::square::{Ranks, Written};
use super::text::{self, Excerpt, Lines, STEPS_PER_BYTE, split_line};
use super::{Entry, ErrorKind, ParseError};
use crate::solver::knight::{self, Board, BoardError, Rules, Verdict};
use crate::solver::{Budget, Failure, Grid, Point, Size};

/// A knight's tour, whole or begun, and the board that it is on.
///
/// ```
/// use boardcheck::notation::Tour;
/// use boardcheck::solver::knight::Rules;
///
/// let output = "Enter the size: 3 4\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\nTime: 0.003 s";
/// let tour: Tour = output.parse()?;
/// assert_eq!(tour.lines, Some(2..=4));
/// assert_eq!(tour.check(Rules::OPEN)?.fault, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tour {
    /// The steps as they were written.
    pub steps: Steps,
    /// The size that was expected. Failing that it is a table's own, the rectangle that a path fills, or 8 × 8.
    pub size: Size,
    /// The squares of a `Holes:` line, if [`Holes::FromText`] was expected.
    pub holes: Vec<Written>,
    /// The first and last line that hold the steps or their labels, unless there are none.
    pub lines: Option<RangeInclusive<u32>>,
}

/// The steps of a [`Tour`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Steps {
    /// A table of step numbers.
    Table {
        /// The numbers. Those below `first_step` are blanks.
        grid: Grid<i32>,
        /// The number of the first step.
        first_step: u8,
    },
    /// A list of squares.
    Path {
        /// The squares, in order.
        squares: Vec<Written>,
        /// Where the rows and columns of its pairs start.
        count_from: u32,
        /// The number that the text gives the first square: 1 if it says so, and otherwise 0.
        first_step: u8,
    },
}

/// What is known of a tour before its text is read. By default that is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expected {
    /// What the text is.
    pub form: Form,
    /// The size of the board.
    pub size: Option<Size>,
    /// The squares that are not part of it.
    pub holes: Holes,
    /// The number of a table's first step.
    pub first_step: Option<u8>,
    /// Where the rows and columns of pairs start.
    pub count_from: Option<u32>,
}

/// What a tour's text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// A table or a list of squares.
    #[default]
    Any,
    /// A table, even if its rows could be pairs.
    Table,
    /// A list of squares.
    Path,
}

/// What is known of a board's holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Holes {
    /// They are those of a `Holes:` line, if the text has one.
    #[default]
    FromText,
    /// There are so many, whatever the text says.
    Count(usize),
    /// They are a table's blanks.
    Blanks,
}

impl Expected {
    fn hole_count(&self) -> usize {
        if let Holes::Count(count) = self.holes { count } else { 0 }
    }
}

impl Tour {
    /// Reads the tour in `text`.
    pub fn read<'a>(
        text: impl Into<Excerpt<'a>>,
        expected: Expected,
        budget: &mut Budget,
    ) -> Result<Self, Failure<ParseError>> {
        text::read(text.into(), STEPS_PER_BYTE, budget, |lines| Self::from_lines(lines, expected))
    }

    fn from_lines(lines: Lines<'_>, mut expected: Expected) -> Result<Self, ParseError> {
        let mut holes = Vec::new();
        if expected.holes == Holes::FromText {
            holes = lines.filter_map(list::holes).last().transpose()?.unwrap_or_default();
            expected.holes = Holes::Count(holes.len());
        }
        let Some(block) = blocks::choose(lines, &expected)? else {
            let steps = Steps::Path { squares: Vec::new(), count_from: 0, first_step: 0 };
            return Ok(Self { steps, size: expected.size.unwrap_or_default(), holes, lines: None });
        };
        let Candidate { steps, own_size, .. } = block.content?;
        let size = expected.size.or(own_size).unwrap_or_default();
        let left = match expected.holes {
            Holes::Blanks => block.count,
            _ => size.area().saturating_sub(expected.hole_count()),
        };
        // Otherwise a program that prints `0`, or lists nearly every square as a hole, has found a tour.
        let is_from_text = own_size.is_some() || !holes.is_empty();
        if expected.size.is_none() && is_from_text && left < LEAST_SQUARES {
            return Err(ErrorKind::TooFewSquares(left).on(*block.lines.start()));
        }
        Ok(Self { steps, size, holes, lines: Some(block.lines) })
    }

    /// The verdict on the tour, on a board of its `size` without its `holes`.
    pub fn check(&self, rules: Rules) -> Result<Verdict, BoardError> {
        let ranks = Ranks::FromBottom(self.size.rows() as usize);
        let resolve =
            |first| move |square: &Written| square.resolve(ranks, self.size.cols(), first);
        let board = Board::with_holes(self.size, self.holes.iter().map(resolve(0)))?;
        Ok(match &self.steps {
            Steps::Table { grid, first_step } => {
                knight::check_grid(&board, grid, *first_step, rules)
            }
            Steps::Path { squares, count_from, .. } => {
                knight::check_path(&board, squares.iter().map(resolve(*count_from)), rules)
            }
        })
    }
}

impl FromStr for Tour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text::parse(text, |lines| Self::from_lines(lines, Expected::default()))
    }
}

/// The parts of `file` that each hold one whole tour, right or wrong, in order. It stops one past `limit`.
pub fn tours<'a>(
    file: &'a str,
    expected: Expected,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Entry<'a>>, Failure<ParseError>> {
    let places = text::read(file.into(), STEPS_PER_BYTE, budget, |lines| {
        blocks::whole_tours(lines, &expected, limit)
    })?;
    let mut rest = file;
    let mut number = 1;
    let mut skip_to = |line: u32| {
        while number < line && !rest.is_empty() {
            rest = split_line(rest).1;
            number += 1;
        }
        file.len() - rest.len()
    };
    let entry = |lines: RangeInclusive<u32>| {
        Entry::new(file, *lines.start(), skip_to(*lines.start())..skip_to(lines.end() + 1))
    };
    Ok(places.into_iter().map(entry).collect())
}

/// The rectangle that `path` spans from the row and column numbered `first`, if it has a step for each
/// square of it, and at least eight. A return to the start does not count.
pub fn filled_board(path: &[Written], first: u32) -> Option<Size> {
    path.iter()
        .map(|&square| Span::of(square))
        .fold(Span::default(), Span::join)
        .filled_board(first, 0)
}

/// Reads a tour's step numbers as programs print them: one row a line, as nested lists, or n² in
/// one line. A blank, such as `.` or `None`, becomes -1.
///
/// ```
/// use boardcheck::notation::parse_table;
///
/// let grid = parse_table("[[0, 3, 6], [5, None, 1], [2, 7, 4]]")?;
/// assert_eq!(grid.cells(), [0, 3, 6, 5, -1, 1, 2, 7, 4]);
/// assert_eq!(parse_table("0 3 6\n5 . 1\n2 7 4")?, grid);
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub fn parse_table(text: &str) -> Result<Grid<i32>, ParseError> {
    match parse_steps(text, Form::Table)? {
        Some(Steps::Table { grid, .. }) => Ok(grid),
        _ => Err(ErrorKind::NothingFound("table").into()),
    }
}

/// Reads a list of squares, such as a knight's path, as names or as pairs of row and column. Names
/// are on a board of `rows` with `a1` at the bottom left.
///
/// ```
/// use boardcheck::notation::parse_squares;
/// use boardcheck::solver::Point;
///
/// let path = [Point::new(0, 0), Point::new(2, 1)];
/// assert_eq!(parse_squares("a8 -> b6", 8)?, path);
/// assert_eq!(parse_squares("[(0, 0), (2, 1)]", 8)?, path);
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub fn parse_squares(text: &str, rows: u32) -> Result<Vec<Point>, ParseError> {
    let Some(Steps::Path { squares, .. }) = parse_steps(text, Form::Path)? else {
        return Ok(Vec::new());
    };
    Ok(squares
        .into_iter()
        .map(|square| square.resolve(Ranks::FromBottom(rows as usize), rows, 0))
        .collect())
}

fn parse_steps(text: &str, form: Form) -> Result<Option<Steps>, ParseError> {
    let block = text::parse(text, |lines| {
        blocks::choose(lines, &Expected { form, ..Expected::default() })
    })?;
    block.map(|block| Ok(block.content?.steps)).transpose()
}
