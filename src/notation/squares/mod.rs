//! Lists of squares: a knight's path, or where rooks stand.
//!
//! A list is all [`names`], all [`pairs`] of row and column, or all bare numbers ([`places`]).

pub(super) mod names;
pub(super) mod pairs;
pub(super) mod places;

use super::error::{ParseError, counted, invalid, quote};
use super::foreign;
use super::square::{Written, has_name};
use super::text::{has_digit, is_space, narrow, skip_spaces, split_line};

/// Why text is no list of squares, and how many had been read by then.
pub(super) struct Failure {
    pub(super) error: ParseError,
    pub(super) count: usize,
}

/// Reads a path of at most `limit` names, pairs or bare numbers.
pub(crate) fn path(text: &str, limit: usize) -> Result<Vec<Written>, ParseError> {
    let text = narrow(text);
    names_or_pairs(&text, 0, limit).or_else(|Failure { error, .. }| {
        error.or_try(|error| places::read(&text, limit, Written::Index).unwrap_or(Err(error)))
    })
}

/// Reads at most `limit` rooks as names or pairs, perhaps under a line with their count.
pub(crate) fn rooks(text: &str, limit: usize) -> Result<Vec<Written>, ParseError> {
    let text = narrow(text);
    let (first_line, rest) = split_line(skip_spaces(&text));
    let count = first_line.trim_matches(is_space).parse::<usize>().ok();
    let start = count.map_or(0, |_| text.len() - rest.len());
    let rooks = names_or_pairs(&text, start, limit).map_err(|failure| failure.error)?;
    match count {
        Some(count) if count != rooks.len() => Err(invalid!(
            "The first line says {count}, but the lines after it hold {}.",
            counted(rooks.len(), "rook")
        )),
        _ => Ok(rooks),
    }
}

/// Reads `text` from byte `start` on.
pub(super) fn names_or_pairs(
    text: &str,
    start: usize,
    limit: usize,
) -> Result<Vec<Written>, Failure> {
    // There is room for all that the text can hold, since growing would take twice the memory.
    let mut squares = Vec::with_capacity(limit.min(text.len() / 2));
    let Err(error) = read(text, start, limit, &mut squares) else { return Ok(squares) };
    let mut failure = Failure { error: foreign::explain(text, error), count: squares.len() };
    let (title, rest) = split_line(skip_spaces(&text[start..]));
    let is_title = squares.is_empty() && has_digit(title) && title.starts_with(char::is_alphabetic);
    if is_title && read(rest, 0, limit, &mut squares).is_ok() && !squares.is_empty() {
        let error = invalid!("Found {}, but a title may hold no number; remove it.", quote(title));
        failure = Failure { error, count: squares.len() };
    }
    Err(failure)
}

fn read(
    text: &str,
    start: usize,
    limit: usize,
    squares: &mut Vec<Written>,
) -> Result<(), ParseError> {
    match names::read(text, start, limit, squares) {
        Err(_) if squares.is_empty() && has_digit(text) && !has_name(text) => {
            pairs::read(text, start, limit, squares)
        }
        read => read,
    }
}
