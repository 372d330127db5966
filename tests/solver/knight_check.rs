use std::collections::HashSet;

use boardcheck::solver::Budget;
use boardcheck::solver::knight::{self, Board, Fault, Outcome, Rules, Verdict};
use boardcheck::solver::{Grid, Size};
use fastrand::Rng;

use crate::{Place, is_leap, place, places, size, wander};

/// A verdict in plain values.
#[derive(Debug, PartialEq)]
struct Plain {
    fault: Option<&'static str>,
    step: Option<usize>,
    visited: usize,
    ends: Option<(Place, Place)>,
    closed: bool,
    next_squares: Option<Vec<Place>>,
}

impl From<Verdict> for Plain {
    fn from(verdict: Verdict) -> Self {
        let name = |fault| match fault {
            Fault::MissingStep { .. } => "missing",
            Fault::RepeatedStep { .. } => "repeated",
            Fault::OffBoard { .. } => "off the board",
            Fault::OnHole { .. } => "on a hole",
            Fault::Revisited { .. } => "revisited",
            Fault::NotAKnightMove { .. } => "no leap",
            Fault::Incomplete { .. } => "incomplete",
            Fault::NotClosed { .. } => "not closed",
            Fault::WrongStart { .. } => "wrong start",
            other => panic!("{other}"),
        };
        Self {
            fault: verdict.fault.map(name),
            step: verdict.fault.and_then(|fault| fault.step()),
            visited: verdict.visited,
            ends: verdict.start.map(place).zip(verdict.end.map(place)),
            closed: verdict.closed,
            next_squares: verdict.next_squares.map(|next| next.into_iter().map(place).collect()),
        }
    }
}

struct Puzzle {
    size: Size,
    holes: Vec<Place>,
    closed: bool,
    start: Option<Place>,
}

impl Puzzle {
    /// A puzzle, and a legal path on it. Half of them are tours, since the rest is made holes.
    fn random(rng: &mut Rng) -> (Self, Vec<Place>) {
        let size = size(rng.u32(1..=6), rng.u32(1..=6));
        let solved =
            knight::hint(&Board::new(size), [(0, 0)], Rules::OPEN, &mut Budget::unlimited())
                .unwrap()
                .outcome;
        let path = match solved {
            Outcome::Found(tour) if rng.bool() => tour.into_iter().map(place).collect(),
            _ => wander(&places(size), rng.usize(1..30), rng),
        };
        let hole_share = if rng.bool() { 1.0 } else { 0.2 };
        let holes =
            places(size).into_iter().filter(|at| !path.contains(at) && rng.f32() < hole_share);
        let holes = holes.collect();
        let start = rng.choice([None, Some(path[0]), path.last().copied()]).flatten();
        (Self { size, holes, closed: rng.bool(), start }, path)
    }

    fn board(&self) -> Board {
        Board::with_holes(self.size, self.holes.iter().copied()).unwrap()
    }

    fn rules(&self) -> Rules {
        let rules = if self.closed { Rules::CLOSED } else { Rules::OPEN };
        self.start.map_or(rules, |at| rules.starting_on(self.size.locate(at).unwrap()))
    }

    /// Judges `steps`, each a list of the squares that claim it.
    fn slow_verdict(&self, steps: &[Vec<Place>], first_step: usize) -> Plain {
        let mut good: Vec<Place> = Vec::new();
        let squares = places(self.size).iter().filter(|at| !self.holes.contains(at)).count();
        let returns = steps.len() == squares + 1 && steps.first() == steps.last();
        let broken = steps.iter().find_map(|claims| match claims[..] {
            [] => Some("missing"),
            [_, _, ..] => Some("repeated"),
            [at] if !places(self.size).contains(&at) => Some("off the board"),
            [at] if self.holes.contains(&at) => Some("on a hole"),
            [at] if returns && good.len() == squares => {
                (!is_leap(good[squares - 1], at)).then_some("no leap")
            }
            [at] if good.contains(&at) => Some("revisited"),
            [at] if good.last().is_some_and(|&from| !is_leap(from, at)) => Some("no leap"),
            [at] => {
                good.push(at);
                None
            }
        });
        let mut left = places(self.size);
        left.retain(|at| !self.holes.contains(at) && !good.contains(at));
        let ends = good.first().copied().zip(good.last().copied());
        let closed = left.is_empty() && ends.is_some_and(|(start, end)| is_leap(end, start));
        let fault = broken
            .or((!left.is_empty()).then_some("incomplete"))
            .or((self.closed && !closed).then_some("not closed"))
            .or(self.start.filter(|at| Some(at) != good.first()).map(|_| "wrong start"));
        let next_squares = (ends.filter(|_| fault == Some("incomplete")))
            .map(|(_, end)| left.into_iter().filter(|&at| is_leap(end, at)).collect());
        let step = broken.map(|_| first_step + good.len());
        Plain { fault, step, visited: good.len(), ends, closed, next_squares }
    }
}

#[test]
fn spoilt_paths_are_judged_as_the_slow_version_does() {
    let (mut rng, mut faults) = (Rng::with_seed(1), HashSet::new());
    for _ in 0..5000 {
        let (puzzle, mut path) = Puzzle::random(&mut rng);
        let step = rng.usize(..path.len());
        match rng.u8(..5) {
            0 => path[step] = (rng.i64(-1..6), rng.i64(-1..6)),
            1 => path.truncate(step),
            2 => path.push(path[0]),
            _ => {}
        }
        let verdict = knight::check_path(&puzzle.board(), path.clone(), puzzle.rules());
        let expected = puzzle.slow_verdict(&Vec::from_iter(path.iter().map(|&at| vec![at])), 0);
        faults.insert(expected.fault);
        assert_eq!(Plain::from(verdict), expected, "{path:?}");
    }
    assert_eq!(faults.len(), 8, "each fault of a path, and none: {faults:?}");
}

#[test]
fn spoilt_grids_are_judged_as_the_slow_version_does() {
    let (mut rng, mut faults) = (Rng::with_seed(2), HashSet::new());
    for _ in 0..5000 {
        let ((puzzle, path), first_step) = (Puzzle::random(&mut rng), rng.u8(0..=1));
        let (squares, first) = (places(puzzle.size), i32::from(first_step));
        let number = |at| path.iter().position(|step| step == at).map_or(-1, |step| step as i32);
        let mut numbers = Vec::from_iter(squares.iter().map(|at| first + number(at)));
        let (one, other) = (rng.usize(..numbers.len()), rng.usize(..numbers.len()));
        match rng.u8(..5) {
            0 => numbers[one] = rng.i32(-3..40),
            1 => numbers.swap(one, other),
            2 => numbers.iter_mut().for_each(|number| *number += 1 - 2 * first),
            _ => {}
        }
        let claims = |step| squares.iter().zip(&numbers).filter(move |&(_, &held)| held == step);
        let steps = first..=*numbers.iter().max().unwrap();
        let steps = Vec::from_iter(steps.map(|step| claims(step).map(|(&at, _)| at).collect()));
        let expected = puzzle.slow_verdict(&steps, first_step.into());
        let grid = Grid::new(puzzle.size.cols() as usize, numbers).unwrap();
        let verdict = knight::check_grid(&puzzle.board(), &grid, first_step, puzzle.rules());
        faults.insert(expected.fault);
        assert_eq!(Plain::from(verdict), expected, "{grid:?}");
    }
    assert_eq!(faults.len(), 8, "each fault of a grid, and none: {faults:?}");
}

#[test]
fn a_knight_cannot_leave_by_one_side_and_come_back_by_the_other() {
    for (side, numbers) in [
        (3, vec![0, 1, 2, 3, 4, 5, 6, 7, 8]),
        (4, vec![0, 9, 4, 1, 5, 2, 7, 14, 8, 13, 10, 3, 11, 6, 15, 12]),
    ] {
        let grid = Grid::new(side, numbers).unwrap();
        let verdict = knight::check_grid(&Board::new(grid.size()), &grid, 0, Rules::OPEN);
        assert!(matches!(verdict.fault, Some(Fault::NotAKnightMove { step: 1, .. })));
    }
}

#[test]
fn a_whole_tour_is_held_to_the_board_that_it_is_checked_on() {
    let grid = Grid::new(4, vec![0, 3, 6, 9, 11, 8, 1, 4, 2, 5, 10, 7]).unwrap();
    for (board, fault) in [
        (Board::new(size(3, 4)), None),
        (Board::new(size(4, 3)), Some("off the board")),
        (Board::new(size(3, 5)), Some("incomplete")),
        (Board::with_holes(size(3, 4), [(1, 1)]).unwrap(), Some("on a hole")),
    ] {
        assert_eq!(Plain::from(knight::check_grid(&board, &grid, 0, Rules::OPEN)).fault, fault);
    }
}
