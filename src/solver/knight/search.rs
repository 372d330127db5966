//! An exact search for a cycle through every vertex of a graph.
//!
//! It picks an open edge and takes it; if that ends in a conflict, it forbids the edge instead.
//! [`Edges`] draws the consequences of each choice. The edge picked leads from the end of a fragment
//! to the vertex with the fewest open edges, which is Warnsdorff's rule.
//!
//! One bad early choice can hide a cycle for ages, so the search starts over on step limits that grow
//! by the Luby sequence, with other tie-breaks each time. Attempts take turns at two ways to pick
//! the fragment end: the head, which is quick to find a cycle, and the end that is tightest and has
//! seen most conflicts, which is quick to prove that there is none. Nothing is random but the
//! tie-breaks, which are a fixed function of the attempt's number.

use super::edges::{Conflict, Edges, Link};
use crate::solver::{Budget, Interrupted};

/// The first attempts' limit, in steps for each vertex: a few descents' worth.
const STEPS_PER_VERTEX: u64 = 150;

/// Completes `edges` to a cycle that includes edge 0, or proves that there is none. At first, ties go
/// to the vertex of lowest `rank`.
pub(super) fn find_cycle(
    edges: &mut Edges,
    rank: impl Fn(usize) -> u64,
    budget: &mut Budget,
) -> Result<bool, Interrupted> {
    let start = edges.take(0);
    budget.spend(edges.drain_steps())?;
    if start.is_err() {
        return Ok(false);
    }
    let unit = STEPS_PER_VERTEX * edges.vertex_count() as u64;
    let conflicts = vec![1; edges.vertex_count()];
    let mut search = Search { edges, rank, conflicts, attempt: 0, choices: Vec::new() };
    loop {
        let limit = unit.saturating_mul(luby(search.attempt / 2 + 1));
        if let Ok(found) = budget.share(limit, |share| search.descend(share))? {
            return Ok(found);
        }
        search.restart();
    }
}

struct Search<'a, R> {
    edges: &'a mut Edges,
    rank: R,
    /// One more than the conflicts seen at each vertex, in all attempts.
    conflicts: Vec<u64>,
    attempt: u64,
    /// The edges taken by choice, each with the moment before it.
    choices: Vec<(usize, usize)>,
}

impl<R: Fn(usize) -> u64> Search<'_, R> {
    fn descend(&mut self, budget: &mut Budget) -> Result<bool, Interrupted> {
        while !self.edges.is_cycle() {
            let Some(edge) = self.pick_edge(budget)? else { return Ok(false) };
            self.choices.push((edge, self.edges.mark()));
            let mut outcome = self.edges.take(edge);
            while let Err(Conflict(vertex)) = outcome {
                self.conflicts[vertex] += 1;
                let Some((edge, mark)) = self.choices.pop() else { return Ok(false) };
                self.edges.undo_to(mark);
                outcome = self.edges.forbid(edge);
            }
            budget.spend(self.edges.drain_steps())?;
        }
        Ok(true)
    }

    /// Undoes every choice. What was forbidden before the first one is proven, and stays.
    fn restart(&mut self) {
        if let Some(&(_, mark)) = self.choices.first() {
            self.edges.undo_to(mark);
        }
        self.choices.clear();
        self.attempt += 1;
    }

    fn pick_edge(&self, budget: &mut Budget) -> Result<Option<usize>, Interrupted> {
        let from = if self.attempt.is_multiple_of(2) {
            self.edges.head()
        } else {
            budget.spend(self.edges.vertex_count() as u64 / 4)?;
            self.tightest_end()
        };
        let links = self.edges.links(from);
        budget.spend(links.len() as u64)?;
        let open = links.iter().filter(|link| self.edges.is_open(link.edge));
        Ok(open.min_by_key(|link| self.preference(link)).map(|link| link.edge))
    }

    fn tightest_end(&self) -> usize {
        let ends = (0..self.edges.vertex_count()).filter(|&end| self.edges.ends_fragment(end));
        let slack =
            |&end: &usize| ((self.edges.open_count(end) as u64) << 20) / self.conflicts[end];
        ends.min_by_key(slack).unwrap_or(self.edges.head())
    }

    fn preference(&self, link: &Link) -> (usize, u64) {
        let tie_break = match self.attempt {
            0 => (self.rank)(link.to),
            attempt => scramble(attempt << 32 | link.to as u64),
        };
        (self.edges.open_count(link.to), tie_break)
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, … for `term` from 1.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}

fn scramble(value: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let value = value.wrapping_mul(GOLDEN_RATIO);
    (value ^ value >> 32).wrapping_mul(GOLDEN_RATIO)
}
