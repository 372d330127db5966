//! A seeded position that takes an exact number of moves.
//!
//! The rooks are scattered over the board, and then over ever smaller windows of it, until they
//! need at least the moves wanted. Random moves towards peace, each worth exactly one, take off
//! the excess.
//!
//! A seed's puzzle is promised for good: every choice here, and the order of the draws, is fixed.

use std::ops::RangeInclusive;

use fixedbitset::FixedBitSet;
use thiserror::Error;

use super::plan::Slide;
use super::position::Position;
use crate::solver::seed::Random;
use crate::solver::{Budget, Failure, Interrupted, Seed, Square};

/// Keeps a seed's rooks unrelated to its other puzzles.
const STREAM: u64 = u64::from_be_bytes(*b"   rooks");
/// The steps for drawing one rook's square, or one move.
const DRAW_STEPS: u64 = 8;
/// The steps for setting up an empty board.
const LAYOUT_STEPS: u64 = 50;

/// Why a puzzle was not made. Each variant is named after the argument at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages show what the fields mean")]
pub enum PuzzleError {
    #[error("A puzzle can have from {} to {} rooks.", Puzzle::SIZES.start(), Puzzle::SIZES.end())]
    Size,

    #[error("A puzzle of {size} rooks can be made to take {}.", match most {
        1 => "only 1 move".into(),
        most => format!("from 1 to {most} moves"),
    })]
    #[non_exhaustive]
    MinMoves { size: u32, most: u64 },
}

/// Rooks to bring to peace. The same arguments give the same puzzle in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The rooks, in row order.
    pub position: Position,
    /// The fewest moves that solve it, at least 1.
    pub min_moves: u64,
    /// Slides that solve it in that many moves.
    pub solution: Vec<Slide>,
}

impl Puzzle {
    /// How many rooks a puzzle can have.
    pub const SIZES: RangeInclusive<u32> = 2..=500;

    /// Makes a puzzle of `size` rooks that takes `min_moves`, from 1 to `size × (size − 1) ÷ 2`. By
    /// default it takes about as many as rooks placed at random do. If it takes two or more, some are
    /// vertical and some horizontal.
    ///
    /// ```
    /// use boardcheck::solver::rooks::Puzzle;
    /// use boardcheck::solver::{Budget, Seed};
    ///
    /// let puzzle = Puzzle::new(Seed::from("2027-01-01"), 8, Some(12), &mut Budget::unlimited())?;
    /// assert_eq!(puzzle.position.min_moves().total(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        seed: Seed,
        size: u32,
        min_moves: Option<u64>,
        budget: &mut Budget,
    ) -> Result<Self, Failure<PuzzleError>> {
        if !Self::SIZES.contains(&size) {
            return Err(Failure::Refused(PuzzleError::Size));
        }
        let most = u64::from(size * (size - 1) / 2);
        let random = &mut Random::new(seed, STREAM);
        let min_moves = min_moves.unwrap_or_else(|| typical_moves(size, random).min(most));
        if !(1..=most).contains(&min_moves) {
            return Err(Failure::Refused(PuzzleError::MinMoves { size, most }));
        }
        let least_each_way = u64::from(min_moves > 1);
        let mut layout = Layout::needing(size as usize, min_moves, least_each_way, random, budget)?;
        while layout.total_moves() > min_moves {
            let [vertical, horizontal] = layout.moves.map(|moves| moves - least_each_way);
            let axis =
                usize::from(random.below((vertical + horizontal) as usize) as u64 >= vertical);
            layout.improve(axis, random, budget)?;
        }
        let position = layout.into_position();
        Ok(Self { solution: position.plan(), position, min_moves })
    }
}

/// Rooks placed at random need about 0.6 × size^1.5 moves. This is from 0.5 to 0.8 times.
fn typical_moves(size: u32, random: &mut Random) -> u64 {
    let scale = (size as usize).pow(3).isqrt();
    let (least, most) = (scale / 2, scale * 4 / 5);
    (least + random.below(most - least + 1)) as u64
}

/// Rooks, with what it takes to judge a move at once. Pairs are by axis: rows, then columns.
struct Layout {
    rooks: Vec<[usize; 2]>,
    taken: FixedBitSet,
    /// For each line, how many more rooks than lines there are up to and including it.
    surplus: [Vec<i64>; 2],
    /// The fewest moves to peace.
    moves: [u64; 2],
}

impl Layout {
    /// Scatters rooks until they need `total` moves or more, and `least_each_way` along each axis.
    ///
    /// Rooks crowded near a corner need about twice the most that can be asked, so this soon ends.
    fn needing(
        size: usize,
        total: u64,
        least_each_way: u64,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<Self, Interrupted> {
        let mut window = [size; 2];
        loop {
            budget.spend(LAYOUT_STEPS + DRAW_STEPS * size as u64)?;
            let layout = Self::scatter(size, window, random);
            let is_both_ways = layout.moves.iter().all(|&moves| moves >= least_each_way);
            if is_both_ways && layout.total_moves() >= total {
                return Ok(layout);
            }
            let side = &mut window[random.below(2)];
            *side -= side.div_ceil(16);
            if window[0] * window[1] < 2 * size {
                window = [size; 2];
            }
        }
    }

    /// Places rooks in a `window` that lies anywhere, and may wrap around the board's edges.
    fn scatter(size: usize, window: [usize; 2], random: &mut Random) -> Self {
        let corner = [random.below(size), random.below(size)];
        let mut rooks = Vec::with_capacity(size);
        let mut taken = FixedBitSet::with_capacity(size * size);
        while rooks.len() < size {
            let [row, col] = [0, 1].map(|axis| (corner[axis] + random.below(window[axis])) % size);
            if !taken.put(row * size + col) {
                rooks.push([row, col]);
            }
        }
        let surplus = [0, 1].map(|axis| {
            let mut surplus = vec![-1_i64; size];
            rooks.iter().for_each(|rook| surplus[rook[axis]] += 1);
            (1..size).for_each(|line| surplus[line] += surplus[line - 1]);
            surplus
        });
        let moves = surplus.each_ref().map(|lines| lines.iter().map(|s| s.unsigned_abs()).sum());
        Self { rooks, taken, surplus, moves }
    }

    fn total_moves(&self) -> u64 {
        self.moves.iter().sum()
    }

    /// Makes one move towards peace along `axis`. While that axis needs any, some rook can.
    fn improve(
        &mut self,
        axis: usize,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let size = self.rooks.len();
        let first = random.below(size);
        let tried = (first..size).chain(0..first).take_while(|&rook| !self.try_move(rook, axis));
        budget.spend(DRAW_STEPS + tried.count() as u64)
    }

    /// Moves `rook` one square along `axis`, if that is towards peace and onto a free square.
    fn try_move(&mut self, rook: usize, axis: usize) -> bool {
        let size = self.rooks.len();
        let from = self.rooks[rook];
        let surplus = &mut self.surplus[axis];
        let mut to = from;
        to[axis] = match from[axis] {
            line if surplus[line] > 0 => line + 1,
            line if line > 0 && surplus[line - 1] < 0 => line - 1,
            _ => return false,
        };
        if self.taken.put(to[0] * size + to[1]) {
            return false;
        }
        self.taken.remove(from[0] * size + from[1]);
        let crossed = &mut surplus[from[axis].min(to[axis])];
        *crossed -= crossed.signum();
        self.moves[axis] -= 1;
        self.rooks[rook] = to;
        true
    }

    fn into_position(mut self) -> Position {
        self.rooks.sort_unstable();
        let square = |[row, col]: [usize; 2]| Square::new(row as u32, col as u32);
        Position { rooks: self.rooks.into_iter().map(square).collect() }
    }
}
