//! Putting a board together from cells and rows, and writing one.

use std::fmt::{self, Write};

use super::marks::{Discs, Legend, Mark, check_one_mark_each, color_of};
use crate::notation::grid::Alphabet;
use crate::notation::text::clean;
use crate::notation::{BLANK, ErrorKind, MAX_SIDE, ParseError};
use crate::solver::Grid;
use crate::solver::reversi::{Board, Color};

/// A board being read row by row, as from JSON.
///
/// ```
/// use boardcheck::notation::BoardBuilder;
///
/// let mut builder = BoardBuilder::new(None);
/// builder.push_row("- o x")?;
/// builder.push_row("XO-")?;
/// assert_eq!(builder.finish()?.to_string(), ".WB\nBW.");
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub struct BoardBuilder<'a> {
    discs: Discs<'a>,
    cells: Vec<i32>,
    rows: usize,
    cols: usize,
}

impl<'a> BoardBuilder<'a> {
    /// A builder that reads the marks of `legend`, or else the usual ones.
    pub fn new(legend: Option<&'a Legend>) -> Self {
        Self { discs: Discs(legend), cells: Vec::with_capacity(64), rows: 0, cols: 0 }
    }

    /// Adds a cell to the open row.
    #[inline]
    pub fn push(&mut self, mark: Mark<'_>) -> Result<(), ParseError> {
        let cell = self.discs.cell(mark).ok_or_else(|| self.discs.not_a_cell(mark))?;
        self.push_cell(cell)
    }

    #[inline]
    fn push_cell(&mut self, cell: i32) -> Result<(), ParseError> {
        if self.rows == MAX_SIDE || self.open_row_len() == MAX_SIDE {
            return Err(ErrorKind::BoardTooLarge.into());
        }
        self.cells.push(cell);
        Ok(())
    }

    fn open_row_len(&self) -> usize {
        self.cells.len() - self.rows * self.cols
    }

    /// Ends the open row, which must be as long as the others.
    pub fn end_row(&mut self) -> Result<(), ParseError> {
        match (self.open_row_len(), self.cols) {
            (0, _) => return Err(ErrorKind::NothingFound("cells in this row").into()),
            (found, 0) => self.cols = found,
            (found, expected) if found != expected => {
                return Err(ErrorKind::Ragged { found, expected }.into());
            }
            _ => {}
        }
        self.rows += 1;
        Ok(())
    }

    /// Adds a whole row written as text. The same spaces may part all its cells. Any other may mean an
    /// empty square, and is refused unless a legend has said what does.
    pub fn push_row(&mut self, text: &str) -> Result<(), ParseError> {
        let text = clean(text);
        let has_legend = self.discs.0.is_some();
        let mut rest = text.trim_matches(['\r', '\n']);
        let mut usual_gap = None;
        while !rest.is_empty() {
            let (cell, after) = match self.discs.split(rest) {
                Some(found) => found,
                None if self.discs.has_space() && rest.starts_with(' ') => (BLANK, &rest[1..]),
                None if has_legend && rest.starts_with([' ', '\t', ',']) => {
                    rest = &rest[1..];
                    continue;
                }
                None if rest.starts_with([' ', '\t']) => return Err(ErrorKind::MissingCell.into()),
                None => return Err(self.discs.unknown(&rest[..rest.ceil_char_boundary(1)]).into()),
            };
            self.push_cell(cell)?;
            rest = if has_legend { after } else { after.trim_ascii_start() };
            let gap = after.len() - rest.len();
            if gap != if rest.is_empty() { 0 } else { *usual_gap.get_or_insert(gap) } {
                return Err(ErrorKind::MissingCell.into());
            }
        }
        self.end_row()
    }

    /// The board.
    pub fn finish(self) -> Result<Board, ParseError> {
        Ok(board_of(self.cols, &self.cells)?)
    }
}

/// The board whose `cells` stand in rows of `cols`.
pub(super) fn board_of(cols: usize, cells: &[i32]) -> Result<Board, ErrorKind> {
    if cols > MAX_SIDE || cells.len() > cols * MAX_SIDE {
        return Err(ErrorKind::BoardTooLarge);
    }
    check_one_mark_each(cells)?;
    let grid = Grid::new(cols, cells.iter().copied().map(color_of).collect());
    Ok(Board::from(&grid.ok_or(ErrorKind::NothingFound("rows in the board"))?))
}

/// Writes one row a line, with `B`, `W` and `.`. A lone row ends in `/`, which tells it from a run.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mut row) in self.rows().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            row.try_for_each(|disc| f.write_char(disc.map_or('.', Color::letter)))?;
        }
        f.write_str(if self.size().rows() == 1 { "/" } else { "" })
    }
}
