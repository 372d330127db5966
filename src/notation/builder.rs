//! Putting a board together from cells and rows, and writing one.

use std::fmt::{self, Write};

use super::cell::Cell;
use super::error::{ErrorKind, ParseError};
use super::limits::MAX_SIDE;
use super::marks::{Disc, Discs, Legend, Mark, usual_disc};
use super::text::{clean, split_digits};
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
    squares: Squares,
    rows: usize,
    cols: usize,
}

impl<'a> BoardBuilder<'a> {
    /// A builder that reads the marks of `legend`, or else the usual ones.
    pub fn new(legend: Option<&'a Legend>) -> Self {
        Self { discs: Discs(legend), squares: Squares::with_capacity(64), rows: 0, cols: 0 }
    }

    /// Adds a cell to the open row.
    #[inline]
    pub fn push(&mut self, mark: Mark<'_>) -> Result<(), ParseError> {
        if let (None, Mark::Letter(letter)) = (self.discs.0, mark)
            && let Some(disc) = usual_disc(letter)
        {
            return self.push_disc(disc, letter);
        }
        self.push_cell(self.discs.cell(mark).ok_or_else(|| self.discs.not_a_cell(mark))?)
    }

    fn push_cell(&mut self, cell: Cell) -> Result<(), ParseError> {
        self.push_disc(self.discs.disc(cell).flatten(), cell.mark().unwrap_or_default())
    }

    #[inline]
    fn push_disc(&mut self, disc: Disc, mark: char) -> Result<(), ParseError> {
        if self.rows == MAX_SIDE || self.open_row_len() == MAX_SIDE {
            return Err(ErrorKind::BoardTooLarge.into());
        }
        // Outside a program's output, `x` and `X` are one mark.
        self.squares.push(disc, mark.to_ascii_uppercase());
        Ok(())
    }

    fn open_row_len(&self) -> usize {
        self.squares.discs.len() - self.rows * self.cols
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
                None if self.discs.has_space() && rest.starts_with(' ') => {
                    (Cell::SPACE, &rest[1..])
                }
                None if has_legend && rest.starts_with([' ', '\t', ',']) => {
                    rest = &rest[1..];
                    continue;
                }
                None if rest.starts_with([' ', '\t']) => return Err(ErrorKind::MissingCell.into()),
                None => {
                    return Err(self
                        .discs
                        .not_a_cell(Mark::Text(&rest[..rest.ceil_char_boundary(1)]))
                        .into());
                }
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
        Ok(self.squares.into_board(self.cols)?)
    }
}

/// A board's squares in row order, and the marks that were used for them.
struct Squares {
    discs: Vec<Disc>,
    /// Each colour's first mark, and the first disc with another.
    marks: [Option<char>; 2],
    other_mark: Option<(Color, char)>,
}

impl Squares {
    fn with_capacity(count: usize) -> Self {
        Self { discs: Vec::with_capacity(count), marks: [None; 2], other_mark: None }
    }

    #[inline]
    fn push(&mut self, disc: Disc, mark: char) {
        if let Some(color) = disc
            && *self.marks[color as usize].get_or_insert(mark) != mark
        {
            self.other_mark.get_or_insert((color, mark));
        }
        self.discs.push(disc);
    }

    /// Of two marks for one colour, one may be a wall, a hint or an empty square, so they are refused.
    fn into_board(self, cols: usize) -> Result<Board, ErrorKind> {
        if let Some((color, other)) = self.other_mark {
            let one = self.marks[color as usize].unwrap_or(other);
            return Err(ErrorKind::TwoMarks { color, one, other });
        }
        let grid = Grid::new(cols, self.discs);
        Ok(Board::from(&grid.ok_or(ErrorKind::NothingFound("rows in the board"))?))
    }
}

/// The board whose `cells` stand in rows of `cols`.
pub(super) fn board_of(cols: usize, cells: &[Cell], discs: Discs<'_>) -> Result<Board, ErrorKind> {
    if cols > MAX_SIDE || cells.len() > cols * MAX_SIDE {
        return Err(ErrorKind::BoardTooLarge);
    }
    let mut squares = Squares::with_capacity(cells.len());
    for &cell in cells {
        let mark = cell.mark().unwrap_or_default();
        let written = || cell.number().map_or(Mark::Letter(mark), |it| Mark::Number(it.into()));
        squares.push(discs.disc(cell).ok_or_else(|| discs.not_a_cell(written()))?, mark);
    }
    squares.into_board(cols)
}

/// Reads a square board and its side to move as records have them: `4 ---- -O*- -*O- ---- *`. The size,
/// the spaces and the side may be left out.
pub(super) fn parse_position(text: &str) -> Result<(Board, Option<Color>), ErrorKind> {
    let discs = Discs(None);
    let (digits, marks) = split_digits(text.trim_ascii());
    let marks = marks.chars().filter(|mark| !mark.is_whitespace());
    let cells = Vec::from_iter(marks.take(MAX_SIDE * MAX_SIDE + 2).map(Cell::of_mark));
    let side = digits.parse().unwrap_or(cells.len().isqrt());
    if side > MAX_SIDE {
        return Err(ErrorKind::BoardTooLarge);
    }
    match cells.split_at_checked(side * side) {
        Some((board, turn @ ([] | [_]))) => {
            Ok((board_of(side, board, discs)?, turn.first().and_then(|&it| discs.disc(it)?)))
        }
        _ => Err(ErrorKind::RunLength(cells.len())),
    }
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
