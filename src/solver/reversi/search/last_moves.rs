//! The exact search over the last seven empty squares, where nearly all of its nodes are.
//!
//! So near the end, a table or a careful order would cost more than it saves. With six or seven
//! squares the moves are roughly sorted. With fewer they are not even listed: each empty square is
//! tried in turn, by parity. The last move is never played, only counted.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::bitboard::{Bitboard, CORNERS, count, neighbours, prefer};
use super::ordering::{Child, MoveList};
use super::parity::odd_quarters;
use super::rules::{count_last_flips, flips, legal_moves};
use super::stability::ceiling;

/// Less than any margin.
pub(super) const NO_MARGIN: i32 = -65;

/// Each search here answers as [`Exact::search`](super::exact::Exact::search) does.
pub(super) struct LastMoves {
    /// The squares on the board.
    pub(super) area: i32,
    /// The positions visited.
    pub(super) nodes: u64,
    /// The moves put into lists, which is most of the work that `nodes` does not count.
    pub(super) listed: u64,
}

impl LastMoves {
    pub(super) const MOST_EMPTIES: i32 = 7;

    /// Searches a position whose legal `moves` are known.
    #[simd]
    pub(super) fn search<S: Simd>(
        &mut self,
        simd: S,
        position: Bitboard,
        moves: u64,
        goal: i32,
    ) -> i32 {
        match count(position.empty) {
            6.. => self.sorted(simd, position, moves, goal),
            5 => self.unsorted::<S, 5>(simd, position, moves, goal),
            4 => self.unsorted::<S, 4>(simd, position, moves, goal),
            3 => self.unsorted::<S, 3>(simd, position, moves, goal),
            2 => self.two(simd, position, goal),
            1 => self.one(position, position.empty.trailing_zeros(), goal),
            _ => position.final_margin(),
        }
    }

    #[inline(always)]
    fn sorted<S: Simd>(&mut self, simd: S, position: Bitboard, moves: u64, goal: i32) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return self.pass(simd, position, goal);
        }
        if let Some(most) = ceiling(position, goal) {
            return most;
        }
        let mut list = MoveList::<8>::new(position);
        list.fill(simd, moves, Child::rough_cost);
        self.listed += count(moves) as u64;
        let mut best = NO_MARGIN;
        while let Some(child) = list.take_cheapest() {
            best = best.max(-self.search(simd, child.position, child.replies, 1 - goal));
            if best >= goal {
                break;
            }
        }
        best
    }

    /// Tries the empty squares among `candidates`, which include every legal move.
    #[inline(always)]
    fn unsorted<S: Simd, const EMPTIES: u32>(
        &mut self,
        simd: S,
        position: Bitboard,
        candidates: u64,
        goal: i32,
    ) -> i32 {
        self.nodes += 1;
        let holes = position.holes();
        let odd = odd_quarters(position.empty);
        let mut untried = candidates & position.empty;
        let mut best = NO_MARGIN;
        while untried != 0 && best < goal {
            let square = prefer(prefer(prefer(untried, holes), odd), CORNERS).trailing_zeros();
            untried ^= 1 << square;
            let flips = flips(simd, position, square);
            if flips != 0 {
                let child = position.play_flipping(square, flips);
                best = best.max(-match EMPTIES {
                    5 => self.unsorted::<S, 4>(simd, child, neighbours(child.other), 1 - goal),
                    4 => self.unsorted::<S, 3>(simd, child, neighbours(child.other), 1 - goal),
                    _ => self.two(simd, child, 1 - goal),
                });
            }
        }
        if best == NO_MARGIN { self.pass(simd, position, goal) } else { best }
    }

    #[inline(always)]
    fn two<S: Simd>(&mut self, simd: S, position: Bitboard, goal: i32) -> i32 {
        self.nodes += 1;
        let first = position.empty.trailing_zeros();
        let second = (position.empty ^ 1 << first).trailing_zeros();
        let first_flips = flips(simd, position, first);
        let second_flips = flips(simd, position, second);
        if first_flips | second_flips == 0 {
            return self.pass(simd, position, goal);
        }
        let mut best = NO_MARGIN;
        if first_flips != 0 {
            best = -self.one(position.play_flipping(first, first_flips), second, 1 - goal);
        }
        if best < goal && second_flips != 0 {
            best =
                best.max(-self.one(position.play_flipping(second, second_flips), first, 1 - goal));
        }
        best
    }

    #[inline(always)]
    fn one(&mut self, position: Bitboard, square: u32, goal: i32) -> i32 {
        self.nodes += 1;
        let lead = 2 * count(position.own) + 1 - self.area;
        let gained = count_last_flips(position.own, square);
        if gained > 0 {
            return lead + 1 + 2 * gained;
        }
        // If even an end to the game falls short, the opponent's move need not be counted.
        let if_over = lead + lead.signum();
        if if_over < goal {
            return if_over;
        }
        match count_last_flips(position.other, square) {
            0 => if_over,
            lost => lead - 1 - 2 * lost,
        }
    }

    /// Searches a position in which the side to move has no move.
    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, position: Bitboard, goal: i32) -> i32 {
        match legal_moves(simd, position.pass()) {
            0 => position.final_margin(),
            moves => -self.search(simd, position.pass(), moves, 1 - goal),
        }
    }
}
