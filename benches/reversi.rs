//! Reversi proofs, estimates and reviews, on one core: `cargo bench --bench reversi`.
//!
//! The games are seeded, and are level 3's against itself. The evaluation was not trained on them.
#![allow(clippy::unwrap_used, missing_docs, reason = "a benchmark")]

use std::time::Instant;

use boardcheck::solver::reversi::search::{Bitboard, Prover};
use boardcheck::solver::reversi::{self, Game, Level, Options, Review, Solution, Status};
use boardcheck::solver::{Budget, Seed, Square};

const GAMES: usize = 20;

fn main() {
    let games = Vec::from_iter((0..).map(game).filter(|moves| moves.len() > 46).take(GAMES));
    endings(&games);
    estimates(&games);
    reviews(&games);
}

fn endings(games: &[Vec<Square>]) {
    println!("empties  exact  mean ms  mean nodes  million nodes/s");
    for empties in [14, 16, 18, 20, 22] {
        let started = Instant::now();
        let solutions = Vec::from_iter(games.iter().map(|moves| solve(&ending(moves, empties))));
        let seconds = started.elapsed().as_secs_f64();
        let exact = solutions.iter().filter(|solution| solution.exact).count();
        let nodes: u64 = solutions.iter().map(|solution| solution.nodes).sum();
        let mean_ms = 1e3 * seconds / GAMES as f64;
        let mean_nodes = nodes / GAMES as u64;
        let rate = nodes as f64 / seconds / 1e6;
        println!("{empties:7}  {exact:2}/{GAMES}  {mean_ms:7.1}  {mean_nodes:10}  {rate:15.1}");
    }
}

fn estimates(games: &[Vec<Square>]) {
    let mut errors = 0;
    let mut quick_proofs = 0;
    for game in games.iter().map(|moves| ending(moves, 24)) {
        let Solution { estimate, margin, .. } = solve(&game);
        let started = Instant::now();
        errors += prove(&game).abs_diff(estimate.or(margin).unwrap());
        quick_proofs += u32::from(started.elapsed().as_secs() < 2);
    }
    let error = f64::from(errors) / GAMES as f64;
    println!("\nWith 24 empty squares, an estimate is off by {error:.1} discs on average.");
    println!("Of the {GAMES} proofs that show it, {quick_proofs} took less than two seconds.");
}

fn reviews(games: &[Vec<Square>]) {
    let started = Instant::now();
    let reviews = Vec::from_iter(games.iter().map(|moves| review(moves)));
    let seconds = started.elapsed().as_secs_f64() / GAMES as f64;
    let exact = reviews.iter().flat_map(|review| &review.moves).filter(|it| it.exact).count();
    println!("\nA whole game's review takes {seconds:.2} s, and proves {} moves.", exact / GAMES);
}

/// The moves of a whole game.
fn game(seed: i64) -> Vec<Square> {
    let options = Options::default().with_level(Level::new(3).unwrap()).with_seed(Seed::from(seed));
    let mut game = Game::default();
    let mut moves = Vec::new();
    while let Some(next) = reversi::solve(&game, options, &mut Budget::unlimited()).unwrap().next {
        moves.push(game.play(next).unwrap().square());
    }
    moves
}

/// The game of `moves` when so many squares were empty.
fn ending(moves: &[Square], empties: usize) -> Game {
    let mut game = Game::default();
    for &square in &moves[..60 - empties] {
        game.play(square).unwrap();
    }
    game
}

fn solve(game: &Game) -> Solution {
    reversi::solve(game, Options::default(), &mut Budget::unlimited()).unwrap()
}

fn review(moves: &[Square]) -> Review {
    reversi::review(&Game::default(), moves.iter().copied(), &mut Budget::unlimited()).unwrap()
}

/// The margin of the side to move, however long its proof takes.
fn prove(game: &Game) -> i32 {
    let Status::Playing { turn, .. } = game.status() else { return 0 };
    let position = Bitboard::new(game.board(), turn).unwrap();
    let budget = &mut Budget::unlimited();
    let mut prover = Prover::new(position, 24, budget).unwrap();
    let guess = prover.guess(position, budget).unwrap();
    prover.margin(position, guess, budget).unwrap()
}
