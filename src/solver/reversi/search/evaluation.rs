//! A guess at the final margin, without searching.
//!
//! On 8 × 8 it is the sum of trained weights, which [`patterns`](super::patterns) describes. Smaller
//! boards count a few things that players look at. Both use only integers, so that every machine
//! gives the same answer.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::bitboard::{Bitboard, above_and_below, beside, count, neighbours};
use super::patterns::{PHASE_LENGTH, Weights, phase, visit_weights};
use super::rules::legal_moves;
use super::stability::stable_discs;

/// The value of one disc of the final margin.
pub const DISC: i32 = 8;

pub(super) static WEIGHTS: &Weights = include_bytes!("weights.bin");

/// The margin that the side to move can expect, in parts of a [`DISC`].
#[simd]
pub fn evaluate<S: Simd>(simd: S, weights: &Weights, position: Bitboard) -> i32 {
    let moves = legal_moves(simd, position);
    let replies = legal_moves(simd, position.pass());
    if moves == 0 && replies == 0 {
        return DISC * position.final_margin();
    } else if moves == 0 {
        return -evaluate(simd, weights, position.pass());
    }
    let area = count(position.board());
    let mut value = 0;
    if area == 64 {
        let weights = &weights[phase(count(position.empty)) * PHASE_LENGTH..][..PHASE_LENGTH];
        visit_weights(position, moves, replies, |place| value += i32::from(weights[place] as i8));
    } else {
        value = merit(position, moves, replies) - merit(position.pass(), replies, moves);
    }
    // A guess must stay below a proven wipe-out.
    value.clamp(1 - DISC * area, DISC * area - 1)
}

/// What counts for the side to move on a small board.
#[inline(always)]
fn merit(position: Bitboard, moves: u64, replies: u64) -> i32 {
    let Bitboard { own, empty, .. } = position;
    let last = position.board().ilog2();
    let corners = 1 | 1 << (last % 8) | 1 << (last / 8 * 8) | 1 << last;
    let open_corners = corners & empty;
    120 * count(moves) / (count(moves) + 8)
        + 36 * count(own & corners)
        + 16 * count(moves & corners)
        + 8 * count(stable_discs(own, empty))
        + 24 * count(moves & !replies & position.holes())
        // Discs next to an open corner tend to give it away, and the diagonal one most of all.
        - 8 * count(own & neighbours(open_corners))
        - 16 * count(own & above_and_below(beside(open_corners)))
        // The frontier is where the opponent's later moves will come from.
        - 3 * count(own & neighbours(empty))
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::solver::Budget;
    use crate::solver::reversi::search::bitboard::{images, squares};
    use crate::solver::reversi::search::proof::Prover;

    #[test]
    fn the_weights_are_symmetric_and_near_the_truth_even_in_random_endings() {
        let mut rng = fastrand::Rng::with_seed(1);
        let budget = &mut Budget::unlimited();
        let mut prover = Prover::new(Bitboard::OPENING, 10, budget).unwrap();
        let mut errors = 0;
        for _ in 0..200 {
            let mut position = Bitboard::OPENING;
            let mut value = 0;
            for _ in 0..50 {
                let square = rng.choice(Vec::from_iter(squares(position.moves())));
                position = square.map_or(position.pass(), |square| position.play(square));
                value = dispatch!(Level::baseline(), simd => evaluate(simd, WEIGHTS, position));
                for (own, other) in images(position.own).into_iter().zip(images(position.other)) {
                    let image = Bitboard { own, other, empty: !(own | other) };
                    assert_eq!(dispatch!(Level::new(), it => evaluate(it, WEIGHTS, image)), value);
                }
            }
            errors += (value / DISC - prover.margin(position, 0, budget).unwrap()).abs();
        }
        assert!(errors < 200 * 8, "{errors}");
    }
}
