//! Makes the weights of the Reversi evaluation from self-play alone:
//! `cargo run --release --example train`.
//!
//! It starts from no knowledge, and goes in rounds: play some games with the weights so far, then
//! move the weights towards what those games showed. Every random choice is seeded, the arithmetic
//! is exactly specified, and proofs do not depend on how the search is tuned. So it writes the same
//! file on every machine, with any number of threads.

mod fit;
mod self_play;

use std::error::Error;
use std::ops::Range;
use std::time::Instant;
use std::{fs, thread};

use boardcheck::solver::Interrupted;
use boardcheck::solver::reversi::search::patterns::Weights;
use fit::Model;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use self_play::{Player, Sample};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/reversi/search/weights.bin");
const GAMES_PER_ROUND: u64 = 2000;

/// Some rounds that are played and learned from in one way.
struct Stage {
    rounds: u64,
    /// How many moves the players look ahead.
    depth: u32,
    /// From so many empty squares, play is perfect.
    proven_empties: i32,
    /// How much of a position's label comes from the rest of the game, and not from its own search.
    hindsight: f32,
    learning_rate: f32,
}

/// Many quick games fill the rarer entries, and then better games correct the common ones.
const STAGES: [Stage; 4] = [
    Stage { rounds: 40, depth: 1, proven_empties: 8, hindsight: 0.9, learning_rate: 0.02 },
    Stage { rounds: 200, depth: 2, proven_empties: 10, hindsight: 0.75, learning_rate: 0.02 },
    Stage { rounds: 240, depth: 4, proven_empties: 12, hindsight: 0.7, learning_rate: 0.02 },
    Stage { rounds: 100, depth: 5, proven_empties: 13, hindsight: 0.6, learning_rate: 0.012 },
];

fn main() -> Result<(), Box<dyn Error>> {
    let started = Instant::now();
    let mut model = Model::new();
    let rounds = Vec::from_iter(STAGES.iter().flat_map(|it| (0..it.rounds).map(move |_| it)));
    for (round, stage) in (0..).zip(&rounds) {
        let games = round * GAMES_PER_ROUND..(round + 1) * GAMES_PER_ROUND;
        let mut samples = play(games, stage, model.to_bytes().as_slice().try_into()?)?;
        shuffle(&mut samples, &mut ChaCha8Rng::seed_from_u64(!round));
        let error = model.fit(&samples, stage.learning_rate);
        let seconds = started.elapsed().as_secs();
        eprint!("\rRound {} of {}, {seconds} s: off by {error:.2} discs ", round + 1, rounds.len());
    }
    fs::write(FILE, model.to_bytes())?;
    eprintln!("\nWrote {FILE}");
    Ok(())
}

/// Plays the games of these numbers on all cores, and gives their positions in the games' order.
fn play(games: Range<u64>, stage: &Stage, weights: &Weights) -> Result<Vec<Sample>, Interrupted> {
    let games = Vec::from_iter(games);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = games.chunks(games.len().div_ceil(threads));
        let start = |share| scope.spawn(move || Player::new(stage, weights)?.play_all(share));
        let mut samples = Vec::new();
        for worker in Vec::from_iter(shares.map(start)) {
            samples.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(samples)
    })
}

/// Positions of one game are much alike, and one after another they would pull the weights too far.
fn shuffle(samples: &mut [Sample], random: &mut ChaCha8Rng) {
    for last in (1..samples.len()).rev() {
        samples.swap(last, random.next_u32() as usize % (last + 1));
    }
}
