//! The exact search: can the side to move reach a given margin?
//!
//! This is alpha-beta with a window of no width, played out to the end of the game. A position
//! reaches `goal` if some move leaves the opponent unable to reach `1 - goal`. Before any move is
//! searched, cheaper ways to an answer are tried: the opponent's stable discs, the table's entry
//! for the position, and its entries for the positions one move on.

use super::bitboard::{Position, count};
use super::last_moves::{LastMoves, NO_MARGIN};
use super::lookahead::LookAhead;
use super::ordering::{Child, MoveList};
use super::stability::ceiling;
use super::table::Table;
use crate::solver::{Budget, Interrupted};

/// From so many empty squares up, it pays to look for each move's position in the table.
const LOOK_UP_EMPTIES: i32 = 9;
/// From so many empty squares up, it pays to order the moves by a look-ahead.
const LOOK_AHEAD_EMPTIES: i32 = 14;
const STEPS_PER_NODE: u64 = 4;
const STEPS_PER_LISTED_MOVE: u64 = 10;

pub(super) struct Exact {
    pub(super) table: Table,
    pub(super) look_ahead: LookAhead,
    /// The search near the end, which also keeps the counts of work for this one.
    last_moves: LastMoves,
    steps_paid: u64,
}

impl Exact {
    /// A search for boards like that of `position`.
    pub(super) fn new(position: Position, table: Table) -> Self {
        let last_moves = LastMoves { area: count(position.board()), nodes: 0, listed: 0 };
        Self { table, look_ahead: LookAhead::new(position), last_moves, steps_paid: 0 }
    }

    /// The positions visited so far.
    pub(super) fn nodes(&self) -> u64 {
        self.last_moves.nodes + self.look_ahead.nodes()
    }

    /// A bound on the margin of the side to move. If it is `goal` or more, the margin is at least
    /// that bound; otherwise it is at most that.
    pub(super) fn search(
        &mut self,
        position: Position,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        let bound = self.node(position, position.moves(), count(position.empty), goal, budget)?;
        self.pay(budget).map(|()| bound)
    }

    /// Searches a position with so many `empties`, whose legal `moves` are known.
    fn node(
        &mut self,
        position: Position,
        moves: u64,
        empties: i32,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        if empties <= LastMoves::MOST_EMPTIES {
            return Ok(self.last_moves.search(position, moves, empties, goal));
        }
        self.last_moves.nodes += 1;
        if moves == 0 {
            return match position.pass().moves() {
                0 => Ok(position.final_margin()),
                moves => Ok(-self.node(position.pass(), moves, empties, 1 - goal, budget)?),
            };
        }
        let known = self.table.get(position, empties);
        self.pay(budget)?;
        if let Some(bound) =
            ceiling(position, self.last_moves.area, empties, goal).or(known.answer(goal))
        {
            return Ok(bound);
        }

        // The move that did best before often does again, and then the others need no listing.
        let (mut best, mut untried) = ((NO_MARGIN, 0), moves);
        if let Some(square) = known.best() {
            best = self.try_move(Child::new(position, square), empties, goal, budget)?;
            untried ^= 1 << square;
        }
        if best.0 < goal {
            best = best.max(self.try_moves(position, untried, empties, goal, budget)?);
        }
        let (margin, square) = best;
        self.table.set(position, empties, known.updated(goal, margin, square));
        Ok(margin)
    }

    /// The bound and square of the first of `moves` found to reach `goal`, or else of the best.
    fn try_moves(
        &mut self,
        position: Position,
        moves: u64,
        empties: i32,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<(i32, u32), Interrupted> {
        let mut list = MoveList::<64>::new(position);
        list.fill(moves, Child::cost);
        self.last_moves.listed += list.len() as u64;
        if empties >= LOOK_UP_EMPTIES {
            for index in 0..list.len() {
                let child = list.child(index);
                match self.table.get(child.position, empties - 1).answer(1 - goal) {
                    Some(bound) if -bound >= goal => return Ok((-bound, child.square)),
                    Some(_) => list.postpone(index),
                    None => {}
                }
            }
        }
        if empties >= LOOK_AHEAD_EMPTIES && list.len() > 1 {
            list.weigh(&mut self.look_ahead, goal, budget)?;
        }
        let mut best = (NO_MARGIN, 0);
        for _ in 0..list.len() {
            best = best.max(self.try_move(list.take_cheapest(), empties, goal, budget)?);
            if best.0 >= goal {
                break;
            }
        }
        Ok(best)
    }

    /// The bound and square of one move from a position with so many `empties`.
    #[inline]
    fn try_move(
        &mut self,
        child: Child,
        empties: i32,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<(i32, u32), Interrupted> {
        let bound = self.node(child.position, child.replies, empties - 1, 1 - goal, budget)?;
        Ok((-bound, child.square))
    }

    /// Spends the steps for the work done since the last call.
    #[inline]
    fn pay(&mut self, budget: &mut Budget) -> Result<(), Interrupted> {
        let LastMoves { nodes, listed, .. } = self.last_moves;
        let steps = STEPS_PER_NODE * nodes + STEPS_PER_LISTED_MOVE * listed;
        budget.spend(steps - std::mem::replace(&mut self.steps_paid, steps))
    }
}
