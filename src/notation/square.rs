//! Square names such as `f5`.

use std::fmt;
use std::str::FromStr;

use super::error::{ParseError, invalid, quote};
use super::text::{is_space, narrow, split_digits};
use crate::solver::Point;

/// Which row has rank 1.
#[derive(Clone, Copy)]
pub(crate) enum Ranks {
    /// The top one, as Reversi players write it.
    FromTop,
    /// The bottom one of this many, as chess players do.
    FromBottom(usize),
}

/// A square's name: a letter for its column, and a number for its rank.
///
/// Which row that is depends on the game. Rank 1 is at the top in Reversi, and at the bottom for
/// knights and rooks.
///
/// ```
/// use boardcheck::notation::Name;
/// use boardcheck::solver::Point;
///
/// let name: Name = "F5".parse()?;
/// assert_eq!(name.reversi_point(), Point::new(4, 5));
/// assert_eq!(name.chess_point(8), Point::new(3, 5));
/// assert_eq!(Name::from_chess_point((0, 0), 8).unwrap().to_string(), "a8");
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub(crate) rank: u32,
    /// 0 for `a`.
    pub(crate) file: u32,
}

impl Name {
    /// The place that this names in Reversi, where `a1` is at the top left.
    pub fn reversi_point(self) -> Point {
        self.resolve(Ranks::FromTop)
    }

    /// The place that this names on a board of `rows` where `a1` is at the bottom left.
    pub fn chess_point(self, rows: u32) -> Point {
        self.resolve(Ranks::FromBottom(rows as usize))
    }

    /// The name of `point` in Reversi, unless it lies beyond the letters or the ranks.
    pub fn from_reversi_point(point: impl Into<Point>) -> Option<Self> {
        Self::of(point.into(), Ranks::FromTop)
    }

    /// The name of `point` on a chess-style board of `rows`, unless it lies beyond the letters or the
    /// ranks.
    pub fn from_chess_point(point: impl Into<Point>, rows: u32) -> Option<Self> {
        Self::of(point.into(), Ranks::FromBottom(rows as usize))
    }

    /// The inverse of [`Self::resolve`].
    pub(crate) fn of(Point { row, col }: Point, ranks: Ranks) -> Option<Self> {
        let rank = match ranks {
            Ranks::FromTop => row.checked_add(1)?,
            Ranks::FromBottom(rows) => (rows as i64).checked_sub(row)?,
        };
        let file = u32::try_from(col).ok().filter(|&file| file < 26)?;
        Some(Self { rank: rank.try_into().ok()?, file })
    }

    /// Reads the name that `text` begins with, and returns the rest too.
    #[inline]
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let (digits, rest) = split_digits(&text[1..]);
        let rank = match digits.as_bytes() {
            &[digit] => (digit - b'0').into(),
            _ => digits.parse().ok()?,
        };
        Some((Self { rank, file: (letter.to_ascii_lowercase() - b'a').into() }, rest))
    }

    pub(crate) fn resolve(self, ranks: Ranks) -> Point {
        let row = match ranks {
            Ranks::FromTop => i64::from(self.rank) - 1,
            Ranks::FromBottom(rows) => rows as i64 - i64::from(self.rank),
        };
        Point::new(row, self.file.into())
    }
}

impl FromStr for Name {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match Written::from_name(text) {
            Some(Written::Named(name)) => Ok(name),
            _ => Err(invalid!("Found {}; expected a square's name such as \"f5\".", quote(text))),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.file as u8), self.rank))
    }
}

/// A square as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Written {
    At(Point),
    Named(Name),
    /// A bare number: a square's place in row order.
    Index(i64),
}

impl Written {
    /// Reads a name, in any case and with any spaces around it.
    pub(crate) fn from_name(text: &str) -> Option<Self> {
        let text = narrow(text.trim_matches(is_space));
        let (name, rest) = Name::split(&text)?;
        rest.is_empty().then_some(Self::Named(name))
    }

    pub(crate) fn resolve(self, ranks: Ranks) -> Point {
        match self {
            Self::At(point) => point,
            Self::Named(name) => name.resolve(ranks),
            Self::Index(_) => Point::new(-1, -1),
        }
    }
}

/// Whether a word of `text` begins with a square's name.
pub(super) fn has_name(text: &str) -> bool {
    let begins_name = |[before, letter, digit]: [u8; 3]| {
        letter.is_ascii_alphabetic() && digit.is_ascii_digit() && !before.is_ascii_alphanumeric()
    };
    Name::split(text).is_some() || text.as_bytes().array_windows().copied().any(begins_name)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::notation::seeded(500))]

        #[test]
        fn names_round_trip(row in 0..40_i64, col in 0..26_u8, base in prop::sample::select(b"aA")) {
            let read = |rank| Written::from_name(&format!(" {}{rank}\r\n", char::from(base + col)));
            let point = Point::new(row, col.into());
            prop_assert_eq!(read(row + 1).unwrap().resolve(Ranks::FromTop), point);
            prop_assert_eq!(read(40 - row).unwrap().resolve(Ranks::FromBottom(40)), point);
        }

        #[test]
        fn only_a_letter_and_digits_make_a_name(text in "[a-cé0-2+ -]{0,4}|\\PC{0,12}") {
            let mut marks = text.trim().chars();
            let is_name = marks.next().is_some_and(|mark| mark.is_ascii_alphabetic())
                && !marks.as_str().is_empty()
                && marks.all(|mark| mark.is_ascii_digit());
            prop_assert_eq!(Written::from_name(&text).is_some(), is_name);
        }
    }
}
