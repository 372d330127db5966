//! A game, played as far as its moves are legal.

use super::fault::{Code, game_advice};
use super::input::GameInput;
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem};
use crate::solver::reversi::{Color, Game, Move, Status, Variant};
use crate::solver::{Budget, Point};

pub(super) struct Played {
    pub(super) game: Game,
    pub(super) fault: Option<Fault<Code>>,
    /// Where the move at fault was aimed.
    refused: Option<Point>,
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
        let Some((step, broken)) = game.replay(input.turns(), budget, on_move).map_err(refuse)?
        else {
            return Ok(Self { game, fault: None, refused: None });
        };
        if let Some(doubt) = record.doubt.clone() {
            return Err(Problem::from(doubt).at(input.pointer).into());
        }
        let refused = input.turns().nth(step).and_then(|turn| turn.point);
        let fault = Fault::of_move(&broken, refused, coordinates)
            .in_game(step, game.move_count() + 1, refused.map(|point| coordinates.name(point)))
            .with_advice(game_advice(input, step, budget).map_err(refuse)?);
        Ok(Self { game, fault: Some(fault), refused })
    }

    /// The side to move, unless the game is over.
    pub(super) fn turn(&self) -> Option<Color> {
        if let Status::Playing { turn, .. } = self.game.status() { Some(turn) } else { None }
    }

    pub(super) fn picture(&self) -> picture::Reversi<'_> {
        picture::Reversi::new(self.game.board()).turn(self.turn()).fault(self.refused)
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
