//! Seeded endings in which exactly one move wins.
//!
//! Two casual players play from the opening until the wanted number of squares is left. The
//! position is kept if it makes a good puzzle, and otherwise they play another game.
//!
//! A seed's puzzle is promised for good, so nothing that decides it may change: not the players,
//! the tests of a good puzzle, nor the order of the random choices. The search gives only exact
//! margins, and ties go to the first move in row order, so its tuning has no part in the result.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::search::{Bitboard, CORNERS, Prover, Ties, count, square_at, squares};
use super::{Board, Color, Game};
use crate::solver::seed::Random;
use crate::solver::{Budget, Failure, Grid, Interrupted, Seed, Square};

/// A win by more than this is too lopsided for a puzzle.
const WIDEST_MARGIN: i32 = 16;
/// So is a position in which a side has fewer discs than this.
const FEWEST_DISCS: i32 = 16;
/// The squares diagonal to the corners.
const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const STEPS_PER_GAME: u64 = 5_000;

/// An 8 × 8 position with three or more legal moves, of which exactly one wins.
///
/// The same seed and number of empty squares give the same puzzle and solution on every machine
/// and in every release.
///
/// ```
/// use boardcheck::solver::reversi::{Puzzle, Status};
/// use boardcheck::solver::{Budget, Seed};
///
/// let puzzle = Puzzle::new(Seed::from("2027-01-01"), 10, &mut Budget::unlimited()).unwrap();
/// let mut game = puzzle.game();
/// for &square in &puzzle.solution {
///     game.play(square).unwrap();
/// }
/// assert!(matches!(game.status(), Status::Over { winner, .. } if winner == Some(puzzle.turn)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Puzzle {
    /// The discs.
    pub board: Board,
    /// The side to move and win.
    pub turn: Color,
    /// The moves that reach the position from the opening, with passes left out.
    pub moves: Vec<Square>,
    /// By how much `turn` wins under best play.
    pub margin: i32,
    /// Best play to the end, from the winning move, with passes left out.
    pub solution: Vec<Square>,
}

/// Why no [`Puzzle`] was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The number of empty squares is outside [`Puzzle::EMPTIES`].
    #[error("A Reversi puzzle can have from 4 to 14 empty squares, not {0}.")]
    Empties(u32),
}

impl Puzzle {
    /// How many empty squares a puzzle can have.
    pub const EMPTIES: RangeInclusive<u32> = 4..=14;
    /// A number of empty squares that a keen player can work out.
    pub const DEFAULT_EMPTIES: u32 = 10;

    /// The puzzle of `seed` with so many empty squares.
    ///
    /// # Errors
    ///
    /// If `empties` is outside [`Self::EMPTIES`], or `budget` runs out or is stopped.
    pub fn new(
        seed: Seed,
        empties: u32,
        budget: &mut Budget,
    ) -> Result<Self, Failure<PuzzleError>> {
        if !Self::EMPTIES.contains(&empties) {
            return Err(Failure::Refused(PuzzleError::Empties(empties)));
        }
        let mut random = Random::new(seed, empties.into());
        let mut prover = Prover::new(Bitboard::OPENING, empties as i32, budget)?;
        // Left to chance, most answers would be X-squares, and players would learn to guess them.
        let answers = if random.below(3) == 0 { !0 } else { !X_SQUARES };
        loop {
            budget.spend(STEPS_PER_GAME)?;
            if let Some((position, turn, moves)) = play_until(empties, &mut random)
                && let Some(margin) = puzzle_margin(&mut prover, position, answers, budget)?
                && let Some(board) = board_of(position, turn)
            {
                let line = prover.line(position, margin, Ties::RowOrder, budget)?;
                let solution = line.into_iter().map(square_at).collect();
                return Ok(Self { board, turn, moves, margin, solution });
            }
        }
    }

    /// A game that starts from the puzzle's position.
    pub fn game(&self) -> Game {
        Game::new(self.board.clone(), self.turn)
    }
}

/// A casual game's position with so many `empties`, the side to move and the moves that led there;
/// or `None` if the game ended sooner.
fn play_until(empties: u32, random: &mut Random) -> Option<(Bitboard, Color, Vec<Square>)> {
    let mut position = Bitboard::OPENING;
    let mut turn = Color::Black;
    let mut moves = Vec::new();
    while position.empty.count_ones() > empties {
        // Add noise of up to four points of appeal, finely graded so that ties are rare.
        let score = |square| (256 * appeal(position, square) + random.below(1024) as i32, square);
        let (_, square) = squares(position.moves()).map(score).max()?;
        moves.push(square_at(square));
        position = position.play(square);
        if position.moves() == 0 {
            position = position.pass();
        } else {
            turn = turn.opponent();
        }
    }
    Some((position, turn, moves))
}

/// How good a move looks to a casual player, who takes corners, keeps away from the squares
/// diagonal to empty ones, and likes to leave few replies.
fn appeal(position: Bitboard, square: u32) -> i32 {
    let is_corner = CORNERS >> square & 1 == 1;
    let is_risky = [(9, 0), (14, 7), (49, 56), (54, 63)]
        .iter()
        .any(|&(diagonal, corner)| square == diagonal && position.empty >> corner & 1 == 1);
    let replies = position.play(square).moves();
    8 * i32::from(is_corner)
        - 6 * i32::from(is_risky)
        - count(replies)
        - 5 * count(replies & CORNERS)
}

/// The winning margin, if `position` makes a good puzzle: a close game, won by one move alone, and
/// not by one that looks best. That move must be one of `answers`.
fn puzzle_margin(
    prover: &mut Prover,
    position: Bitboard,
    answers: u64,
    budget: &mut Budget,
) -> Result<Option<i32>, Interrupted> {
    let moves = position.moves();
    if count(moves) < 3 || count(position.own).min(count(position.other)) < FEWEST_DISCS {
        return Ok(None);
    }
    let most_appeal = squares(moves).map(|square| appeal(position, square)).max();
    let (obvious, others): (Vec<_>, Vec<_>) =
        squares(moves).partition(|&square| Some(appeal(position, square)) == most_appeal);
    if prover.first_reaching(position, obvious, 1, budget)?.is_some() {
        return Ok(None);
    }
    let mut others = others.into_iter();
    let Some(winner) = prover.first_reaching(position, &mut others, 1, budget)? else {
        return Ok(None);
    };
    if answers >> winner & 1 == 0 || prover.first_reaching(position, others, 1, budget)?.is_some() {
        return Ok(None);
    }
    let margin = -prover.margin(position.play(winner), 0, budget)?;
    Ok((margin <= WIDEST_MARGIN).then_some(margin))
}

fn board_of(position: Bitboard, turn: Color) -> Option<Board> {
    let sides = [(position.own, turn), (position.other, turn.opponent())];
    let disc = |square: u32| sides.iter().find(|side| side.0 >> square & 1 == 1).map(|side| side.1);
    Grid::new(8, (0..64).map(disc).collect()).as_ref().map(Board::from)
}
