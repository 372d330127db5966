//! Warnsdorff's rule, which tells easy puzzles from hard ones and makes the easy ones.

use super::graph::{Graph, MOVE_STEPS};
use crate::solver::seed::Random;
use crate::solver::{Budget, Interrupted};

/// How often a careful player must fail before a puzzle counts as needing thought.
const CAREFUL_TRIES: usize = 8;

/// Whether the rule, with ties going to the first in row order, visits all of `squares` from the
/// first of them.
pub(super) fn is_easy(
    graph: &Graph,
    squares: &[usize],
    budget: &mut Budget,
) -> Result<bool, Interrupted> {
    Ok(play(graph, squares, |exits| exits, budget)?.len() == squares.len())
}

/// Whether the rule keeps failing even for a player who breaks ties at random, and who sees that a
/// square without exits has to come last.
pub(super) fn needs_thought(
    graph: &Graph,
    squares: &[usize],
    random: &mut Random,
    budget: &mut Budget,
) -> Result<bool, Interrupted> {
    for _ in 0..CAREFUL_TRIES {
        let rank = |exits| (exits == 0, exits, random.below(256));
        if play(graph, squares, rank, budget)?.len() == squares.len() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Tries for a path of `length` that the rule follows to its end, starting from a board with so
/// many random `holes`.
///
/// The squares that the rule misses become holes too, until it misses none. The rule looks only at
/// the squares still to visit, so it then follows any suffix of its path as well.
pub(super) fn easy_path(
    graph: &Graph,
    length: usize,
    holes: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Interrupted> {
    budget.spend(2 * graph.area() as u64)?;
    let mut squares = graph.sample(graph.area() - holes, random);
    while squares.len() >= length {
        let mut path = play(graph, &squares, |exits| exits, budget)?;
        if path.len() == squares.len() {
            return Ok(Some(path.split_off(path.len() - length)));
        }
        squares = path;
    }
    Ok(None)
}

/// Goes from the first of `squares` until stuck, always to the one whose number of exits has the
/// lowest `rank`.
fn play<R: Ord>(
    graph: &Graph,
    squares: &[usize],
    mut rank: impl FnMut(usize) -> R,
    budget: &mut Budget,
) -> Result<Vec<usize>, Interrupted> {
    let mut free = graph.mask(squares);
    let mut path = Vec::with_capacity(squares.len());
    let mut next = squares.first().copied();
    while let Some(square) = next {
        free[square] = false;
        path.push(square);
        let options = graph.neighbours(square).filter(|&to| free[to]);
        next = options.map(|to| (rank(graph.exits(to, &free)), to)).min().map(|(_, to)| to);
    }
    budget.spend(MOVE_STEPS * path.len() as u64)?;
    Ok(path)
}
