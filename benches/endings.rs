//! Exact Reversi endings from seeded games, on one core: `cargo bench --bench endings`.
#![allow(clippy::unwrap_used, missing_docs, reason = "a benchmark")]

use std::time::Instant;

use boardcheck::solver::reversi::{self, Board, Color, Game, Level, Options};
use boardcheck::solver::{Budget, Seed, Size};

const GAMES: usize = 20;

fn main() {
    println!("empties  exact  mean ms  mean nodes  million nodes/s");
    for empties in [14, 16, 18, 20, 22] {
        let games = Vec::from_iter((0..).filter_map(|seed| ending(seed, empties)).take(GAMES));
        let (started, mut nodes, mut exact) = (Instant::now(), 0, 0);
        for game in &games {
            let solution =
                reversi::solve(game, Options::default(), &mut Budget::unlimited()).unwrap();
            nodes += solution.nodes;
            exact += usize::from(solution.exact);
        }
        let seconds = started.elapsed().as_secs_f64();
        let (mean_ms, mean_nodes) = (1e3 * seconds / GAMES as f64, nodes / GAMES as u64);
        let rate = nodes as f64 / seconds / 1e6;
        println!("{empties:7}  {exact:2}/{GAMES}  {mean_ms:7.1}  {mean_nodes:10}  {rate:15.1}");
    }
}

/// A game that level 3 has played against itself until so many squares are empty, if it got there.
fn ending(seed: i64, empties: usize) -> Option<Game> {
    let options = Options::default().with_level(Level::new(3)?).with_seed(Seed::from(seed));
    let mut game = Game::new(Board::opening(Size::new(8, 8)?)?, Color::Black);
    while game.move_count() < 60 - empties {
        let solution = reversi::solve(&game, options, &mut Budget::unlimited()).unwrap();
        game.play(solution.next?).unwrap();
    }
    Some(game)
}
