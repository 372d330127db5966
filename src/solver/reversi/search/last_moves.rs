//! The exact search over the last few empty squares, where most of its nodes are.
//!
//! Here it is quicker to try each empty square than to list and sort the legal moves. The only
//! order is parity: squares in a quarter of the board with an odd number of empty ones come first,
//! since whoever moves last in a region tends to keep what they flip.

use super::bitboard::{Position, count, squares};
use super::flips::count_last_flips;

/// Less than any margin.
pub(super) const NO_MARGIN: i32 = -65;

/// The quarter of the board that `square` lies in.
#[inline]
pub(super) fn quarter(square: u32) -> u64 {
    0x0f0f_0f0f << (square & 0b100_100)
}

/// The quarters of the board with an odd number of `empty` squares.
#[inline]
pub(super) fn odd_quarters(empty: u64) -> u64 {
    let rows = empty ^ empty >> 16;
    let rows = rows ^ rows >> 8;
    let cols = rows ^ rows >> 2;
    ((cols ^ cols >> 1) & 0x0000_0011_0000_0011) * quarter(0)
}

/// Each search answers as [`Exact::search`](super::exact::Exact::search) does.
pub(super) struct LastMoves {
    /// The squares on the board.
    pub(super) area: i32,
    pub(super) nodes: u64,
}

impl LastMoves {
    pub(super) const MOST_EMPTIES: i32 = 5;

    #[inline]
    pub(super) fn search(&mut self, position: Position, empties: i32, goal: i32) -> i32 {
        match empties {
            0 => position.final_margin(),
            1 => self.one(position, goal),
            2 => self.two(position, goal),
            3 => self.three(position, goal),
            4 => self.four(position, goal),
            _ => self.five(position, goal),
        }
    }

    fn five(&mut self, position: Position, goal: i32) -> i32 {
        let odd = odd_quarters(position.empty);
        self.try_squares(position, goal, odd, Self::four, Self::five)
    }

    fn four(&mut self, position: Position, goal: i32) -> i32 {
        let odd = odd_quarters(position.empty);
        self.try_squares(position, goal, odd, Self::three, Self::four)
    }

    fn three(&mut self, position: Position, goal: i32) -> i32 {
        let odd = odd_quarters(position.empty);
        self.try_squares(position, goal, odd, Self::two, Self::three)
    }

    fn two(&mut self, position: Position, goal: i32) -> i32 {
        self.try_squares(position, goal, !0, Self::one, Self::two)
    }

    #[inline(always)]
    fn try_squares(
        &mut self,
        position: Position,
        goal: i32,
        first: u64,
        after_move: impl Fn(&mut Self, Position, i32) -> i32,
        after_pass: impl Fn(&mut Self, Position, i32) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let mut best = NO_MARGIN;
        for group in [first, !first] {
            for square in squares(position.empty & group) {
                let flips = position.flips(square);
                if flips != 0 {
                    let child = position.play_flipping(square, flips);
                    best = best.max(-after_move(self, child, 1 - goal));
                    if best >= goal {
                        return best;
                    }
                }
            }
        }
        if best > NO_MARGIN {
            best
        } else if position.pass().moves() == 0 {
            position.final_margin()
        } else {
            -after_pass(self, position.pass(), 1 - goal)
        }
    }

    #[inline(always)]
    fn one(&mut self, position: Position, goal: i32) -> i32 {
        self.nodes += 1;
        let square = position.empty.trailing_zeros();
        let lead = 2 * count(position.own) + 1 - self.area;
        let gained = count_last_flips(position.own, square);
        if gained > 0 {
            return lead + 1 + 2 * gained;
        }
        let if_over = lead + lead.signum();
        if if_over < goal {
            return if_over;
        }
        match count_last_flips(position.other, square) {
            0 => if_over,
            lost => lead - 1 - 2 * lost,
        }
    }
}
