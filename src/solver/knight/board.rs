//! The squares that a knight must visit, and how it moves between them.

use fixedbitset::FixedBitSet;
use thiserror::Error;

use crate::solver::explain::{board_extent, display_by_explain};
use crate::solver::{Explain, Namer, Point, Size, Square};

/// Why some holes leave no board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`explain` shows what the fields mean")]
pub enum BoardError {
    #[non_exhaustive]
    HoleOffBoard {
        hole: usize,
        point: Point,
        size: Size,
    },

    OnlyHoles,
}

impl Explain for BoardError {
    fn explain(&self, name: Namer<'_>) -> String {
        match *self {
            Self::HoleOffBoard { hole, point, size } => {
                format!("Hole {hole} at {} is off {}.", name(point), board_extent(size, name))
            }
            Self::OnlyHoles => {
                "Every square is a hole; a board needs at least one square to visit.".into()
            }
        }
    }
}

display_by_explain!(BoardError);

/// A rectangle, less any holes, with at least one square left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    holes: FixedBitSet,
    square_count: usize,
}

impl Board {
    /// A board without holes.
    pub fn new(size: Size) -> Self {
        Self { size, holes: FixedBitSet::new(), square_count: size.area() }
    }

    /// A board without the squares in `holes`, which may repeat.
    pub fn with_holes(
        size: Size,
        holes: impl IntoIterator<Item: Into<Point>>,
    ) -> Result<Self, BoardError> {
        let mut board = Self::new(size);
        for (hole, point) in holes.into_iter().map(Into::into).enumerate() {
            let square =
                size.locate(point).ok_or(BoardError::HoleOffBoard { hole, point, size })?;
            board.holes.grow(size.area());
            board.square_count -= usize::from(!board.holes.put(size.index(square)));
        }
        if board.square_count == 0 { Err(BoardError::OnlyHoles) } else { Ok(board) }
    }

    /// The size of the rectangle.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many squares a tour visits.
    pub fn square_count(&self) -> usize {
        self.square_count
    }

    /// Whether `square` is on the board and no hole.
    pub fn contains(&self, square: Square) -> bool {
        self.size.locate(square).is_some() && !self.is_hole(square)
    }

    /// The holes, in row order.
    pub fn holes(&self) -> impl Iterator<Item = Square> {
        self.holes.ones().map(|index| self.size.square(index))
    }

    pub(super) fn is_hole(&self, square: Square) -> bool {
        self.holes.contains(self.size.index(square))
    }

    pub(super) fn has_holes(&self) -> bool {
        self.square_count < self.size.area()
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.size.squares().filter(|&square| !self.is_hole(square))
    }
}

pub(super) fn is_leap(from: Square, to: Square) -> bool {
    u64::from(from.row.abs_diff(to.row)) * u64::from(from.col.abs_diff(to.col)) == 2
}

/// What a knight's moves add to its row and column, in row order.
pub(super) const LEAPS: [(i8, i8); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// The places a knight's move from `from`, in row order.
pub(super) fn leaps(from: Square) -> impl Iterator<Item = Point> {
    let Point { row, col } = from.into();
    LEAPS
        .into_iter()
        .map(move |(down, right)| Point::new(row + i64::from(down), col + i64::from(right)))
}

/// 0 for the colour of the top left square, else 1. Every knight's move changes it.
pub(super) fn shade(square: Square) -> usize {
    ((square.row ^ square.col) & 1) as usize
}
