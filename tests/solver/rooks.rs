use std::collections::{HashMap, VecDeque};

use boardcheck::solver::Square;
use boardcheck::solver::rooks::{Fault, Position, Replay, SetupError};
use fastrand::Rng;

use crate::{Place, place, places, size};

fn random_position(count: u32, rng: &mut Rng) -> Position {
    // Crowding the rooks into a corner puts more of them in each other's way.
    let side = rng.u32(count.isqrt() + 1..=count + 1).min(count);
    let mut squares: Vec<_> = size(side, side).squares().collect();
    rng.shuffle(&mut squares);
    Position::new(squares[..count as usize].to_vec()).unwrap()
}

fn is_peaceful(rooks: &[Place]) -> bool {
    let has_a_rook =
        |line| rooks.iter().any(|at| at.0 == line) && rooks.iter().any(|at| at.1 == line);
    (0..rooks.len() as i64).all(has_a_rook)
}

/// The distance to peace of every position of `count` rooks, by breadth-first search from peace.
fn distances(count: u32) -> HashMap<Vec<Place>, u64> {
    let board = places(size(count, count));
    let mut sets = vec![vec![]];
    for _ in 0..count {
        let grow = |set: Vec<Place>| {
            let later = board.iter().filter(|&at| Some(at) > set.last());
            Vec::from_iter(later.map(|&at| [&set[..], &[at]].concat()))
        };
        sets = sets.into_iter().flat_map(grow).collect();
    }
    let mut queue: VecDeque<_> = sets.into_iter().filter(|set| is_peaceful(set)).collect();
    let mut distances: HashMap<_, _> = queue.iter().map(|set| (set.clone(), 0)).collect();
    while let Some(set) = queue.pop_front() {
        for (rook, &(row, col)) in set.iter().enumerate() {
            for to in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)] {
                let mut next = set.clone();
                next[rook] = to;
                next.sort();
                if board.contains(&to) && !set.contains(&to) && !distances.contains_key(&next) {
                    distances.insert(next.clone(), distances[&set] + 1);
                    queue.push_back(next);
                }
            }
        }
    }
    distances
}

/// Slides a rook one square at a time. Gives the squares travelled, or the first rook in the way.
fn slow_slide(rooks: &mut [Place], rook: usize, to: Place) -> Result<u64, Place> {
    let (mut at, mut distance) = (rooks[rook], 0);
    while at != to {
        at = (at.0 + (to.0 - at.0).signum(), at.1 + (to.1 - at.1).signum());
        distance += 1;
        if rooks.contains(&at) {
            return Err(at);
        }
    }
    rooks[rook] = to;
    Ok(distance)
}

fn assert_plan_is_shortest_and_clear(position: &Position) {
    let (mut rooks, plan) = (rooks_of(position), position.plan());
    let mut distance = 0;
    for slide in &plan {
        assert_eq!(rooks[slide.rook], place(slide.from));
        assert_ne!(slide.from.row == slide.to.row, slide.from.col == slide.to.col);
        distance += slow_slide(&mut rooks, slide.rook, place(slide.to)).unwrap();
    }
    assert!(is_peaceful(&rooks) && plan.len() <= 2 * rooks.len(), "{position:?}");
    assert_eq!(distance, position.min_moves().total());
}

fn rooks_of(position: &Position) -> Vec<Place> {
    position.rooks().iter().copied().map(place).collect()
}

#[test]
fn every_small_position_takes_what_a_breadth_first_search_finds() {
    let (mut rng, mut tried) = (Rng::with_seed(1), 0);
    for count in 1..=5 {
        let mut distances = Vec::from_iter(distances(count));
        distances.sort();
        for (mut rooks, distance) in distances {
            rng.shuffle(&mut rooks);
            let squares = rooks.iter().map(|&at| size(count, count).locate(at).unwrap());
            let position = Position::new(squares).unwrap();
            assert_eq!(position.min_moves().total(), distance, "{rooks:?}");
            assert_plan_is_shortest_and_clear(&position);
            tried += 1;
        }
    }
    assert_eq!(tried, 55_041);
}

#[test]
fn plans_for_larger_boards_are_shortest_and_clear() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..300 {
        assert_plan_is_shortest_and_clear(&random_position(rng.u32(6..60), &mut rng));
    }
}

#[test]
fn a_count_may_need_more_than_32_bits() {
    let column = Position::new((0..100_000).map(|row| Square::new(row, 0))).unwrap();
    let moves = column.min_moves();
    assert_eq!((moves.vertical, moves.horizontal), (0, 4_999_950_000));
}

#[test]
fn the_first_rook_on_a_taken_square_is_found() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let count = rng.u32(1..150);
        let rooks =
            Vec::from_iter((0..count).map(|_| Square::new(rng.u32(..count), rng.u32(..count))));
        let earlier =
            |rook: usize| Some((rook, rooks[..rook].iter().position(|&at| at == rooks[rook])?));
        let found = match Position::new(rooks.clone()) {
            Ok(_) => None,
            Err(SetupError::Shared { rook, earlier, .. }) => Some((rook, earlier)),
            Err(other) => panic!("{other}"),
        };
        assert_eq!(found, (0..rooks.len()).find_map(earlier));
    }
}

#[test]
fn a_replay_agrees_with_sliding_square_by_square() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let count = rng.u32(1..9);
        let position = random_position(count, &mut rng);
        let (mut rooks, mut replay, mut distance) = (rooks_of(&position), Replay::new(position), 0);
        for _ in 0..60 {
            let rook = rng.usize(..=rooks.len());
            let from = rooks.get(rook).copied();
            let (row, col) = from.unwrap_or_default();
            let mut line = |kept| if rng.bool() { kept } else { rng.i64(-1..=count.into()) };
            let to = (line(row), line(col));
            let is_on_board = size(count, count).locate(to).is_some();
            let is_straight = (row == to.0) != (col == to.1);
            match (replay.slide(rook, to), from.is_some(), is_on_board, is_straight) {
                (Err(Fault::NoSuchRook { .. }), false, _, _)
                | (Err(Fault::OffBoard { .. }), true, false, _)
                | (Err(Fault::NotStraight { .. }), true, true, false) => {}
                (Err(Fault::Blocked { blocker, .. }), true, true, true) => {
                    assert_eq!(slow_slide(&mut rooks, rook, to), Err(place(blocker)));
                }
                (Ok(()), true, true, true) => distance += slow_slide(&mut rooks, rook, to).unwrap(),
                (verdict, ..) => panic!("rook {rook} of {rooks:?} to {to:?}: {verdict:?}"),
            }
            assert_eq!((rooks_of(replay.position()), replay.distance()), (rooks.clone(), distance));
            assert_eq!(replay.rook_at(to), rooks.iter().position(|&at| at == to));
        }
    }
}

#[test]
fn a_line_may_hold_more_rooks_than_a_byte_counts() {
    for crowd in [255, 256, 257, 512] {
        // The crowd is in row 0, and leaves the rows after it empty.
        let rooks = (0..600).map(|col| Square::new(if col < crowd { 0 } else { col }, col));
        let moves = Position::new(rooks).unwrap().min_moves();
        assert_eq!((moves.vertical, moves.horizontal), (u64::from(crowd * (crowd - 1) / 2), 0));
    }
}

#[test]
fn a_taken_square_is_found_among_many_rooks() {
    let mut rng = Rng::with_seed(5);
    for width in [1, 7, 150, 20_000] {
        let mut rooks = Vec::from_iter((0..20_000).map(|n| Square::new(n / width, n % width)));
        rng.shuffle(&mut rooks);
        assert!(Position::new(rooks.clone()).is_ok());
        (rooks[19_000], rooks[15_000]) = (rooks[3], rooks[14_000]);
        let found = Position::new(rooks);
        assert!(matches!(found, Err(SetupError::Shared { rook: 15_000, earlier: 14_000, .. })));
    }
}

#[test]
fn reach_agrees_with_sliding_square_by_square() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let count = rng.u32(1..15);
        let position = random_position(count, &mut rng);
        let rooks = rooks_of(&position);
        let is_free = |at: &Place| size(count, count).locate(*at).is_some() && !rooks.contains(at);
        let slow = rooks.iter().map(|&(row, col)| {
            [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, right)| {
                (1..).map(|n| (row + n * down, col + n * right)).take_while(is_free).count() as u32
            })
        });
        let reach = position.reach().into_iter().map(|to| [to.up, to.down, to.left, to.right]);
        assert_eq!(Vec::from_iter(reach), Vec::from_iter(slow), "{rooks:?}");
    }
}

#[test]
fn following_the_hints_wastes_no_move() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..300 {
        let position = random_position(rng.u32(1..25), &mut rng);
        let (min_moves, mut replay) = (position.min_moves().total(), Replay::new(position));
        while let Some(slide) = replay.position().next_slide() {
            assert_eq!(replay.rook_at(slide.from), Some(slide.rook));
            replay.slide(slide.rook, slide.to).unwrap();
            assert_eq!(replay.distance() + replay.position().min_moves().total(), min_moves);
        }
        assert!(is_peaceful(&rooks_of(replay.position())));
    }
}
