//! Finding a tour, or finishing one: which of theory, construction and search answers what.

use fixedbitset::FixedBitSet;
use thiserror::Error;

use super::board::Board;
use super::construct::construct;
use super::fault::Fault;
use super::four_wide::finish_by_halves;
use super::hamiltonian::{NoPath, PathSearch};
use super::reason::Reason;
use super::rules::Rules;
use super::theory;
use super::walk::Walk;
use crate::solver::explain::display_by_explain;
use crate::solver::{Budget, Explain, Namer, Point, Square};

/// The steps for each square in which a search sees what is plain, and little else.
const GLANCE_STEPS: u64 = 100;

/// What came of looking for a tour.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A whole tour, which begins with the squares given.
    Found(Vec<Square>),
    /// It is proven that there is none.
    Impossible(Impossible),
    /// The search reached its own limit, which is the same for every caller.
    Unknown,
}

/// Why there is no tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The path given is itself at fault.
    Path(Fault),
    /// The board has no tour of the kind asked for.
    Board(Reason),
    /// No such tour starts on this square.
    Start(Square, Reason),
    /// The path is legal, but cannot be finished.
    DeadEnd(Reason),
}

impl Explain for Impossible {
    fn explain(&self, name: Namer<'_>) -> String {
        match *self {
            Self::Path(fault) => fault.explain(name),
            Self::Board(why) => format!("This board has no such tour: {}.", why.explain(name)),
            Self::Start(start, why) => {
                format!("No tour starts on {}: {}.", name(start.into()), why.explain(name))
            }
            Self::DeadEnd(why) => format!("This path cannot be finished: {}.", why.explain(name)),
        }
    }
}

display_by_explain!(Impossible);

/// The squares that a tour must begin with: those of `path`, or else the start that `rules` require.
pub(super) fn legal_prefix(
    board: &Board,
    path: impl IntoIterator<Item: Into<Point>>,
    rules: Rules,
) -> Result<Vec<Square>, Fault> {
    let mut path = path.into_iter().map(Into::into).peekable();
    let implied_start = rules.start.filter(|_| path.peek().is_none()).map(Point::from);
    let mut walk = Walk::new(board, 0);
    let mut prefix = Vec::new();
    walk.follow_path(path.chain(implied_start), |square| prefix.push(square))?;
    let is_tour = walk.is_complete() && prefix.len() > 1;
    let fault = walk.wrong_start(rules).or_else(|| walk.shortfall(rules).filter(|_| is_tour));
    fault.map_or(Ok(prefix), Err)
}

/// Finds a tour that begins with a [`legal_prefix`].
pub(super) fn finish(
    board: &Board,
    prefix: &[Square],
    closed: bool,
    budget: &mut Budget,
) -> Outcome {
    if prefix.len() == board.square_count() && prefix.len() > 1 {
        return Outcome::Found(prefix.to_vec());
    }
    if let Some(obstacle) = known_obstacle(board, prefix.first().copied(), closed) {
        return Outcome::Impossible(obstacle);
    }
    let tour = if !board.has_holes() && prefix.len() <= 1 && board.square_count() > 1 {
        let start = prefix.first().copied().unwrap_or(Square::new(0, 0));
        construct(board.size(), start, closed, budget)
    } else if !board.has_holes() && (board.size().rows() == 4 || board.size().cols() == 4) {
        search_four_wide(board, prefix, &free_squares(board, prefix), budget)
    } else {
        search(board, prefix, &free_squares(board, prefix), closed, budget)
    };
    match tour {
        Ok(tour) => Outcome::Found(tour),
        Err(NoPath::Undecided) => Outcome::Unknown,
        Err(NoPath::Impossible(why)) => Outcome::Impossible(match *prefix {
            [_, _, ..] => Impossible::DeadEnd(why),
            [start] if !closed => Impossible::Start(start, why),
            _ => Impossible::Board(why),
        }),
    }
}

fn known_obstacle(board: &Board, start: Option<Square>, closed: bool) -> Option<Impossible> {
    if board.has_holes() {
        return theory::holed_board_obstacle(board, closed).map(Impossible::Board);
    }
    if let Some(why) = theory::board_obstacle(board.size(), closed) {
        return Some(Impossible::Board(why));
    }
    let start = start?;
    theory::start_obstacle(board.size(), start).map(|why| Impossible::Start(start, why))
}

fn free_squares(board: &Board, prefix: &[Square]) -> Vec<Square> {
    let size = board.size();
    let mut visited = FixedBitSet::with_capacity(size.area());
    visited.extend(prefix.iter().map(|&square| size.index(square)));
    board.squares().filter(|&square| !visited[size.index(square)]).collect()
}

/// Extends `prefix` through the `free` squares.
fn search(
    board: &Board,
    prefix: &[Square],
    free: &[Square],
    closed: bool,
    budget: &mut Budget,
) -> Result<Vec<Square>, NoPath> {
    let extend = |prefix: &[Square], squares: &[Square], budget: &mut Budget| {
        if squares.is_empty() {
            return Ok(prefix.to_vec());
        }
        let (from, to) = (prefix.last().copied(), prefix.first().copied().filter(|_| closed));
        let rest = PathSearch { size: board.size(), squares, from, to }.find(budget)?;
        Ok([prefix, &rest].concat())
    };
    let ([], [first, others @ ..]) = (prefix, free) else { return extend(prefix, free, budget) };
    if closed {
        return extend(&[*first], others, budget); // A closed tour starts anywhere.
    }
    let from_first = budget.share(Budget::STANDARD / 2, |half| extend(&[*first], others, half))?;
    from_first.or_else(|_| extend(&[], free, budget))
}

/// The same on a board four wide without holes, where no tour is closed.
fn search_four_wide(
    board: &Board,
    prefix: &[Square],
    free: &[Square],
    budget: &mut Budget,
) -> Result<Vec<Square>, NoPath> {
    // A glance at the whole board comes first, since its reasons are the plainest to a player.
    let glance = GLANCE_STEPS * board.square_count() as u64;
    match budget.share(glance, |share| search(board, prefix, free, false, share))? {
        Err(NoPath::Undecided) => finish_by_halves(board.size(), prefix, free, budget),
        decided => decided,
    }
}
