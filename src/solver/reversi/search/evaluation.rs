//! A guess at who stands better, without searching.

use super::bitboard::{Position, count, heighten, surround, widen};
use super::stability::stable_discs;

/// What one disc of the final margin is worth.
pub(super) const DISC: i32 = 16;

pub(super) struct Evaluator {
    corners: u64,
}

impl Evaluator {
    pub(super) fn new(position: Position) -> Self {
        let last = position.board().checked_ilog2().unwrap_or(0);
        Self { corners: 1 | 1 << (last % 8) | 1 << (last & 56) | 1 << last }
    }

    pub(super) fn evaluate(&self, position: Position) -> i32 {
        self.side(position) - self.side(position.pass())
    }

    fn side(&self, position: Position) -> i32 {
        let open = self.corners & position.empty;
        let beside = widen(open) | heighten(open);
        let moves = position.moves();
        20 * count(moves)
            + 40 * count(moves & open)
            + 8 * count(surround(position.other) & position.empty)
            + 100 * count(position.own & self.corners)
            + 16 * count(stable_discs(position.pass()))
            - 70 * count(position.own & surround(open) & !beside)
            - 20 * count(position.own & beside)
    }
}
