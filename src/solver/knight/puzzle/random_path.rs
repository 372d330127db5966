//! A random knight's path of an exact length, which leaves its holes all over the board.
//!
//! Left to itself, Warnsdorff's rule would clear the rim and leave one lump of holes in the middle.
//! So the squares to visit are drawn first, and the path grows through those by the rule. When it is
//! stuck, it does one of three things at random:
//!
//! - it goes on through a square that was meant to be a hole;
//! - it turns round, to grow at its other end;
//! - it makes a Pósa rotation: its end joins an earlier square, and the part after that square is
//!   reversed, which gives a path over the same squares with a new end.

use super::graph::{Graph, MOVE_STEPS};
use crate::solver::seed::Random;
use crate::solver::{Budget, Interrupted};

/// The moves for each square wanted, rotations included, after which a path is given up.
const MOVES_PER_SQUARE: usize = 40;

/// Tries for a path of `length` squares.
pub(super) fn random_path(
    graph: &Graph,
    length: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Interrupted> {
    budget.spend(2 * graph.area() as u64)?;
    let wanted = graph.sample(length, random);
    let mut path = Path {
        graph,
        squares: Vec::with_capacity(length),
        visited: graph.mask(&[]),
        wanted: graph.mask(&wanted),
        crosses_halfway: 10 * length > 9 * graph.area(),
    };
    path.push(wanted[0]);
    for _ in 0..MOVES_PER_SQUARE * length {
        budget.spend(MOVE_STEPS)?;
        path.advance(random);
        if path.squares.len() == length {
            return Ok(Some(path.squares));
        }
    }
    Ok(None)
}

struct Path<'a> {
    graph: &'a Graph,
    /// At least one.
    squares: Vec<usize>,
    visited: Vec<bool>,
    /// Whether each square was drawn, and is not visited yet.
    wanted: Vec<bool>,
    /// Whether the path must cover so much that, on a board four wide, it has to go as a tour does.
    crosses_halfway: bool,
}

impl Path<'_> {
    fn push(&mut self, square: usize) {
        self.squares.push(square);
        self.visited[square] = true;
        self.wanted[square] = false;
    }

    fn advance(&mut self, random: &mut Random) {
        let graph = self.graph;
        let end = self.squares[self.squares.len() - 1];
        let options = graph.neighbours(end).filter(|&to| self.allows(end, to));
        let wanted = options.clone().filter(|&to| self.wanted[to]);
        let ranked = wanted.map(|to| (graph.exits(to, &self.wanted), random.below(256), to));
        if let Some((_, _, best)) = ranked.min() {
            return self.push(best);
        }
        let choice = options.clone().nth(random.below(options.count()));
        match (choice, random.below(4)) {
            (Some(pivot), 1..) if self.visited[pivot] => self.rotate(pivot),
            (Some(hole), 1) => self.push(hole),
            (_, 0) => self.squares.reverse(),
            _ => {}
        }
    }

    fn rotate(&mut self, pivot: usize) {
        if let Some(step) = self.squares.iter().rposition(|&square| square == pivot) {
            self.squares[step + 1..].reverse();
        }
    }

    /// A tour of a board four wide moves between the two inner lines just once, halfway. Chance alone
    /// would seldom find that.
    fn allows(&self, from: usize, to: usize) -> bool {
        let size = self.graph.size;
        let is_inner = |square| match (size.rows(), size.cols()) {
            (4, 5..) => matches!(size.square(square).row, 1 | 2),
            (5.., 4) => matches!(size.square(square).col, 1 | 2),
            _ => false,
        };
        let is_crossing = self.crosses_halfway && is_inner(from) && is_inner(to);
        !is_crossing || 2 * self.squares.len() == size.area()
    }
}
