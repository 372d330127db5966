//! The move to play: proven if the end is near enough, and otherwise a look-ahead's choice.

use thiserror::Error;

use super::level::Skill;
use super::search::evaluation::DISC;
use super::search::{Bitboard, Candidate, LookAhead, Prover, Reach, Ties, Wanted};
use super::search::{count, square_at, squares};
use super::{Color, Game, Level, Status};
use crate::solver::seed::Random;
use crate::solver::{Budget, Failure, Interrupted, Seed, Size, Square};

/// The most memory that one call of [`solve`] or [`review`](super::review()) takes, in bytes.
pub const MAX_SOLVE_BYTES: usize = 6 << 20;
/// The most steps that choosing a move by a look-ahead may take.
const LOOK_AHEAD_STEPS: u64 = 9_000_000;

/// What to ask of [`solve`]. The default is one best move, at the strongest level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// How well to play.
    pub level: Level,
    /// Whether to find the margin of every legal move. A proof then takes several times as long.
    pub all: bool,
    /// Varies the choice among equal moves or, below the strongest level, weaker ones.
    pub seed: Option<Seed>,
}

impl Options {
    /// These options at another level.
    #[must_use]
    pub const fn with_level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// These options, with or without the margin of every legal move.
    #[must_use]
    pub const fn with_all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// These options with a seed, or with `None`.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self { seed: seed.into(), ..self }
    }
}

/// What [`solve`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// The move to play, or `None` if the game is over.
    pub next: Option<Square>,
    /// Whether all that was asked is proven. A finished game is always exact.
    pub exact: bool,
    /// The mover's tournament score less the opponent's under best play, if `next` is exact.
    pub margin: Option<i32>,
    /// Best play from `next` to the end, with passes left out. Empty unless exact.
    pub line: Vec<Square>,
    /// Every legal move in row order, if exact and [`Options::all`] was set. Otherwise empty.
    pub options: Vec<MoveMargin>,
    /// The margin to expect, in whole discs, if an answer of the strongest level is not exact.
    pub estimate: Option<i32>,
    /// With `estimate` and [`Options::all`], the margin to expect of every legal move, in row order.
    pub estimates: Vec<MoveMargin>,
    /// How many positions were visited. It changes as the search is tuned.
    pub nodes: u64,
}

/// A legal move, and where it leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MoveMargin {
    /// Where the disc is placed.
    pub square: Square,
    /// The mover's margin under best play after it.
    pub margin: i32,
}

/// Why [`solve`] has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board has more than 8 rows or columns.
    #[error("Moves are found on boards of up to 8 × 8, and this one is {0}.")]
    TooLarge(Size),
}

/// Finds a move for the side whose turn it is, on a board of up to 8 × 8.
///
/// At the strongest level the answer is exact with up to 14 empty squares, and with up to 22 if
/// a few seconds' work can prove it. The same question always gets the same answer: a `budget`
/// that is too small gives an error, never a weaker move. Without optimisation the searches are some
/// two hundred times slower, so give this crate an `opt-level` in a debug build too.
///
/// ```
/// use boardcheck::solver::reversi::{self, Board, Color, Game, Options};
/// use boardcheck::solver::{Budget, Size};
///
/// let game = Game::new(Board::opening(Size::new(4, 4).unwrap()).unwrap(), Color::Black);
/// let solution = reversi::solve(&game, Options::default(), &mut Budget::unlimited()).unwrap();
/// assert!(solution.exact);
/// assert_eq!(solution.margin, Some(-10)); // White wins the 4 × 4 game.
/// ```
///
/// # Errors
///
/// If the board is larger than 8 × 8, or `budget` runs out or is stopped.
pub fn solve(
    game: &Game,
    options: Options,
    budget: &mut Budget,
) -> Result<Solution, Failure<SolveError>> {
    let board = game.board();
    let black = Bitboard::new(board, Color::Black)
        .ok_or(Failure::Refused(SolveError::TooLarge(board.size())))?;
    let position = match game.status() {
        Status::Playing { turn, .. } => black.seen_by(turn),
        Status::Over { .. } => return Ok(Solution { exact: true, ..Solution::default() }),
    };
    // A stream for each position, so that one seed can serve a whole game.
    let mut random = Random::new(options.seed.unwrap_or_default(), position.hash());
    let mut moves = Vec::from_iter(squares(position.moves()));
    for last in (1..moves.len()).rev() {
        moves.swap(last, random.below(last + 1));
    }

    let mut solution = Solution::default();
    if options.level == Level::STRONGEST {
        let effort = Effort::for_empties(count(position.empty));
        budget.require(effort.least_steps)?;
        let mut prover = Prover::new(position, effort.table_empties, budget)?;
        // A proof that runs out of its own steps is no error: `solution` holds what it reached.
        solution.exact = budget
            .share(effort.most_steps, |budget| {
                prove(&mut prover, position, &moves, options, &mut solution, budget)
            })?
            .is_ok();
        solution.nodes = prover.nodes();
    }
    if !solution.exact {
        estimate(position, &moves, options, &mut random, &mut solution, budget)?;
    }
    Ok(solution)
}

/// How much to put into a proof.
struct Effort {
    /// A budget with fewer steps is not worth starting on.
    least_steps: u64,
    most_steps: u64,
    /// The size of ending to make the table for.
    table_empties: i32,
}

impl Effort {
    fn for_empties(empties: i32) -> Self {
        const TWO_SECONDS: u64 = 400_000_000;
        let table_empties = empties;
        match empties {
            ..=10 => Self { least_steps: 0, most_steps: u64::MAX, table_empties },
            11..=14 => Self { least_steps: 50_000, most_steps: u64::MAX, table_empties },
            15..=19 => Self { least_steps: 500_000, most_steps: TWO_SECONDS, table_empties },
            20..=22 => Self { least_steps: 20_000_000, most_steps: TWO_SECONDS, table_empties },
            // Only a game that is about to end early can be proven from here, and that is quick.
            _ => Self { least_steps: 500_000, most_steps: 200_000, table_empties: 12 },
        }
    }
}

/// Fills in `solution`. If a best move is proven but the rest is not, that move is left as `next`,
/// with its margin as the `estimate`.
fn prove(
    prover: &mut Prover,
    position: Bitboard,
    shuffled_moves: &[u32],
    options: Options,
    solution: &mut Solution,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    let guess = prover.guess(position, budget)?;
    let margin = prover.margin(position, guess, budget)?;
    let next = match options.seed {
        Some(_) => prover.first_reaching(position, shuffled_moves.iter().copied(), margin, budget),
        None => prover.best_move(position, margin, Ties::Quickest, budget),
    }?;
    solution.next = next.map(square_at);
    solution.estimate = Some(margin);
    let after = next.map_or(position.pass(), |square| position.play(square));
    let rest = prover.line(after, -margin, Ties::Quickest, budget)?;
    if options.all {
        let prove_move = |square| {
            let after = position.play(square);
            let guess = prover.guess(after, budget)?.max(-margin);
            let margin = -prover.margin(after, guess, budget)?;
            Ok(MoveMargin { square: square_at(square), margin })
        };
        solution.options = squares(position.moves()).map(prove_move).collect::<Result<_, _>>()?;
    }
    solution.margin = solution.estimate.take();
    solution.line = next.into_iter().chain(rest).map(square_at).collect();
    Ok(())
}

/// Fills in by a look-ahead what no proof has.
fn estimate(
    position: Bitboard,
    shuffled_moves: &[u32],
    options: Options,
    random: &mut Random,
    solution: &mut Solution,
    budget: &mut Budget,
) -> Result<(), Interrupted> {
    let Skill { depth, noise } = options.level.skill();
    let mut candidates = Vec::from_iter(shuffled_moves.iter().copied().map(Candidate::new));
    for candidate in &mut candidates {
        candidate.bonus = random.below((noise * DISC) as usize) as i32;
    }
    let is_strongest = options.level == Level::STRONGEST;
    let wanted = if is_strongest && options.all { Wanted::All } else { Wanted::Best };
    let mut look_ahead = LookAhead::new(depth);
    let reach = Reach { depth, steps: LOOK_AHEAD_STEPS };
    look_ahead.rank(position, &mut candidates, wanted, reach, budget)?;
    solution.nodes += look_ahead.nodes;

    let Some(&best) = candidates.first() else { return Ok(()) };
    let next = *solution.next.get_or_insert(square_at(best.square));
    if is_strongest {
        let most = *solution.estimate.get_or_insert(best.estimate());
        if wanted == Wanted::All {
            candidates.sort_by_key(|candidate| candidate.square);
            solution.estimates.extend(candidates.iter().map(|candidate| {
                let square = square_at(candidate.square);
                let margin = if square == next { most } else { candidate.estimate().min(most) };
                MoveMargin { square, margin }
            }));
        }
    }
    Ok(())
}
