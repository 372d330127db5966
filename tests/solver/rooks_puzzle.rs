use std::collections::HashSet;

use boardcheck::solver::rooks::{Position, Puzzle, PuzzleError, Replay};
use boardcheck::solver::{Budget, Failure, Interrupted, Seed};
use fastrand::Rng;

use crate::place;

fn make(seed: impl Into<Seed>, size: u32, min_moves: Option<u64>) -> Result<Puzzle, PuzzleError> {
    Puzzle::new(seed.into(), size, min_moves, &mut Budget::unlimited()).map_err(|failure| {
        match failure {
            Failure::Refused(error) => error,
            Failure::Interrupted(why) => panic!("{why}"),
        }
    })
}

fn assert_can_be_made(seed: i64, size: u32, min_moves: Option<u64>) {
    let puzzle = make(seed, size, min_moves).unwrap();
    let position = Position::new(puzzle.position.rooks().to_vec()).unwrap();
    let moves = position.min_moves();
    assert_eq!((position.rooks().len(), moves.total()), (size as usize, puzzle.min_moves));
    assert_eq!(puzzle.min_moves, min_moves.unwrap_or(puzzle.min_moves.max(1)));
    assert!(moves.total() == 1 || moves.vertical > 0 && moves.horizontal > 0, "{position:?}");

    let mut replay = Replay::new(position);
    puzzle.solution.iter().for_each(|slide| replay.slide(slide.rook, slide.to).unwrap());
    assert_eq!((replay.distance(), replay.position().min_moves().total()), (puzzle.min_moves, 0));
}

#[test]
fn every_number_of_moves_can_be_made() {
    let mut rng = Rng::with_seed(1);
    for size in 2..=20 {
        for min_moves in (1..=u64::from(size * (size - 1) / 2)).map(Some).chain([None]) {
            assert_can_be_made(rng.i64(..), size, min_moves);
        }
    }
    for size in (30..=500).step_by(47) {
        let most = u64::from(size * (size - 1) / 2);
        for min_moves in [None, Some(1), Some(2), Some(rng.u64(1..most)), Some(most)] {
            assert_can_be_made(rng.i64(..), size, min_moves);
        }
    }
}

#[test]
fn an_error_names_the_argument_at_fault() {
    for size in [0, 1, 501, u32::MAX] {
        assert_eq!(make(1, size, None), Err(PuzzleError::Size));
    }
    for min_moves in [0, 29, u64::MAX] {
        let error = make(1, 8, Some(min_moves)).unwrap_err();
        assert!(matches!(error, PuzzleError::MinMoves { most: 28, .. }), "{error}");
    }
    let hurried = Puzzle::new(1.into(), 500, None, &mut Budget::new(100));
    assert_eq!(hurried, Err(Interrupted::OutOfSteps.into()));
}

#[test]
fn a_year_of_puzzles_differ_and_none_is_trivial() {
    let puzzles: HashSet<_> = (0..365).map(|day| make(day, 8, None).unwrap()).collect();
    assert_eq!(puzzles.len(), 365);
    assert!(puzzles.iter().all(|puzzle| puzzle.min_moves >= 11 && puzzle.solution.len() >= 4));
}

/// A number that changes if any rook or slide does.
fn fingerprint(puzzle: &Puzzle) -> u32 {
    let slides = puzzle.solution.iter().flat_map(|slide| [slide.from, slide.to]);
    let squares = puzzle.position.rooks().iter().copied().chain(slides);
    let numbers = squares.flat_map(|square| [square.row, square.col]);
    numbers.fold(0, |hash: u32, number| hash.wrapping_mul(31).wrapping_add(number))
}

/// These are promised for good. If this test fails, undo the change to the generator or the plan.
#[test]
fn a_seed_keeps_its_puzzle() {
    let puzzle = make("2027-01-01", 8, None).unwrap();
    let rooks = Vec::from_iter(puzzle.position.rooks().iter().copied().map(place));
    assert_eq!(rooks, [(3, 1), (4, 2), (5, 0), (5, 4), (5, 6), (6, 4), (7, 2), (7, 6)]);

    let requests =
        [(3, Some(3)), (8, None), (8, Some(1)), (8, Some(28)), (500, None), (500, Some(124_750))];
    let fingerprints = requests.map(|(size, min_moves)| {
        (0..10).fold(0, |all, seed| all ^ fingerprint(&make(seed, size, min_moves).unwrap()))
    });
    assert_eq!(
        fingerprints,
        [1505712308, 1736459206, 2940932356, 754811280, 1425595664, 1738387348]
    );
}
