//! A checked set of rooks, and how far it is from peace.

use thiserror::Error;

use super::duplicates::first_duplicate;
use crate::solver::explain::{display_by_explain, square_extent};
use crate::solver::{Explain, Namer, Point, Square};

/// Why some rooks are no puzzle. `rook` is an index into them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`explain` shows what the fields mean")]
pub enum SetupError {
    Empty,

    #[non_exhaustive]
    OffBoard {
        rook: usize,
        point: Point,
        side: usize,
    },

    #[non_exhaustive]
    Shared {
        rook: usize,
        earlier: usize,
        square: Square,
    },
}

impl Explain for SetupError {
    fn explain(&self, name: Namer<'_>) -> String {
        match *self {
            Self::Empty => "There are no rooks; a board needs at least one.".into(),
            Self::OffBoard { rook, point, side } => format!(
                "Rook {rook} at {} is off {}. The number of rooks sets its size.",
                name(point),
                square_extent(side, name)
            ),
            Self::Shared { rook, earlier, square } => format!(
                "Rook {rook} is on {}, where rook {earlier} already stands.",
                name(square.into())
            ),
        }
    }
}

display_by_explain!(SetupError);

/// The fewest moves that make a position peaceful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MinMoves {
    /// Moves up and down.
    pub vertical: u64,
    /// Moves left and right.
    pub horizontal: u64,
}

impl MinMoves {
    /// Moves in all; 0 for a peaceful board.
    pub fn total(self) -> u64 {
        self.vertical + self.horizontal
    }
}

/// n rooks on n different squares of an n × n board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) rooks: Vec<Square>,
}

impl Position {
    /// Checks `rooks`, in linear time. One off the board is reported before one on a taken square.
    pub fn new(
        rooks: impl IntoIterator<Item: Into<Point>, IntoIter: ExactSizeIterator>,
    ) -> Result<Self, SetupError> {
        let points = rooks.into_iter().map(Into::into);
        let side = points.len();
        if side == 0 {
            return Err(SetupError::Empty);
        }
        let locate = |(rook, point): (usize, Point)| {
            let square = point.to_square().filter(|at| (at.row.max(at.col) as usize) < side);
            square.ok_or(SetupError::OffBoard { rook, point, side })
        };
        // Rooks that come from a `Vec<Square>` are collected in its own memory, with no copy.
        let rooks = points.enumerate().map(locate).collect::<Result<Vec<_>, _>>()?;
        match first_duplicate(&rooks) {
            Some((rook, earlier)) => Err(SetupError::Shared { rook, earlier, square: rooks[rook] }),
            None => Ok(Self { rooks }),
        }
    }

    /// The rooks, in the order given.
    pub fn rooks(&self) -> &[Square] {
        &self.rooks
    }

    /// The fewest moves to peace, in linear time.
    pub fn min_moves(&self) -> MinMoves {
        MinMoves {
            vertical: moves_across(&self.rooks, |at| at.row),
            horizontal: moves_across(&self.rooks, |at| at.col),
        }
    }
}

/// The rows and the columns that hold more than one of `rooks`, which are all on their board.
pub(crate) fn shared_lines(rooks: &[Square]) -> [Vec<u32>; 2] {
    [count_by(rooks, |at| at.row), count_by(rooks, |at| at.col)]
        .map(|counts| (0..).zip(counts).filter(|&(_, count)| count > 1).map(|it| it.0).collect())
}

/// The fewest moves along one axis.
fn moves_across(rooks: &[Square], line: impl Fn(Square) -> u32) -> u64 {
    // Counting in bytes takes a quarter of the cache. If a count wraps, rooks go missing, and the
    // last surplus shows it.
    let mut counts = vec![0_u8; rooks.len()];
    for &at in rooks {
        let count = &mut counts[line(at) as usize];
        *count = count.wrapping_add(1);
    }
    match crossings(&counts) {
        (moves, 0) => moves,
        _ => crossings(&count_by(rooks, line)).0,
    }
}

/// Each border between two lines is crossed by the surplus, or shortfall, of rooks before it. Gives
/// the crossings in all, and the surplus after the last line.
fn crossings(counts: &[impl Copy + Into<i64>]) -> (u64, i64) {
    counts.iter().fold((0, 0), |(crossings, surplus), &count| {
        let surplus = surplus + count.into() - 1;
        (crossings + surplus.unsigned_abs(), surplus)
    })
}

/// How many rooks are on each line.
pub(super) fn count_by(rooks: &[Square], line: impl Fn(Square) -> u32) -> Vec<u32> {
    let mut counts = vec![0; rooks.len()];
    for &at in rooks {
        counts[line(at) as usize] += 1;
    }
    counts
}
