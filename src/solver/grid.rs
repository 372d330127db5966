//! A value for each square of a board.

use super::{Size, Square};

/// A rectangle of values, stored flat in row order.
///
/// ```
/// use boardcheck::solver::{Grid, Square};
///
/// let grid = Grid::new(3, vec![0, 3, 6, 5, 8, 1]).unwrap();
/// assert_eq!(grid.size().rows(), 2);
/// assert_eq!(grid.get(Square::new(1, 0)), Some(&5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `cells` into rows of `cols`. `None` unless they fill a whole [`Size`].
    pub fn new(cols: usize, cells: Vec<T>) -> Option<Self> {
        let rows = cells.len().checked_div(cols)?;
        let size = Size::new(rows.try_into().ok()?, cols.try_into().ok()?)?;
        (size.area() == cells.len()).then_some(Self { size, cells })
    }

    /// How many rows and columns there are.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value on `square`, if it is on the board.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.size.locate(square).map(|square| &self.cells[self.size.index(square)])
    }

    /// Every value, in row order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every square with its value, in row order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> {
        self.size.squares().zip(&self.cells)
    }
}
