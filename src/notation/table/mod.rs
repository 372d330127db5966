//! A knight's tour as programs print it: a table of step numbers, one row a line.
//!
//! [`mod@line`] splits a line into cells, [`sheet`] keeps the lines that are rows, and [`labels`] takes
//! rank and file labels off them. Where a line could be read in two ways, it is refused by number.

mod columns;
mod gaps;
mod labels;
mod line;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use self::line::BLANK;
use self::sheet::Sheet;
use super::{ParseError, invalid, numbered_lines};
use crate::solver::Grid;

/// Reads a table of at most `limit` squares. Blanks become [`BLANK`].
pub(crate) fn table(text: &str, limit: usize) -> Result<Grid<i32>, ParseError> {
    let mut sheet = Sheet::for_text(text, limit);
    for (number, line) in numbered_lines(text) {
        sheet.add(number, line)?;
    }
    sheet.settle()?;
    let cell_count = |sheet: &Sheet| sheet.rows.iter().map(|row| row.len).sum::<u32>();
    let with_labels = cell_count(&sheet);
    labels::strip(&mut sheet)?;
    sheet.check_margins()?;
    // A header is rightly shorter than the rows, so only a table without labels is held to this.
    if cell_count(&sheet) == with_labels {
        sheet.columns.check()?;
    }

    let cols = sheet.rows.first().map_or(0, |row| row.len as usize);
    if sheet.rows.len() * cols > limit {
        return Err(ParseError::too_many("squares", limit));
    }
    let mut cells = Vec::with_capacity(sheet.rows.len() * cols);
    sheet.rows.iter().for_each(|row| cells.extend(sheet.cells_of(row)));
    Grid::new(cols, cells)
        .ok_or_else(|| invalid!("Found no row of step numbers; expected a table, one row a line."))
}
