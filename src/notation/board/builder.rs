//! Putting a board together from cells and rows, within its limit.

use super::legend::{Cell, Legend, Value};
use super::marks::{Mark, Marks};
use crate::notation::error::{ParseError, counted, invalid, quote};
use crate::notation::text::{is_space, narrow};
use crate::solver::Grid;
use crate::solver::reversi::{Board, Color};

/// The most rows or columns: one letter names a column.
pub(crate) const MAX_SIDE: usize = 26;
/// The least side of a board written as one run. Shorter runs are likelier to be a single row.
pub(super) const MIN_RUN_SIDE: usize = 6;

/// A board as it was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub(crate) board: Board,
    /// The side to move, if the text names it.
    pub(crate) turn: Option<Color>,
}

/// A board being read, row by row.
pub(crate) struct Builder<'a> {
    marks: Marks<'a>,
    cells: Vec<Cell>,
    rows: usize,
    cols: usize,
    /// The bits of the marks that have been read.
    seen: u16,
}

impl<'a> Builder<'a> {
    pub(crate) fn new(legend: Option<&'a Legend>) -> Self {
        Self { marks: Marks(legend), cells: Vec::with_capacity(64), rows: 0, cols: 0, seen: 0 }
    }

    /// Adds a cell to the open row.
    #[inline]
    pub(crate) fn push(&mut self, value: Value<'_>) -> Result<(), ParseError> {
        match self.marks.alone(value) {
            Some(mark) => self.push_mark(mark),
            None => Err(self.not_a_cell(value)),
        }
    }

    /// The error for something `found` where a cell belongs.
    #[cold]
    pub(crate) fn not_a_cell(&self, found: impl ToString) -> ParseError {
        self.marks.not_a_cell(&found.to_string())
    }

    #[inline]
    pub(super) fn push_mark(&mut self, mark: Mark) -> Result<(), ParseError> {
        if self.rows == MAX_SIDE {
            return Err(too_large());
        }
        if self.open_row_len() == MAX_SIDE {
            return Err(too_wide());
        }
        self.keep(mark);
        Ok(())
    }

    #[inline]
    fn keep(&mut self, mark: Mark) {
        self.seen |= mark.bit();
        self.cells.push(mark.cell());
    }

    fn open_row_len(&self) -> usize {
        self.cells.len() - self.rows * self.cols
    }

    pub(crate) fn end_row(&mut self) -> Result<(), ParseError> {
        match (self.open_row_len(), self.cols) {
            (0, _) => return Err(invalid!("Found a row without cells.")),
            (found, 0) => self.cols = found,
            (found, cols) if found != cols => {
                let found = counted(found, "cell");
                return Err(invalid!("This row has {found}, but the first has {cols}."));
            }
            _ => {}
        }
        self.rows += 1;
        Ok(())
    }

    /// Adds a whole row written as text.
    pub(crate) fn push_row(&mut self, text: &str) -> Result<(), ParseError> {
        each_mark(&narrow(text.trim_matches(['\r', '\n'])), self.marks, |mark| {
            self.push_mark(mark)
        })?;
        self.end_row()
    }

    /// The board, which names no side to move.
    pub(crate) fn finish(self) -> Result<Position, ParseError> {
        let grid = Grid::new(self.cols, self.cells);
        let grid =
            grid.ok_or_else(|| invalid!("The board is empty; it needs at least one row."))?;
        let mixed = [Color::Black, Color::White].into_iter().find_map(|color| {
            let mut symbols = Mark::symbols(self.seen, color);
            Some((color, symbols.next()?, symbols.next()?))
        });
        if let Some((color, one, other)) = mixed {
            return Err(invalid!(
                "Both \"{one}\" and \"{other}\" would be {color} discs; send a \"legend\"."
            ));
        }
        Ok(Position { board: Board::from(&grid), turn: None })
    }

    /// Adds a cell to a run, which has no rows until [`Self::finish_run`].
    pub(super) fn push_to_run(&mut self, mark: Mark) -> Result<(), ParseError> {
        self.keep(mark);
        if self.cells.len() > MAX_SIDE * MAX_SIDE { Err(too_large()) } else { Ok(()) }
    }

    /// The square board that the run fills, if its side is `least_side` or more.
    pub(super) fn finish_run(self, least_side: usize) -> Result<Position, ParseError> {
        let (count, side) = (self.cells.len(), self.cells.len().isqrt());
        if side >= least_side && side * side == count {
            return Self { cols: side, ..self }.finish();
        }
        Err(invalid!(
            "Found one run of {count} cells, but a run must fill a square board of {MIN_RUN_SIDE} × \
             {MIN_RUN_SIDE} or more, such as 64 cells for 8 × 8. For other sizes, part the rows \
             with \"/\" or send a list of rows."
        ))
    }
}

pub(crate) fn too_large() -> ParseError {
    ParseError::OverLimit(format!("A Reversi board may be at most {MAX_SIDE} × {MAX_SIDE}."))
}

#[cold]
fn too_wide() -> ParseError {
    ParseError::OverLimit(format!(
        "Found a row of more than {MAX_SIDE} cells, but a Reversi board may be at most {MAX_SIDE} × \
         {MAX_SIDE}. If that is a whole board in one run, send it alone, as one string."
    ))
}

pub(super) fn stray_space(row: &str) -> ParseError {
    invalid!(
        "The row {} has a space that may mean an empty square; write \".\" for one, and put spaces \
         between all cells or none.",
        quote(row)
    )
}

/// Reads the cells of a row. The same spaces may part them all; any other may mean an empty square,
/// unless a legend has said what does.
pub(super) fn each_mark(
    row: &str,
    marks: Marks<'_>,
    mut keep: impl FnMut(Mark) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let has_legend = marks.0.is_some();
    let (mut rest, mut spaces, mut gap, mut is_first) = (row, 0, None, true);
    while !rest.is_empty() {
        if let Some((mark, after)) = marks.split(rest) {
            if !has_legend && spaces != if is_first { 0 } else { *gap.get_or_insert(spaces) } {
                return Err(stray_space(row));
            }
            keep(mark)?;
            (rest, spaces, is_first) = (after, 0, false);
        } else {
            let after = rest.strip_prefix(|c| is_space(c) || (has_legend && c == ','));
            (rest, spaces) = (after.ok_or_else(|| marks.not_a_mark(rest))?, spaces + 1);
        }
    }
    if has_legend || spaces == 0 { Ok(()) } else { Err(stray_space(row)) }
}
