//! Taking turns: passes, the end of the game, and its score.

use std::cmp::Ordering;

use super::{Board, Color, Fault, Move};
use crate::solver::{Budget, Failure, Point};

/// Where a [`Game`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The game goes on.
    Playing {
        /// The side to move, which has a legal move.
        turn: Color,
        /// Whether the other side has just had to pass.
        passed: bool,
    },
    /// Neither side can move.
    Over {
        /// The side with more discs, or `None` for a draw.
        winner: Option<Color>,
        /// Black's tournament score: empty squares go to the winner, or half each in a draw.
        black: usize,
        /// White's tournament score.
        white: usize,
    },
}

/// A move or a pass, as a record has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Where the disc is placed, or `None` for a pass.
    pub point: Option<Point>,
    /// Who places it, if the record says.
    pub color: Option<Color>,
}

/// A game in progress. A side with no move passes by itself; a refused move changes nothing.
///
/// ```
/// use boardcheck::solver::reversi::{Color, Game, Status};
///
/// let mut game = Game::default();
/// game.play((4, 5)).unwrap();
/// assert_eq!(game.status(), Status::Playing { turn: Color::White, passed: false });
/// assert!(game.pass().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    /// Who moves next if they can. Looking for a forced pass costs more than a move does, so it
    /// is put off until a move fails or someone asks.
    next: Color,
    /// Whether [`Self::pass`] was called since the last move.
    pass_declared: bool,
    move_count: usize,
    last: Option<Move>,
}

impl Default for Game {
    /// The usual opening on 8 × 8, with black to move.
    fn default() -> Self {
        Self::new(Board::default(), Color::Black)
    }
}

/// The rules by which a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// By having more discs.
    #[default]
    Plain,
    /// By having fewer.
    Anti,
    /// By a margin that was agreed on.
    Komi,
}

impl Game {
    /// A game that starts from `board` with `turn` to move.
    pub fn new(board: Board, turn: Color) -> Self {
        Self { board, next: turn, pass_declared: false, move_count: 0, last: None }
    }

    /// The discs as they lie now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// How many discs have been placed.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The last disc placed.
    pub fn last_move(&self) -> Option<Move> {
        self.last
    }

    /// Whose turn it is, or how the game ended.
    pub fn status(&self) -> Status {
        match self.first_legal_move().map(Move::color) {
            Some(turn) => Status::Playing { turn, passed: self.pass_declared || turn != self.next },
            None => self.result(),
        }
    }

    /// Places a disc for the side to move.
    pub fn play(&mut self, point: impl Into<Point>) -> Result<Move, Fault> {
        let point = point.into();
        if let Some(played) = self.play_if_next(point) {
            return Ok(played);
        }
        let turn = self.first_legal_move().ok_or(Fault::GameOver)?.color();
        self.board.check(point, turn).inspect(|&played| self.place(played))
    }

    /// Plays `point` if that is legal for the side that is next, as nearly every move of a record is.
    #[inline(always)]
    fn play_if_next(&mut self, point: Point) -> Option<Move> {
        let played = self.board.move_on(self.board.size().locate(point)?, self.next)?;
        self.place(played);
        Some(played)
    }

    #[inline(always)]
    fn place(&mut self, played: Move) {
        self.board.apply(&played);
        self.next = played.color().opponent();
        self.pass_declared = false;
        self.move_count += 1;
        self.last = Some(played);
    }

    /// Declares a forced pass, which is never required. After the game's end it does nothing.
    pub fn pass(&mut self) -> Result<(), Fault> {
        let Some(example) = self.first_legal_move() else { return Ok(()) };
        if example.color() == self.next {
            return Err(Fault::IllegalPass { color: self.next, example: example.square() });
        }
        self.next = example.color();
        self.pass_declared = true;
        Ok(())
    }

    /// Plays `turns`, and tells `on_move` of each disc placed. Gives the first turn that breaks a
    /// rule, by its index.
    pub fn replay(
        &mut self,
        turns: impl IntoIterator<Item = Turn>,
        budget: &mut Budget,
        mut on_move: impl FnMut(Move),
    ) -> Result<Option<(usize, Fault)>, Failure> {
        // A pass, written or not, takes a look at the whole board.
        let steps_per_pass = 4 * self.board.size().area() as u64;
        let mut passes_in_a_row = 0;
        for (step, Turn { point, color }) in turns.into_iter().enumerate() {
            passes_in_a_row = if point.is_none() { passes_in_a_row + 1 } else { 0 };
            // Two passes in a row stood only because the game is over, and so will any more.
            if passes_in_a_row > 2 {
                continue;
            }
            if color.is_none_or(|color| color == self.next)
                && let Some(played) = point.and_then(|point| self.play_if_next(point))
            {
                on_move(played);
                continue;
            }
            match self.take_turn(point, color) {
                Ok(played) => played.into_iter().for_each(&mut on_move),
                Err(fault) => return Ok(Some((step, fault))),
            }
            budget.spend(steps_per_pass)?;
        }
        Ok(None)
    }

    /// Plays `point`, for `color` if that is named, or passes.
    pub(crate) fn take_turn(
        &mut self,
        point: Option<Point>,
        color: Option<Color>,
    ) -> Result<Option<Move>, Fault> {
        match point {
            Some(point) => self.check_turn(color).and_then(|()| self.play(point)).map(Some),
            None => self.pass().map(|()| None),
        }
    }

    /// Fails if `color` is named, and the other side is to move.
    fn check_turn(&self, color: Option<Color>) -> Result<(), Fault> {
        let Some(color) = color else { return Ok(()) };
        match self.first_legal_move() {
            Some(due) if due.color() != color => Err(Fault::WrongTurn { color }),
            _ => Ok(()),
        }
    }

    fn first_legal_move(&self) -> Option<Move> {
        [self.next, self.next.opponent()].into_iter().find_map(|side| self.board.moves(side).next())
    }

    fn result(&self) -> Status {
        let [black, white] = [Color::Black, Color::White].map(|side| self.board.count(side));
        let empty = self.board.size().area() - black - white;
        let (winner, black, white) = match black.cmp(&white) {
            Ordering::Greater => (Some(Color::Black), black + empty, white),
            Ordering::Less => (Some(Color::White), black, white + empty),
            Ordering::Equal => (None, black + empty / 2, white + empty / 2),
        };
        Status::Over { winner, black, white }
    }
}
