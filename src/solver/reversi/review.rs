//! Where a game was lost: what each move gave away.
//!
//! The review works backwards from the last position. The move played is then worth what the next
//! position is, and the other moves are only asked whether they are better. So the values add up,
//! and what is proven about the ending corrects the estimates before it.

use thiserror::Error;

use super::search::{Bitboard, Choice, Judge, number_of, square_at};
use super::{Board, Color, Fault, Game, Status};
use crate::solver::{Budget, Failure, Point, Size, Square};

/// What each move of a game gave away. See [`review`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Review {
    /// The discs before the first move.
    pub start: Board,
    /// Each disc placed, in order.
    pub moves: Vec<ReviewedMove>,
    /// In a finished game with a winner: the index of the loser's last move that turned a value of
    /// a draw or better into a lost one, if that is `exact` or lost more than 4. Otherwise it is the loser's
    /// costliest move after any such, among those that lost more than 4 from a value of −8 or better.
    pub turning_point: Option<usize>,
}

impl Review {
    /// The discs that `side` gave away in all.
    pub fn loss(&self, side: Color) -> u32 {
        self.moves.iter().filter(|it| it.color == side).map(|it| it.loss).sum()
    }
}

/// A move, beside the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Where the disc was placed.
    pub square: Square,
    /// Who placed it.
    pub color: Color,
    /// A move that loses nothing: the one played, if `loss` is 0.
    pub best: Square,
    /// The discs that the move gave away.
    pub loss: u32,
    /// Black's margin under best play after the move.
    pub value: i32,
    /// Whether `best`, `loss` and `value` are proven, and not estimates.
    pub exact: bool,
}

impl ReviewedMove {
    /// Black's margin under best play before the move: the `value` of the move before it.
    pub const fn value_before(&self) -> i32 {
        self.value + sign(self.color) * self.loss as i32
    }
}

/// Why there is no [`review`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// The board has more than 8 rows or columns.
    #[error("Games are reviewed on boards of up to 8 × 8, and this one is {0}.")]
    TooLarge(Size),
    /// One of the moves breaks a rule.
    #[error(transparent)]
    Illegal(Fault),
}

/// Reviews `moves`, played on from `start` with passes left out. The board may be up to 8 × 8, and
/// the game need not be finished.
///
/// Every move made with up to 18 empty squares is exact. A game always
/// gets the same review: a `budget` that is too small gives an error.
///
/// ```
/// use boardcheck::solver::reversi::{self, Board, Color, Game};
/// use boardcheck::solver::{Budget, Size};
///
/// let start = Game::new(Board::opening(Size::new(4, 4).unwrap()).unwrap(), Color::Black);
/// let review = reversi::review(&start, [(0, 1), (0, 2)], &mut Budget::unlimited()).unwrap();
/// assert_eq!(review.moves[0].value, -10); // White wins the 4 × 4 game,
/// assert!(review.loss(Color::White) > 0); // but had a better move than this.
/// ```
///
/// # Errors
///
/// If the board is larger than 8 × 8, a move is not legal, or `budget` runs out or is stopped.
pub fn review(
    start: &Game,
    moves: impl IntoIterator<Item: Into<Point>>,
    budget: &mut Budget,
) -> Result<Review, Failure<ReviewError>> {
    let too_large = Failure::Refused(ReviewError::TooLarge(start.board().size()));
    let first = Bitboard::new(start.board(), Color::Black).ok_or(too_large)?;
    let mut game = start.clone();
    let mut last = first;
    // Each move, with the position before it as its mover sees it.
    let mut history = Vec::new();
    for point in moves {
        let played = game.play(point).map_err(|it| Failure::Refused(ReviewError::Illegal(it)))?;
        let position = last.seen_by(played.color());
        history.push((position, played));
        last = position.play(number_of(played.square())).pass().seen_by(played.color());
    }
    let mut review = Review { start: start.board().clone(), ..Review::default() };
    if history.is_empty() {
        return Ok(review);
    }

    let mut judge = Judge::new(first, last, budget)?;
    let mut value = match game.status() {
        Status::Playing { turn, .. } => sign(turn) * judge.margin(last.seen_by(turn), budget)?,
        Status::Over { .. } => last.final_margin(),
    };
    for (position, played) in history.into_iter().rev() {
        let color = played.color();
        let margin = sign(color) * value;
        let as_played = Choice { square: number_of(played.square()), margin };
        let best = judge.improve(position, as_played, budget)?;
        review.moves.push(ReviewedMove {
            square: played.square(),
            color,
            best: square_at(best.square),
            loss: best.margin.abs_diff(margin),
            value,
            exact: judge.exact,
        });
        value = sign(color) * best.margin;
    }
    review.moves.reverse();

    if let Status::Over { winner: Some(winner), .. } = game.status() {
        review.turning_point = turning_point(&review.moves, winner.opponent());
    }
    Ok(review)
}

/// See [`Review::turning_point`].
fn turning_point(moves: &[ReviewedMove], loser: Color) -> Option<usize> {
    /// How far an estimate may be off, and the worst value from which a game is not yet lost.
    const ERROR: u32 = 4;
    const LEAST_HOPE: i32 = -8;
    let before = |it: &ReviewedMove| sign(loser) * it.value_before();
    let last = moves.iter().rposition(|it| before(it) >= 0 && sign(loser) * it.value < 0);
    if last.is_some_and(|index| moves[index].exact || moves[index].loss > ERROR) {
        return last;
    }
    let later = moves.iter().enumerate().skip(last.map_or(0, |index| index + 1));
    let mistakes =
        later.filter(|(_, it)| it.color == loser && it.loss > ERROR && before(it) >= LEAST_HOPE);
    mistakes.min_by_key(|(_, it)| std::cmp::Reverse(it.loss)).map(|(index, _)| index)
}

/// What turns `side`'s margin into black's, and back.
const fn sign(side: Color) -> i32 {
    match side {
        Color::Black => 1,
        Color::White => -1,
    }
}
