//! A position as three sets of squares, each the bits of a `u64`.
//!
//! Square `8 × row + col` is the bit of that number, so a shift moves every disc one step at once.
//! A smaller board lies in the top left corner, and the squares beyond it are in none of the sets.

use std::iter;

use crate::solver::Square;
use crate::solver::reversi::{Board, Color};

/// The corners of an 8 × 8 board.
pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(super) const FILE_H: u64 = FILE_A << 7;

/// The discs, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard {
    pub own: u64,
    pub other: u64,
    pub empty: u64,
}

impl Bitboard {
    /// The usual 8 × 8 opening, with black to move.
    pub const OPENING: Self = {
        let own = 1 << 28 | 1 << 35;
        let other = 1 << 27 | 1 << 36;
        Self { own, other, empty: !(own | other) }
    };

    /// `board` with `turn` to move, or `None` if it has a side of more than 8 squares.
    pub fn new(board: &Board, turn: Color) -> Option<Self> {
        let size = board.size();
        let holding = |disc| {
            let squares = size.squares().filter(|&square| board.disc(square) == disc);
            squares.map(|square| 1 << number_of(square)).sum()
        };
        (size.rows() <= 8 && size.cols() <= 8).then(|| Self {
            own: holding(Some(turn)),
            other: holding(Some(turn.opponent())),
            empty: holding(None),
        })
    }

    /// Every square of the board.
    #[inline]
    pub(crate) fn board(self) -> u64 {
        self.own | self.other | self.empty
    }

    /// The empty squares that touch no other.
    #[inline]
    pub(super) fn holes(self) -> u64 {
        self.empty & !neighbours(self.empty)
    }

    /// The position after a move whose flips are already known.
    #[inline]
    pub(super) fn play_flipping(self, square: u32, flips: u64) -> Self {
        let disc = 1 << square;
        Self { own: self.other ^ flips, other: self.own ^ flips ^ disc, empty: self.empty ^ disc }
    }

    #[inline]
    pub fn pass(self) -> Self {
        Self { own: self.other, other: self.own, empty: self.empty }
    }

    /// This position, which has black to move, with `side` to move.
    pub fn seen_by(self, side: Color) -> Self {
        if side == Color::Black { self } else { self.pass() }
    }

    /// The margin of the side to move if the game ends here. Empty squares go to the winner.
    #[inline]
    pub fn final_margin(self) -> i32 {
        let lead = count(self.own) - count(self.other);
        lead + lead.signum() * count(self.empty)
    }

    /// A number whose high bits depend on every disc.
    #[inline]
    pub(crate) fn hash(self) -> u64 {
        let mixed = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ self.other;
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }

    /// Where the position belongs in a hash table of that `length`.
    #[inline]
    pub(super) fn slot(self, length: usize) -> usize {
        (((self.hash() >> 32) * length as u64) >> 32) as usize
    }
}

/// `set` under each symmetry of the 8 × 8 board: the four rotations, then their mirror images.
pub(super) fn images(set: u64) -> [u64; 8] {
    let quarter_turn = |set| squares(set).map(|at| 1 << (8 * (at % 8) + 7 - at / 8)).sum();
    let mut images = [set; 8];
    for turns in 0..4 {
        images[turns + 4] = images[turns].swap_bytes();
        images[(turns + 1) % 4] = quarter_turn(images[turns]);
    }
    images
}

/// The squares to the left and right of those in `set`.
#[inline]
pub(super) const fn beside(set: u64) -> u64 {
    (set << 1 & !FILE_A) | (set >> 1 & !FILE_H)
}

/// The squares above and below those in `set`.
#[inline]
pub(super) const fn above_and_below(set: u64) -> u64 {
    set << 8 | set >> 8
}

/// The squares that touch one in `set`, by a side or a corner.
#[inline]
pub(super) const fn neighbours(set: u64) -> u64 {
    beside(set) | above_and_below(set | beside(set))
}

#[inline]
pub const fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The squares of `set` that are `preferred`, or all of `set` if none is.
#[inline]
pub(super) fn prefer(set: u64, preferred: u64) -> u64 {
    if set & preferred != 0 { set & preferred } else { set }
}

/// The squares of `set`, in row order.
#[inline]
pub fn squares(mut set: u64) -> impl Iterator<Item = u32> {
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

/// The number of a square's bit.
pub(crate) const fn number_of(square: Square) -> u32 {
    8 * square.row + square.col
}
