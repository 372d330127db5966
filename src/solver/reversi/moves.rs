//! A legal move, and the lines along which it flips.

use std::fmt;

use super::Color;
use crate::solver::Square;

/// A point of the compass, with north at the top of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// What one step adds to the row and to the column.
    pub(super) const fn step(self) -> (i32, i32) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    /// The square `distance` steps from `square`, which the caller knows to be on the board.
    pub(super) const fn reach(self, square: Square, distance: u32) -> Square {
        let (down, right) = self.step();
        Square::new(
            square.row.wrapping_add_signed(down * distance as i32),
            square.col.wrapping_add_signed(right * distance as i32),
        )
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::North => "north",
            Self::NorthEast => "north-east",
            Self::East => "east",
            Self::SouthEast => "south-east",
            Self::South => "south",
            Self::SouthWest => "south-west",
            Self::West => "west",
            Self::NorthWest => "north-west",
        })
    }
}

/// A good line of a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Line {
    /// Which way the line runs from the move.
    pub direction: Direction,
    /// The mover's disc that closes it.
    pub end: Square,
}

/// A move that a [`Board`](super::Board) found legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) square: Square,
    pub(super) color: Color,
    /// How many discs flip in each of [`Direction::ALL`].
    pub(super) runs: [u32; 8],
}

impl Move {
    /// Where the disc is placed.
    pub fn square(self) -> Square {
        self.square
    }

    /// Who places it.
    pub fn color(self) -> Color {
        self.color
    }

    /// The good lines, clockwise from north. There is at least one.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.good_runs().map(move |(direction, length)| Line {
            direction,
            end: direction.reach(self.square, length + 1),
        })
    }

    /// The discs that flip: line by line, nearest first.
    pub fn flips(self) -> impl Iterator<Item = Square> {
        self.good_runs().flat_map(move |(direction, length)| {
            (1..length + 1).map(move |distance| direction.reach(self.square, distance))
        })
    }

    fn good_runs(self) -> impl Iterator<Item = (Direction, u32)> {
        Direction::ALL.into_iter().zip(self.runs).filter(|&(_, length)| length > 0)
    }
}
