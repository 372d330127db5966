//! `POST /peaceful-board/puzzle`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::slides::Slide;
use crate::picture;
use crate::questions::coordinates::Coordinates;
use crate::questions::json::{Between, Options, Pair, SeedInput, WholeNumber};
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::rooks::{Puzzle, PuzzleError};

/// Rooks to bring to peace. The same request gives the same puzzle in every release.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RooksPuzzleRequest {
    /// Chooses the puzzle. The same request always gives the same one.
    seed: SeedInput,
    /// How many rooks, rows and columns; 8 unless sent.
    size: Option<Between<{ *Puzzle::SIZES.start() }, { *Puzzle::SIZES.end() }>>,
    /// The fewest moves that solve it, from 1 to size × (size − 1) ÷ 2. Unless sent, about as many
    /// as rooks placed at random need.
    #[schemars(range(min = 1, max = 124_750))]
    min_moves: Option<WholeNumber>,
}

/// A rook puzzle, and one way to solve it.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RooksPuzzle {
    /// What the player is given.
    puzzle: RooksSetup,
    /// The fewest one-square moves that solve it.
    min_moves: u64,
    /// A plan of `minMoves` squares.
    solution: Vec<Slide>,
    /// The puzzle without its solution, as it was asked for with `picture`.
    picture: Option<String>,
}

/// What to send to `/peaceful-board`, or to `/peaceful-board/replay` with the player's `moves`.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct RooksSetup {
    /// Where the rooks start.
    rooks: Vec<Pair>,
    /// 1, if the squares count from 1.
    count_from: Option<u32>,
}

impl Question for RooksPuzzleRequest {
    type Reply = RooksPuzzle;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<RooksPuzzle, Failure> {
        let size = self.size.map_or(8, |Between(size)| size);
        let format = options.picture(size, size, budget)?;

        let puzzle =
            Puzzle::new(self.seed.0, size, self.min_moves.map(WholeNumber::or_zero), budget)
                .map_err(refuse)?;

        let coordinates = Coordinates::chess(options, size, size);
        let rooks = coordinates.pairs(puzzle.position.rooks().iter().copied());
        Ok(RooksPuzzle {
            puzzle: RooksSetup { rooks, count_from: coordinates.count_from() },
            min_moves: puzzle.min_moves,
            solution: Slide::list(puzzle.solution, &coordinates),
            picture: format.map(|it| picture::Rooks::new(&puzzle.position).draw(it)).transpose()?,
        })
    }
}

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Size => Problem::invalid("/size", error),
            PuzzleError::MinMoves { .. } => Problem::invalid("/minMoves", error),
        }
    }
}
