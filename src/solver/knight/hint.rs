//! What to tell a player: the next square, or how far to go back.
//!
//! A path that cannot be finished stays so however it goes on. So the longest prefix that can be
//! finished is found by binary search, with one call of the solver for each probe.

use super::board::{Board, is_leap};
use super::rules::Rules;
use super::solve::{Impossible, Outcome, finish, legal_prefix};
use crate::solver::{Budget, Failure, Point, Square};

/// What it costs to build a tour and write it out, for each square of the board.
const STEPS_PER_SQUARE: u64 = 20;
/// The steps for all the probes of one binary search.
const KEEP_STEPS: u64 = Budget::STANDARD;
/// The steps for one probe. One that is too hard leaves enough to try its neighbours.
const PROBE_STEPS: u64 = KEEP_STEPS / 4;

/// A tour and the next square on it, or why there is none and how far to go back.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Hint {
    /// The whole tour, or why there is none.
    pub outcome: Outcome,
    /// The square of the tour after those given. A start that the rules require counts as given.
    pub next: Option<Square>,
    /// Whether the tour ends a knight's move from its start. `None` without a tour.
    pub closed: Option<bool>,
    /// For a dead end, the most squares of the path, from its start, that can be kept and still
    /// finished. `None` also if that could not be decided.
    pub keep: Option<usize>,
}

/// Finds a tour that begins with `path`, or how much of `path` can be kept. With no start given, the
/// tour starts at the top left if it can.
///
/// A board without holes, with at most one square given, is answered in linear time, and so is any
/// path on one that is four squares wide. Anything else takes a search, which may end as
/// [`Outcome::Unknown`].
///
/// The searches have fixed limits of their own, so `budget` decides only whether there is an
/// answer, and [`Budget::unlimited`] is safe.
///
/// ```
/// use boardcheck::solver::knight::{self, Board, Rules};
/// use boardcheck::solver::{Budget, Size};
///
/// let board = Board::new(Size::new(8, 8).unwrap());
/// let mut budget = Budget::unlimited();
///
/// // The third square was the last way into the corner [0, 0], which had to come last.
/// let path = [(1, 2), (3, 3), (2, 1), (4, 2)];
/// let hint = knight::hint(&board, path, Rules::OPEN, &mut budget).unwrap();
/// assert_eq!(hint.keep, Some(2));
///
/// let hint = knight::hint(&board, path.into_iter().take(2), Rules::OPEN, &mut budget).unwrap();
/// assert!(hint.next.is_some());
/// ```
pub fn hint(
    board: &Board,
    path: impl IntoIterator<Item: Into<Point>>,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Hint, Failure> {
    budget.spend(STEPS_PER_SQUARE * board.size().area() as u64)?;
    let bare = |outcome| Hint { outcome, next: None, closed: None, keep: None };
    let prefix = match legal_prefix(board, path, rules) {
        Ok(prefix) => prefix,
        Err(fault) => return Ok(bare(Outcome::Impossible(Impossible::Path(fault)))),
    };
    let outcome =
        budget.share(Budget::STANDARD, |share| finish(board, &prefix, rules.closed, share))?;
    Ok(match &outcome {
        Outcome::Found(tour) => Hint {
            next: tour.get(prefix.len()).copied(),
            closed: tour.first().zip(tour.last()).map(|(&start, &end)| is_leap(end, start)),
            ..bare(outcome)
        },
        Outcome::Impossible(Impossible::DeadEnd(_)) => {
            let search = |share: &mut Budget| squares_to_keep(board, &prefix, rules.closed, share);
            Hint { keep: budget.share(KEEP_STEPS, search)?, ..bare(outcome) }
        }
        _ => bare(outcome),
    })
}

/// The length of the longest prefix of `dead_end` that can be finished, if it can be decided.
fn squares_to_keep(
    board: &Board,
    dead_end: &[Square],
    closed: bool,
    budget: &mut Budget,
) -> Option<usize> {
    let mut longest_good = 0;
    let mut shortest_bad = dead_end.len();
    let mut untried = Vec::from_iter(1..shortest_bad);
    while let Some(&length) = untried.get(untried.len() / 2) {
        let probe = |share: &mut Budget| finish(board, &dead_end[..length], closed, share);
        match budget.share(PROBE_STEPS, probe).ok()? {
            // The tour may happen to follow the path further than it had to.
            Outcome::Found(tour) => {
                longest_good = tour.iter().zip(dead_end).take_while(|(a, b)| a == b).count();
            }
            Outcome::Impossible(_) => shortest_bad = length,
            Outcome::Unknown => {}
        }
        untried.retain(|&other| other != length && longest_good < other && other < shortest_bad);
    }
    (longest_good + 1 == shortest_bad).then_some(longest_good)
}
