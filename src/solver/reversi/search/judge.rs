//! The searches of a review, which asks about a game's positions from the last to the first.

use super::bitboard::{Bitboard, count, images, squares};
use super::lookahead::LookAhead;
use super::proof::Prover;
use super::ranking::{Candidate, Reach, Wanted};
use crate::solver::{Budget, Interrupted};

/// A move made with this many empty squares or fewer is proven, whatever that takes.
const ALWAYS_PROVEN: i32 = 18;
/// One made with up to this many is proven if that takes no more than `PROOF_STEPS`.
const OFTEN_PROVEN: i32 = 22;
const PROOF_STEPS: u64 = 30_000_000;
/// An earlier one can be proven only in a game that ends early, and that is quick.
const EARLY_PROOF_STEPS: u64 = 200_000;
/// The steps for estimating the first move of a game, and the last that is not proven.
const OPENING_STEPS: u64 = 500_000;
const LATE_STEPS: u64 = 9_000_000;

/// A move, and the mover's margin after it.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) square: u32,
    pub(crate) margin: i32,
}

/// Proves values for as long as it can, and estimates them from then on.
pub(crate) struct Judge {
    prover: Prover,
    look_ahead: LookAhead,
    /// Whether every value so far is proven.
    pub(crate) exact: bool,
}

impl Judge {
    /// A judge for the game that leads from `first` to `last`.
    pub(crate) fn new(
        first: Bitboard,
        last: Bitboard,
        budget: &mut Budget,
    ) -> Result<Self, Interrupted> {
        let empties = count(first.empty);
        let estimates = empties - count(last.empty).max(OFTEN_PROVEN);
        budget.require(estimates.max(0) as u64 * OPENING_STEPS)?;
        let prover = Prover::new(first, empties.min(OFTEN_PROVEN), budget)?;
        Ok(Self { prover, look_ahead: LookAhead::new(empties - 10), exact: true })
    }

    /// The margin of the side to move, which has a move.
    pub(crate) fn margin(
        &mut self,
        position: Bitboard,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        let proof = |prover: &mut Prover, budget: &mut Budget| {
            let guess = prover.guess(position, budget)?;
            prover.margin(position, guess, budget)
        };
        if let Some(margin) = self.prove(position, proof, budget)? {
            return Ok(margin);
        }
        let best = self.estimate(position, squares(position.moves()), Wanted::Best, budget)?;
        Ok(best.map_or(0, |best| best.margin))
    }

    /// The best move, which is the one `played` unless another is better.
    pub(crate) fn improve(
        &mut self,
        position: Bitboard,
        played: Choice,
        budget: &mut Budget,
    ) -> Result<Choice, Interrupted> {
        // A mirror image of the move played is worth the same, whatever an estimate says.
        let outcome = canonical(position.play(played.square));
        let others =
            squares(position.moves()).filter(|&it| canonical(position.play(it)) != outcome);
        let others = Vec::from_iter(others);
        let proof = |prover: &mut Prover, budget: &mut Budget| {
            let mut best = played;
            for &square in &others {
                if prover.first_reaching(position, [square], best.margin + 1, budget)?.is_some() {
                    let margin = -prover.margin(position.play(square), -best.margin - 1, budget)?;
                    best = Choice { square, margin };
                }
            }
            Ok(best)
        };
        if let Some(best) = self.prove(position, proof, budget)? {
            return Ok(best);
        }
        let best = self.estimate(position, others, Wanted::BetterThan(played.margin), budget)?;
        Ok(best.filter(|best| best.margin > played.margin).unwrap_or(played))
    }

    /// The result of `proof`, unless it takes too long or an earlier one did.
    fn prove<T>(
        &mut self,
        position: Bitboard,
        proof: impl FnOnce(&mut Prover, &mut Budget) -> Result<T, Interrupted>,
        budget: &mut Budget,
    ) -> Result<Option<T>, Interrupted> {
        let steps = match count(position.empty) {
            _ if !self.exact => return Ok(None),
            ..=ALWAYS_PROVEN => u64::MAX,
            empties if empties <= OFTEN_PROVEN => PROOF_STEPS,
            _ => EARLY_PROOF_STEPS,
        };
        let result = budget.share(steps, |budget| proof(&mut self.prover, budget))?;
        self.exact = result.is_ok();
        Ok(result.ok())
    }

    /// The best of `moves` by a look-ahead, if there are any.
    fn estimate(
        &mut self,
        position: Bitboard,
        moves: impl IntoIterator<Item = u32>,
        wanted: Wanted,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Interrupted> {
        let mut candidates = Vec::from_iter(moves.into_iter().map(Candidate::new));
        let reach = Reach { depth: 64, steps: steps_to_estimate(count(position.empty)) };
        self.look_ahead.rank(position, &mut candidates, wanted, reach, budget)?;
        Ok(candidates.first().map(|best| Choice { square: best.square, margin: best.estimate() }))
    }
}

/// In the opening a deeper look changes little. Near the proofs it changes most, so the steps rise with
/// the cube of the moves made.
fn steps_to_estimate(empties: i32) -> u64 {
    const MOVES: u64 = 60 - (OFTEN_PROVEN as u64 + 1);
    let made = 60_u64.saturating_sub(empties as u64).min(MOVES);
    OPENING_STEPS + (LATE_STEPS - OPENING_STEPS) * made.pow(3) / MOVES.pow(3)
}

/// The same for two positions if one is a rotation or mirror image of the other.
fn canonical(position: Bitboard) -> Option<[u64; 3]> {
    let [own, other, board] = [position.own, position.other, position.board()].map(images);
    // The image of a smaller board lies in another corner, and is moved back to the top left.
    (0..8)
        .map(|it| [own[it], other[it], board[it]].map(|set| set >> board[it].trailing_zeros()))
        .min()
}
