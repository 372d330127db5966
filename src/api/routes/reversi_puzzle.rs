//! `POST /reversi-game/puzzle`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::reversi_game::GamePosition;
use crate::api::problem::{Failure, Problem};
use crate::api::question::Question;
use crate::api::wire::{Between, Coordinates, Options, Pair, SeedInput, Side, board_rows};
use crate::notation::{Name, Transcript};
use crate::picture;
use crate::solver::Budget;
use crate::solver::reversi::{Puzzle, PuzzleError};

/// An 8 × 8 ending with three or more legal moves, of which exactly one wins. The same request gives
/// the same puzzle in every release.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct GamePuzzleRequest {
    seed: SeedInput,
    /// How many squares are empty; 10 unless sent.
    empties: Option<Between<{ *Puzzle::EMPTIES.start() }, { *Puzzle::EMPTIES.end() }>>,
}

/// A Reversi puzzle, and its solution.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
pub(crate) struct GamePuzzle {
    puzzle: GamePosition,
    /// A transcript that reaches the puzzle from the opening.
    moves: String,
    /// By how much the side to move wins under best play.
    margin: i32,
    /// Best play to the end, from the winning move, with passes left out.
    solution: Vec<Pair>,
    /// The puzzle without its solution, as it was asked for with `picture`.
    picture: Option<String>,
}

impl Question for GamePuzzleRequest {
    type Reply = GamePuzzle;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<GamePuzzle, Failure> {
        let empties = self.empties.map_or(Puzzle::DEFAULT_EMPTIES, |Between(empties)| empties);

        let Puzzle { board, turn, moves, margin, solution } =
            Puzzle::new(self.seed.0, empties, budget)?;

        let size = board.size();
        let draw = |format| picture::Reversi::new(&board).turn(turn).draw(format);
        Ok(GamePuzzle {
            puzzle: GamePosition { board: board_rows(&board), turn: Side(turn) },
            moves: Transcript::from_iter(moves.into_iter().map(Name::from_reversi_point))
                .to_string(),
            margin,
            solution: Coordinates::reversi(options, size).pairs(solution),
            picture: options.picture(size.rows(), size.cols(), budget)?.map(draw).transpose()?,
        })
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Empties(_) => Problem::invalid("/empties", error).into(),
            PuzzleError::Interrupted(_) => Self::Interrupted,
        }
    }
}
