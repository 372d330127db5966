//! Seeded boards with holes that have a tour: a path is made first, and the rest are the holes.
//!
//! A seed's puzzle is promised for good. So nothing here uses the solver, which may be tuned, every
//! limit counts attempts and not steps, and every choice and the order of the draws is fixed.

mod graph;
mod greedy;
mod random_path;

use std::fmt;
use std::ops::RangeInclusive;

use thiserror::Error;

use self::graph::{Graph, MOVE_STEPS};
use self::random_path::random_path;
use super::board::Board;
use crate::solver::seed::Random;
use crate::solver::{Budget, Failure, Interrupted, Seed, Size, Square};

/// Keeps a seed's knight unrelated to its other puzzles.
const STREAM: u64 = u64::from_be_bytes(*b"  knight");
/// How many random paths are tried for a hard puzzle.
const HARD_ATTEMPTS: usize = 2000;
/// For how many of those it holds out for one that needs thought.
const CHOOSY_ATTEMPTS: usize = 100;
/// The attempts at an easy puzzle come in rounds, each from many scattered holes down to none.
const EASY_ROUNDS: usize = 32;
const EASY_ATTEMPTS_PER_ROUND: usize = 256;

/// Whether a puzzle yields to Warnsdorff's rule: always go to the free square with the fewest
/// onward moves, the first in row order on a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// The rule finishes it.
    Easy,
    /// The rule gets stuck.
    Hard,
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
        })
    }
}

/// Why a puzzle was not made. Each variant is named after the argument at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages show what the fields mean")]
pub enum PuzzleError {
    #[error("A puzzle can have from {} to {} rows.", Puzzle::SIDES.start(), Puzzle::SIDES.end())]
    Rows,

    #[error("A puzzle can have from {} to {} columns.", Puzzle::SIDES.start(), Puzzle::SIDES.end())]
    Cols,

    #[error("A puzzle on the {size} board can have from 2 to {most} squares to visit.")]
    #[non_exhaustive]
    Squares { size: Size, most: usize },

    #[error(
        "No {difficulty} puzzle of {squares} squares was found on the {size} board. Leave out the \
         difficulty to get one of either kind. With sides of 5 to 12, both kinds can be made for \
         half to nine tenths of the squares."
    )]
    #[non_exhaustive]
    Difficulty { size: Size, squares: usize, difficulty: Difficulty },
}

/// A board to tour from a given start. The same arguments give the same puzzle in every release.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The size of the board.
    pub size: Size,
    /// The squares that are not to be visited, in row order.
    pub holes: Vec<Square>,
    /// Where the knight starts.
    pub start: Square,
    /// Whether Warnsdorff's rule solves it.
    pub difficulty: Difficulty,
    /// An open tour from `start`. There may be others.
    pub solution: Vec<Square>,
}

impl Puzzle {
    /// How many rows, and how many columns, a puzzle can have.
    pub const SIDES: RangeInclusive<u32> = 3..=26;

    /// Makes a puzzle with so many `squares` to visit, by default three quarters of the board.
    ///
    /// With sides of 5 to 12, either difficulty can be had for half to nine tenths of the squares.
    /// Without a difficulty, any number of squares can be had that a knight can visit in one path.
    ///
    /// ```
    /// use boardcheck::solver::knight::{self, Difficulty, Puzzle, Rules};
    /// use boardcheck::solver::{Budget, Seed, Size};
    ///
    /// let seed = Seed::from("2027-01-01");
    /// let size = Size::new(6, 6).unwrap();
    /// let puzzle = Puzzle::new(seed, size, None, Some(Difficulty::Hard), &mut Budget::unlimited())?;
    /// assert_eq!(puzzle.holes.len(), 9);
    ///
    /// let rules = Rules::OPEN.starting_on(puzzle.start);
    /// assert_eq!(knight::check_path(&puzzle.board(), puzzle.solution, rules).fault, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        seed: Seed,
        size: Size,
        squares: Option<usize>,
        difficulty: Option<Difficulty>,
        budget: &mut Budget,
    ) -> Result<Self, Failure<PuzzleError>> {
        if !Self::SIDES.contains(&size.rows()) {
            return Err(Failure::Refused(PuzzleError::Rows));
        }
        if !Self::SIDES.contains(&size.cols()) {
            return Err(Failure::Refused(PuzzleError::Cols));
        }
        let squares = squares.unwrap_or(size.area() * 3 / 4);
        let most = longest_path(size);
        if !(2..=most).contains(&squares) {
            return Err(Failure::Refused(PuzzleError::Squares { size, most }));
        }
        budget.spend(MOVE_STEPS * size.area() as u64)?;
        let graph = &Graph::new(size);
        let random = &mut Random::new(seed, STREAM);
        let not_found =
            |difficulty| Failure::Refused(PuzzleError::Difficulty { size, squares, difficulty });
        let path = match difficulty {
            None => any_path(graph, squares, random, budget)?,
            Some(easy @ Difficulty::Easy) => {
                easy_path(graph, squares, random, budget)?.ok_or(not_found(easy))?
            }
            Some(hard @ Difficulty::Hard) => {
                hard_path(graph, squares, random, budget)?.ok_or(not_found(hard))?
            }
        };
        let is_easy = greedy::is_easy(graph, &path, budget)?;
        let visited = graph.mask(&path);
        Ok(Self {
            size,
            holes: size.squares().filter(|&square| !visited[size.index(square)]).collect(),
            start: size.square(path[0]),
            difficulty: if is_easy { Difficulty::Easy } else { Difficulty::Hard },
            solution: path.into_iter().map(|square| size.square(square)).collect(),
        })
    }

    /// The board with its holes, to check a player's path on or to ask for a hint.
    pub fn board(&self) -> Board {
        // The holes of a puzzle as it was made always leave a board.
        Board::with_holes(self.size, self.holes.iter().copied())
            .unwrap_or_else(|_| Board::new(self.size))
    }
}

/// The most squares that a knight can visit. The boards without a tour lack just one.
fn longest_path(size: Size) -> usize {
    let sides = (size.rows().min(size.cols()), size.rows().max(size.cols()));
    size.area() - usize::from(matches!(sides, (3, 3 | 5 | 6) | (4, 4)))
}

/// Some path has this `length`, and a few attempts find one.
fn any_path(
    graph: &Graph,
    length: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<usize>, Interrupted> {
    loop {
        if let Some(path) = random_path(graph, length, random, budget)? {
            return Ok(path);
        }
    }
}

/// Scattered holes make the better puzzle, but the rule finishes more often with few of them.
fn easy_path(
    graph: &Graph,
    length: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Interrupted> {
    for _ in 0..EASY_ROUNDS {
        for left in (1..=EASY_ATTEMPTS_PER_ROUND).rev() {
            let holes = (graph.area() - length + 1) * (left - 1) / EASY_ATTEMPTS_PER_ROUND;
            if let Some(path) = greedy::easy_path(graph, length, holes, random, budget)? {
                return Ok(Some(path));
            }
        }
    }
    Ok(None)
}

/// Prefers a puzzle that needs thought, and settles for the first on which the rule gets stuck.
fn hard_path(
    graph: &Graph,
    length: usize,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Option<Vec<usize>>, Interrupted> {
    let mut second_best = None;
    for attempt in 0..HARD_ATTEMPTS {
        if attempt >= CHOOSY_ATTEMPTS && second_best.is_some() {
            break;
        }
        let Some(path) = random_path(graph, length, random, budget)? else { continue };
        if !greedy::is_easy(graph, &path, budget)? {
            if greedy::needs_thought(graph, &path, random, budget)? {
                return Ok(Some(path));
            }
            second_best.get_or_insert(path);
        }
    }
    Ok(second_best)
}
