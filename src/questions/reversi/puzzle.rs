//! `POST /reversi-game/puzzle`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::board::board_rows;
use super::marks::Side;
use crate::notation::{Name, Transcript};
use crate::picture;
use crate::questions::coordinates::Coordinates;
use crate::questions::json::{Between, Options, Pair, SeedInput};
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::reversi::{Puzzle, PuzzleError};

/// An 8 × 8 ending with three or more legal moves, of which exactly one wins. The same request gives
/// the same puzzle in every release.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct GamePuzzleRequest {
    /// Chooses the puzzle. The same request always gives the same one.
    seed: SeedInput,
    /// How many squares are empty; 10 unless sent.
    empties: Option<Between<{ *Puzzle::EMPTIES.start() }, { *Puzzle::EMPTIES.end() }>>,
}

/// A Reversi puzzle, and its solution.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
pub(crate) struct GamePuzzle {
    /// What the player is given.
    puzzle: GameSetup,
    /// A transcript that reaches the puzzle from the opening.
    moves: String,
    /// By how much the side to move wins under best play.
    margin: i32,
    /// Best play to the end, from the winning move, with passes left out.
    solution: Vec<Pair>,
    /// The puzzle without its solution, as it was asked for with `picture`.
    picture: Option<String>,
}

/// What to send to `/reversi-game` or `/reversi-game/solve`, with the player's `moves`.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct GameSetup {
    /// The rows from the top, with `B`, `W` and `.` for cells.
    board: Vec<String>,
    /// The side that moves, and can win.
    turn: Side,
    /// 1, if the squares count from 1.
    count_from: Option<u32>,
}

impl Question for GamePuzzleRequest {
    type Reply = GamePuzzle;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<GamePuzzle, Failure> {
        let empties = self.empties.map_or(Puzzle::DEFAULT_EMPTIES, |Between(empties)| empties);

        let Puzzle { board, turn, moves, margin, solution } =
            Puzzle::new(self.seed.0, empties, budget).map_err(refuse)?;

        let size = board.size();
        let coordinates = Coordinates::reversi(options, size);
        let draw = |format| picture::Reversi::new(&board).turn(turn).draw(format);
        Ok(GamePuzzle {
            puzzle: GameSetup {
                board: board_rows(&board),
                turn: Side(turn),
                count_from: coordinates.count_from(),
            },
            moves: Transcript::from_iter(moves.into_iter().map(Name::from_reversi_point))
                .to_string(),
            margin,
            solution: coordinates.pairs(solution),
            picture: options.picture(size.rows(), size.cols(), budget)?.map(draw).transpose()?,
        })
    }
}

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Empties(_) => Problem::invalid("/empties", error),
        }
    }
}
