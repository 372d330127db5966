//! A position as three sets of squares, each the bits of a `u64`.
//!
//! Square `8 × row + col` is the bit of that number, so a shift moves every disc one step at once.
//! A smaller board lies in the top left corner, and the squares beyond it are in none of the sets.

use std::iter;

use super::flips::flips;
use crate::solver::Square;
use crate::solver::reversi::{Board, Color};

/// The corners of an 8 × 8 board.
pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
const NOT_FILE_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_FILE_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;

/// The discs, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) own: u64,
    pub(crate) other: u64,
    pub(crate) empty: u64,
}

impl Position {
    /// The usual 8 × 8 opening, with black to move.
    pub(crate) const OPENING: Self = {
        let (own, other) = (1 << 28 | 1 << 35, 1 << 27 | 1 << 36);
        Self { own, other, empty: !(own | other) }
    };

    /// `board` with `turn` to move, or `None` if it has a side of more than 8 squares.
    pub(crate) fn new(board: &Board, turn: Color) -> Option<Self> {
        let size = board.size();
        let holding = |disc| {
            let squares = size.squares().filter(|&square| board.disc(square) == disc);
            squares.map(|square| 1 << (8 * square.row + square.col)).sum()
        };
        (size.rows() <= 8 && size.cols() <= 8).then(|| Self {
            own: holding(Some(turn)),
            other: holding(Some(turn.opponent())),
            empty: holding(None),
        })
    }

    /// Every square of the board.
    #[inline]
    pub(super) fn board(self) -> u64 {
        self.own | self.other | self.empty
    }

    /// The legal moves.
    #[inline(always)]
    pub(crate) fn moves(self) -> u64 {
        // A run that is not vertical has no disc in an outer column, so none wraps round the board.
        let inner = self.other & NOT_FILE_A & NOT_FILE_H;
        let ends = run_ends(self.own, inner, 1)
            | run_ends(self.own, inner, 7)
            | run_ends(self.own, self.other, 8)
            | run_ends(self.own, inner, 9);
        ends & self.empty
    }

    /// The discs that a move on the empty `square` flips: none, if it is not legal.
    #[inline(always)]
    pub(crate) fn flips(self, square: u32) -> u64 {
        flips(self.own, self.other, square)
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn play(self, square: u32) -> Self {
        self.play_flipping(square, self.flips(square))
    }

    /// The position after a move whose flips are already known.
    #[inline]
    pub(super) fn play_flipping(self, square: u32, flips: u64) -> Self {
        let disc = 1 << square;
        Self { own: self.other ^ flips, other: self.own ^ flips ^ disc, empty: self.empty ^ disc }
    }

    #[inline]
    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own, empty: self.empty }
    }

    /// The margin of the side to move if the game ends here. Empty squares go to the winner.
    pub(super) fn final_margin(self) -> i32 {
        let lead = count(self.own) - count(self.other);
        lead + lead.signum() * count(self.empty)
    }

    /// A number whose high bits depend on every disc.
    #[inline]
    pub(crate) fn hash(self) -> u64 {
        let mixed = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ self.other;
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}

/// The squares just beyond each run of `through` that starts next to one of `from`, both ways along
/// the lines whose squares are `step` bits apart. A run is at most six long: 1 + 1 + 2 + 2.
#[inline]
fn run_ends(from: u64, through: u64, step: u32) -> u64 {
    let pairs = through & through << step;
    let (mut up, mut down) = (through & from << step, through & from >> step);
    up |= through & up << step;
    down |= through & down >> step;
    for _ in 0..2 {
        up |= pairs & up << (2 * step);
        down |= pairs >> step & down >> (2 * step);
    }
    up << step | down >> step
}

/// `set`, and the squares to its left and right.
#[inline]
pub(super) const fn widen(set: u64) -> u64 {
    set | (set << 1 & NOT_FILE_A) | (set >> 1 & NOT_FILE_H)
}

/// `set`, and the squares above and below it.
#[inline]
pub(super) const fn heighten(set: u64) -> u64 {
    set | set << 8 | set >> 8
}

/// `set`, and every square that touches it.
#[inline]
pub(super) const fn surround(set: u64) -> u64 {
    heighten(widen(set))
}

#[inline]
pub(crate) const fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The squares of `set`, in row order.
#[inline]
pub(crate) fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(square)
    })
}

/// The row and column of a square's number.
pub(crate) const fn square_at(square: u32) -> Square {
    Square::new(square / 8, square % 8)
}
