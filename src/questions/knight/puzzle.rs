//! `POST /knight-tour/puzzle`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::picture;
use crate::questions::coordinates::Coordinates;
use crate::questions::json::{
    Between, Keyword, Keywords, Options, Pair, SeedInput, SizeInput, WholeNumber,
};
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::knight::{Difficulty, Puzzle, PuzzleError};

type SideLength = Between<{ *Puzzle::SIDES.start() }, { *Puzzle::SIDES.end() }>;

/// A board with holes that a knight can tour. The same request gives the same puzzle in every
/// release.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct TourPuzzleRequest {
    /// Chooses the puzzle. The same request always gives the same one.
    seed: SeedInput,
    /// The board's rows. Defaults to `cols`, or 8.
    rows: Option<SideLength>,
    /// The board's columns. Defaults to `rows`, or 8.
    cols: Option<SideLength>,
    /// How many squares to visit; three quarters of the board unless sent.
    #[schemars(range(min = 2, max = 676))]
    squares: Option<WholeNumber>,
    /// It is `easy` if always going to the free square with the fewest onward moves, the first in
    /// row order on a tie, finishes it.
    difficulty: Option<Keyword<Difficulty>>,
}

impl Keywords for Difficulty {
    const WORDS: &[(&str, Self)] = &[("easy", Self::Easy), ("hard", Self::Hard)];
    const EXPECTED: &str = r#""easy" or "hard""#;
}

/// A knight's puzzle, and one way to solve it.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
pub(crate) struct TourPuzzle {
    /// What the player is given.
    puzzle: TourSetup,
    /// `easy` if always going to the free square with the fewest onward moves finishes it.
    #[schemars(with = "Keyword<Difficulty>")]
    difficulty: String,
    /// A tour from `start`. There may be others.
    solution: Vec<Pair>,
    /// The puzzle without its solution, as it was asked for with `picture`.
    picture: Option<String>,
}

/// What to send to `/knight-tour` or `/knight-tour/solve`, with the player's `path`.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct TourSetup {
    /// The board's rows.
    rows: u32,
    /// The board's columns.
    cols: u32,
    /// The squares that are not part of the board.
    holes: Vec<Pair>,
    /// Where the tour must start.
    start: Pair,
    /// 1, if the squares count from 1.
    count_from: Option<u32>,
}

impl Question for TourPuzzleRequest {
    type Reply = TourPuzzle;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<TourPuzzle, Failure> {
        let [rows, cols] =
            [self.rows, self.cols].map(|side| side.map(|side| WholeNumber(side.0.into())));
        let size = SizeInput::new(rows, cols)?.size()?;
        let format = options.picture(size.rows(), size.cols(), budget)?;
        let squares = self.squares.map(WholeNumber::or_zero);
        let difficulty = self.difficulty.map(|Keyword(difficulty)| difficulty);

        let puzzle = Puzzle::new(self.seed.0, size, squares, difficulty, budget).map_err(refuse)?;

        let coordinates = Coordinates::chess(options, size.rows(), size.cols());
        let draw = |format| picture::Knight::new(&puzzle.board()).start(puzzle.start).draw(format);
        Ok(TourPuzzle {
            picture: format.map(draw).transpose()?,
            puzzle: TourSetup {
                rows: size.rows(),
                cols: size.cols(),
                holes: coordinates.pairs(puzzle.holes),
                start: coordinates.pair(puzzle.start),
                count_from: coordinates.count_from(),
            },
            difficulty: puzzle.difficulty.to_string(),
            solution: coordinates.pairs(puzzle.solution),
        })
    }
}

impl From<PuzzleError> for Problem {
    fn from(error: PuzzleError) -> Self {
        let pointer = match error {
            PuzzleError::Rows => "/rows",
            PuzzleError::Cols => "/cols",
            PuzzleError::Squares { .. } => "/squares",
            PuzzleError::Difficulty { .. } => "/difficulty",
        };
        Self::invalid(pointer, error)
    }
}
