//! Reversi boards.
//!
//! ```text
//! position = (plain | inline | listed | drawn) side?
//! side     = cell | "White to move"
//! ```
//!
//! Each of [`plain`], [`inline`], [`listed`] and [`drawn`] states its own grammar, reads cells as
//! [`marks`] spells them, and hands them to a [`Builder`].

mod builder;
mod drawn;
mod inline;
mod legend;
mod line;
mod listed;
mod marks;
mod plain;
mod side;

use std::fmt::{self, Write};
use std::str::FromStr;

pub(crate) use self::builder::{Builder, MAX_SIDE, Position, too_large};
pub(crate) use self::legend::{Legend, Value};
use self::marks::Marks;
pub(crate) use self::marks::letter;
pub(super) use self::marks::needs_legend;
use super::error::{ParseError, invalid, quote};
use super::foreign;
use super::layout::words::{OPENERS, is_bar};
use super::square::{Name, has_name};
use super::text::{is_blank, is_space, narrow, skip_spaces, split_line, split_word};
use crate::solver::reversi::{Board, Color};

/// Reads a position from one string.
pub(crate) fn position(text: &str, legend: Option<&Legend>) -> Result<Position, ParseError> {
    plain::read(text, Marks(legend)).or_else(|not_plain| {
        let text = narrow(text);
        match split_position(&text, legend) {
            Ok(Some((position, rest))) if is_blank(rest) => Ok(position),
            Ok(Some((_, rest))) => Err(invalid!(
                "Found {} after the board; send moves as \"moves\", or all of it as \"text\".",
                quote(split_word(rest).0)
            )
            .at(&text, skip_spaces(rest))),
            Ok(None) => plain::read(&text, Marks(legend)).map_err(|it| foreign::explain(&text, it)),
            Err(_) if matches!(not_plain, ParseError::OverLimit(_)) => Err(not_plain),
            Err(error) => Err(error),
        }
    })
}

/// Reads a colour, which is spelt like a cell, as `black` or `white`, or by the legend.
pub(crate) fn color(value: Value<'_>, legend: Option<&Legend>) -> Result<Color, ParseError> {
    Marks(legend).color(value).ok_or_else(|| match (legend, value) {
        (None, Value::Number(_)) => needs_legend(&value.to_string()),
        (None, _) => {
            invalid!(r#"Found {value}; expected a colour: "B" or "black", "W" or "white"."#)
        }
        (Some(legend), _) => invalid!("Found {value}; expected a colour of the legend: {legend}."),
    })
}

/// Reads the position that `text` begins with, if it does, and returns the moves after it too.
pub(super) fn split_position<'a>(
    text: &'a str,
    legend: Option<&Legend>,
) -> Result<Option<(Position, &'a str)>, ParseError> {
    let marks = Marks(legend);
    // Only boxes or brackets can tell a legend's spaces from those that part the cells.
    if marks.has_space() && !text.contains(|c| is_bar(c) || OPENERS.contains(&c)) {
        return Ok(plain::read(text, marks).ok().map(|position| (position, "")));
    }
    let (title, content) = split_title(text);
    let found = match inline::split(content, marks)? {
        None => listed::split(text, marks)?,
        found => found,
    };
    let Some((mut position, rest)) = found else { return split_drawn(text, marks) };
    let (turn, rest) = split_side(rest, marks)?;
    let note = skip_spaces(split_line(rest).0).strip_prefix(';').filter(|_| turn.is_none());
    position.turn =
        turn.or(side::stated(title, marks)?).or(side::stated(note.unwrap_or_default(), marks)?);
    Ok(Some((position, skip_notes(rest)?)))
}

/// Parts words such as `Position:`, or lines of them, from a board in one word.
fn split_title(text: &str) -> (&str, &str) {
    const MOST_WORDS: usize = 40;
    let mut content = text;
    for _ in 0..MOST_WORDS {
        let (word, rest) = split_word(content);
        if !(line::is_prose(word) || matches!(word, "=" | "to")) || line::resembles_row(word) {
            break;
        }
        content = rest;
    }
    text.split_at(text.len() - content.len())
}

fn split_drawn<'a>(
    text: &'a str,
    marks: Marks<'_>,
) -> Result<Option<(Position, &'a str)>, ParseError> {
    // One line without labels is a run, even with spaces between its cells.
    let (first, rest) = split_line(skip_spaces(text));
    if is_blank(rest) && line::Row::read(first, marks, None).is_some_and(|row| row.rank.is_none()) {
        let is_passes = first.chars().all(|c| c == '-' || is_space(c)) && first.len() < MAX_SIDE;
        return if is_passes {
            Ok(None)
        } else {
            plain::read(text, marks).map(|it| Some((it, "")))
        };
    }
    let Some((position, rest)) = drawn::split(text, marks)? else { return Ok(None) };
    Ok(Some((position, skip_notes(rest)?)))
}

/// The side to move that follows a board, as a cell or in words, and the rest.
fn split_side<'a>(text: &'a str, marks: Marks<'_>) -> Result<(Option<Color>, &'a str), ParseError> {
    let (line, _) = split_line(skip_spaces(text));
    let words = line.split(';').next().unwrap_or(line);
    if !has_name(words)
        && inline::count_marks(split_word(words).0, marks) < 2
        && let Some(side) = side::stated(words, marks)?
    {
        return Ok((Some(side), &skip_spaces(text)[words.len()..]));
    }
    Ok(side::split(text, marks).map_or((None, text), |(side, rest)| (Some(side), rest)))
}

/// Skips notes after `;`, such as OBF's `F5:+2; D3:+0;`, unless they are moves.
fn skip_notes(text: &str) -> Result<&str, ParseError> {
    let Some(notes) = skip_spaces(text).strip_prefix(';') else { return Ok(text) };
    let (line, rest) = split_line(notes);
    let is_scored = Name::split(skip_spaces(line)).is_some_and(|(_, rest)| rest.starts_with(':'));
    let are_moves = plain::has_moves(line) || (drawn::begins_with_move(line) && !is_scored);
    // On a line of its own, `;` begins a comment.
    if are_moves && !is_blank(split_line(text).0) {
        return Ok(notes);
    }
    let is_position = |line| line::resembles_row(split_word(line).0);
    if is_position(rest) { Err(plain::second_position()) } else { Ok(rest) }
}

/// Reads a board of up to 26 × 26, plain or as a diagram. A side to move that follows it is left out.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        position(text, None).map(|position| position.board)
    }
}

/// Writes one row a line, with `B`, `W` and `.`. A lone row ends in `/`, which tells it from a run.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mut row) in self.rows().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            row.try_for_each(|cell| f.write_char(letter(cell)))?;
        }
        f.write_str(if self.size().rows() == 1 { "/" } else { "" })
    }
}
