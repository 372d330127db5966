//! A Reversi game as it was recorded, whatever the notation.

use std::ops::RangeInclusive;

use super::result::RecordedResult;
use super::transcript::{IllegalMove, Transcript};
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::square::Name;
use crate::solver::reversi::{Board, Color, Fault, Game, Variant};

/// A game read from a transcript, PGN, GGF, SGF, or a program's boards with perhaps moves after them.
///
/// ```
/// use boardcheck::notation::GameRecord;
///
/// let record: GameRecord = "[Result \"64-0\"] e6f6c4c5c6e3e2d6g6".parse()?;
/// let game = record.replay()?;
/// assert_eq!(record.result.unwrap().agrees(&game), Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameRecord {
    /// The game before the first move: the usual opening with black to move, unless the text says otherwise.
    pub start: Game,
    /// Who is to move in `start`, if the text has a start of its own.
    pub own_turn: Option<Color>,
    /// The moves. If there is a `bad_board`, they end before the move at fault.
    pub transcript: Transcript,
    /// The first board in the text that does not follow from the one before.
    pub bad_board: Option<BadBoard>,
    /// Whether letters label the rows of its boards, so that their program names squares otherwise.
    pub has_lettered_rows: bool,
    /// The result, if the record states one.
    pub result: Option<RecordedResult>,
    /// The rules by which it is won.
    pub variant: Variant,
    /// The first and last line that hold its position and its moves, unless it has neither.
    pub lines: Option<RangeInclusive<u32>>,
    /// Whether the moves take several lines, and each begins as a game from the usual opening does.
    pub has_game_on_each_line: bool,
    /// Why an illegal move may come from the way that the text was read. If there is one, this is the
    /// answer instead.
    pub doubt: Option<ParseError>,
}

/// A board that shows an illegal move, or the wrong result of a legal one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BadBoard {
    /// The line on which it begins.
    pub line: u32,
    /// The move at fault, or `None` for a written pass.
    pub square: Option<Name>,
    /// The rule that was broken.
    pub fault: Fault,
}

impl GameRecord {
    /// The game after all its moves, unless one is illegal or a board is wrong.
    pub fn replay(&self) -> Result<Game, IllegalMove> {
        let mut game = self.start.clone();
        self.transcript.play(&mut game)?;
        let step = self.transcript.moves().len();
        self.bad_board
            .clone()
            .map_or(Ok(game), |BadBoard { fault, .. }| Err(IllegalMove { step, fault }))
    }

    pub(in crate::notation) fn starting_from(
        self,
        board: Board,
        turn: Option<Color>,
    ) -> Result<Self, ErrorKind> {
        let turn = turn.or_else(|| board.evident_turn()).ok_or(ErrorKind::NoSideToMove)?;
        Ok(Self {
            start: Game::new(board, turn),
            own_turn: Some(turn),
            has_game_on_each_line: false,
            ..self
        })
    }
}
