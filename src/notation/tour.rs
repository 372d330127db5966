//! A knight's tour in whatever form it was pasted.

use super::error::{ParseError, invalid};
use super::foreign;
use super::square::{Written, has_name};
use super::squares::{self, Failure, names_or_pairs, pairs};
use super::table::{self, Sides};
use super::text::{is_space, narrow};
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
    pairs::refuse_unbracketed(&text)?;
    let grid = table::pasted(&text, sides, limit);
    let Some(Failure { error, count }) = failure else {
        return match grid.map_err(|error| or_as_path(error, &text))? {
            grid if grid.size().cols() == 2 && has_name(&text) && !table::has_files(&text) => {
                Err(invalid!(
                    "Found both pairs and a square's name; write all squares as names or all as (row, col)."
                ))
            }
            grid => Ok(Tour::Grid(grid)),
        };
    };
    // It began as a path. A table's title may name a square or two, but a table that is smaller or
    // narrower than that is only the wreck of the path.
    let is_table = |grid: &Grid<i32>| grid.size().cols() > 2 && grid.size().area() > 2 * count;
    match grid {
        Ok(grid) if is_table(&grid) || table::has_files(&text) => Ok(Tour::Grid(grid)),
        _ => Err(error),
    }
}

/// Adds to a table's `error` how a path is written, if nothing in `text` is a table's row.
fn or_as_path(error: ParseError, text: &str) -> ParseError {
    match error {
        ParseError::Invalid(detail) if !table::has_row(text) => {
            let forms = r#"names such as "a8", pairs such as (0, 0), or two numbers a line"#;
            foreign::explain(text, invalid!("{detail} If this is a path, write {forms}."))
        }
        error => error,
    }
}

/// Parts a last line such as `Holes: b2 c3`, which text pictures have, from the tour before it.
pub(crate) fn split_holes(text: &str, limit: usize) -> Result<(&str, Vec<Written>), ParseError> {
    let (tour, last) =
        text.trim_end_matches(is_space).rsplit_once(['\n', '\r']).unwrap_or_default();
    match last.trim_start_matches(is_space).strip_prefix("Holes:") {
        Some(holes) => Ok((tour, squares::rooks(holes, limit)?)),
        None => Ok((text, Vec::new())),
    }
}

/// The rectangle that `path` spans, from the line numbered `first`, if it has as many squares as the
/// path. A return to the start does not count.
pub(crate) fn filled_board(path: &[Written], first: i64) -> Option<crate::solver::Size> {
    let (rows, cols) = path.iter().try_fold((0, 0), |(rows, cols), square| {
        let (row, col) = match square {
            Written::At(at) => (at.row.checked_add(1 - first)?, at.col.checked_add(1 - first)?),
            Written::Named(name) => (name.rank.into(), i64::from(name.file) + 1),
            Written::Index(_) => return None,
        };
        (row > 0 && col > 0).then_some((row.max(rows), col.max(cols)))
    })?;
    let size = crate::solver::Size::new(rows.try_into().ok()?, cols.try_into().ok()?)?;
    let returns = path.len() == size.area() + 1 && path.first() == path.last();
    (path.len() == size.area() || returns).then_some(size)
}
