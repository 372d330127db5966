//! Sentences about squares, in the reader's own notation.

use super::{Point, Size};

/// Writes a square as its reader does, such as `f5` or `[4, 5]`.
pub type Namer<'a> = &'a dyn Fn(Point) -> String;

/// A fault or an error whose text mentions squares. Its `Display` writes them as `[row, col]`.
///
/// ```
/// use boardcheck::solver::reversi::{Board, Color};
/// use boardcheck::solver::{Explain, Size};
///
/// let board = Board::opening(Size::new(8, 8).unwrap()).unwrap();
/// let fault = board.check((3, 4), Color::Black).unwrap_err();
/// let sentence = fault.explain(&|at| format!("Row {}, column {}", at.row + 1, at.col + 1));
/// assert!(sentence.starts_with("Row 4, column 5 already holds a black disc"));
/// ```
pub trait Explain {
    /// The text, with each square written by `name`.
    fn explain(&self, name: Namer<'_>) -> String;
}

/// Implements `Display` for a type that implements [`Explain`].
macro_rules! display_by_explain {
    ($type:ty) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::solver::Explain::explain(self, &|point| point.to_string()))
            }
        }
    };
}
pub(super) use display_by_explain;

/// A board and its corners, such as `the 8 × 8 board, which runs from a1 to h8`.
pub(crate) fn board_extent(size: Size, name: Namer<'_>) -> String {
    extent(size.rows().into(), size.cols().into(), name)
}

/// The same for the rooks' board, which may have more squares than a [`Size`] holds.
pub(super) fn square_extent(side: usize, name: Namer<'_>) -> String {
    extent(side as i64, side as i64, name)
}

fn extent(rows: i64, cols: i64, name: Namer<'_>) -> String {
    let (first, last) = (name(Point::new(0, 0)), name(Point::new(rows - 1, cols - 1)));
    format!("the {rows} × {cols} board, which runs from {first} to {last}")
}
