use boardcheck::solver::knight::{self, Board, Impossible, Outcome, Rules};
use boardcheck::solver::{Budget, Size};
use fastrand::Rng;

use crate::{Place, is_leap, place, places, size, wander};

/// Solves, and checks any tour that comes of it.
fn solve(board: &Board, path: &[Place], closed: bool) -> Outcome {
    let rules = if closed { Rules::CLOSED } else { Rules::OPEN };
    let outcome =
        knight::hint(board, path.iter().copied(), rules, &mut Budget::unlimited()).unwrap().outcome;
    if let Outcome::Found(tour) = &outcome {
        assert_eq!(knight::check_path(board, tour.iter().copied(), rules).fault, None);
        assert_eq!(tour.len(), board.square_count());
        assert_eq!(Vec::from_iter(tour[..path.len()].iter().copied().map(place)), path);
    }
    outcome
}

fn has_tour(board: &Board, path: &[Place], closed: bool) -> bool {
    let outcome = solve(board, path, closed);
    assert_ne!(outcome, Outcome::Unknown, "{path:?} on {board:?}");
    matches!(outcome, Outcome::Found(_))
}

/// Tries every way to finish `path` over the `free` squares, and counts up to `enough` of them.
fn count_tours(path: &mut Vec<Place>, free: &mut [Place], closed: bool, enough: usize) -> usize {
    if free.is_empty() {
        return usize::from(!closed || is_leap(path[0], path[path.len() - 1]));
    }
    let mut count = 0;
    for index in 0..free.len() {
        if count < enough && path.last().is_none_or(|&at| is_leap(at, free[index])) {
            free.swap(0, index);
            path.push(free[0]);
            count += count_tours(path, &mut free[1..], closed, enough - count);
            path.pop();
            free.swap(0, index);
        }
    }
    count
}

pub(crate) fn slow_has_tour(squares: &[Place], path: &[Place], closed: bool) -> bool {
    let mut free = Vec::from_iter(squares.iter().copied().filter(|at| !path.contains(at)));
    count_tours(&mut path.to_vec(), &mut free, closed, 1) == 1
}

/// Schwenk's theorem, and its counterpart for open tours.
fn theory_allows(size: Size, (row, col): Place, closed: bool) -> bool {
    let (m, n) = (size.rows(), size.cols());
    if m > n {
        return theory_allows(crate::size(n, m), (col, row), closed);
    }
    match (m, n) {
        (1, 1) => !closed,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        (4, _) | (3, 4 | 8) if closed => false,
        _ if m * n % 2 == 1 && (closed || (row + col) % 2 == 1) => false,
        (4, _) => row == 0 || row == 3,
        (3, 4) => col == 0 || col == 3,
        (3, 7) => (row, col) != (1, 3),
        (3, 8) => (row, col) != (1, 2) && (row, col) != (1, 5),
        _ => true,
    }
}

fn assert_every_start_obeys_the_theory(size: Size) {
    let board = Board::new(size);
    for closed in [false, true] {
        let allowed = places(size).into_iter().filter(|&start| theory_allows(size, start, closed));
        let solved = places(size).into_iter().filter(|&start| has_tour(&board, &[start], closed));
        assert_eq!(Vec::from_iter(solved), Vec::from_iter(allowed), "{size}, closed: {closed}");
        assert_eq!(has_tour(&board, &[], closed), theory_allows(size, (0, 0), closed));
    }
}

/// Sides up to 17 have every length of core band, alone and with a band before or after it.
#[test]
fn every_start_on_small_boards_obeys_the_theory() {
    for (rows, cols) in (1..=17).flat_map(|rows| (1..=17).map(move |cols| (rows, cols))) {
        assert_every_start_obeys_the_theory(size(rows, cols));
    }
}

#[test]
fn every_start_on_strips_obeys_the_theory() {
    for (width, length) in (3..=5).flat_map(|width| (18..=29).map(move |length| (width, length))) {
        assert_every_start_obeys_the_theory(size(width, length));
        assert_every_start_obeys_the_theory(size(length, width));
    }
}

#[test]
fn random_starts_on_large_boards_obey_the_theory() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..300 {
        let sides = [rng.u32(3..8), rng.u32(18..80), rng.u32(18..80), rng.u32(80..400)];
        let size = size(rng.choice(sides).unwrap(), rng.choice(sides).unwrap());
        let start = (rng.u32(..size.rows()).into(), rng.u32(..size.cols()).into());
        let closed = rng.bool();
        let expected = theory_allows(size, start, closed);
        assert_eq!(has_tour(&Board::new(size), &[start], closed), expected, "{start:?} of {size}");
    }
}

#[test]
fn the_theory_agrees_with_trying_everything() {
    for size in places(size(4, 8)).into_iter().map(|(m, n)| size(m as u32 + 1, n as u32 + 1)) {
        for start in places(size).into_iter().filter(|_| size.area() <= 24) {
            for closed in [false, true] {
                let found = slow_has_tour(&places(size), &[start], closed);
                assert_eq!(found, theory_allows(size, start, closed), "{start:?} of {size}");
            }
        }
    }
}

/// Counts the tours that begin with `path`, going on only where the solver sees a way. One wrong
/// "impossible" would lose some.
fn count_by_hints(board: &Board, path: &mut Vec<Place>, closed: bool) -> usize {
    if !has_tour(board, path, closed) {
        return 0;
    }
    let mut count = usize::from(path.len() == board.square_count());
    for next in places(board.size()) {
        if !path.contains(&next) && path.last().is_none_or(|&at| is_leap(at, next)) {
            path.push(next);
            count += count_by_hints(board, path, closed);
            path.pop();
        }
    }
    count
}

/// OEIS A118067, A079137 and A165134; a closed tour from one square counts in both directions.
#[test]
fn following_the_solver_finds_the_published_number_of_tours() {
    let open = [(3, 4, 16), (3, 7, 104), (3, 8, 792), (4, 5, 164), (4, 6, 1488), (5, 5, 1728)];
    for (rows, cols, count) in open {
        assert_eq!(count_by_hints(&Board::new(size(rows, cols)), &mut vec![], false), count);
    }
    for (rows, cols, count) in [(3, 10, 2 * 16), (5, 6, 2 * 8)] {
        assert_eq!(count_by_hints(&Board::new(size(rows, cols)), &mut vec![(0, 0)], true), count);
    }
}

#[test]
fn boards_with_holes_agree_with_trying_everything() {
    let (mut rng, mut found) = (Rng::with_seed(2), 0);
    for _ in 0..3000 {
        let size = size(rng.u32(3..=5), rng.u32(3..=6));
        // Around a path, so that many have a tour.
        let mut squares = wander(&places(size), rng.usize(1..=17), &mut rng);
        let extra = rng.choice(places(size)).filter(|at| rng.bool() && !squares.contains(at));
        squares.extend(extra);
        let holes = places(size).into_iter().filter(|at| !squares.contains(at));
        let board = Board::with_holes(size, holes).unwrap();
        let (path, closed) = (wander(&squares, rng.usize(..4), &mut rng), rng.u8(..4) == 0);
        let expected = slow_has_tour(&squares, &path, closed);
        assert_eq!(has_tour(&board, &path, closed), expected, "{path:?} on {squares:?}");
        found += usize::from(expected);
    }
    assert!((500..2500).contains(&found), "{found} have a tour");
}

#[test]
fn the_last_22_squares_of_a_chessboard_agree_with_trying_everything() {
    let (mut rng, board) = (Rng::with_seed(3), Board::new(size(8, 8)));
    let squares = places(board.size());
    for _ in 0..1000 {
        let opening = wander(&squares, rng.usize(1..8), &mut rng);
        let Outcome::Found(tour) = solve(&board, &opening, false) else { continue };
        let mut path = Vec::from_iter(tour[..rng.usize(42..60)].iter().copied().map(place));
        let turns =
            squares.iter().filter(|&&at| is_leap(path[path.len() - 1], at) && !path.contains(&at));
        path.push(*rng.choice(Vec::from_iter(turns)).unwrap());
        let closed = rng.bool();
        assert_eq!(has_tour(&board, &path, closed), slow_has_tour(&squares, &path, closed));
    }
}

#[test]
fn random_paths_on_a_chessboard_are_decided() {
    let (mut rng, board) = (Rng::with_seed(4), Board::new(size(8, 8)));
    let paths = (0..3000).map(|_| wander(&places(board.size()), rng.usize(2..40), &mut rng));
    let unknown = paths.filter(|path| solve(&board, path, path.len() % 3 == 0) == Outcome::Unknown);
    assert!(unknown.count() <= 3);
}

#[test]
fn a_budget_decides_only_whether_there_is_an_answer() {
    let (mut rng, board) = (Rng::with_seed(5), Board::with_holes(size(7, 7), [(3, 3)]).unwrap());
    let squares = Vec::from_iter(places(board.size()).into_iter().filter(|&at| at != (3, 3)));
    let mut unknown = 0;
    for _ in 0..300 {
        let path = wander(&squares, rng.usize(..12), &mut rng);
        let mut budget = Budget::new(rng.u64(..6000));
        match knight::hint(&board, path.iter().copied(), Rules::OPEN, &mut budget) {
            Err(_) => unknown += 1,
            Ok(hint) => assert_eq!(hint.outcome, solve(&board, &path, false)),
        }
    }
    assert!((1..300).contains(&unknown), "{unknown} ran out");
}

#[test]
fn a_dead_end_is_seen_while_moves_remain() {
    // Both ways into the corner [0, 0] are taken.
    let (board, path) = (Board::new(size(8, 8)), [(1, 2), (3, 3), (2, 1), (4, 2)]);
    assert!(matches!(solve(&board, &path, false), Outcome::Impossible(Impossible::DeadEnd(_))));
    assert_eq!(knight::check_path(&board, path, Rules::OPEN).next_squares.unwrap().len(), 7);
}
