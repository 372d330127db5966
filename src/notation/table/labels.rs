//! Telling a table's row and column labels from its cells.
//!
//! Labels count up from 0 or 1, or down to it. No tour does that along a row or a column, but a
//! wrong answer may, so more is needed before numbers are taken for labels: a header that is
//! narrower than the rows, a bar that sets them off, or that each is also a step elsewhere.

use super::sheet::{Row, Sheet};
use super::token::{BLANK, not_a_cell};
use crate::notation::error::{ParseError, counted, invalid};
use crate::notation::layout::labels::counting;

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

impl Side {
    fn cell(self, sheet: &Sheet, row: &Row) -> i32 {
        let cells = sheet.cells_of(row);
        let cell = if matches!(self, Self::Left) { cells.first() } else { cells.last() };
        cell.copied().unwrap_or(BLANK)
    }
}

impl Row {
    fn drop_cell(&mut self, side: Side) {
        self.start += u32::from(matches!(side, Side::Left));
        self.len -= 1;
    }
}

/// Takes the labels out of `sheet`'s rows, and checks that those are of one length.
pub(super) fn strip(sheet: &mut Sheet) -> Result<(), ParseError> {
    take_blank_corner(sheet);
    let labelled_cols = take_narrow_headers(sheet).or(sheet.files);
    check_letters(sheet)?;
    let Some(&first) = sheet.rows.first() else { return Ok(()) };
    if let Some(row) = sheet.rows.iter().find(|row| row.len != first.len) {
        return Err(row.refuse(invalid!(
            "This row has {}, but line {} has {}; write \".\" for a blank.",
            counted(row.len as usize, "cell"),
            first.line,
            first.len
        )));
    }
    let mut width = first.len as usize;
    for side in [Side::Left, Side::Right] {
        if width > 1 && has_labels(sheet, side, labelled_cols.map(|cols| width > cols))? {
            sheet.rows.iter_mut().for_each(|row| row.drop_cell(side));
            width -= 1;
        }
    }
    match labelled_cols {
        Some(cols) if cols != width => Err(first
            .refuse(invalid!("This row has {width} cells, but the table labels {cols} columns."))),
        Some(_) => Ok(()),
        None => take_full_headers(sheet),
    }
}

/// Takes out a blank mark that stands where the column labels and the row labels meet.
fn take_blank_corner(sheet: &mut Sheet) {
    let [header, ref body @ ..] = sheet.rows[..] else { return };
    if let [BLANK, labels @ ..] = sheet.cells_of(&header)
        && labels.len() > 2
        && counts(labels.iter().copied())
        && counts(body.iter().map(|row| Side::Left.cell(sheet, row)))
    {
        sheet.rows[0].drop_cell(Side::Left);
    }
}

/// Takes out a first or last line that counts the columns and is narrower than the rows, which have
/// labels too. Returns its length.
fn take_narrow_headers(sheet: &mut Sheet) -> Option<usize> {
    let body = sheet.rows.get(1).filter(|_| sheet.rows.len() > 2)?;
    let width = body.len + u32::from(body.letter.is_some());
    let is_header = |row: &Row| {
        row.letter.is_none()
            && matches!(width.checked_sub(row.len), Some(1 | 2))
            && counts(sheet.cells_of(row).iter().copied())
    };
    let [top, bottom] =
        [sheet.rows.first(), sheet.rows.last()].map(|row| row.is_some_and(is_header));
    let bottom = bottom.then(|| sheet.rows.pop()).flatten();
    let top = top.then(|| sheet.rows.remove(0));
    top.or(bottom).map(|row| row.len as usize)
}

/// Takes out a first or last line that counts the columns of rows without labels.
fn take_full_headers(sheet: &mut Sheet) -> Result<(), ParseError> {
    for index in [sheet.rows.len() - 1, 0] {
        let (row, is_alone) = (sheet.rows[index], sheet.rows.len() == 1);
        let header = sheet.cells_of(&row);
        if !is_alone
            && header.len() > 2
            && counts(header.iter().copied())
            && recur(sheet, header, &row)?
        {
            sheet.rows.remove(index);
        }
    }
    Ok(())
}

/// Letters that begin lines must label every row, in order.
fn check_letters(sheet: &Sheet) -> Result<(), ParseError> {
    let letters = sheet.rows.iter().map(|row| row.letter.map_or(BLANK, i32::from));
    match sheet.rows.iter().find_map(|row| Some((row, row.letter?))) {
        Some((row, letter)) if !counts(letters) => {
            let letter = char::from(b'a' + letter).to_string();
            Err(row.refuse(not_a_cell(&letter)))
        }
        _ => Ok(()),
    }
}

/// Whether the outermost cells on `side` are labels. `spare_column` is what a header says, if any.
fn has_labels(sheet: &Sheet, side: Side, spare_column: Option<bool>) -> Result<bool, ParseError> {
    let column: Vec<_> = sheet.rows.iter().map(|row| side.cell(sheet, row)).collect();
    if !counts(column.iter().copied()) {
        return Ok(false);
    }
    let is_set_off = |row: &Row| row.gaps.set_off_first && row.len > 2;
    match spare_column {
        Some(spare) => Ok(spare),
        None if matches!(side, Side::Left) && sheet.rows.iter().all(is_set_off) => Ok(true),
        None => Ok(column.len() > 2 && recur(sheet, &column, &sheet.rows[0])?),
    }
}

/// Whether all of `labels`, which count, stand in a second place too. Some but not all is refused,
/// and so is none in an unfinished tour, which may not have got so far.
fn recur(sheet: &Sheet, labels: &[i32], row: &Row) -> Result<bool, ParseError> {
    let mut seen = vec![0_u8; labels.len() + 1];
    for &cell in sheet.rows.iter().flat_map(|row| sheet.cells_of(row)) {
        if let Some(times) = usize::try_from(cell).ok().and_then(|cell| seen.get_mut(cell)) {
            *times = times.saturating_add(1);
        }
    }
    // A label of 0 has no twin among steps that count from 1.
    let steps = || labels.iter().filter(|&&label| label > 0);
    match steps().filter(|&&label| seen[label as usize] > 1).count() {
        0 if !sheet.cells.contains(&BLANK) => Ok(false),
        twins if twins == steps().count() => Ok(true),
        _ => Err(row.refuse(invalid!(
            "The numbers that count along the table's edge from here may be labels or steps; \
             remove the labels, or send a list of rows."
        ))),
    }
}

fn counts(numbers: impl DoubleEndedIterator<Item = i32> + Clone) -> bool {
    counting(numbers).is_some()
}
