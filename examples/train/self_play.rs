//! Games of the evaluation against itself, with each position labelled by the margin to expect.
//!
//! A position near the end is labelled with its proven margin. An earlier one gets a blend of what
//! its own search found and the label of the next position (temporal-difference learning), which is
//! far less noisy than the game's result.
//!
//! The search here is its own small alpha-beta, so that tuning the library's does not change the weights.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Stage;
use boardcheck::solver::reversi::search::evaluation::{DISC, evaluate};
use boardcheck::solver::reversi::search::patterns::Weights;
use boardcheck::solver::reversi::search::rules::{legal_moves, play};
use boardcheck::solver::reversi::search::{Bitboard, Prover, Ties, count, squares};
use boardcheck::solver::{Budget, Interrupted};

/// A game opens with fewer random moves than this.
const RANDOM_OPENING: u32 = 12;
/// One later move in so many is random too: a search must also judge what follows a bad move.
const RANDOM_MOVE_ODDS: u32 = 32;
/// With fewer empty squares a position is not worth learning, since a search sees the end.
const FEWEST_EMPTIES: i32 = 4;
/// The search follows only so many moves of a position: those that look best at once.
const WIDTH: usize = 4;
const INFINITY: i32 = 65 * DISC;

/// A position in which the side to move has a move, and that side's margin.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) position: Bitboard,
    pub(crate) margin: f32,
}

/// A search's move, and its value.
struct Choice {
    square: u32,
    value: i32,
}

pub(crate) struct Player<'a> {
    stage: &'a Stage,
    weights: &'a Weights,
    prover: Prover,
}

impl<'a> Player<'a> {
    pub(crate) fn new(stage: &'a Stage, weights: &'a Weights) -> Result<Self, Interrupted> {
        let prover =
            Prover::new(Bitboard::OPENING, stage.proven_empties, &mut Budget::unlimited())?;
        Ok(Self { stage, weights, prover })
    }

    /// Plays one game for each of `seeds`.
    pub(crate) fn play_all(&mut self, seeds: &[u64]) -> Result<Vec<Sample>, Interrupted> {
        let mut samples = Vec::new();
        for &seed in seeds {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let random_moves = (random.next_u32() % RANDOM_OPENING) as i32;
            self.play_on(Bitboard::OPENING, random_moves, &mut random, &mut samples)?;
        }
        Ok(samples)
    }

    /// Plays from `position` to the end, adds the positions to `samples`, and returns its label.
    fn play_on(
        &mut self,
        position: Bitboard,
        random_moves: i32,
        random: &mut ChaCha8Rng,
        samples: &mut Vec<Sample>,
    ) -> Result<f32, Interrupted> {
        let moves = Vec::from_iter(squares(position.moves()));
        if count(position.empty) <= self.stage.proven_empties {
            return self.finish(position, samples);
        } else if moves.is_empty() && position.pass().moves() == 0 {
            return Ok(position.final_margin() as f32);
        } else if moves.is_empty() {
            return Ok(-self.play_on(position.pass(), random_moves, random, samples)?);
        }
        let depth = self.stage.depth;
        let best = dispatch!(Level::new(), simd => {
            self.search(simd, position, depth, -INFINITY..INFINITY)
        });
        let is_random = random_moves > 0 || random.next_u32().is_multiple_of(RANDOM_MOVE_ODDS);
        let square =
            if is_random { moves[random.next_u32() as usize % moves.len()] } else { best.square };
        let outcome = -self.play_on(position.play(square), random_moves - 1, random, samples)?;

        // What follows a random move says nothing of the position before it.
        let hindsight = if square == best.square { self.stage.hindsight } else { 0.0 };
        let margin = hindsight * outcome + (1.0 - hindsight) * best.value as f32 / DISC as f32;
        samples.push(Sample { position, margin });
        Ok(margin)
    }

    /// Proves the margin of `position`, and adds the positions of a best line to `samples`.
    fn finish(
        &mut self,
        mut position: Bitboard,
        samples: &mut Vec<Sample>,
    ) -> Result<f32, Interrupted> {
        let budget = &mut Budget::unlimited();
        let guess = dispatch!(Level::new(), simd => evaluate(simd, self.weights, position)) / DISC;
        let proven = self.prover.margin(position, guess, budget)?;
        let mut margin = proven;
        while count(position.empty) >= FEWEST_EMPTIES
            && position.moves() | position.pass().moves() != 0
        {
            let best = self.prover.best_move(position, margin, Ties::RowOrder, budget)?;
            samples.extend(best.map(|_| Sample { position, margin: margin as f32 }));
            position = best.map_or(position.pass(), |square| position.play(square));
            margin = -margin;
        }
        Ok(proven as f32)
    }

    #[simd]
    fn search<S: Simd>(
        &self,
        simd: S,
        position: Bitboard,
        depth: u32,
        window: Range<i32>,
    ) -> Choice {
        let moves = legal_moves(simd, position);
        if moves == 0 {
            let value = match legal_moves(simd, position.pass()) {
                0 => DISC * position.final_margin(),
                _ => -self.search(simd, position.pass(), depth, -window.end..-window.start).value,
            };
            return Choice { square: 0, value };
        }
        let mut choices = Vec::with_capacity(if depth > 1 { count(moves) as usize } else { 0 });
        let mut best = Choice { square: 0, value: -INFINITY };
        for square in squares(moves) {
            let value = -evaluate(simd, self.weights, play(simd, position, square));
            if depth > 1 {
                choices.push(Choice { square, value });
            } else if value >= window.end {
                return Choice { square, value };
            } else if value > best.value {
                best = Choice { square, value };
            }
        }
        choices.sort_by_key(|choice| -choice.value);
        for Choice { square, .. } in choices.into_iter().take(WIDTH) {
            let window_after = -window.end..-best.value.max(window.start);
            let value =
                -self.search(simd, play(simd, position, square), depth - 1, window_after).value;
            if value > best.value {
                best = Choice { square, value };
            }
            if value >= window.end {
                break;
            }
        }
        best
    }
}
