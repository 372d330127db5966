//! A board of nothing but cells.
//!
//! ```text
//! plain = row ((line-end | "/") row)*  |  run side? (";" notes)?
//! ```

use super::builder::{Builder, MAX_SIDE, MIN_RUN_SIDE, Position, each_mark, stray_space};
use super::legend::Value;
use super::marks::Marks;
use crate::notation::error::{ParseError, invalid};
use crate::notation::square::Name;
use crate::notation::text::{is_space, narrow, numbered_lines};
use crate::solver::reversi::Color;

pub(super) fn read(text: &str, marks: Marks<'_>) -> Result<Position, ParseError> {
    let (before_notes, notes) = text.split_once(';').unwrap_or((text, ""));
    let (cells, turn) = split_turn(before_notes.trim_matches(is_space), marks);
    if cells.is_empty() || cells.contains(['\n', '\r', '/']) || marks.has_space() {
        return rows(text, marks);
    }
    if notes.trim_end_matches(is_space).contains(['\n', '\r']) {
        return Err(second_position());
    }
    if has_moves(&narrow(notes)) {
        return Err(invalid!("Found moves after the board; send all of it as \"text\"."));
    }
    Ok(Position { turn, ..run(cells, marks)? })
}

pub(super) fn second_position() -> ParseError {
    invalid!("Found another line after the position; send one position at a time.")
}

/// Whether two squares run together in `notes`, which they never do in a list of scores.
pub(super) fn has_moves(notes: &str) -> bool {
    notes
        .split(|c: char| !c.is_alphanumeric())
        .any(|word| Name::split(word).is_some_and(|(_, rest)| Name::split(rest).is_some()))
}

/// Reads rows parted by line ends or `/`.
pub(super) fn rows(text: &str, marks: Marks<'_>) -> Result<Position, ParseError> {
    let mut builder = Builder::new(marks.0);
    for (number, line) in numbered_lines(text) {
        for written in line.split('/') {
            let added =
                match if marks.has_space() { written } else { written.trim_matches(is_space) } {
                    "" => Ok(()),
                    // A spreadsheet's empty cells would be skipped as spaces around the line.
                    row if row.contains('\t') && written.contains("\t\t") => {
                        Err(stray_space(written))
                    }
                    row => builder.push_row(row),
                };
            added.map_err(|error| error.on_line(number))?;
        }
    }
    builder.finish()
}

/// Parts a run from the side to move that may follow it, as in OBF files.
fn split_turn<'a>(text: &'a str, marks: Marks<'_>) -> (&'a str, Option<Color>) {
    // Anything shorter may be a first row, or the first of a row's spaced cells.
    let least = if text.contains(['\n', '\r']) { MAX_SIDE + 1 } else { 2 };
    let parts = text.split_once(is_space);
    let parts = parts.filter(|(cells, _)| cells.chars().count() >= least && !cells.contains('/'));
    let split =
        parts.and_then(|(cells, side)| Some((cells, Some(marks.color(Value::Text(side))?))));
    split.unwrap_or((text, None))
}

/// Reads n² cells.
pub(super) fn run(text: &str, marks: Marks<'_>) -> Result<Position, ParseError> {
    let mut builder = Builder::new(marks.0);
    each_mark(text, marks, |mark| builder.push_to_run(mark))?;
    builder.finish_run(MIN_RUN_SIDE)
}
