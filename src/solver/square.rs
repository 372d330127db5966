//! Places on a board, and the board's size.

use std::fmt;

/// A square of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// The row, from 0 at the top.
    pub row: u32,
    /// The column, from 0 at the left.
    pub col: u32,
}

impl Square {
    /// The square at `row` and `col`.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    pub(crate) const fn transposed(self) -> Self {
        Self::new(self.col, self.row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Point::from(*self).fmt(f)
    }
}

/// A place that a player named, which may lie off the board. [`Size::locate`] checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The row, from 0 at the top.
    pub row: i64,
    /// The column, from 0 at the left.
    pub col: i64,
}

impl Point {
    /// The point at `row` and `col`.
    pub const fn new(row: i64, col: i64) -> Self {
        Self { row, col }
    }

    /// The same place as a square, unless it is off every board.
    pub(crate) fn to_square(self) -> Option<Square> {
        Some(Square::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::new(square.row.into(), square.col.into())
    }
}

impl From<(i64, i64)> for Point {
    fn from((row, col): (i64, i64)) -> Self {
        Self::new(row, col)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// The size of a rectangular board with at least one square.
///
/// ```
/// use boardcheck::solver::{Size, Square};
///
/// let size = Size::new(3, 4).unwrap();
/// assert_eq!(size.locate((2, 3)), Some(Square::new(2, 3)));
/// assert_eq!(size.locate((-1, 0)), None);
/// assert_eq!(Size::new(0, 4), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// A board of `rows` × `cols`, or `None` if that makes no squares, or 2³¹ or more.
    pub const fn new(rows: u32, cols: u32) -> Option<Self> {
        match rows.checked_mul(cols) {
            Some(1..0x8000_0000) => Some(Self { rows, cols }),
            _ => None,
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> u32 {
        self.cols
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// The square at `point`, if it is on the board.
    pub fn locate(self, point: impl Into<Point>) -> Option<Square> {
        point.into().to_square().filter(|square| square.row < self.rows && square.col < self.cols)
    }

    /// Every square, in row order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square::new(row, col)))
    }

    /// Where a square of this board comes in row order.
    pub(crate) const fn index(self, square: Square) -> usize {
        (square.row * self.cols + square.col) as usize
    }

    /// The inverse of [`Self::index`].
    pub(crate) const fn square(self, index: usize) -> Square {
        Square::new(index as u32 / self.cols, index as u32 % self.cols)
    }
}

impl Default for Size {
    /// A chessboard's, 8 × 8.
    fn default() -> Self {
        Self { rows: 8, cols: 8 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}
