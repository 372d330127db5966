//! A game, played as far as its moves are legal.

use super::fault::{Code, game_advice};
use super::input::GameInput;
use crate::notation::{BadBoard, Name};
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem};
use crate::solver::reversi::{self, Board, Color, Game, Move, Status, Variant};
use crate::solver::{Budget, Point, Square};

pub(super) struct Played {
    pub(super) game: Game,
    pub(super) fault: Option<Fault<Code>>,
    /// The rule that was broken, and where the move at fault was aimed.
    broken: Option<(reversi::Fault, Option<Point>)>,
}

impl Played {
    /// Plays the game of `input`, and tells `on_move` of each disc placed.
    pub(super) fn new(
        input: &GameInput,
        budget: &mut Budget,
        on_move: impl FnMut(Move),
    ) -> Result<Self, Failure> {
        let GameInput { record, coordinates, .. } = input;
        let mut game = record.start.clone();
        let illegal = game.replay(input.turns(), budget, on_move).map_err(refuse)?;
        let (step, broken, refused, line) = match (illegal, record.bad_board.clone()) {
            (Some((step, broken)), _) => {
                (step, broken, input.turns().nth(step).and_then(|turn| turn.point), None)
            }
            (None, Some(BadBoard { line, square, fault })) => {
                (input.turns().count(), fault, square.map(Name::reversi_point), Some(line))
            }
            (None, None) => return Ok(Self { game, fault: None, broken: None }),
        };
        if let Some(doubt) = record.doubt.clone() {
            return Err(Problem::from(doubt).at(input.pointer).into());
        }
        // A board leaves no doubt about where its discs are.
        let advice = if line.is_none() { game_advice(input, step, budget) } else { Ok(None) };
        let square = refused.map(|point| coordinates.name(point));
        let fault = Fault::of_move(&broken, refused, coordinates)
            .in_game(step, game.move_count() + 1, square, line)
            .with_advice(advice.map_err(refuse)?);
        Ok(Self { game, fault: Some(fault), broken: Some((broken, refused)) })
    }

    /// The side to move, unless the game is over.
    pub(super) fn turn(&self) -> Option<Color> {
        if let Status::Playing { turn, .. } = self.game.status() { Some(turn) } else { None }
    }

    /// The move after which the text shows a wrong board, and that board.
    pub(super) fn wrong_board(&self) -> Option<(Square, Board)> {
        let Some((reversi::Fault::WrongBoard { played, mismatches }, _)) = &self.broken else {
            return None;
        };
        Some((played.square(), self.game.board().as_shown(played, mismatches)))
    }

    /// The position and its fault. `marked` is the move to show, unless a wrong board has its own.
    pub(super) fn picture(&self, marked: Option<Move>) -> picture::Reversi<'_> {
        let picture = picture::Reversi::new(self.game.board()).turn(self.turn()).mark_move(marked);
        match &self.broken {
            Some((reversi::Fault::WrongBoard { played, mismatches }, _)) => {
                picture.mark_move(*played).wrong_squares(mismatches.iter().map(|it| it.square))
            }
            Some((_, refused)) => picture.fault(*refused),
            None => picture,
        }
    }
}

/// The searches play for the most discs, so they have nothing to say about anti-Othello.
pub(super) fn refuse_anti_othello(input: &GameInput) -> Result<(), Problem> {
    if input.record.variant == Variant::Anti {
        let detail = "This is a game of anti-Othello, which is neither solved nor reviewed.";
        return Err(Problem::invalid(input.size_pointer, detail));
    }
    Ok(())
}
