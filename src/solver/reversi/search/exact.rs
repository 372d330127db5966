//! The exact search: can the side to move reach a given margin?
//!
//! This is alpha-beta with a window of no width, played out to the end of the game. A position
//! reaches `goal` if some move leaves the opponent unable to reach `1 - goal`. Before any move is
//! searched, cheaper ways to an answer are tried: the opponent's stable discs, the table's entry
//! for the position, and its entries for the positions one move on.

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::bitboard::{Bitboard, count};
use super::evaluation::DISC;
use super::last_moves::{LastMoves, NO_MARGIN};
use super::lookahead::LookAhead;
use super::ordering::{Child, MoveList};
use super::rules::legal_moves;
use super::stability::ceiling;
use super::table::Table;
use crate::solver::{Budget, Interrupted};

/// From so many empty squares up, it pays to look for each move's position in the table.
const LOOK_UP_EMPTIES: i32 = 9;
/// From so many empty squares up, it pays to order the moves by a look-ahead.
const LOOK_AHEAD_EMPTIES: i32 = 12;
const STEPS_PER_NODE: u64 = 3;
const STEPS_PER_LISTED_MOVE: u64 = 7;

/// A move, and a bound on the margin that it reaches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tried {
    bound: i32,
    square: u32,
}

impl Tried {
    const NONE: Self = Self { bound: NO_MARGIN, square: 0 };
}

pub(super) struct Exact {
    pub(super) table: Table,
    pub(super) look_ahead: LookAhead,
    /// The search near the end, which also keeps the counts of work for this one.
    last_moves: LastMoves,
    steps_paid: u64,
}

impl Exact {
    /// A search for boards like that of `position`.
    pub(super) fn new(position: Bitboard, table: Table, look_ahead: LookAhead) -> Self {
        let last_moves = LastMoves { area: count(position.board()), nodes: 0, listed: 0 };
        Self { table, look_ahead, last_moves, steps_paid: 0 }
    }

    /// The positions visited so far.
    pub(super) fn nodes(&self) -> u64 {
        self.last_moves.nodes + self.look_ahead.nodes
    }

    /// A bound on the margin of the side to move. If it is `goal` or more, the margin is at least
    /// that bound; otherwise it is at most that.
    pub(super) fn search(
        &mut self,
        position: Bitboard,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        let moves = position.moves();
        let bound =
            dispatch!(Level::new(), simd => self.node(simd, position, moves, goal, budget))?;
        self.pay(budget).map(|()| bound)
    }

    /// Searches a position whose legal `moves` are known.
    #[simd]
    fn node<S: Simd>(
        &mut self,
        simd: S,
        position: Bitboard,
        moves: u64,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        let empties = count(position.empty);
        if empties <= LastMoves::MOST_EMPTIES {
            return Ok(self.last_moves.search(simd, position, moves, goal));
        }
        self.last_moves.nodes += 1;
        if moves == 0 {
            return match legal_moves(simd, position.pass()) {
                0 => Ok(position.final_margin()),
                moves => Ok(-self.node(simd, position.pass(), moves, 1 - goal, budget)?),
            };
        }
        let known = self.table.get(position, empties);
        self.pay(budget)?;
        if let Some(bound) = ceiling(position, goal).or(known.answer(goal)) {
            return Ok(bound);
        }

        // The move that did best before often does again, and then the others need no listing.
        let mut best = Tried::NONE;
        let mut untried = moves;
        if let Some(square) = known.best() {
            best = self.try_move(simd, Child::new(simd, position, square), goal, budget)?;
            untried ^= 1 << square;
        }
        if best.bound < goal {
            best = best.max(self.try_moves(simd, position, untried, goal, budget)?);
        }
        self.table.set(position, empties, known.updated(goal, best.bound, best.square));
        Ok(best.bound)
    }

    /// The first of `moves` found to reach `goal`, or else the best.
    #[inline(always)]
    fn try_moves<S: Simd>(
        &mut self,
        simd: S,
        position: Bitboard,
        moves: u64,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<Tried, Interrupted> {
        let empties = count(position.empty);
        let mut list = MoveList::<64>::new(position);
        list.fill(simd, moves, Child::cost);
        self.last_moves.listed += count(moves) as u64;
        let mut best = Tried::NONE;
        if empties >= LOOK_UP_EMPTIES {
            // In a loop of their own, the look-ups wait for memory side by side.
            for index in list.indexes() {
                let known = self.table.get(list.child(index).position, empties - 1);
                if let Some(bound) = known.answer(1 - goal) {
                    best = best.max(Tried { bound: -bound, square: list.take(index).square });
                }
            }
            if best.bound >= goal {
                return Ok(best);
            }
        }
        if empties >= LOOK_AHEAD_EMPTIES && count(moves) > 1 {
            self.weigh(simd, &mut list, goal, budget)?;
        }
        while let Some(child) = list.take_cheapest() {
            best = best.max(self.try_move(simd, child, goal, budget)?);
            if best.bound >= goal {
                break;
            }
        }
        Ok(best)
    }

    /// Adds to each move's cost by how poor a short look-ahead finds it.
    #[inline(always)]
    fn weigh<S: Simd>(
        &mut self,
        simd: S,
        list: &mut MoveList<64>,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        // Far from the goal, a move is sure to fail or to succeed, and how surely does not matter.
        let hopeless = DISC * (goal - 20);
        let certain = DISC * (goal + 30);
        for index in list.indexes() {
            let Some(cost) = list.cost(index) else { continue };
            let Child { position, replies, .. } = list.child(index);
            let depth = (count(position.empty) - 13).clamp(0, 10) * 2 / 3;
            let value =
                -self.look_ahead.value(simd, position, depth, -certain..-hopeless, budget)?;
            let shortfall = certain - value.clamp(hopeless, certain);
            // A deeper look deserves more trust, and so high up each reply costs more too.
            list.set_cost(index, cost + shortfall * (3 + depth) / DISC + 6 * count(replies));
        }
        Ok(())
    }

    #[inline(always)]
    fn try_move<S: Simd>(
        &mut self,
        simd: S,
        child: Child,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<Tried, Interrupted> {
        let Child { position, replies, square } = child;
        Ok(Tried { bound: -self.node(simd, position, replies, 1 - goal, budget)?, square })
    }

    /// Spends the steps for the work done since the last call.
    #[inline]
    fn pay(&mut self, budget: &mut Budget) -> Result<(), Interrupted> {
        let LastMoves { nodes, listed, .. } = self.last_moves;
        let steps = STEPS_PER_NODE * nodes + STEPS_PER_LISTED_MOVE * listed;
        budget.spend(steps - std::mem::replace(&mut self.steps_paid, steps))
    }
}
