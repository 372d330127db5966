use std::collections::BTreeMap;

use boardcheck::solver::Grid;
use boardcheck::solver::reversi::{Board, Color, Fault, Game, Status};
use fastrand::Rng;

use crate::{Place, place, places, size};

const SIDES: [Color; 2] = [Color::Black, Color::White];

/// Every square of a board, with its disc.
type Discs = BTreeMap<Place, Option<Color>>;

fn discs(board: &Board) -> Discs {
    board.size().squares().map(|square| (place(square), board.disc(square))).collect()
}

/// The definition: tries every line of three or more squares from `at`, clockwise from north.
fn slow_lines(discs: &Discs, at: Place, color: Color) -> Vec<(Vec<Place>, Place)> {
    let compass = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
    let holds = |place: &Place, color| discs.get(place) == Some(&Some(color));
    let mut lines = Vec::new();
    for (down, right) in compass.into_iter().filter(|_| discs.get(&at) == Some(&None)) {
        let along = |distance: i64| (at.0 + down * distance, at.1 + right * distance);
        for length in (2..).take_while(|&length| discs.contains_key(&along(length))) {
            let between: Vec<_> = (1..length).map(along).collect();
            if holds(&along(length), color) && between.iter().all(|at| holds(at, color.opponent()))
            {
                lines.push((between, along(length)));
            }
        }
    }
    lines
}

fn slow_moves(discs: &Discs, color: Color) -> Vec<Place> {
    discs.keys().copied().filter(|&at| !slow_lines(discs, at, color).is_empty()).collect()
}

fn random_board(longest_side: u32, rng: &mut Rng) -> Board {
    let size = size(rng.u32(1..=longest_side), rng.u32(1..=longest_side));
    let emptiness = rng.f32();
    let cells = size.squares().map(|_| rng.choice(SIDES).filter(|_| rng.f32() > emptiness));
    Board::from(&Grid::new(size.cols() as usize, cells.collect()).unwrap())
}

#[test]
fn every_square_is_judged_by_the_definition() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..400 {
        let (board, color) = (random_board(10, &mut rng), rng.choice(SIDES).unwrap());
        let discs = discs(&board);
        let with_rim = places(size(12, 12)).into_iter().map(|(row, col)| (row - 1, col - 1));
        for at in with_rim {
            let (flips, ends): (Vec<_>, Vec<_>) = slow_lines(&discs, at, color).into_iter().unzip();
            match (board.check(at, color), discs.get(&at)) {
                (Ok(legal), _) if !ends.is_empty() => {
                    assert_eq!(Vec::from_iter(legal.flips().map(place)), flips.concat());
                    assert_eq!(Vec::from_iter(legal.lines().map(|line| place(line.end))), ends);
                }
                (Err(Fault::OffBoard { .. }), None)
                | (Err(Fault::Occupied { .. }), Some(Some(_))) => {}
                (Err(Fault::NoGoodLine { .. }), Some(None)) if ends.is_empty() => {}
                (verdict, _) => panic!("{color} on {at:?} of {discs:?}: {verdict:?}"),
            }
        }
    }
}

#[test]
fn the_generator_agrees_with_the_check_on_every_square() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let board = random_board(26, &mut rng);
        for color in SIDES {
            let checked = board.size().squares().filter_map(|at| board.check(at, color).ok());
            assert_eq!(Vec::from_iter(board.moves(color)), Vec::from_iter(checked));
        }
    }
}

#[test]
fn random_games_pass_and_end_by_the_rules() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..500 {
        let (board, mut next) = (random_board(6, &mut rng), rng.choice(SIDES).unwrap());
        let (mut expected, mut game) = (discs(&board), Game::new(board, next));
        while let Some(turn) = [next, next.opponent()]
            .into_iter()
            .find(|&side| !slow_moves(&expected, side).is_empty())
        {
            let playing = Status::Playing { turn, passed: turn != next };
            assert_eq!(game.status(), playing);
            if rng.bool() {
                assert_eq!(game.pass().is_ok(), turn != next);
                assert!(game.pass().is_err() && game.play((-1, 0)).is_err());
                assert_eq!(game.status(), playing);
            }
            let at = rng.choice(slow_moves(&expected, turn)).unwrap();
            let flips = slow_lines(&expected, at, turn).into_iter().flat_map(|(flips, _)| flips);
            expected.extend(flips.chain([at]).map(|at| (at, Some(turn))));
            assert_eq!(game.play(at).unwrap().color(), turn);
            assert_eq!(discs(game.board()), expected);
            next = turn.opponent();
        }
        let count = |disc| expected.values().filter(|&&held| held == disc).count();
        let (black, white, empty) = (count(Some(SIDES[0])), count(Some(SIDES[1])), count(None));
        let (winner, black, white) = match black as i64 - white as i64 {
            1.. => (Some(Color::Black), black + empty, white),
            0 => (None, black + empty / 2, white + empty / 2),
            _ => (Some(Color::White), black, white + empty),
        };
        assert_eq!(game.status(), Status::Over { winner, black, white });
        assert_eq!((game.pass(), game.play((0, 0))), (Ok(()), Err(Fault::GameOver)));
    }
}

/// The positions `depth` plies on. A pass uses a ply, and a finished game is one leaf.
fn leaves(game: &Game, depth: usize) -> usize {
    let Status::Playing { turn, passed } = game.status() else { return 1 };
    let play = |square| {
        let mut game = game.clone();
        game.play(square).unwrap();
        game
    };
    let moves = game.board().moves(turn);
    match depth.saturating_sub(passed.into()) {
        0 => 1,
        1 => moves.count(),
        depth => moves.map(|legal| leaves(&play(legal.square()), depth - 1)).sum(),
    }
}

/// Depth 9 is the first with passes.
#[test]
fn the_opening_has_the_published_counts() {
    let game = Game::new(Board::opening(size(8, 8)).unwrap(), Color::Black);
    let counts = Vec::from_iter((1..=9).map(|depth| leaves(&game, depth)));
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288]);
}
