//! The verdict on a path, or on a grid of step numbers.

use super::board::{Board, is_leap, leaps};
use super::fault::Fault;
use super::rules::Rules;
use super::walk::Walk;
use crate::solver::{Grid, Point, Square};

/// How far a knight got, and what is wrong, if anything.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Verdict {
    /// The first step that fails; else `Incomplete`, `NotClosed` or `WrongStart`, in that order.
    pub fault: Option<Fault>,
    /// The number of good steps.
    pub visited: usize,
    /// The first good step.
    pub start: Option<Square>,
    /// The last good step.
    pub end: Option<Square>,
    /// Whether the good steps cover the board and end a knight's move from their start.
    pub closed: bool,
    /// For an incomplete tour, where the knight can go from `end`, in row order.
    pub next_squares: Option<Vec<Square>>,
}

/// Checks a path, whose steps count from 0. A complete one may end with a knight's move back to
/// its first square.
///
/// ```
/// use boardcheck::solver::Size;
/// use boardcheck::solver::knight::{Board, Rules, check_path};
///
/// let board = Board::new(Size::new(8, 8).unwrap());
/// let verdict = check_path(&board, [(0, 0), (2, 1), (2, 2)], Rules::OPEN);
/// assert_eq!(verdict.visited, 2);
/// assert_eq!(verdict.fault.unwrap().step(), Some(2));
/// ```
pub fn check_path(
    board: &Board,
    path: impl IntoIterator<Item: Into<Point>>,
    rules: Rules,
) -> Verdict {
    let mut walk = Walk::new(board, 0);
    match walk.follow_path(path, |_| {}) {
        Ok(seen) => Verdict::new(walk, None, rules, |square| seen[board.size().index(square)]),
        Err(fault) => Verdict::new(walk, Some(fault), rules, |_| true),
    }
}

/// Checks a grid of step numbers that count from `first_step`. Lower numbers mark squares not
/// visited. Where `grid` is larger than `board`, its squares are off the board.
///
/// ```
/// use boardcheck::solver::Grid;
/// use boardcheck::solver::knight::{Board, Rules, check_grid};
///
/// let ring = Grid::new(3, vec![0, 3, 6, 5, -1, 1, 2, 7, 4]).unwrap();
/// let board = Board::with_holes(ring.size(), [(1, 1)]).unwrap();
/// assert_eq!(check_grid(&board, &ring, 0, Rules::CLOSED).fault, None);
/// ```
pub fn check_grid(board: &Board, grid: &Grid<i32>, first_step: u8, rules: Rules) -> Verdict {
    let mut walk = Walk::new(board, first_step.into());
    let fault = walk.follow_numbers(grid).err();
    let is_numbered = |square| grid.get(square).is_some_and(|&number| number >= first_step.into());
    Verdict::new(walk, fault, rules, is_numbered)
}

/// The number that `grid` counts from, if nobody says: 0 if it holds a 0, else 1.
pub fn likely_first_step(grid: &Grid<i32>) -> u8 {
    u8::from(!grid.cells().contains(&0))
}

/// The squares of the first `count` steps of `grid`, which [`check_grid`] has found good.
pub fn numbered_squares(grid: &Grid<i32>, first_step: u8, count: usize) -> Vec<Square> {
    let mut squares = vec![Square::new(0, 0); count];
    for (square, &number) in grid.iter() {
        let step = usize::try_from(number).ok().and_then(|it| it.checked_sub(first_step.into()));
        if let Some(slot) = step.and_then(|step| squares.get_mut(step)) {
            *slot = square;
        }
    }
    squares
}

impl Verdict {
    fn new(
        walk: Walk<'_>,
        fault: Option<Fault>,
        rules: Rules,
        has_seen: impl Fn(Square) -> bool,
    ) -> Self {
        let Walk { board, visited, start, end, .. } = walk;
        let fault = fault.or_else(|| walk.shortfall(rules));
        let closed = walk.is_complete() && end.zip(start).is_some_and(|(a, b)| is_leap(a, b));
        let open_end = end.filter(|_| matches!(fault, Some(Fault::Incomplete { .. })));
        let next_squares = open_end.map(|end| {
            let on_board = leaps(end).filter_map(|point| board.size().locate(point));
            on_board.filter(|&square| !board.is_hole(square) && !has_seen(square)).collect()
        });
        Self { fault, visited, start, end, closed, next_squares }
    }
}
