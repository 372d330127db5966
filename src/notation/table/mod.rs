//! A knight's tour as programs print it: a table of step numbers.
//!
//! ```text
//! table = prose* (files | rule | row)+ prose*  |  prose* lists prose*
//! row   = label? cell+ label?                   one a line
//! cell  = 7 | 007 | 7. | 7.0e+00 | . | - | _ | null | None | nil
//! files = a b c …  |  0 1 2 …
//! ```
//!
//! [`token`] says what each word is and [`mod@line`] classifies each line. [`sheet`] keeps the lines
//! with cells, and the passes of [`printed`] then check the [`prose`], drop the rules, strip the
//! [`labels`] and check the [`columns`]. Where brackets make the rows, [`listed`] reads them instead.
//! What could be read in two ways is refused, with the number of its line.

mod columns;
mod gaps;
mod labels;
mod line;
mod listed;
mod printed;
mod prose;
mod sheet;
mod token;

use self::line::{Class, Line};
use self::printed::Printed;
pub(crate) use self::token::BLANK;
use self::token::Spelling;
use super::error::{ParseError, counted, invalid};
use super::foreign;
use super::layout::lists::Lists;
use super::text::{narrow, numbered_lines};
use crate::solver::Grid;

/// The `rows` and `cols` that the caller expects, which give a flat list its shape.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sides {
    pub(crate) rows: Option<usize>,
    pub(crate) cols: Option<usize>,
}

impl Sides {
    /// The width of the grid that `len` numbers in a line stand for.
    fn width(self, len: usize) -> Option<usize> {
        let side = len.isqrt();
        match (self.rows, self.cols) {
            (Some(rows), Some(cols)) if rows.checked_mul(cols) == Some(len) => Some(cols),
            (Some(1), _) => Some(len),
            (None, Some(cols)) if cols == len => Some(len),
            _ => (side >= 3 && side * side == len).then_some(side),
        }
    }
}

/// Reads a table of at most `limit` squares. Blanks become [`BLANK`].
///
/// A table that reads one row a line, in the plainest spelling, is that table whatever else it might be.
pub(crate) fn grid(text: &str, sides: Sides, limit: usize) -> Result<Grid<i32>, ParseError> {
    match printed::read(text, Spelling::Plain, limit) {
        Ok(table) => Ok(fold_line(table, text, sides)),
        Err(error) => error.or_try(|_| pasted(&narrow(text), sides, limit)),
    }
}

/// Reads a table in any spelling, by its brackets where they nest.
pub(super) fn pasted(text: &str, sides: Sides, limit: usize) -> Result<Grid<i32>, ParseError> {
    let by_lines =
        || printed::read(text, Spelling::Any, limit).map(|it| fold_line(it, text, sides));
    let grid = match Lists::find(text) {
        None => by_lines(),
        Some(lists) if lists.are_nested => listed::read(lists, limit),
        Some(lists) => match by_lines() {
            // One number a line, in one pair of brackets, is an indented list.
            Ok(grid) if grid.size().cols() > 1 => Ok(grid),
            Err(over_limit @ ParseError::OverLimit(_)) => Err(over_limit),
            by_lines => match listed::read(lists, limit) {
                Ok(grid) => unnested(grid, sides).map_or(by_lines, Ok),
                Err(error) => error.or_try(|_| by_lines),
            },
        },
    };
    grid.map_err(|error| foreign::explain(text, error))
}

/// Takes `[1 4; 3 2]`, `[1, 4] [3, 2]`, or a flat list that runs over several lines.
fn unnested(grid: Grid<i32>, sides: Sides) -> Option<Grid<i32>> {
    match (grid.size().rows(), grid.size().cols()) {
        (1, _) => fold(grid.cells().to_vec(), sides).ok(),
        (_, 1) => None, // Each cell has brackets of its own.
        _ => Some(grid),
    }
}

/// Gives a table of one line its shape, unless labels or nested brackets say that it is one row.
fn fold_line(Printed { grid, has_files }: Printed, text: &str, sides: Sides) -> Grid<i32> {
    let is_flat = grid.size().rows() == 1
        && !has_files
        && !Lists::find(text).is_some_and(|lists| lists.are_nested);
    let width = sides.width(grid.cells().len()).filter(|_| is_flat);
    width.and_then(|cols| Grid::new(cols, grid.cells().to_vec())).unwrap_or(grid)
}

/// Cuts a flat list of n² numbers, or of `rows` × `cols`, into rows.
pub(crate) fn fold(cells: Vec<i32>, sides: Sides) -> Result<Grid<i32>, ParseError> {
    let len = cells.len();
    sides.width(len).and_then(|cols| Grid::new(cols, cells)).ok_or_else(|| {
        invalid!(
            "Found a flat list of {}, which fills neither a square board of 3 × 3 or more nor \
             \"rows\" × \"cols\"; send both of those, or a list of rows.",
            counted(len, "number")
        )
    })
}

/// Whether a line of `text` labels columns with letters.
pub(super) fn has_files(text: &str) -> bool {
    classes(text).any(|class| matches!(class, Class::Files(_)))
}

/// Whether a line of `text` holds nothing but cells.
pub(super) fn has_row(text: &str) -> bool {
    classes(text).any(|class| class == Class::Cells)
}

fn classes(text: &str) -> impl Iterator<Item = Class<'_>> {
    numbered_lines(text).map(|(_, line)| Line::new(line, Spelling::Any).class())
}
