//! Fitting the weights to labelled positions, by stochastic gradient descent on the squared error.

use crate::self_play::Sample;
use boardcheck::solver::reversi::search::evaluation::DISC;
use boardcheck::solver::reversi::search::patterns::{PHASE_LENGTH, PHASES, phase, visit_weights};
use boardcheck::solver::reversi::search::{Bitboard, count};

/// A phase also learns from positions this many moves outside it, so that values do not jump.
const OVERLAP: i32 = 2;

#[derive(Clone, Copy, Default)]
struct Weight {
    discs: f32,
    /// How often it has been corrected. The more often, the smaller the next correction.
    updates: f32,
}

pub(crate) struct Model {
    weights: Vec<Weight>,
}

impl Model {
    pub(crate) fn new() -> Self {
        Self { weights: vec![Weight::default(); PHASES * PHASE_LENGTH] }
    }

    /// The weights as the file holds them.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|weight| (weight.discs * DISC as f32).round() as i8 as u8).collect()
    }

    /// Learns from each sample once. Returns the mean error on them, each before it was learned.
    pub(crate) fn fit(&mut self, samples: &[Sample], rate: f32) -> f32 {
        let mut errors = Vec::new();
        let mut places = Vec::new();
        for (number, weights) in self.weights.chunks_mut(PHASE_LENGTH).enumerate() {
            for sample in samples {
                let empties = count(sample.position.empty);
                if !(phase(empties - OVERLAP)..=phase(empties + OVERLAP)).contains(&number) {
                    continue;
                }
                // With its mirror image, which keeps the evaluation the same under every symmetry.
                places.clear();
                for position in [sample.position, mirrored(sample.position)] {
                    let replies = position.pass().moves();
                    visit_weights(position, position.moves(), replies, |at| places.push(at));
                }
                let value = places.iter().map(|&at| weights[at].discs).sum::<f32>() / 2.0;
                let error = sample.margin - value;
                for &at in &places {
                    let weight = &mut weights[at];
                    weight.discs += rate * error / (2.0 + weight.updates / 8.0).sqrt();
                    weight.updates += 1.0;
                }
                errors.push(error.abs());
            }
        }
        errors.iter().sum::<f32>() / errors.len() as f32
    }
}

fn mirrored(Bitboard { own, other, empty }: Bitboard) -> Bitboard {
    Bitboard { own: own.swap_bytes(), other: other.swap_bytes(), empty: empty.swap_bytes() }
}
