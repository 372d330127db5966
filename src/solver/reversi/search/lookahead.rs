//! Alpha-beta to a fixed depth, over the evaluation.

use super::bitboard::{Position, squares};
use super::evaluation::{DISC, Evaluator};
use crate::solver::{Budget, Interrupted};

/// More than any value.
pub(super) const INFINITY: i32 = 1 << 20;

pub(super) struct LookAhead {
    evaluator: Evaluator,
    pub(super) nodes: u64,
}

impl LookAhead {
    pub(super) fn new(position: Position) -> Self {
        Self { evaluator: Evaluator::new(position), nodes: 0 }
    }

    pub(super) fn search(
        &mut self,
        position: Position,
        depth: u32,
        alpha: i32,
        beta: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        self.nodes += 1;
        budget.spend(16)?;
        if depth == 0 {
            return Ok(self.evaluator.evaluate(position));
        }
        let moves = position.moves();
        if moves == 0 && position.pass().moves() == 0 {
            let margin = position.final_margin();
            return Ok(DISC * (margin + 200 * margin.signum()));
        } else if moves == 0 {
            return Ok(-self.search(position.pass(), depth, -beta, -alpha, budget)?);
        }
        let mut best = -INFINITY;
        for square in squares(moves) {
            best = best.max(-self.search(
                position.play(square),
                depth - 1,
                -beta,
                -alpha.max(best),
                budget,
            )?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
