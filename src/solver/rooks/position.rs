//! A checked set of rooks, and how far it is from peace.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;
use thiserror::Error;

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
    pub fn new(rooks: Vec<Square>) -> Result<Self, SetupError> {
        let side = rooks.len();
        if side == 0 {
            return Err(SetupError::Empty);
        }
        if let Some(rook) = rooks.iter().position(|at| at.row.max(at.col) as usize >= side) {
            return Err(SetupError::OffBoard { rook, point: rooks[rook].into(), side });
        }
        match first_shared(&rooks) {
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
            vertical: crossings(&self.rooks, |at| at.row),
            horizontal: crossings(&self.rooks, |at| at.col),
        }
    }
}

/// Each border between two lines is crossed by the surplus, or shortfall, of rooks before it.
fn crossings(rooks: &[Square], line: impl Fn(Square) -> u32) -> u64 {
    let mut surplus = 0;
    let borders = count_by(rooks, line).into_iter().map(|count| {
        surplus += i64::from(count) - 1;
        surplus.unsigned_abs()
    });
    borders.sum()
}

/// How many rooks are on each line.
pub(super) fn count_by(rooks: &[Square], line: impl Fn(Square) -> u32) -> Vec<u32> {
    let mut counts = vec![0; rooks.len()];
    for &at in rooks {
        counts[line(at) as usize] += 1;
    }
    counts
}

/// The first rook that stands where an earlier one does, and that earlier one.
///
/// A set of all the squares would be too large for the processor's cache. So each rook first marks
/// a bit that its square hashes to, and only the few that share a bit are compared exactly.
fn first_shared(rooks: &[Square]) -> Option<(usize, usize)> {
    let bits = (16 * rooks.len()).next_power_of_two();
    let bit_of = |at: Square| {
        let hash =
            (u64::from(at.row) << 32 | u64::from(at.col)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (hash >> (64 - bits.ilog2())) as usize
    };
    let mut marks = FixedBitSet::with_capacity(bits);
    let shared: Vec<_> = rooks.iter().map(|&at| bit_of(at)).filter(|&bit| marks.put(bit)).collect();
    marks.clear();
    let mut suspects = HashSet::with_capacity(rooks.len().min(2 * shared.len()));
    marks.extend(shared);
    let rook = rooks.iter().position(|&at| marks[bit_of(at)] && !suspects.insert(at))?;
    Some((rook, rooks.iter().position(|&at| at == rooks[rook])?))
}
