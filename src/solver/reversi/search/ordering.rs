//! The order in which the searches try moves.
//!
//! One move that reaches the goal settles a position, and proving it means refuting every reply. So
//! the move to try first is one that is likely to succeed and leaves few replies ("fastest first").
//! Each move gets a cost, and the cheapest is taken next. The more there is left to search, the
//! more a wrong choice wastes, and the more work goes into the cost.
//!
//! The corners here are those of the full board. On a smaller one the order is only a little worse.

use std::ops::Range;

use fearless_simd::Simd;

use super::bitboard::{Bitboard, CORNERS, count, neighbours, squares};
use super::parity::odd_quarters;
use super::rules::{legal_moves, play};

/// The cost of leaving one reply. The other costs are measured against it.
const REPLY: i32 = 8;

/// A legal move, and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) square: u32,
    pub(super) position: Bitboard,
    pub(super) replies: u64,
}

impl Child {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, parent: Bitboard, square: u32) -> Self {
        let position = play(simd, parent, square);
        Self { square, position, replies: legal_moves(simd, position) }
    }

    /// The cost near the end, where little more than the replies is worth counting.
    #[inline(always)]
    pub(super) fn rough_cost(self, parent: Bitboard) -> i32 {
        let gives = |squares: u64| i32::from(self.replies & squares != 0);
        let misses = |squares: u64| (!squares >> self.square & 1) as i32;
        let lesser = gives(parent.holes()) + misses(CORNERS) + misses(odd_quarters(parent.empty));
        REPLY * (count(self.replies) + gives(CORNERS)) + REPLY / 2 * lesser
    }

    /// The cost further up. It also counts the squares where replies may open up later.
    #[inline(always)]
    pub(super) fn cost(self, parent: Bitboard) -> i32 {
        let Self { square, position, replies } = self;
        let misses = |squares: u64| (!squares >> square & 1) as i32;
        let lesser = count(replies & position.holes()) + misses(odd_quarters(parent.empty));
        REPLY * (count(replies) + count(replies & CORNERS) + misses(CORNERS))
            + REPLY / 2 * lesser
            + count(neighbours(position.other) & position.empty)
    }
}

/// Up to `N` moves, at most 64, to be taken cheapest first.
pub(super) struct MoveList<const N: usize> {
    parent: Bitboard,
    len: usize,
    squares: [u8; N],
    flips: [u64; N],
    replies: [u64; N],
    /// A move's cost above its index, so that the least key names the next move. Most positions
    /// need only their first, so finding the least each time beats sorting.
    keys: [u16; N],
}

impl<const N: usize> MoveList<N> {
    const TAKEN: u16 = u16::MAX;
    const HIGHEST_COST: i32 = 1022;

    #[inline(always)]
    pub(super) fn new(parent: Bitboard) -> Self {
        let keys = [Self::TAKEN; N];
        Self { parent, len: 0, squares: [0; N], flips: [0; N], replies: [0; N], keys }
    }

    /// Lists the legal `moves`, of which there are at most `N`.
    #[inline(always)]
    pub(super) fn fill<S: Simd>(&mut self, simd: S, moves: u64, cost: fn(Child, Bitboard) -> i32) {
        let parent = self.parent;
        for (index, square) in (0..N).zip(squares(moves)) {
            let child = Child::new(simd, parent, square);
            self.squares[index] = square as u8;
            self.flips[index] = parent.other ^ child.position.own;
            self.replies[index] = child.replies;
            self.set_cost(index, cost(child, parent));
            self.len = index + 1;
        }
    }

    #[inline(always)]
    pub(super) fn indexes(&self) -> Range<usize> {
        0..self.len.min(N)
    }

    #[inline(always)]
    pub(super) fn child(&self, index: usize) -> Child {
        let square = self.squares[index].into();
        let position = self.parent.play_flipping(square, self.flips[index]);
        Child { square, position, replies: self.replies[index] }
    }

    /// The cost of a move, unless it has been taken.
    #[inline(always)]
    pub(super) fn cost(&self, index: usize) -> Option<i32> {
        (self.keys[index] != Self::TAKEN).then_some(i32::from(self.keys[index] >> 6))
    }

    #[inline(always)]
    pub(super) fn set_cost(&mut self, index: usize, cost: i32) {
        self.keys[index] = (cost.clamp(0, Self::HIGHEST_COST) << 6) as u16 | index as u16;
    }

    #[inline(always)]
    pub(super) fn take(&mut self, index: usize) -> Child {
        self.keys[index] = Self::TAKEN;
        self.child(index)
    }

    #[inline(always)]
    pub(super) fn take_cheapest(&mut self) -> Option<Child> {
        let least = self.keys.iter().copied().fold(Self::TAKEN, u16::min);
        (least != Self::TAKEN).then(|| self.take(usize::from(least) % N))
    }
}
