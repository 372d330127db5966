//! The look-ahead: alpha-beta to a fixed depth, over the evaluation.
//!
//! Alpha-beta is quick when the best move comes first. So the move that did best when a position
//! was last met, or in a shallower search, is tried first; then corners, and last the neighbours of
//! empty corners. Moves after the first are only asked whether they are better, which is cheaper
//! than asking by how much (principal variation search).

use std::ops::Range;

use super::bitboard::{Position, neighbours, prefer};
use super::evaluation::{DISC, Evaluator};
use crate::solver::{Budget, Interrupted};

/// More than any value.
pub(super) const INFINITY: i32 = 1 << 20;
/// A sure win is worth this much beyond its margin, which is more than any evaluation.
const WIN: i32 = 1000 * DISC;
const STEPS_PER_NODE: u64 = 26;
const HINT_BITS: u32 = 15;

pub(super) struct LookAhead {
    evaluator: Evaluator,
    /// The best move last found, by a position's hash. A collision only costs time.
    hints: Vec<u8>,
    nodes: u64,
}

impl LookAhead {
    /// A look-ahead for boards like that of `position`.
    pub(super) fn new(position: Position) -> Self {
        Self { evaluator: Evaluator::new(position), hints: vec![0; 1 << HINT_BITS], nodes: 0 }
    }

    /// The positions visited so far.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The value of `position` for the side to move, `depth` moves on. A result at or beyond
    /// either end of `window` is only a bound.
    pub(super) fn search(
        &mut self,
        position: Position,
        depth: u32,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        self.nodes += 1;
        budget.spend(STEPS_PER_NODE)?;
        if depth == 0 {
            return Ok(self.evaluator.evaluate(position));
        }
        let moves = position.moves();
        if moves == 0 && position.pass().moves() == 0 {
            let margin = position.final_margin();
            return Ok(DISC * margin + WIN * margin.signum());
        } else if moves == 0 {
            return Ok(-self.search(position.pass(), depth, -window.end..-window.start, budget)?);
        }

        let slot = (position.hash() >> (64 - HINT_BITS)) as usize;
        if depth >= 3 && moves >> self.hints[slot] & 1 == 0 {
            self.search(position, depth - 2, window.clone(), budget)?;
        }
        let (hint, corners) = (1 << self.hints[slot], self.evaluator.corners());
        let safe = !neighbours(corners & position.empty);
        let (mut untried, mut best) = (moves, -INFINITY);
        while untried != 0 && best < window.end {
            let square = prefer(prefer(prefer(untried, hint), corners), safe).trailing_zeros();
            let (child, floor) = (position.play(square), best.max(window.start));
            let mut value_below = |ceiling: i32| {
                Ok::<_, Interrupted>(-self.search(child, depth - 1, -ceiling..-floor, budget)?)
            };
            let ceiling = if untried == moves || depth == 1 { window.end } else { floor + 1 };
            let mut value = value_below(ceiling)?;
            if (ceiling..window.end).contains(&value) {
                value = value_below(window.end)?;
            }
            if value > floor {
                self.hints[slot] = square as u8;
            }
            best = best.max(value);
            untried ^= 1 << square;
        }
        Ok(best)
    }
}
