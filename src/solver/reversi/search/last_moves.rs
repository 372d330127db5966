//! The exact search over the last seven empty squares, where nearly all of its nodes are.
//!
//! So near the end, a table or a careful order would cost more than it saves. With six or seven
//! squares the moves are roughly sorted. With fewer they are not even listed: each empty square is
//! tried in turn, by parity. The last move is never played, only counted.

use super::bitboard::{CORNERS, Position, count, neighbours, prefer};
use super::flips::count_last_flips;
use super::ordering::{Child, MoveList};
use super::parity::odd_quarters;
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

    /// Searches a position with so many `empties`, whose legal `moves` are known.
    #[inline]
    pub(super) fn search(
        &mut self,
        position: Position,
        moves: u64,
        empties: i32,
        goal: i32,
    ) -> i32 {
        match empties {
            6.. => self.sorted(position, moves, empties, goal),
            5 => self.five(position, moves, goal),
            4 => self.four(position, goal),
            3 => self.three(position, goal),
            2 => self.two(position, goal),
            1 => self.one(position, position.empty.trailing_zeros(), goal),
            _ => position.final_margin(),
        }
    }

    fn sorted(&mut self, position: Position, moves: u64, empties: i32, goal: i32) -> i32 {
        self.nodes += 1;
        if moves == 0 {
            return self.pass(position, empties, goal);
        }
        if let Some(most) = ceiling(position, self.area, empties, goal) {
            return most;
        }
        let mut list = MoveList::<8>::new(position);
        list.fill(moves, Child::rough_cost);
        self.listed += list.len() as u64;
        let mut best = NO_MARGIN;
        for _ in 0..list.len() {
            let child = list.take_cheapest();
            best = best.max(-self.search(child.position, child.replies, empties - 1, 1 - goal));
            if best >= goal {
                break;
            }
        }
        best
    }

    fn five(&mut self, position: Position, moves: u64, goal: i32) -> i32 {
        let best = self.try_squares(position, moves, goal, Self::four);
        if best == NO_MARGIN { self.pass(position, 5, goal) } else { best }
    }

    fn four(&mut self, position: Position, goal: i32) -> i32 {
        let best = self.try_squares(position, neighbours(position.other), goal, Self::three);
        if best == NO_MARGIN { self.pass(position, 4, goal) } else { best }
    }

    fn three(&mut self, position: Position, goal: i32) -> i32 {
        let best = self.try_squares(position, neighbours(position.other), goal, Self::two);
        if best == NO_MARGIN { self.pass(position, 3, goal) } else { best }
    }

    /// Tries the empty ones among `candidates`, and searches on with `next`. Returns [`NO_MARGIN`]
    /// if none is a legal move.
    #[inline]
    fn try_squares(
        &mut self,
        position: Position,
        candidates: u64,
        goal: i32,
        next: impl Fn(&mut Self, Position, i32) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let (holes, odd) = (position.holes(), odd_quarters(position.empty));
        let (mut untried, mut best) = (candidates & position.empty, NO_MARGIN);
        while untried != 0 && best < goal {
            let square = prefer(prefer(prefer(untried, holes), odd), CORNERS).trailing_zeros();
            untried ^= 1 << square;
            let flips = position.flips(square);
            if flips != 0 {
                best = best.max(-next(self, position.play_flipping(square, flips), 1 - goal));
            }
        }
        best
    }

    #[inline]
    fn two(&mut self, position: Position, goal: i32) -> i32 {
        self.nodes += 1;
        let first = position.empty.trailing_zeros();
        let second = (position.empty ^ 1 << first).trailing_zeros();
        let (first_flips, second_flips) = (position.flips(first), position.flips(second));
        if first_flips | second_flips == 0 {
            return self.pass(position, 2, goal);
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

    #[inline]
    fn one(&mut self, position: Position, square: u32, goal: i32) -> i32 {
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
    #[inline(never)]
    fn pass(&mut self, position: Position, empties: i32, goal: i32) -> i32 {
        match position.pass().moves() {
            0 => position.final_margin(),
            moves => -self.search(position.pass(), moves, empties, 1 - goal),
        }
    }
}
