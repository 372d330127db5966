//! The discs on a board, and which moves they allow.

use std::hint::select_unpredictable;

use super::fault::{Fault, OpenRun};
use super::mismatch::Mismatch;
use super::{Color, Direction, Move};
use crate::solver::{Grid, Point, Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cell {
    Black,
    White,
    Empty,
    Edge,
}

impl Cell {
    fn disc(color: Color) -> Self {
        match color {
            Color::Black => Self::Black,
            Color::White => Self::White,
        }
    }

    fn color(self) -> Option<Color> {
        match self {
            Self::Black => Some(Color::Black),
            Self::White => Some(Color::White),
            Self::Empty | Self::Edge => None,
        }
    }
}

/// A Reversi position, without the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// The squares in row order, framed by [`Cell::Edge`] so that every run stops by itself.
    cells: Vec<Cell>,
    /// What a step in each of [`Direction::ALL`] adds to an index of `cells`.
    strides: [isize; 8],
}

impl From<&Grid<Option<Color>>> for Board {
    fn from(discs: &Grid<Option<Color>>) -> Self {
        let mut board = Self::empty(discs.size());
        let cols = discs.size().cols() as usize;
        for (row, discs) in board.cells.chunks_mut(cols + 2).skip(1).zip(discs.cells().chunks(cols))
        {
            for (cell, disc) in row[1..].iter_mut().zip(discs) {
                *cell = disc.map_or(Cell::Empty, Cell::disc);
            }
        }
        board
    }
}

impl Default for Board {
    /// The usual opening on 8 × 8.
    fn default() -> Self {
        Self::opened(Size::default())
    }
}

impl Board {
    /// The usual four discs in the middle, or `None` unless both sides of the board are even.
    pub fn opening(size: Size) -> Option<Self> {
        (size.rows().is_multiple_of(2) && size.cols().is_multiple_of(2)).then(|| Self::opened(size))
    }

    fn opened(size: Size) -> Self {
        let mut board = Self::empty(size);
        for (up, left) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let index = board.index(Square::new(size.rows() / 2 - up, size.cols() / 2 - left));
            board.cells[index] = if up == left { Cell::White } else { Cell::Black };
        }
        board
    }

    fn empty(size: Size) -> Self {
        let rows = size.rows() as usize;
        let cols = size.cols() as usize;
        let mut cells = vec![Cell::Edge; (rows + 2) * (cols + 2)];
        for row in cells.chunks_mut(cols + 2).skip(1).take(rows) {
            row[1..=cols].fill(Cell::Empty);
        }
        let stride = |(down, right)| down as isize * (cols as isize + 2) + right as isize;
        Self { size, cells, strides: Direction::ALL.map(Direction::step).map(stride) }
    }

    /// How many rows and columns there are.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The disc on `square`, if there is one.
    pub fn disc(&self, square: Square) -> Option<Color> {
        self.cells[self.index(self.size.locate(square)?)].color()
    }

    /// The discs of each row, from the top.
    pub(crate) fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<Color>>> {
        let cols = self.size.cols() as usize;
        let rows = self.cells.chunks(cols + 2).skip(1).take(self.size.rows() as usize);
        rows.map(move |row| row[1..=cols].iter().map(|cell| cell.color()))
    }

    /// Who moves first, if at most one side can move. Where neither can, it is black.
    pub fn forced_turn(&self) -> Option<Color> {
        match [Color::Black, Color::White].map(|side| self.moves(side).next().is_some()) {
            [true, true] => None,
            [false, true] => Some(Color::White),
            [_, false] => Some(Color::Black),
        }
    }

    /// Who moves first, if that needs no saying: it is forced, or only four discs stand, as in the
    /// opening.
    pub fn evident_turn(&self) -> Option<Color> {
        self.forced_turn().or((self.disc_count() == 4).then_some(Color::Black))
    }

    /// How many discs both sides have.
    pub fn disc_count(&self) -> usize {
        self.count(Color::Black) + self.count(Color::White)
    }

    /// How many discs `color` has.
    pub fn count(&self, color: Color) -> usize {
        self.cells.iter().filter(|&&cell| cell == Cell::disc(color)).count()
    }

    /// Where `shown` differs from this board, in row order. Both came from `before`, and have its size.
    pub(crate) fn mismatches(&self, before: &Self, shown: &Self) -> Vec<Mismatch> {
        let compare = |square| Mismatch {
            square,
            before: before.disc(square),
            expected: self.disc(square),
            shown: shown.disc(square),
        };
        self.size().squares().map(compare).filter(|it| it.expected != it.shown).collect()
    }

    /// The board that was shown after `played`, and has these `mismatches`.
    #[cfg(feature = "server")]
    pub(crate) fn as_shown(&self, played: &Move, mismatches: &[Mismatch]) -> Self {
        let mut board = self.clone();
        board.apply(played);
        for Mismatch { square, shown, .. } in mismatches {
            board.cells[self.index(*square)] = shown.map_or(Cell::Empty, Cell::disc);
        }
        board
    }

    /// Judges a move by `color` at `point`, without playing it.
    #[inline]
    pub fn check(&self, point: impl Into<Point>, color: Color) -> Result<Move, Fault> {
        let point = point.into();
        let size = self.size;
        let square = size.locate(point).ok_or(Fault::OffBoard { point, size })?;
        if let Some(disc) = self.disc(square) {
            return Err(Fault::Occupied { square, disc });
        }
        self.move_on(square, color).ok_or_else(|| Fault::NoGoodLine {
            square,
            color,
            runs: self.open_runs(square, color),
        })
    }

    /// Every legal move of `color`, in row order.
    pub fn moves(&self, color: Color) -> impl Iterator<Item = Move> {
        self.size.squares().filter_map(move |square| self.move_on(square, color))
    }

    /// Plays a move that this board has just found legal.
    #[inline(always)]
    pub(super) fn apply(&mut self, played: &Move) {
        let origin = self.index(played.square);
        let disc = Cell::disc(played.color);
        self.cells[origin] = disc;
        for (stride, length) in self.strides.into_iter().zip(played.runs) {
            let mut flip = |distance| {
                self.cells[origin.wrapping_add_signed(stride * distance as isize)] = disc
            };
            flip(length.min(1)); // Without a branch, as in `run`.
            (2..length + 1).for_each(flip);
        }
    }

    /// The move on `square`, which is on the board, if it is legal.
    #[inline(always)]
    pub(super) fn move_on(&self, square: Square, color: Color) -> Option<Move> {
        if self.cells[self.index(square)] != Cell::Empty {
            return None;
        }
        let mut runs = [0; 8];
        for (flips, direction) in runs.iter_mut().zip(Direction::ALL) {
            let (length, stop) = self.run(square, direction, color);
            *flips = length * u32::from(stop == Cell::disc(color));
        }
        (runs.iter().sum::<u32>() > 0).then_some(Move { square, color, runs })
    }

    fn open_runs(&self, square: Square, color: Color) -> Vec<OpenRun> {
        let open_run = |direction: Direction| {
            let (length, stop) = self.run(square, direction, color);
            let gap = (stop == Cell::Empty).then(|| direction.reach(square, length + 1));
            (length > 0).then_some(OpenRun { direction, gap })
        };
        Direction::ALL.into_iter().filter_map(open_run).collect()
    }

    /// How many discs opposing `color` lie in a row from `square`, and what comes after them.
    #[inline]
    fn run(&self, square: Square, direction: Direction, color: Color) -> (u32, Cell) {
        let stride = self.strides[direction as usize];
        let opposing = Cell::disc(color.opponent());
        let next = self.index(square).wrapping_add_signed(stride);
        // Most runs have length 0 or 1, so a branch on the first disc would often be mispredicted.
        // With that branch, here and in `apply`, the benchmark `reversi/games` takes a fifth longer.
        let has_begun = self.cells[next] == opposing;
        let mut index = select_unpredictable(has_begun, next.wrapping_add_signed(stride), next);
        let mut length = u32::from(has_begun);
        while self.cells[index] == opposing {
            length += 1;
            index = index.wrapping_add_signed(stride);
        }
        (length, self.cells[index])
    }

    fn index(&self, square: Square) -> usize {
        (square.row as usize + 1) * (self.size.cols() as usize + 2) + square.col as usize + 1
    }
}
