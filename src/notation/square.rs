//! Square names such as `f5`.

use std::fmt;
use std::str::FromStr;

use super::error::{ErrorKind, ParseError};
use super::limits::MAX_SIDE;
use super::text::{clean, split_digits};
use crate::solver::{Point, Size};

/// Which row has rank 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ranks {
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

    /// The name of `point`, unless it lies beyond the letters or the ranks.
    pub fn of(Point { row, col }: Point, ranks: Ranks) -> Option<Self> {
        let rank = match ranks {
            Ranks::FromTop => row.checked_add(1)?,
            Ranks::FromBottom(rows) => (rows as i64).checked_sub(row)?,
        };
        let file = u32::try_from(col).ok().filter(|&file| (file as usize) < MAX_SIDE)?;
        Some(Self { rank: rank.try_into().ok()?, file })
    }

    /// Reads the name that `text` begins with, and returns the rest too.
    #[inline(always)]
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        let (letter, rank, rest) = match *text.as_bytes() {
            [letter, ..] if !letter.is_ascii_alphabetic() => return None,
            // Nearly every rank is one digit.
            [letter, digit @ b'0'..=b'9', ref rest @ ..]
                if !rest.first().is_some_and(u8::is_ascii_digit) =>
            {
                (letter, (digit - b'0').into(), text.get(2..)?)
            }
            [letter, b'0'..=b'9', ..] => {
                let (digits, rest) = split_digits(&text[1..]);
                (letter, digits.parse().ok()?, rest)
            }
            _ => return None,
        };
        Some((Self { rank, file: (letter.to_ascii_lowercase() - b'a').into() }, rest))
    }

    /// The place that this names.
    pub fn resolve(self, ranks: Ranks) -> Point {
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
        match Name::split(clean(text).trim_ascii()) {
            Some((name, "")) => Ok(name),
            _ => Err(ErrorKind::unexpected(text, r#"a square's name such as "f5""#).into()),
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
pub enum Written {
    /// A row and a column, counted as the writer does.
    At(Point),
    /// A name.
    Named(Name),
    /// A bare number: a square's place in row order.
    Index(i64),
}

impl Written {
    /// The place that this is on a knight's or a rook's board of `size`, where numbers count from `first`.
    pub fn on_chessboard(self, size: Size, first: u32) -> Point {
        self.resolve(Ranks::FromBottom(size.rows() as usize), size.cols(), first)
    }

    /// The place that this is on a board of `cols` columns, where numbers count from `first`.
    pub fn resolve(self, ranks: Ranks, cols: u32, first: u32) -> Point {
        let from_zero = |number: i64| number.saturating_sub(first.into());
        match self {
            Self::At(Point { row, col }) => Point::new(from_zero(row), from_zero(col)),
            Self::Named(name) => name.resolve(ranks),
            Self::Index(place) => {
                let cols = cols.max(1).into();
                Point::new(from_zero(place).div_euclid(cols), from_zero(place).rem_euclid(cols))
            }
        }
    }
}
