//! The order in which the exact search tries moves.
//!
//! One move that reaches the goal settles a position, and proving it means refuting every reply. So
//! the move to try first is one that is likely to succeed and leaves few replies ("fastest first").
//! Each move gets a cost, and the cheapest is taken next. The more empty squares there are, the
//! more a wrong choice wastes, and the more work goes into the cost.
//!
//! The corners here are those of the full board. On a smaller one the order is only a little worse.

use super::bitboard::{CORNERS, Position, count, neighbours, squares};
use super::evaluation::DISC;
use super::lookahead::LookAhead;
use super::parity::odd_quarters;
use crate::solver::{Budget, Interrupted};

/// The cost of leaving one reply. The other costs are measured against it.
const REPLY: i32 = 8;
/// The cost of a move that is to be tried last.
const HIGHEST_COST: i32 = 510;

/// A legal move, and where it leads.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) square: u32,
    pub(super) position: Position,
    pub(super) replies: u64,
}

impl Child {
    #[inline]
    pub(super) fn new(parent: Position, square: u32) -> Self {
        let position = parent.play(square);
        Self { square, position, replies: position.moves() }
    }

    /// The cost near the end, where little more than the replies is worth counting.
    #[inline]
    pub(super) fn rough_cost(self, parent: Position) -> i32 {
        let gives = |squares: u64| i32::from(self.replies & squares != 0);
        let misses = |squares: u64| (!squares >> self.square & 1) as i32;
        let lesser = gives(parent.holes()) + misses(CORNERS) + misses(odd_quarters(parent.empty));
        REPLY * (count(self.replies) + gives(CORNERS)) + REPLY / 2 * lesser
    }

    /// The cost further up. It also counts the squares where replies may open up later.
    #[inline]
    pub(super) fn cost(self, parent: Position) -> i32 {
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
    parent: Position,
    len: usize,
    squares: [u8; N],
    flips_and_replies: [(u64, u64); N],
    /// A move's cost above its index, so that the least key names the next move. Most positions
    /// need only their first, so finding the least each time beats sorting.
    keys: [i16; N],
}

impl<const N: usize> MoveList<N> {
    const TAKEN: i16 = i16::MAX;

    #[inline]
    pub(super) fn new(parent: Position) -> Self {
        let (squares, flips_and_replies, keys) = ([0; N], [(0, 0); N], [Self::TAKEN; N]);
        Self { parent, len: 0, squares, flips_and_replies, keys }
    }

    /// Lists the legal `moves`, of which there are at most `N`.
    #[inline]
    pub(super) fn fill(&mut self, moves: u64, cost: impl Fn(Child, Position) -> i32) {
        let parent = self.parent;
        for (index, square) in (0..N).zip(squares(moves)) {
            let flips = parent.flips(square);
            let position = parent.play_flipping(square, flips);
            let replies = position.moves();
            self.squares[index] = square as u8;
            self.flips_and_replies[index] = (flips, replies);
            self.set_cost(index, cost(Child { square, position, replies }, parent));
            self.len = index + 1;
        }
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(super) fn child(&self, index: usize) -> Child {
        let (square, (flips, replies)) =
            (self.squares[index].into(), self.flips_and_replies[index]);
        Child { square, position: self.parent.play_flipping(square, flips), replies }
    }

    /// The cheapest move not yet taken. Call it at most [`Self::len`] times.
    #[inline]
    pub(super) fn take_cheapest(&mut self) -> Child {
        let index = self.keys.iter().copied().fold(Self::TAKEN, i16::min) as usize % N;
        self.keys[index] = Self::TAKEN;
        self.child(index)
    }

    /// Puts a move last.
    #[inline]
    pub(super) fn postpone(&mut self, index: usize) {
        self.set_cost(index, HIGHEST_COST);
    }

    /// Adds to each move's cost by how poor a short look-ahead finds it.
    pub(super) fn weigh(
        &mut self,
        look_ahead: &mut LookAhead,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let depth = ((count(self.parent.empty) - 13) / 2).clamp(0, 4);
        // Far from the goal, a move is sure to fail or to succeed, and how surely does not matter.
        let (hopeless, certain) = (DISC * (goal - 30), DISC * (goal + 40));
        for index in 0..self.len {
            let (child, cost) = (self.child(index), i32::from(self.keys[index] >> 6));
            if cost < HIGHEST_COST {
                let window = -certain..-hopeless;
                let value = -look_ahead.search(child.position, depth as u32, window, budget)?;
                let shortfall = certain - value.clamp(hopeless, certain);
                // A deeper look deserves more trust, and so high up each reply costs more too.
                let doubt = shortfall * (4 + 3 * depth) / (2 * DISC);
                self.set_cost(index, cost + doubt + 3 * count(child.replies));
            }
        }
        Ok(())
    }

    #[inline]
    fn set_cost(&mut self, index: usize, cost: i32) {
        self.keys[index] = (cost.min(HIGHEST_COST) << 6) as i16 | index as i16;
    }
}
