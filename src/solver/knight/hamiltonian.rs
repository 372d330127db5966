//! A knight's path through a set of squares, as a Hamiltonian path in a graph.
//!
//! The graph has a vertex for each square, and two more that are joined to each other: the *entry*,
//! joined to every square that may come first, and the *exit*, joined to every square that may come
//! last. A path is then a cycle through all vertices, which [`find_cycle`] seeks. Counting colours
//! and a flood fill come first: they refute at once what would take a search very long.

use super::board::{is_leap, leaps, shade};
use super::edges::Edges;
use super::reason::Reason;
use super::search::find_cycle;
use super::theory::count_shades;
use crate::solver::{Budget, Interrupted, Size, Square};

/// Why no path was found.
pub(super) enum NoPath {
    Impossible(Reason),
    Undecided,
}

impl From<Reason> for NoPath {
    fn from(why: Reason) -> Self {
        Self::Impossible(why)
    }
}

impl From<Interrupted> for NoPath {
    fn from(_: Interrupted) -> Self {
        Self::Undecided
    }
}

/// A request to visit each of `squares` once.
pub(super) struct PathSearch<'a> {
    /// A board that holds the squares.
    pub(super) size: Size,
    /// At least one.
    pub(super) squares: &'a [Square],
    /// Where the knight comes from, or `None` to start anywhere.
    pub(super) from: Option<Square>,
    /// Where it must be able to go on to, or `None` to end anywhere. It needs a `from`.
    pub(super) to: Option<Square>,
}

impl PathSearch<'_> {
    /// The squares in an order that a knight can follow.
    pub(super) fn find(&self, budget: &mut Budget) -> Result<Vec<Square>, NoPath> {
        budget.spend((self.size.area() + 8 * self.squares.len()) as u64)?;
        let mut edges = self.graph()?;
        if let Some(square) = self.cut_off(&edges) {
            return Err(Reason::CutOff(square).into());
        }
        if !find_cycle(&mut edges, |vertex| self.centrality(vertex), budget)? {
            return Err(Reason::Exhausted.into());
        }
        Ok(self.extract_path(&edges))
    }

    fn entry(&self) -> usize {
        self.squares.len()
    }

    fn exit(&self) -> usize {
        self.squares.len() + 1
    }

    fn graph(&self) -> Result<Edges, Reason> {
        let beside = |end: Option<Square>, square| end.is_none_or(|end| is_leap(end, square));
        for (end, why) in [(self.from, Reason::Stuck), (self.to, Reason::NoWayHome)] {
            if !self.squares.iter().any(|&square| beside(end, square)) {
                return Err(why);
            }
        }
        let (first_shade, last_shade) = self.end_shades()?;
        let mut vertex_at = vec![None; self.size.area()];
        let mut pairs = Vec::with_capacity(5 * self.squares.len());
        pairs.push([self.entry(), self.exit()]);
        for (vertex, &square) in self.squares.iter().enumerate() {
            let neighbours = leaps(square).filter_map(|point| self.size.locate(point));
            let earlier = neighbours.filter_map(|other| vertex_at[self.size.index(other)]);
            pairs.extend(earlier.map(|other| [other, vertex]));
            vertex_at[self.size.index(square)] = Some(vertex);
            if shade(square) == first_shade && beside(self.from, square) {
                pairs.push([self.entry(), vertex]);
            }
            if shade(square) == last_shade && beside(self.to, square) {
                pairs.push([self.exit(), vertex]);
            }
        }
        Ok(Edges::new(self.squares.len() + 2, pairs))
    }

    /// The colours of the first and last squares, if the colours can alternate at all.
    fn end_shades(&self) -> Result<(usize, usize), Reason> {
        let counts = count_shades(self.squares.iter().copied());
        // A path with both ends free can be reversed, so when the colours tie either may start.
        let first = self.from.map_or(usize::from(counts[1] > counts[0]), |from| 1 - shade(from));
        let last = (first + self.squares.len() - 1) % 2;
        let alternates = counts[first] == self.squares.len().div_ceil(2);
        if alternates && self.to.is_none_or(|to| shade(to) != last) {
            Ok((first, last))
        } else {
            Err(Reason::Colors(counts[0], counts[1]))
        }
    }

    /// A square of a smaller part, if the squares fall into parts that no moves connect.
    fn cut_off(&self, edges: &Edges) -> Option<Square> {
        let mut reached = vec![false; self.squares.len()];
        let mut frontier = vec![0];
        while let Some(vertex) = frontier.pop() {
            if reached.get(vertex) == Some(&false) {
                reached[vertex] = true;
                frontier.extend(edges.links(vertex).iter().map(|link| link.to));
            }
        }
        let unreached = reached.iter().position(|reached| !reached)?;
        let reached_most = 2 * reached.iter().filter(|&&reached| reached).count() > reached.len();
        Some(self.squares[if reached_most { unreached } else { 0 }])
    }

    /// Lower for squares farther from the centre. Clearing the rim first strands fewer squares.
    fn centrality(&self, vertex: usize) -> u64 {
        let Some(square) = self.squares.get(vertex) else { return u64::MAX };
        let offset = |line: u32, side: u32| u64::from((2 * line + 1).abs_diff(side)).pow(2);
        u64::MAX - offset(square.row, self.size.rows()) - offset(square.col, self.size.cols())
    }

    fn extract_path(&self, cycle: &Edges) -> Vec<Square> {
        let (mut previous, mut at) = (self.exit(), self.entry());
        let next_square = || {
            let mut links = cycle.links(at).iter();
            let onward = links.find(|link| link.to != previous && cycle.is_taken(link.edge))?;
            (previous, at) = (at, onward.to);
            self.squares.get(at).copied()
        };
        std::iter::from_fn(next_square).collect()
    }
}
