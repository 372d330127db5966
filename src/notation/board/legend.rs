//! A program's own marks for black, white and empty.

use std::fmt;

use crate::notation::error::{ParseError, invalid, quote};
use crate::notation::text::{is_space, narrow, split_digits, whole_number};
use crate::solver::reversi::Color;

/// A square's disc, if it has one.
pub(crate) type Cell = Option<Color>;

/// A cell or a colour that is given alone, as in JSON.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Value<'a> {
    Null,
    Number(i64),
    Text(&'a str),
}

impl Value<'_> {
    /// The one spelling that `1`, `"1"` and `"1.0"` share, as do `null`, `""` and `" "`.
    fn canonical(self) -> String {
        match self {
            Self::Null => String::new(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => {
                let text = narrow(text.trim_matches(is_space));
                number(&text).map_or_else(|| text.to_string(), |number| number.to_string())
            }
        }
    }
}

/// A number without leading zeros, which would make it a run of cells.
fn number(text: &str) -> Option<i64> {
    let (digits, _) = split_digits(text.trim_start_matches('-'));
    whole_number(text).filter(|_| digits.len() == 1 || !digits.starts_with('0'))
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Text(text) => f.write_str(&quote(text)),
        }
    }
}

/// Three different marks, which are then a board's only cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    /// In the order of [`CELLS`].
    marks: [String; 3],
    /// Those that are numbers, so that a list of numbers is read without writing each out.
    numbers: [Option<i64>; 3],
}

const CELLS: [Cell; 3] = [Some(Color::Black), Some(Color::White), None];
const LONGEST_MARK: usize = 32;

impl Legend {
    /// `empty` is 0 unless it is given.
    pub(crate) fn new(
        black: Value<'_>,
        white: Value<'_>,
        empty: Option<Value<'_>>,
    ) -> Result<Self, ParseError> {
        let values = [black, white, empty.unwrap_or(Value::Number(0))];
        if values.iter().any(|it| matches!(it, Value::Text(text) if text.len() > LONGEST_MARK)) {
            return Err(invalid!("A mark of the legend may be at most {LONGEST_MARK} bytes long."));
        }
        let marks = values.map(Value::canonical);
        if marks[..2].iter().any(String::is_empty) {
            return Err(invalid!("The legend's \"B\" and \"W\" must be more than spaces."));
        }
        let clash = [(0, 1), (0, 2), (1, 2)].into_iter().find(|&(a, b)| marks[a] == marks[b]);
        if let Some((one, other)) = clash {
            let [name, other_name] = [one, other].map(|index| ["B", "W", "empty"][index]);
            let default =
                if other == 2 && empty.is_none() { " \"empty\" is 0 unless sent." } else { "" };
            return Err(invalid!(
                "The legend has {} for both \"{name}\" and \"{other_name}\"; each needs a mark of \
                 its own.{default}",
                values[one]
            ));
        }
        Ok(Self { numbers: marks.each_ref().map(|mark| number(mark)), marks })
    }

    pub(super) fn cell(&self, value: Value<'_>) -> Option<Cell> {
        let find = |text: &str| self.marks.iter().position(|mark| mark == text);
        let index = match value {
            Value::Number(number) => self.numbers.iter().position(|&it| it == Some(number)),
            Value::Text(text) if text.len() > 2 * LONGEST_MARK => None,
            Value::Text(text) => find(text).or_else(|| find(&value.canonical())),
            Value::Null => find(""),
        };
        index.map(|index| CELLS[index])
    }

    /// The cell that a row's `text` begins with, and the rest.
    pub(super) fn split<'a>(&self, text: &'a str) -> Option<(Cell, &'a str)> {
        if !self.marks.iter().any(|mark| mark.starts_with(['.', '-']) && number(mark).is_none()) {
            // With no mark to mistake them for, a point and zeros belong to the number before them.
            let unsigned = text.strip_prefix('-').unwrap_or(text);
            if let Some(fraction) = unsigned.strip_prefix(|c: char| c.is_ascii_digit())
                && fraction.starts_with('.')
            {
                let rest =
                    fraction.trim_start_matches(|c: char| c.is_ascii_digit() || ".e+".contains(c));
                return Some((self.cell(Value::Text(&text[..text.len() - rest.len()]))?, rest));
            }
        }
        let marks = self.marks.iter().map(|mark| if mark.is_empty() { " " } else { mark });
        let found =
            marks.zip(CELLS).filter_map(|(mark, cell)| Some((cell, text.strip_prefix(mark)?)));
        found.min_by_key(|(_, rest)| rest.len())
    }

    /// Whether a space is an empty square.
    pub(super) fn has_space(&self) -> bool {
        self.marks[2].is_empty()
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [black, white, empty] = [0, 1, 2].map(|index| {
            self.numbers[index].map_or(Value::Text(&self.marks[index]), Value::Number)
        });
        write!(f, "{black} for black, {white} for white, {empty} for empty")
    }
}
