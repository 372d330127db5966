//! A board's squares as numbers in row order, with the knight's moves between them.

use crate::solver::Size;
use crate::solver::knight::board::leaps;
use crate::solver::seed::Random;

/// The steps for looking at a square's neighbours, and at theirs.
pub(super) const MOVE_STEPS: u64 = 16;

pub(super) struct Graph {
    pub(super) size: Size,
    neighbours: Vec<Vec<usize>>,
}

impl Graph {
    pub(super) fn new(size: Size) -> Self {
        let neighbours = size.squares().map(|square| {
            leaps(square).filter_map(|to| size.locate(to)).map(|to| size.index(to)).collect()
        });
        Self { size, neighbours: neighbours.collect() }
    }

    pub(super) fn area(&self) -> usize {
        self.neighbours.len()
    }

    /// The squares a move from `square`, in row order.
    pub(super) fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + Clone {
        self.neighbours[square].iter().copied()
    }

    /// How many moves lead from `square` to one that is `free`.
    pub(super) fn exits(&self, square: usize, free: &[bool]) -> usize {
        self.neighbours(square).filter(|&to| free[to]).count()
    }

    /// Whether each square is one of `squares`.
    pub(super) fn mask(&self, squares: &[usize]) -> Vec<bool> {
        let mut mask = vec![false; self.area()];
        squares.iter().for_each(|&square| mask[square] = true);
        mask
    }

    /// `count` different squares, at random and in random order.
    pub(super) fn sample(&self, count: usize, random: &mut Random) -> Vec<usize> {
        let mut squares = Vec::from_iter(0..self.area());
        for drawn in 0..count {
            squares.swap(drawn, drawn + random.below(self.area() - drawn));
        }
        squares.truncate(count);
        squares
    }
}
