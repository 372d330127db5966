//! The move to play: proven if the end is near enough, and otherwise a look-ahead's choice.

use thiserror::Error;

use super::search::{Level, Position, Prover, Ties, count, square_at, squares};
use super::{Color, Game, Status};
use crate::solver::seed::Random;
use crate::solver::{Budget, Failure, Interrupted, Seed, Size, Square};

/// The most memory that one call of [`solve`] takes, in bytes.
pub const MAX_SOLVE_BYTES: usize = 6 << 20;

/// What to ask of [`solve`]. The default is one best move, at the strongest level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// How well to play.
    pub level: Level,
    /// Whether to prove the margin of every legal move, which takes several times as long.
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
/// some two seconds' work can prove it. The same question always gets the same answer: a `budget`
/// that is too small gives an error, never a weaker move.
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
    let black = Position::new(board, Color::Black)
        .ok_or(Failure::Refused(SolveError::TooLarge(board.size())))?;
    let position = match game.status() {
        Status::Playing { turn: Color::Black, .. } => black,
        Status::Playing { turn: Color::White, .. } => black.pass(),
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
    if solution.next.is_none() {
        let (next, nodes) = options.level.choose(position, &moves, &mut random, budget)?;
        solution.next = next.map(square_at);
        solution.nodes += nodes;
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
        let (least_steps, most_steps, table_empties) = match empties {
            ..=10 => (0, u64::MAX, empties),
            11..=14 => (50_000, u64::MAX, empties),
            15..=18 => (500_000, TWO_SECONDS, empties),
            19..=22 => (20_000_000, TWO_SECONDS, empties),
            // Only a game that is about to end early can be proven from here, and that is quick.
            _ => (500_000, 200_000, 12),
        };
        Self { least_steps, most_steps, table_empties }
    }
}

/// Fills in `solution`. If a best move is proven but the rest is not, only `next` is set.
fn prove(
    prover: &mut Prover,
    position: Position,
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
    let after = next.map_or(position.pass(), |square| position.play(square));
    let rest = prover.line(after, -margin, Ties::Quickest, budget)?;
    if options.all {
        let prove_move = |square| {
            let margin = -prover.margin(position.play(square), -margin, budget)?;
            Ok(MoveMargin { square: square_at(square), margin })
        };
        solution.options = squares(position.moves()).map(prove_move).collect::<Result<_, _>>()?;
    }
    solution.margin = Some(margin);
    solution.line = next.into_iter().chain(rest).map(square_at).collect();
    Ok(())
}
