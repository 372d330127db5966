//! The Reversi search, held to a plain minimax over the referee's own rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use boardcheck::solver::reversi::{
    self, Board, Color, Game, Level, Move, Options, Solution, SolveError, Status,
};
use boardcheck::solver::{Budget, Grid, Interrupted, Seed, Square};
use fastrand::Rng;

use crate::size;

pub(crate) fn opening(rows: u32, cols: u32) -> Game {
    Game::new(Board::opening(size(rows, cols)).unwrap(), Color::Black)
}

pub(crate) fn turn(game: &Game) -> Option<Color> {
    match game.status() {
        Status::Playing { turn, .. } => Some(turn),
        Status::Over { .. } => None,
    }
}

pub(crate) fn legal_moves(game: &Game) -> Vec<Square> {
    turn(game).into_iter().flat_map(|side| game.board().moves(side)).map(Move::square).collect()
}

pub(crate) fn after(game: &Game, moves: &[Square]) -> Game {
    let mut game = game.clone();
    for &square in moves {
        game.play(square).unwrap();
    }
    game
}

/// The margin of `side` under best play, by trying everything.
pub(crate) fn minimax(game: &Game, side: Color) -> i32 {
    let moves = legal_moves(game);
    let margins = moves.iter().map(|&square| minimax(&after(game, &[square]), side));
    match game.status() {
        Status::Playing { turn, .. } if turn == side => margins.max().unwrap(),
        Status::Playing { .. } => margins.min().unwrap(),
        Status::Over { black, white, .. } if side == Color::Black => black as i32 - white as i32,
        Status::Over { black, white, .. } => white as i32 - black as i32,
    }
}

/// Checks that `line` plays `game` to its end, with that margin for the side now to move.
pub(crate) fn assert_line(game: &Game, line: &[Square], margin: i32) {
    let end = after(game, line);
    assert_eq!(turn(&end), None, "{game:?}");
    assert_eq!(minimax(&end, turn(game).unwrap()), margin, "{game:?}");
}

pub(crate) fn solve(game: &Game, options: Options) -> Solution {
    reversi::solve(game, options, &mut Budget::unlimited()).unwrap()
}

fn all() -> Options {
    Options::default().with_all(true)
}

fn at_level(level: u8, seed: i64) -> Options {
    Options::default().with_level(Level::new(level).unwrap()).with_seed(Seed::from(seed))
}

/// A random 8 × 8 game that is not over, with so many empty squares.
fn random_game(empties: usize, rng: &mut Rng) -> Game {
    let mut game = opening(8, 8);
    while let Some(square) = rng.choice(legal_moves(&game)) {
        if game.move_count() == 60 - empties {
            return game;
        }
        game.play(square).unwrap();
    }
    random_game(empties, rng)
}

/// Discs strewn at random, often far more of one colour, as no game would leave them.
pub(crate) fn strewn(rows: u32, cols: u32, empties: usize, rng: &mut Rng) -> Game {
    let share = rng.f32();
    let mut disc = || Some(if rng.f32() < share { Color::Black } else { Color::White });
    let mut cells = Vec::from_iter((0..rows * cols).map(|_| disc()));
    cells.iter_mut().take(empties).for_each(|cell| *cell = None);
    rng.shuffle(&mut cells);
    Game::new(Board::from(&Grid::new(cols as usize, cells).unwrap()), Color::Black)
}

fn drawn(rows: &[&str]) -> Game {
    let disc = |sign| [Color::Black, Color::White].get("XO".find(sign)?).copied();
    let grid = Grid::new(rows[0].len(), rows.concat().chars().map(disc).collect()).unwrap();
    Game::new(Board::from(&grid), Color::Black)
}

/// Checks an exact answer against `margin_after`, which gives the mover's margin after a move.
fn assert_solved(game: &Game, margin_after: impl Fn(&Game, Color) -> i32) {
    let Some(side) = turn(game) else { return };
    let with_margin = |square| (square, margin_after(&after(game, &[square]), side));
    let expected = Vec::from_iter(legal_moves(game).into_iter().map(with_margin));
    let best = expected.iter().map(|&(_, margin)| margin).max().unwrap();
    for options in [all(), at_level(5, 1)] {
        let solution = solve(game, options);
        assert_eq!((solution.exact, solution.margin), (true, Some(best)), "{game:?}");
        assert!(expected.contains(&(solution.next.unwrap(), best)), "{game:?}");
        assert_eq!(solution.next, solution.line.first().copied());
        assert_line(game, &solution.line, best);
        let listed = Vec::from_iter(solution.options.iter().map(|it| (it.square, it.margin)));
        assert_eq!(listed, if options.all { &expected[..] } else { &[] }, "{game:?}");
    }
}

/// The margin of `side` by a search of its own, with a fresh table.
fn searched(game: &Game, side: Color) -> i32 {
    match solve(game, Options::default()).margin {
        Some(margin) if turn(game) == Some(side) => margin,
        Some(margin) => -margin,
        None => minimax(game, side),
    }
}

#[test]
fn margins_match_minimax_on_every_size() {
    let mut rng = Rng::with_seed(1);
    for (rows, cols) in (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols))) {
        for empties in (1..=8).chain(1..=6) {
            assert_solved(&strewn(rows, cols, empties, &mut rng), minimax);
        }
    }
}

#[test]
fn margins_match_minimax_in_played_games() {
    let mut rng = Rng::with_seed(2);
    for empties in (1..=9).cycle().take(45) {
        assert_solved(&random_game(empties, &mut rng), minimax);
    }
    assert_solved(&opening(4, 4), minimax);
}

/// Minimax is too slow here, so each margin is held to those one move later.
#[test]
fn longer_endings_agree_with_the_endings_that_they_lead_to() {
    let mut rng = Rng::with_seed(3);
    for empties in 9..=16 {
        assert_solved(&random_game(empties, &mut rng), searched);
    }
    for empties in (9..=14).cycle().take(60) {
        assert_solved(&strewn(rng.u32(3..=8), rng.u32(3..=8), empties, &mut rng), searched);
    }
}

#[test]
fn a_finished_game_is_exact_at_every_level_and_has_no_move() {
    for level in 1..=5 {
        let solution = solve(&drawn(&["XX-"]), at_level(level, 0));
        assert_eq!((solution.exact, solution.next, solution.margin), (true, None, None));
    }
}

#[test]
fn the_margin_is_that_of_the_side_that_can_move() {
    let solution = solve(&drawn(&["OX---"]), all());
    assert_eq!((solution.next, solution.margin), (Some(Square::new(0, 2)), Some(5)));
}

#[test]
fn a_draw_shares_an_odd_number_of_empty_squares() {
    assert_eq!(solve(&drawn(&["XO-", "---", "---", "---", "OOO"]), all()).margin, Some(0));
}

#[test]
fn an_early_wipe_out_is_proven() {
    let mut rows = ["--------"; 8];
    rows[3] = "--XO----";
    let solution = solve(&drawn(&rows), all());
    assert_eq!((solution.margin, solution.line), (Some(64), vec![Square::new(3, 4)]));
}

#[test]
fn a_position_with_more_moves_than_any_game_has_gets_one_of_them() {
    let game = drawn(&[
        "--------", "-OOOOOO-", "-OXXXXO-", "-OX-OXO-", "-OXO-XO-", "-OXXXXO-", "-OOOOOO-",
        "--------",
    ]);
    for level in 1..=5 {
        assert!(legal_moves(&game).contains(&solve(&game, at_level(level, 0)).next.unwrap()));
    }
}

#[test]
fn larger_boards_are_refused() {
    for (rows, cols) in [(10, 8), (2, 10), (100, 100)] {
        let refused = reversi::solve(&opening(rows, cols), all(), &mut Budget::unlimited());
        assert_eq!(
            refused,
            Err(boardcheck::solver::Failure::Refused(SolveError::TooLarge(size(rows, cols))))
        );
    }
}

#[test]
fn a_look_ahead_is_never_called_exact_and_is_cheap() {
    let mut rng = Rng::with_seed(4);
    for (empties, level) in [(59, 5), (30, 5), (30, 4), (6, 4), (1, 1)] {
        let game = random_game(empties, &mut rng);
        let options = at_level(level, 0).with_all(true);
        let solution = reversi::solve(&game, options, &mut Budget::new(10_000_000)).unwrap();
        assert!(legal_moves(&game).contains(&solution.next.unwrap()));
        assert_eq!((solution.exact, solution.margin), (false, None));
        assert!(solution.line.is_empty() && solution.options.is_empty());
        assert_eq!(solution.estimate.is_some(), level == 5);
    }
}

#[test]
fn every_move_gets_an_estimate_and_the_next_has_the_highest() {
    let mut rng = Rng::with_seed(8);
    for game in [random_game(50, &mut rng), random_game(30, &mut rng), opening(6, 8)] {
        let solution = solve(&game, all());
        let (squares, margins): (Vec<_>, Vec<_>) =
            solution.estimates.iter().map(|it| (it.square, it.margin)).unzip();
        assert_eq!(squares, legal_moves(&game));
        assert_eq!(solution.estimate, margins.iter().copied().max());
        let next = solution.estimates.iter().find(|it| Some(it.square) == solution.next);
        assert_eq!(solution.estimate, next.map(|it| it.margin));
    }
}

#[test]
fn a_smaller_budget_gives_the_same_answer_or_none() {
    let mut rng = Rng::with_seed(5);
    for (empties, level) in [(6, 5), (12, 5), (15, 5), (40, 4), (40, 5)] {
        let (game, options) = (random_game(empties, &mut rng), at_level(level, 0));
        let mut ample = Budget::unlimited();
        let expected = reversi::solve(&game, options, &mut ample);
        let needed = ample.spent();
        for steps in [0, needed / 2, needed - 1] {
            let cut_short = reversi::solve(&game, options, &mut Budget::new(steps));
            assert_eq!(cut_short, Err(Interrupted::OutOfSteps.into()));
        }
        assert_eq!(reversi::solve(&game, options, &mut Budget::new(needed + 500_000)), expected);
    }
}

#[test]
fn a_long_ending_spends_nothing_of_a_small_budget() {
    let mut budget = Budget::new(12_000_000);
    let cut_short = reversi::solve(&random_game(20, &mut Rng::with_seed(6)), all(), &mut budget);
    assert_eq!((cut_short, budget.spent()), (Err(Interrupted::OutOfSteps.into()), 0));
}

#[test]
fn the_stop_flag_ends_a_search() {
    let (game, stop) = (random_game(22, &mut Rng::with_seed(7)), Arc::new(AtomicBool::new(false)));
    let mut budget = Budget::unlimited().with_stop_flag(Arc::clone(&stop));
    let search = std::thread::spawn(move || reversi::solve(&game, all(), &mut budget));
    stop.store(true, Ordering::Relaxed);
    assert_eq!(search.join().unwrap(), Err(Interrupted::Stopped.into()));
}

#[test]
fn seeds_vary_the_choice_among_equal_moves() {
    for (game, level) in [(opening(4, 4), 5), (opening(8, 8), 4), (opening(8, 8), 1)] {
        let choice = |seed| solve(&game, at_level(level, seed)).next.unwrap();
        let mut chosen = Vec::from_iter((0..24).map(choice));
        assert_eq!(chosen[0], choice(0));
        chosen.sort();
        chosen.dedup();
        assert_eq!(chosen, legal_moves(&game));
    }
}

/// The margin of `side` at the end of a game between it, at `level`, and the level below.
fn duel(mut game: Game, side: Color, level: u8, seed: i64) -> i32 {
    while let Some(turn) = turn(&game) {
        let options = at_level(level - u8::from(turn != side), seed);
        game.play(solve(&game, options).next.unwrap()).unwrap();
    }
    minimax(&game, side)
}

#[test]
fn each_level_beats_the_one_below() {
    for (level, side, seeds) in [(2, 8, 10), (3, 8, 10), (4, 8, 10), (2, 6, 10), (5, 6, 1)] {
        let games = (0..seeds).flat_map(|seed| [(Color::Black, seed), (Color::White, seed)]);
        let result = |(color, seed)| duel(opening(side, side), color, level, seed).signum();
        assert!(games.map(result).sum::<i32>() > 0, "level {level}");
    }
}
