//! How long a step of a `Budget` takes in each kind of work: `cargo bench --bench steps`.
//!
//! The costs in steps are set by hand, beside the work. A line far from five nanoseconds shows one
//! that needs setting anew.
#![allow(clippy::unwrap_used, missing_docs, reason = "a benchmark")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use boardcheck::notation::{Expected, Tour};
use boardcheck::solver::knight::{self, Board, Rules};
use boardcheck::solver::reversi::{self, Game, Options, Status};
use boardcheck::solver::{Budget, Seed, Size, rooks};

fn main() {
    let size = |side| Size::new(side, side).unwrap();
    measure("knight: build a tour", |_, budget| {
        knight::hint(&Board::new(size(500)), [(0, 0)], Rules::CLOSED, budget).unwrap()
    });
    measure("knight: finish a path", |_, budget| {
        knight::hint(&Board::new(size(8)), [(3, 3), (5, 4), (4, 2)], Rules::CLOSED, budget).unwrap()
    });
    measure("knight: make a puzzle", |seed, budget| {
        knight::Puzzle::new(Seed::from(seed), size(8), None, None, budget).unwrap()
    });
    measure("rooks: make a puzzle", |seed, budget| {
        rooks::Puzzle::new(Seed::from(seed), 500, None, budget).unwrap()
    });
    measure("reversi: make a puzzle", |seed, budget| {
        reversi::Puzzle::new(Seed::from(seed), 12, budget).unwrap()
    });
    for (name, moves) in [("reversi: look ahead", 20), ("reversi: prove an ending", 42)] {
        measure(name, |seed, budget| {
            reversi::solve(&random_game(seed, moves), Options::default(), budget).unwrap()
        });
    }
    let table = String::from_iter((0..300).map(|row| {
        String::from_iter((0..300).map(|col| format!("{} ", (row * 300 + col) * 7 % 90_000))) + "\n"
    }));
    for (name, text) in [("text: a table", table), ("text: short lines", "a1\n".repeat(100_000))] {
        measure(name, |_, budget| Tour::read(text.as_str(), Expected::default(), budget).unwrap());
    }
}

/// Repeats `work` for a second, each time with another seed.
fn measure<T>(name: &str, work: impl Fn(i64, &mut Budget) -> T) {
    let (began, mut budget) = (Instant::now(), Budget::unlimited());
    for seed in (0..).take_while(|_| began.elapsed() < Duration::from_secs(1)) {
        black_box(work(seed, &mut budget));
    }
    let nanoseconds = began.elapsed().as_nanos() as f64 / budget.spent() as f64;
    println!("{name:<26}{nanoseconds:5.1} ns a step");
}

fn random_game(seed: i64, moves: usize) -> Game {
    let (mut game, mut rng) = (Game::default(), fastrand::Rng::with_seed(seed.unsigned_abs()));
    for _ in 0..moves {
        let Status::Playing { turn, .. } = game.status() else { break };
        let square = rng.choice(Vec::from_iter(game.board().moves(turn))).unwrap().square();
        game.play(square).unwrap();
    }
    game
}
