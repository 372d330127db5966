use std::collections::HashSet;

use boardcheck::solver::knight::{self, Difficulty, Puzzle, PuzzleError, Rules};
use boardcheck::solver::{Budget, Failure, Interrupted, Seed, Size};
use fastrand::Rng;

use crate::{Place, is_leap, place, size};

fn make(
    seed: impl Into<Seed>,
    size: Size,
    squares: Option<usize>,
    difficulty: Option<Difficulty>,
) -> Result<Puzzle, PuzzleError> {
    Puzzle::new(seed.into(), size, squares, difficulty, &mut Budget::unlimited()).map_err(
        |failure| match failure {
            Failure::Refused(error) => error,
            Failure::Interrupted(why) => panic!("{why}"),
        },
    )
}

fn slow_difficulty(puzzle: &Puzzle) -> Difficulty {
    let mut free = Vec::from_iter(puzzle.solution[1..].iter().copied().map(place));
    let mut at = place(puzzle.start);
    while !free.is_empty() {
        let exits = |from: Place| free.iter().copied().filter(move |&to| is_leap(from, to));
        let Some(next) = exits(at).min_by_key(|&to| (exits(to).count(), to)) else {
            return Difficulty::Hard;
        };
        free.retain(|&square| square != next);
        at = next;
    }
    Difficulty::Easy
}

fn assert_can_be_made(seed: i64, size: Size, squares: usize, difficulty: Option<Difficulty>) {
    let request = format!("{seed}: {squares} squares of {size}, {difficulty:?}");
    let puzzle = make(seed, size, Some(squares), difficulty).expect(&request);
    let rules = Rules::OPEN.starting_on(puzzle.start);
    let verdict = knight::check_path(&puzzle.board(), puzzle.solution.clone(), rules);
    assert_eq!((verdict.fault, verdict.visited), (None, squares), "{request}");
    assert_eq!(puzzle.difficulty, slow_difficulty(&puzzle), "{request}");
    assert_eq!(puzzle.difficulty, difficulty.unwrap_or(puzzle.difficulty), "{request}");
}

#[test]
fn both_difficulties_can_be_made_for_half_to_nine_tenths() {
    let mut rng = Rng::with_seed(1);
    for size in (5..=12).flat_map(|rows| (5..=12).map(move |cols| size(rows, cols))) {
        let (least, most) = (size.area().div_ceil(2), size.area() * 9 / 10);
        for squares in [least, rng.usize(least..most), most] {
            assert_can_be_made(rng.i64(..), size, squares, Some(Difficulty::Easy));
            assert_can_be_made(rng.i64(..), size, squares, Some(Difficulty::Hard));
        }
    }
}

#[test]
fn every_board_has_puzzles_up_to_the_length_that_its_error_names() {
    let mut rng = Rng::with_seed(2);
    for size in Puzzle::SIDES.flat_map(|rows| Puzzle::SIDES.map(move |cols| size(rows, cols))) {
        let Err(PuzzleError::Squares { most, .. }) = make(1, size, Some(1), None) else {
            panic!("one square of {size} is solved already")
        };
        assert!(matches!(make(1, size, Some(most + 1), None), Err(PuzzleError::Squares { .. })));
        assert_can_be_made(rng.i64(..), size, most, None);
        assert_can_be_made(rng.i64(..), size, rng.usize(2..most), None);
    }
}

#[test]
fn an_error_names_the_argument_at_fault() {
    assert_eq!(make(1, size(2, 8), None, None), Err(PuzzleError::Rows));
    assert_eq!(make(1, size(8, 27), None, None), Err(PuzzleError::Cols));
    let too_many = make(1, size(4, 4), Some(16), None).unwrap_err();
    assert!(too_many.to_string().contains("from 2 to 15 squares"));
    let ring = make(1, size(3, 3), None, Some(Difficulty::Hard));
    assert!(matches!(ring, Err(PuzzleError::Difficulty { squares: 6, .. })));
    let hurried = Puzzle::new(1.into(), size(8, 8), None, None, &mut Budget::new(100));
    assert_eq!(hurried, Err(Interrupted::OutOfSteps.into()));
}

#[test]
fn a_year_of_puzzles_differ_and_have_holes_everywhere() {
    for difficulty in [None, Some(Difficulty::Easy), Some(Difficulty::Hard)] {
        let holes = (0..365).map(|day| make(day, size(8, 8), None, difficulty).unwrap().holes);
        let boards: HashSet<_> = holes.collect();
        assert_eq!(boards.len(), 365);
        for square in size(8, 8).squares() {
            let days = boards.iter().filter(|holes| holes.contains(&square)).count();
            assert!((25..270).contains(&days), "{square} is a hole on {days} days");
        }
    }
}

/// A number that changes if any square of the solution does.
fn fingerprint(puzzle: &Puzzle) -> u32 {
    let numbers = puzzle.solution.iter().flat_map(|square| [square.row, square.col]);
    numbers.fold(0, |hash: u32, number| hash.wrapping_mul(31).wrapping_add(number))
}

/// These are promised for good. If this test fails, undo the change to the generator.
#[test]
fn a_seed_keeps_its_puzzle() {
    let puzzle = make("2027-01-01", size(5, 5), None, Some(Difficulty::Hard)).unwrap();
    let path = Vec::from_iter(puzzle.solution.iter().copied().map(place));
    assert_eq!(
        path,
        [
            (1, 4),
            (0, 2),
            (1, 0),
            (3, 1),
            (4, 3),
            (2, 4),
            (0, 3),
            (1, 1),
            (3, 0),
            (2, 2),
            (3, 4),
            (4, 2),
            (2, 1),
            (4, 0),
            (3, 2),
            (4, 4),
            (2, 3),
            (0, 4)
        ]
    );

    let (easy, hard) = (Some(Difficulty::Easy), Some(Difficulty::Hard));
    let requests = [
        (size(8, 8), None, None),
        (size(8, 8), None, easy),
        (size(8, 8), None, hard),
        (size(5, 5), Some(22), hard),
        (size(12, 7), Some(42), easy),
        (size(12, 12), Some(144), hard),
        (size(4, 26), Some(104), None),
        (size(26, 3), Some(78), None),
        (size(26, 26), None, None),
    ];
    let fingerprints = requests.map(|(size, squares, difficulty)| {
        let puzzles = (0..10).map(|seed| make(seed, size, squares, difficulty).unwrap());
        puzzles.fold(0, |all, puzzle| all ^ fingerprint(&puzzle))
    });
    assert_eq!(
        fingerprints,
        [
            2039626062, 309287708, 3522504450, 1278321592, 2940838922, 2778163200, 3125897216,
            3771623424, 1160504588
        ]
    );
}
