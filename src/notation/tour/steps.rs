//! The cells of a tour's table.
//!
//! ```text
//! step  = 7 | 07 | 7. | 7.0e+00 | **7**
//! blank = . | .. | - | -- | _ | __ | None | null | NaN | …, or a negative number
//! ```

use crate::notation::error::quote;
use crate::notation::grid::Alphabet;
use crate::notation::lexer::NULLS;
use crate::notation::text::{Line, split_digits, whole_number};
use crate::notation::{BLANK, ErrorKind, ParseError};
use crate::solver::{Grid, Size};

/// Step numbers, on a board of this size if that is known.
pub(super) struct StepNumbers(pub(super) Option<Size>);

impl Alphabet for StepNumbers {
    fn split<'a>(&self, word: &'a str) -> Option<(i32, &'a str)> {
        let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
        let cell = match whole_number(bold.unwrap_or(word)) {
            // Numbers too high for any board all mean the same, as do those below 0.
            Some(number) => number.clamp(BLANK.into(), i32::MAX.into()) as i32,
            None if ["", ".", "..", "·", "-", "--", "_", "__"].contains(&word) => BLANK,
            None if NULLS.contains(&word.trim_matches(['<', '>'])) => BLANK,
            None => return None,
        };
        Some((cell, &word[word.len()..]))
    }

    fn is_drawn(&self) -> bool {
        false
    }

    fn width_of_flat(&self, len: usize) -> Option<usize> {
        let side = len.isqrt();
        let expected = self.0.filter(|size| size.area() == len).map(|size| size.cols() as usize);
        expected.or((side >= 3 && side * side == len).then_some(side))
    }

    fn unknown(&self, word: &str) -> ErrorKind {
        match word {
            "..." | "…" => ErrorKind::Abridged,
            _ if has_thousands(word) => ErrorKind::Thousands(quote(word)),
            _ => ErrorKind::unexpected(word, r#"a step's number, or ".", "-" or "_" for a blank"#),
        }
    }
}

fn has_thousands(word: &str) -> bool {
    split_digits(word).1 == ".000"
}

/// The error for a `line` that would be a row, if its numbers did not all end in `.000`.
pub(super) fn refuse_thousands(line: Line<'_>) -> Option<ParseError> {
    let mut numbers = line.words().filter(|word| has_thousands(word));
    let first = numbers.next()?;
    numbers.nth(1).map(|_| ErrorKind::Thousands(quote(first)).on(line.number))
}

/// Cuts a flat list of step numbers into the rows of `size`, or else of a square of 3 × 3 or more.
pub fn fold(cells: Vec<i32>, size: Option<Size>) -> Result<Grid<i32>, ParseError> {
    let len = cells.len();
    let grid = StepNumbers(size).width_of_flat(len).and_then(|cols| Grid::new(cols, cells));
    grid.ok_or(ErrorKind::FlatList(len).into())
}
