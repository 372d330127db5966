//! A board that shares its line with what follows it.
//!
//! ```text
//! inline = run  |  row ("/" row)+  |  n row{n}  |  n run        the last two are GGS boards
//! ```

use super::builder::{Builder, MAX_SIDE, MIN_RUN_SIDE, Position, each_mark};
use super::marks::Marks;
use super::plain;
use crate::notation::error::{ParseError, invalid};
use crate::notation::layout::words::is_stroke;
use crate::notation::text::{is_blank, is_space, skip_spaces, split_line, split_word};

/// Reads the board that `text` begins with, if it is of this kind, and returns the rest too.
pub(super) fn split<'a>(
    text: &'a str,
    marks: Marks<'_>,
) -> Result<Option<(Position, &'a str)>, ParseError> {
    let text = skip_spaces(text);
    let (word, rest) = text.split_at(text.find(|c| is_space(c) || c == ';').unwrap_or(text.len()));
    let is_rule = is_stroke(word) && is_blank(split_line(rest).0);
    if count_marks(word, marks) >= MIN_RUN_SIDE * MIN_RUN_SIDE && !is_rule {
        return Ok(Some((plain::run(word, marks)?, rest)));
    }
    if word.contains('/')
        && word.split_terminator('/').take(2).all(|row| count_marks(row, marks) > 1)
    {
        return Ok(Some((plain::rows(word, marks)?, rest)));
    }
    match word.parse() {
        Ok(side @ 2..=MAX_SIDE) if marks.0.is_none() => split_ggs(rest, side),
        _ => Ok(None),
    }
}

/// How many marks `word` begins with.
pub(super) fn count_marks(word: &str, marks: Marks<'_>) -> usize {
    std::iter::successors(marks.split(word), |(_, rest)| marks.split(rest)).count()
}

fn split_ggs(text: &str, side: usize) -> Result<Option<(Position, &str)>, ParseError> {
    let marks = Marks(None);
    let (first, after_first) = split_word(text);
    let (second, _) = split_word(after_first);
    // A labelled diagram has a rank where the second row would be.
    if second.parse::<usize>().is_ok() {
        return Ok(None);
    }
    let mut builder = Builder::new(None);
    if count_marks(first, marks) > MAX_SIDE.min(side * side - 1) {
        each_mark(first, marks, |mark| builder.push_to_run(mark))?;
        let position = builder.finish_run(side)?;
        let is_right = position.board.size().rows() as usize == side;
        return if is_right { Ok(Some((position, after_first))) } else { Err(wrong_size(side)) };
    }
    if [first, second].iter().any(|row| count_marks(row, marks) != side) {
        return Ok(None);
    }
    let mut rest = text;
    for _ in 0..side {
        let row;
        (row, rest) = split_word(rest);
        builder.push_row(row).map_err(|_| wrong_size(side))?;
    }
    Ok(Some((builder.finish()?, rest)))
}

fn wrong_size(side: usize) -> ParseError {
    invalid!("This GGS board does not have the {side} rows of {side} cells that it announces.")
}
