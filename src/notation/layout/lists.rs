//! Rows that brackets make, as programming languages print them. Line ends mean nothing here.
//!
//! ```text
//! list = type? open (list* | cell*) close     items parted by commas or spaces
//! cell = word | 'quoted' | "quoted" | type(word)
//! type = array, vec!, np.int64, []int, …      touching its bracket
//! ```
//!
//! The innermost lists are the rows. Where lists do not nest, `;` ends a row too.

use super::words::{CLOSERS, OPENERS};
use crate::notation::error::{ParseError, invalid};
use crate::notation::text::{is_space, skip_spaces, split_digits};

/// What programs print for a value that is not there.
pub(in crate::notation) const NULLS: [&str; 7] =
    ["None", "null", "nil", "NULL", "NaN", "nan", "NA"];

/// What a reader of lists is handed, in order.
#[derive(Clone, Copy)]
pub(in crate::notation) enum Piece<'a> {
    Cell(&'a str),
    EndOfRow,
}

/// The lists in a text.
#[derive(Clone, Copy)]
pub(in crate::notation) struct Lists<'a> {
    text: &'a str,
    /// Where the first bracket is.
    start: usize,
    /// Whether they begin with a list in a list. The `(` of `array([` does not count.
    pub(in crate::notation) are_nested: bool,
}

impl<'a> Lists<'a> {
    pub(in crate::notation) fn find(text: &'a str) -> Option<Self> {
        let nests = |&(at, opener): &(usize, &str)| {
            let next = skip_spaces(&text[at + 1..]);
            if opener == "(" { next.starts_with('(') } else { next.starts_with(OPENERS) }
        };
        let first = text.bytes().position(|byte| OPENERS.contains(&byte.into()))?;
        if let Some((start, _)) = text.match_indices(OPENERS).find(nests) {
            return Some(Self { text, start, are_nested: true });
        }
        // Brackets before `=` belong to a declaration, as in `int tour[25] = {`.
        let value = text.find('=').filter(|&at| skip_spaces(&text[at + 1..]).starts_with(OPENERS));
        let value = value.unwrap_or(0);
        let start = text[value..].find(['[', '{']).map_or(first, |at| value + at);
        Some(Self { text, start, are_nested: false })
    }

    /// The text before the lists.
    pub(in crate::notation) fn title(self) -> &'a str {
        &self.text[..self.start]
    }

    /// Hands the cells and the ends of rows to `take`, and returns the text after the lists.
    pub(in crate::notation) fn read(
        self,
        mut take: impl FnMut(Piece<'a>) -> Result<(), ParseError>,
    ) -> Result<&'a str, ParseError> {
        let (mut rest, mut nesting) = (&self.text[self.start..], Nesting::default());
        let mut previous = Token::Open;
        loop {
            rest = skip_spaces(rest);
            let here = |error: ParseError| error.at(self.text, rest);
            let (token, after) = split_token(rest).map_err(here)?;
            let token =
                if token == Token::Semicolon && self.are_nested { Token::Comma } else { token };
            let follows_cell = nesting.is_in_row();
            match token {
                Token::Type => {}
                Token::Open if follows_cell => return Err(here(uneven())),
                Token::Open => nesting.depth += 1,
                Token::Comma | Token::Close if previous == Token::Open => {
                    return Err(here(empty()));
                }
                Token::Comma if previous == Token::Comma => return Err(here(empty())),
                Token::Comma => {}
                Token::Cell(cell) => {
                    nesting.add_cell().and_then(|()| take(Piece::Cell(cell))).map_err(here)?;
                }
                Token::Close | Token::Semicolon => {
                    if follows_cell {
                        take(Piece::EndOfRow).map_err(here)?;
                    }
                    nesting.end_row(token == Token::Close);
                }
            }
            (previous, rest) = (token, after);
            if nesting.depth == 0 && token == Token::Close {
                // Rows may be lists one after another, with none around them.
                let next = rest.trim_start_matches(|c| is_space(c) || c == ',');
                if self.are_nested || !next.starts_with(OPENERS) {
                    return Ok(rest);
                }
                rest = next;
            }
        }
    }
}

/// Holds lists to two dimensions: all cells are equally deep, and all rows equally far apart.
#[derive(Default)]
struct Nesting {
    depth: usize,
    cell_depth: Option<usize>,
    /// The least depth since the last row ended, or `None` within a row.
    lowest: Option<usize>,
    /// That depth between the first two rows.
    row_depth: Option<usize>,
}

impl Nesting {
    fn is_in_row(&self) -> bool {
        self.cell_depth.is_some() && self.lowest.is_none()
    }

    fn add_cell(&mut self) -> Result<(), ParseError> {
        let is_level = *self.cell_depth.get_or_insert(self.depth) == self.depth;
        let lowest = self.lowest.take();
        let is_next_row = lowest.is_none_or(|depth| *self.row_depth.get_or_insert(depth) == depth);
        if is_level && is_next_row { Ok(()) } else { Err(uneven()) }
    }

    fn end_row(&mut self, closes: bool) {
        self.depth = self.depth.saturating_sub(closes.into());
        if self.cell_depth.is_some() {
            self.lowest = Some(self.lowest.map_or(self.depth, |lowest| lowest.min(self.depth)));
        }
    }
}

fn uneven() -> ParseError {
    invalid!("The brackets do not make one list of rows; send one board, each row in its own.")
}

fn empty() -> ParseError {
    invalid!("A cell or a row is empty; write \".\" for a square with nothing on it.")
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Open,
    Close,
    Comma,
    Semicolon,
    Type,
    Cell(&'a str),
}

fn split_token(text: &str) -> Result<(Token<'_>, &str), ParseError> {
    let mut chars = text.chars();
    let first = chars.next().ok_or_else(|| invalid!("A bracket is not closed."))?;
    let rest = chars.as_str();
    Ok(match first {
        ',' => (Token::Comma, rest),
        ';' => (Token::Semicolon, rest),
        '\'' | '"' => {
            let quoted =
                rest.split_once(first).ok_or_else(|| invalid!("A quote is not closed."))?;
            (Token::Cell(quoted.0), quoted.1)
        }
        _ if CLOSERS.contains(&first) => (Token::Close, rest),
        _ if OPENERS.contains(&first) => match split_digits(rest).1.strip_prefix(']') {
            Some(name) if name.starts_with("int") => (Token::Type, name),
            _ => (Token::Open, rest),
        },
        _ => {
            let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
            match first.is_alphabetic() {
                true if word.starts_with("dtype=") => (Token::Type, rest),
                true if rest.starts_with(OPENERS) => match split_wrapped(rest) {
                    Some((cell, rest)) => (Token::Cell(cell), rest),
                    None => (Token::Type, rest),
                },
                _ => (Token::Cell(word), rest),
            }
        }
    })
}

fn ends_word(c: char) -> bool {
    !c.is_ascii_digit()
        && (matches!(c, ',' | ';') || is_space(c) || OPENERS.contains(&c) || CLOSERS.contains(&c))
}

/// The one word in the parentheses that `text` begins with, as after `Some` or `np.int64`.
pub(in crate::notation) fn split_wrapped(text: &str) -> Option<(&str, &str)> {
    let inner = skip_spaces(text.strip_prefix('(')?);
    let (word, rest) = inner.split_at(inner.find(ends_word)?);
    let rest = skip_spaces(rest.strip_prefix(',').unwrap_or(rest)).strip_prefix(')')?;
    (!word.is_empty()).then_some((word.trim_matches(['\'', '"']), rest))
}
