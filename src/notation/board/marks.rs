//! How a cell or a colour is spelt: with the usual marks, or by a legend.

use super::legend::{Cell, Legend, Value};
use crate::notation::error::{ParseError, invalid, quote};
use crate::notation::text::{is_space, narrow};
use crate::solver::reversi::Color;

const CELLS: &str = r#""B", "X" or "*" for black, "W" or "O" for white, "." or "-" for empty"#;

/// One of [`Mark::ALL`], whatever its case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Mark(u8);

impl Mark {
    /// A mark's colour is its place here, modulo 3.
    const ALL: [char; 13] = ['B', 'W', '.', 'X', 'O', '-', '●', '○', '·', '⚫', '⚪', '·', '*'];
    pub(super) const EMPTY: Self = Self(2);
    pub(super) const DASH: Self = Self(5);

    /// The mark that each ASCII character is. A `match` would be a jump that is hard to predict.
    pub(super) const ASCII: [Option<Self>; 128] = {
        let (mut marks, mut index) = ([None; 128], 0);
        while index < Self::ALL.len() {
            let symbol = Self::ALL[index];
            if symbol.is_ascii() {
                marks[symbol as usize] = Some(Self(index as u8));
                marks[symbol.to_ascii_lowercase() as usize] = Some(Self(index as u8));
            }
            index += 1;
        }
        marks
    };

    #[inline]
    pub(super) fn of(symbol: char) -> Option<Self> {
        match Self::ASCII.get(symbol as usize) {
            Some(&mark) => mark,
            None => Self::ALL.iter().position(|&it| it == symbol).map(|index| Self(index as u8)),
        }
    }

    fn usual(cell: Cell) -> Self {
        cell.map_or(Self::EMPTY, |color| Self(color as u8))
    }

    #[inline]
    pub(super) fn cell(self) -> Cell {
        match self.0 % 3 {
            0 => Some(Color::Black),
            1 => Some(Color::White),
            _ => None,
        }
    }

    /// The mark's bit in a set of marks.
    pub(super) fn bit(self) -> u16 {
        1 << self.0
    }

    /// The symbols for `color` in a `set` of marks.
    pub(super) fn symbols(set: u16, color: Color) -> impl Iterator<Item = char> {
        let marks = (color as u8..Self::ALL.len() as u8).step_by(3).map(Self);
        marks.filter(move |mark| set & mark.bit() != 0).map(|mark| Self::ALL[usize::from(mark.0)])
    }
}

/// The legend's marks if there is one, and otherwise the usual ones.
#[derive(Clone, Copy)]
pub(super) struct Marks<'a>(pub(super) Option<&'a Legend>);

impl Marks<'_> {
    /// The mark that a row's `text` begins with, and the rest.
    #[inline]
    pub(super) fn split(self, text: &str) -> Option<(Mark, &str)> {
        if let Some(legend) = self.0 {
            return legend.split(text).map(|(cell, rest)| (Mark::usual(cell), rest));
        }
        let mut chars = text.chars();
        let mark = Mark::of(chars.next()?)?;
        // Emoji may ask to be drawn in colour.
        Some((mark, chars.as_str().strip_prefix('\u{fe0f}').unwrap_or(chars.as_str())))
    }

    /// Reads a cell that is given alone: a mark, a word, or nothing.
    #[inline]
    pub(super) fn alone(self, value: Value<'_>) -> Option<Mark> {
        match (self.0, value) {
            (None, Value::Text(text)) => match text.as_bytes() {
                &[only @ b'!'..=b'~'] => Mark::of(only.into()),
                _ => spelt(text),
            },
            (None, Value::Null) => Some(Mark::EMPTY),
            (None, Value::Number(_)) => None,
            (Some(legend), _) => legend.cell(value).map(Mark::usual),
        }
    }

    /// Reads a colour by the legend, or else as usual.
    pub(super) fn color(self, value: Value<'_>) -> Option<Color> {
        self.alone(value).or_else(|| Marks(None).alone(value))?.cell()
    }

    /// Whether a space is an empty square.
    pub(super) fn has_space(self) -> bool {
        self.0.is_some_and(Legend::has_space)
    }

    /// The error for something `found` where a cell belongs.
    #[cold]
    pub(super) fn not_a_cell(self, found: &str) -> ParseError {
        match self.0 {
            Some(legend) => invalid!("Found {found}; expected a cell of the legend: {legend}."),
            None if found.trim_matches('"').parse::<f64>().is_ok() => needs_legend(found),
            None => invalid!("Found {found}; expected a cell: {CELLS}."),
        }
    }

    /// The error for a row whose `rest` begins with no mark.
    pub(super) fn not_a_mark(self, rest: &str) -> ParseError {
        self.not_a_cell(&quote(&rest[..rest.ceil_char_boundary(1)]))
    }
}

pub(in crate::notation) fn needs_legend(found: &str) -> ParseError {
    invalid!(
        "Found {found}, but programs disagree on whether 1 is black; say which with a \"legend\" \
         such as {{\"B\": 1, \"W\": -1, \"empty\": 0}}, or use {CELLS}."
    )
}

fn spelt(text: &str) -> Option<Mark> {
    let text = narrow(text.trim_matches(is_space));
    match Marks(None).split(&text) {
        Some((mark, "")) => Some(mark),
        _ if text.is_empty() => Some(Mark::EMPTY),
        _ if text.eq_ignore_ascii_case("black") => Mark::of('B'),
        _ if text.eq_ignore_ascii_case("white") => Mark::of('W'),
        _ => None,
    }
}

/// The letter that replies use for a cell.
pub(crate) fn letter(cell: Cell) -> char {
    char::from(b"BW."[cell.map_or(2, |color| color as usize)])
}
