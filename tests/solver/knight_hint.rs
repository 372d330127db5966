use boardcheck::solver::knight::{self, Board, Hint, Impossible, Outcome, Rules};
use boardcheck::solver::{Budget, Interrupted, Size, Square};
use fastrand::Rng;

use crate::knight_solve::slow_has_tour;
use crate::{Place, is_leap, place, places, size, wander};

/// Asks for a hint, and checks any tour that comes with it.
fn hint(board: &Board, path: &[Place], rules: Rules) -> Hint {
    let hint = knight::hint(board, path.iter().copied(), rules, &mut Budget::unlimited()).unwrap();
    if let Outcome::Found(tour) = &hint.outcome {
        let verdict = knight::check_path(board, tour.iter().copied(), rules);
        assert_eq!((verdict.fault, Some(verdict.closed)), (None, hint.closed));
        assert_eq!(Vec::from_iter(tour[..path.len()].iter().copied().map(place)), path);
    }
    hint
}

fn is_dead_end(hint: &Hint) -> bool {
    matches!(hint.outcome, Outcome::Impossible(Impossible::DeadEnd(_)))
}

#[test]
fn the_next_square_follows_those_given() {
    let board = Board::new(size(6, 6));
    let Outcome::Found(tour) = hint(&board, &[], Rules::CLOSED).outcome else { panic!() };
    let path = Vec::from_iter(tour.iter().copied().map(place));
    for given in 0..=path.len() {
        let hint = hint(&board, &path[..given], Rules::CLOSED);
        let Outcome::Found(tour) = hint.outcome else { panic!("{given} squares of a tour") };
        assert_eq!((hint.next, hint.keep), (tour.get(given).copied(), None));
    }
    let from_start = hint(&board, &[], Rules::OPEN.starting_on(Square::new(2, 2)));
    assert!(is_leap((2, 2), place(from_start.next.unwrap())));
}

#[test]
fn what_to_keep_agrees_with_trying_everything() {
    let (mut rng, mut kept) = (Rng::with_seed(1), [0, 0]);
    for _ in 0..1500 {
        let size = rng.choice([size(3, 4), size(4, 5), size(3, 7), size(5, 5)]).unwrap();
        let squares = match size.area() < 25 && rng.bool() {
            true => places(size),
            false => wander(&places(size), rng.usize(8..=18), &mut rng),
        };
        let holes = places(size).into_iter().filter(|at| !squares.contains(at));
        let board = Board::with_holes(size, holes).unwrap();
        let (path, closed) = (wander(&squares, rng.usize(2..14), &mut rng), rng.u8(..3) == 0);
        let hint = hint(&board, &path, if closed { Rules::CLOSED } else { Rules::OPEN });
        let longest = || (1..path.len()).rfind(|&n| slow_has_tour(&squares, &path[..n], closed));
        let expected = is_dead_end(&hint).then(|| longest().unwrap_or(0));
        assert_eq!(hint.keep, expected, "{path:?} on {squares:?}, closed: {closed}");
        if let Some(keep) = hint.keep {
            kept[usize::from(keep > 0)] += 1;
        }
    }
    assert!(kept[0] > 100 && kept[1] > 100, "{kept:?} keep nothing and something");
}

#[test]
fn a_budget_decides_only_whether_there_is_a_hint() {
    let (mut rng, board, mut interrupted) = (Rng::with_seed(2), Board::new(size(8, 8)), 0);
    for _ in 0..300 {
        let path = wander(&places(board.size()), rng.usize(..40), &mut rng);
        let mut budget = Budget::new(rng.u64(..20_000));
        match knight::hint(&board, path.iter().copied(), Rules::OPEN, &mut budget) {
            Ok(answer) => assert_eq!(answer, hint(&board, &path, Rules::OPEN)),
            Err(why) => interrupted += usize::from(why == Interrupted::OutOfSteps.into()),
        }
    }
    assert!((30..270).contains(&interrupted), "{interrupted} ran out");
}

fn is_inner(size: Size, (row, col): Place) -> bool {
    matches!(if size.rows() == 4 { row } else { col }, 1 | 2)
}

/// Up to `more` random moves after `path`, of which none crosses between the inner lines early.
fn stray(size: Size, mut path: Vec<Place>, more: usize, rng: &mut Rng) -> Vec<Place> {
    for _ in 0..more {
        let is_next = |&to: &Place| match path.last() {
            None => !is_inner(size, to),
            Some(&at) => {
                let is_crossing = is_inner(size, at) && is_inner(size, to);
                is_leap(at, to)
                    && !path.contains(&to)
                    && is_crossing == (2 * path.len() == size.area())
            }
        };
        path.extend(rng.choice(Vec::from_iter(places(size).into_iter().filter(is_next))));
    }
    path
}

/// A board four wide, with a path that follows some tour for a while and then strays.
fn path_on_a_strip(length: u32, rng: &mut Rng) -> (Board, Vec<Place>) {
    let size = if rng.bool() { size(4, length) } else { size(length, 4) };
    let (board, opening) = (Board::new(size), stray(size, vec![], rng.usize(2..12), rng));
    let Outcome::Found(tour) = hint(&board, &opening, Rules::OPEN).outcome else {
        return (board, opening);
    };
    let prefix = Vec::from_iter(tour[..rng.usize(2..tour.len())].iter().copied().map(place));
    assert!(hint(&board, &prefix, Rules::OPEN).next.is_some(), "{prefix:?} on {size}");
    (board, stray(size, prefix, rng.usize(..5), rng))
}

#[test]
fn every_path_on_a_board_four_wide_is_decided() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let (board, mut path) = path_on_a_strip(rng.u32(5..=50), &mut rng);
        if rng.u8(..4) == 0 {
            path = wander(&places(board.size()), rng.usize(2..7), &mut rng);
        }
        let hint = hint(&board, &path, Rules::OPEN);
        assert_ne!(hint.outcome, Outcome::Unknown, "{path:?} on {}", board.size());
        assert_eq!(hint.keep.is_some(), is_dead_end(&hint));
    }
    let crossed = hint(&Board::new(size(4, 12)), &[(3, 0), (1, 1), (2, 3)], Rules::OPEN);
    assert!(is_dead_end(&crossed) && crossed.keep.is_some());
}

/// The same squares beside a line of holes go to the general search, which knows nothing of halves.
#[test]
fn boards_four_wide_agree_with_the_general_search() {
    let (mut rng, mut outcomes) = (Rng::with_seed(4), [0, 0]);
    for _ in 0..1500 {
        let (board, path) = path_on_a_strip(rng.u32(5..=9), &mut rng);
        let wider = size(board.size().rows() + 1, board.size().cols());
        let holes = wider.squares().filter(|&at| !board.contains(at));
        let general = Board::with_holes(wider, holes).unwrap();
        let found =
            match knight::hint(&general, path.clone(), Rules::OPEN, &mut Budget::new(1 << 20))
                .map_or(Outcome::Unknown, |hint| hint.outcome)
            {
                Outcome::Unknown => continue,
                outcome => matches!(outcome, Outcome::Found(_)),
            };
        let outcome = hint(&board, &path, Rules::OPEN).outcome;
        assert_eq!(matches!(outcome, Outcome::Found(_)), found, "{path:?} on {}", board.size());
        outcomes[usize::from(found)] += 1;
    }
    assert!(outcomes[0] > 300 && outcomes[1] > 300, "{outcomes:?} are impossible and found");
}
