//! A tour's steps, what is known of them beforehand, and the board that they fill.

use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::square::Written;
use crate::solver::{Grid, Size};

/// A text sets the board's size only if that leaves this many squares to visit.
pub(super) const LEAST_SQUARES: usize = 8;

/// The steps of a [`Tour`](super::Tour).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Steps {
    /// A table of step numbers.
    Table {
        /// The numbers. Those below `first_step` are blanks.
        grid: Grid<i32>,
        /// The number of the first step.
        first_step: u8,
    },
    /// A list of squares.
    Path {
        /// The squares, in order.
        squares: Vec<Written>,
        /// Where the rows and columns of its pairs start.
        count_from: u32,
        /// The number that the text gives the first square: 1 if it says so, and otherwise 0.
        first_step: u8,
    },
}

impl Steps {
    /// The numbers of a table.
    pub fn grid(&self) -> Option<&Grid<i32>> {
        if let Self::Table { grid, .. } = self { Some(grid) } else { None }
    }

    /// The squares of a path. A table has none.
    pub fn squares(&self) -> &[Written] {
        if let Self::Path { squares, .. } = self { squares } else { &[] }
    }
}

/// What is known of a tour before its text is read. By default that is nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Expected {
    /// What the text is.
    pub form: Form,
    /// The size of the board.
    pub size: Option<Size>,
    /// The squares that are not part of it.
    pub holes: Holes,
    /// The number of a table's first step.
    pub first_step: Option<u8>,
    /// Where the rows and columns of pairs start.
    pub count_from: Option<u32>,
}

/// What a tour's text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Form {
    /// A table or a list of squares.
    #[default]
    Any,
    /// A table, even if its rows could be pairs.
    Table,
    /// A list of squares.
    Path,
}

impl Form {
    /// What a text of this form must hold.
    pub(super) fn sought(self) -> &'static str {
        match self {
            Self::Any => r#"table of step numbers, and no squares such as "a8" or (0, 0)"#,
            Self::Table => "table of step numbers",
            Self::Path => r#"list of squares such as "a8" or (0, 0)"#,
        }
    }
}

/// What is known of a board's holes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Holes {
    /// They are those of a `Holes:` line, if the text has one.
    #[default]
    FromText,
    /// There are so many, whatever the text says.
    Count(usize),
    /// They are a table's blanks.
    Blanks,
}

impl Expected {
    pub(super) fn hole_count(&self) -> usize {
        if let Holes::Count(count) = self.holes { count } else { 0 }
    }
}

/// The rectangle that `path` spans from the row and column numbered `first`, if it has eight squares
/// or more, and the path has a step for each of them or one more.
pub fn filled_board(path: &[Written], first: u32) -> Option<Size> {
    spanned_board(path, first).filter(|&size| is_filled(size, path.len(), 0))
}

/// The rectangle that `path` spans from the row and column numbered `first`, or from `a1`.
pub(super) fn spanned_board(path: &[Written], first: u32) -> Option<Size> {
    let (rows, cols) = path.iter().try_fold((0, 0), |(rows, cols), square| {
        let side = |last: i64| u32::try_from(last.checked_sub(first.into())?).ok()?.checked_add(1);
        let (row, col) = match *square {
            Written::At(point) => (side(point.row)?, side(point.col)?),
            Written::Named(name) => (name.rank, name.file + 1),
            Written::Index(_) => return None,
        };
        Some((row.max(rows), col.max(cols)))
    })?;
    Size::new(rows, cols).filter(|size| rows.min(cols) > 2 && size.area() >= LEAST_SQUARES)
}

/// Whether so many `steps` are one for each square of the board, and perhaps a return to the start.
pub(super) fn is_filled(size: Size, steps: usize, holes: usize) -> bool {
    (size.area()..=size.area() + 1).contains(&(steps + holes))
}

/// The length of the rows that a flat list of `len` numbers has: those of `size`, or else those of a
/// square of 3 × 3 or more.
pub(super) fn width_of_flat(len: usize, size: Option<Size>) -> Option<usize> {
    let side = len.isqrt();
    let expected = size.filter(|size| size.area() == len).map(|size| size.cols() as usize);
    expected.or((side >= 3 && side * side == len).then_some(side))
}

/// Cuts a flat list of step numbers into the rows of `size`, or else of a square of 3 × 3 or more.
pub fn fold(cells: Vec<i32>, size: Option<Size>) -> Result<Grid<i32>, ParseError> {
    let len = cells.len();
    let grid = width_of_flat(len, size).and_then(|cols| Grid::new(cols, cells));
    grid.ok_or(ErrorKind::FlatList(len).into())
}
