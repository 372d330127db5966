//! Tables and lists of squares, for callers in Rust.

use super::error::{LIMIT, ParseError, invalid};
use super::square::{Ranks, Written};
use super::squares;
use super::table::{self, Sides};
use crate::solver::{Grid, Point};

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
    table::grid(text, Sides::default(), LIMIT)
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
    let point = |square| match square {
        Written::Index(_) => Err(invalid!("Found bare numbers; expected names or (row, col).")),
        square => Ok(square.resolve(Ranks::FromBottom(rows as usize))),
    };
    squares::path(text, LIMIT)?.into_iter().map(point).collect()
}
