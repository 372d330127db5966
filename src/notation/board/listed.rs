//! A board as lists in brackets: rows of cells, rows as strings, or n² cells in one list.

use super::builder::{Builder, MAX_SIDE, MIN_RUN_SIDE, Position, too_large};
use super::legend::Value;
use super::line::{is_prose, resembles_row};
use super::marks::Marks;
use crate::notation::error::{ParseError, invalid};
use crate::notation::layout::lists::{Lists, NULLS, Piece};
use crate::notation::square::has_name;
use crate::notation::text::{is_blank, numbered_lines, skip_spaces, split_line};

/// Reads the lists that `text` begins with, if they are a board's, and returns the rest too.
pub(super) fn split<'a>(
    text: &'a str,
    marks: Marks<'_>,
) -> Result<Option<(Position, &'a str)>, ParseError> {
    let Some(lists) = Lists::find(text).filter(|lists| is_title(lists.title())) else {
        return Ok(None);
    };
    let (mut rows, mut open_row, mut count) = (Vec::new(), Vec::new(), 0);
    let rest = lists.read(|piece| {
        match piece {
            Piece::Cell(word) => open_row.push(word),
            Piece::EndOfRow => rows.push(std::mem::take(&mut open_row)),
        }
        count += 1;
        if count > MAX_SIDE * (MAX_SIDE + 1) { Err(too_large()) } else { Ok(()) }
    });
    // Brackets also hold moves, tags and the single cells of a drawing.
    let begins_with = |is_wanted: &dyn Fn(&str) -> bool| match rows.first().unwrap_or(&open_row)[..]
    {
        [first, second, ..] => is_wanted(first) && is_wanted(second),
        _ => false,
    };
    let are_cells = begins_with(&|word| marks.alone(value(word, marks)).is_some());
    let are_rows = !are_cells && begins_with(&|word| Builder::new(marks.0).push_row(word).is_ok());
    if !(are_cells || are_rows || lists.are_nested) {
        return Ok(None);
    }
    let (rest, mut builder) = (rest?, Builder::new(marks.0));
    let position = match &rows[..] {
        [strings] if are_rows && !lists.are_nested => {
            each_row(strings, |row| builder.push_row(row))?;
            builder.finish()
        }
        [run] if !lists.are_nested => {
            for &word in run {
                let cell = value(word, marks);
                builder.push_to_run(marks.alone(cell).ok_or_else(|| builder.not_a_cell(cell))?)?;
            }
            builder.finish_run(MIN_RUN_SIDE)
        }
        _ => {
            each_row(&rows, |row| {
                row.iter().try_for_each(|word| builder.push(value(word, marks)))?;
                builder.end_row()
            })?;
            builder.finish()
        }
    };
    // What closes `array([…], dtype=str)`, or a code fence.
    let (line, _) = split_line(rest);
    let call = line.find(')').filter(|_| line.starts_with([',', ')'])).map_or(0, |at| at + 1);
    let rest = &rest[call..];
    Ok(Some((position?, skip_spaces(rest).strip_prefix("```").unwrap_or(rest))))
}

fn each_row<T>(
    rows: &[T],
    mut add: impl FnMut(&T) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    (1..).zip(rows).try_for_each(|(number, row)| {
        add(row).map_err(|error| match error {
            ParseError::Invalid(detail) => invalid!("Row {number}: {detail}"),
            over_limit => over_limit,
        })
    })
}

fn value<'a>(word: &'a str, marks: Marks<'_>) -> Value<'a> {
    let is_null = NULLS.contains(&word) && marks.alone(Value::Text(word)).is_none();
    if is_null { Value::Null } else { Value::Text(word) }
}

fn is_title(text: &str) -> bool {
    numbered_lines(text).all(|(_, line)| {
        let is_words = is_prose(line) || line.trim_end().ends_with('=') || line.starts_with("```");
        is_blank(line) || (is_words && !resembles_row(line) && !has_name(line))
    })
}
