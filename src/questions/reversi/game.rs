//! `POST /reversi-game`, and its `/file`

use schemars::JsonSchema;
use serde::Deserialize;

use super::board::BoardInput;
use super::file::GameFile;
use super::input::{GameInput, Sent, Terms};
use super::marks::{ColorInput, LegendInput};
use super::moves::MovesInput;
use super::verdict::{GameVerdict, Show, judge};
use crate::questions::fault::Fault;
use crate::questions::file::FileQuestion;
use crate::questions::json::{Flag, Options, SizeInput, Text, WholeNumber};
use crate::questions::limits::MAX_SIDE;
use crate::questions::{Body, Failure, Question};
use crate::solver::{Budget, reversi};

/// A Reversi game: from `board` with `turn` to move, or else from the usual opening with black to
/// move. A side with no move passes by itself. A reply's `board` and `turn` can be sent back with
/// the next move.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct GameRequest {
    /// The moves, in playing order.
    moves: Option<MovesInput>,
    /// The position before the `moves`, unless it is the usual opening.
    board: Option<BoardInput>,
    /// Whatever was pasted, in place of `board` and `moves`: a transcript, PGN, GGF, SGF, or
    /// a position with perhaps moves after it.
    text: Option<Text>,
    /// Who moves first. Required with a position, unless its text names the side to move or at most
    /// one side can move.
    turn: Option<ColorInput>,
    /// The marks of the board's cells, if they are your program's own.
    legend: Option<LegendInput>,
    /// The opening's rows, an even number. Defaults to `cols`, or 8.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    rows: Option<WholeNumber>,
    /// The opening's columns, an even number. Defaults to `rows`, or 8.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    cols: Option<WholeNumber>,
    /// Whether to return the position before any move as `from`, each move in `history`, and the `transcript`.
    history: Option<Flag>,
    /// Whether to add `review`: what each move gave away, and which lost the game. The board may
    /// be up to 8 × 8.
    review: Option<Flag>,
}

impl GameRequest {
    fn judge(
        &self,
        sent: Sent<'_>,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<GameVerdict, Failure> {
        let size = SizeInput::new(self.rows, self.cols)?;
        let terms = Terms { turn: self.turn.as_ref(), legend: self.legend.as_ref(), size };
        let show = Show { history: Flag::is_set(self.history), review: Flag::is_set(self.review) };
        judge(&GameInput::new(sent, terms, options, budget)?, show, options, budget)
    }
}

impl Question for GameRequest {
    type Reply = GameVerdict;
    const TABLE_BYTES: usize = reversi::MAX_SOLVE_BYTES;

    fn answer(mut self, options: &Options, budget: &mut Budget) -> Result<GameVerdict, Failure> {
        let (board, moves) = (self.board.take(), self.moves.take());
        self.judge(Sent::new(board, moves, self.text.as_ref().map(Text::excerpt))?, options, budget)
    }
}

impl FileQuestion for GameRequest {
    const CONTENT: &[&str] = &["moves", "board", "text"];
    type Parts = GameFile;

    fn split(&self, body: &Body, _: &Options, budget: &mut Budget) -> Result<GameFile, Failure> {
        GameFile::of(body, self.legend.as_ref().map(|LegendInput(legend)| legend), budget)
    }

    fn answer_item(
        &self,
        file: &GameFile,
        index: usize,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<GameVerdict, Failure> {
        let mut verdict = self.judge(file.game(index)?, options, budget)?;
        verdict.fault = verdict.fault.map(Fault::in_file);
        Ok(verdict)
    }
}
