//! A knight's tour in whatever form it was pasted.

use super::error::ParseError;
use super::square::Written;
use super::squares::{Failure, names_or_pairs};
use super::table::{self, Sides};
use super::text::narrow;
use crate::solver::Grid;

#[derive(Debug, PartialEq)]
pub(crate) enum Tour {
    Path(Vec<Written>),
    Grid(Grid<i32>),
}

/// Reads a path if `text` is a list of names or of pairs, and otherwise a table.
pub(crate) fn read(text: &str, sides: Sides, limit: usize) -> Result<Tour, ParseError> {
    let text = narrow(text);
    let failure = match names_or_pairs(&text, 0, limit) {
        Ok(path) if !path.is_empty() => return Ok(Tour::Path(path)),
        Err(Failure { error: error @ ParseError::OverLimit(_), .. }) => return Err(error),
        other => other.err().filter(|failure| failure.count > 0),
    };
    let grid = table::pasted(&text, sides, limit);
    let Some(Failure { error, count }) = failure else { return grid.map(Tour::Grid) };
    // It began as a path. A table's title may name a square or two, but a table that is smaller or
    // narrower than that is only the wreck of the path.
    let is_table = |grid: &Grid<i32>| grid.size().cols() > 2 && grid.size().area() > 2 * count;
    match grid {
        Ok(grid) if is_table(&grid) || table::has_files(&text) => Ok(Tour::Grid(grid)),
        _ => Err(error),
    }
}
