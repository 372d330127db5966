//! A table with one row a line: the passes from its [`Sheet`] to a grid.

use super::gaps::empty_cell;
use super::line::{Class, Line};
use super::sheet::{Row, Sheet};
use super::token::{Spelling, not_a_cell};
use super::{columns, labels, prose};
use crate::notation::error::{ParseError, invalid};
use crate::notation::text::numbered_lines;
use crate::solver::Grid;

pub(super) struct Printed {
    pub(super) grid: Grid<i32>,
    /// Whether letters label its columns, which settles its shape.
    pub(super) has_files: bool,
}

pub(super) fn read(text: &str, spelling: Spelling, limit: usize) -> Result<Printed, ParseError> {
    let mut sheet = Sheet::read(text, spelling, limit)?;
    check_prose(&sheet, text, spelling)?;
    drop_rules(&mut sheet)?;
    let with_labels = sheet.area();
    labels::strip(&mut sheet)?;
    check_margins(&sheet.rows)?;
    // A header is rightly shorter than the rows, so only a table without labels is held to this.
    if sheet.area() == with_labels {
        columns::check(&sheet.rows, text, spelling)?;
    }
    if sheet.area() > limit {
        return Err(ParseError::too_many("squares", limit));
    }
    let mut cells = Vec::with_capacity(sheet.area());
    sheet.rows.iter().for_each(|row| cells.extend(sheet.cells_of(row)));
    match Grid::new(sheet.rows.first().map_or(0, |row| row.len as usize), cells) {
        Some(grid) => Ok(Printed { grid, has_files: sheet.files.is_some() }),
        None => Err(invalid!("Found no row of step numbers; expected a table, one row a line.")),
    }
}

/// Refuses prose that stands between rows, or that may be a row itself.
fn check_prose(sheet: &Sheet, text: &str, spelling: Spelling) -> Result<(), ParseError> {
    if sheet.prose_lines == 0 {
        return Ok(());
    }
    let last = sheet.last_sure_row();
    let width = last.map_or(0, |row| row.len as usize);
    // One line of dashes above a title is its frame.
    let first =
        sheet.rows.get(usize::from(sheet.rows.first().is_some_and(|row| row.is_only_dashes)));
    let body = first.zip(last).map_or(0..0, |(first, last)| first.line..last.line);
    let mut row_lines = sheet.rows.iter().map(|row| row.line as usize).peekable();
    for (number, written) in numbered_lines(text) {
        if row_lines.next_if_eq(&number).is_some() {
            continue;
        }
        let line = Line::new(written, spelling);
        if let Class::Other(stray) = line.class()
            && (body.contains(&(number as u32))
                || prose::may_be_row(line, width)
                || (spelling == Spelling::Any && prose::is_garbled_row(line, width)))
        {
            return Err(not_a_cell(stray).on_line(number));
        }
    }
    Ok(())
}

/// Drops the lines of dashes that are spelt or spaced unlike the blanks of the other rows.
fn drop_rules(sheet: &mut Sheet) -> Result<(), ParseError> {
    let Some(width) = sheet.last_sure_row().map(|row| row.len) else { return Ok(()) };
    let rows = &mut sheet.rows;
    let sure_rows = || rows.iter().filter(|row| !row.is_only_dashes);
    let blanks = sure_rows().fold(0, |dashes, row| dashes | row.dashes);
    let is_padded = !sure_rows().any(|row| row.gaps.touch_bar);
    let is_rule = |row: &Row| {
        row.is_only_dashes && (row.dashes & blanks == 0 || (is_padded && row.gaps.touch_bar))
    };
    let is_framed = [rows.first(), rows.last()].into_iter().flatten().all(is_rule);
    let is_striped =
        rows.len() > 4 && rows.array_windows().all(|[a, b]| a.is_only_dashes != b.is_only_dashes);
    let is_doubtful = |row: &&Row| match is_rule(row) {
        true => row.len == width && !row.gaps.touch_bar && !is_framed,
        false => row.is_only_dashes && row.gaps.touch_bar && is_striped,
    };
    if let Some(row) = rows.iter().find(is_doubtful) {
        return Err(row.refuse(invalid!(
            "These dashes may be a rule or a row of blanks; remove the rule, or write the blanks \
             as \".\"."
        )));
    }
    rows.retain(|row| !is_rule(row));
    Ok(())
}

/// Refuses rows that their lines do not hold whole. Headers, which may have an empty corner, must
/// have been taken out.
fn check_margins(rows: &[Row]) -> Result<(), ParseError> {
    if let Some(row) = rows.iter().find(|row| row.gaps.leave_margin) {
        return Err(row.refuse(empty_cell()));
    }
    let mut later_rows = rows.iter().skip(1);
    let has_lists = later_rows.clone().any(|row| row.is_new_list);
    match later_rows.find(|row| has_lists && !row.is_new_list) {
        Some(row) => Err(row.refuse(invalid!(
            "This line goes on with a row in brackets; write one row a line, or put brackets round \
             all the rows too."
        ))),
        None => Ok(()),
    }
}
