//! A Reversi game as it was recorded, for callers in Rust.

use std::str::FromStr;

use super::error::{LIMIT, ParseError, invalid};
use super::game::{self, RecordedResult};
use super::transcript::{IllegalMove, Transcript};
use crate::solver::Size;
use crate::solver::reversi::{Board, Color, Game};

/// A game read from a transcript, PGN, GGF, or a position with perhaps moves after it.
///
/// ```
/// use boardcheck::notation::GameRecord;
///
/// let record: GameRecord = "[Result \"64-0\"] e6f6c4c5c6e3e2d6g6".parse()?;
/// let game = record.replay()?;
/// assert_eq!(record.result.unwrap().agrees(&game), Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameRecord {
    /// The game before the first move: the usual opening with black to move, unless the text says otherwise.
    pub start: Game,
    /// The moves.
    pub transcript: Transcript,
    /// The result, if the record states one.
    pub result: Option<RecordedResult>,
}

impl GameRecord {
    /// The game after all its moves.
    pub fn replay(&self) -> Result<Game, IllegalMove> {
        let mut game = self.start.clone();
        self.transcript.play(&mut game).map(|()| game)
    }
}

impl FromStr for GameRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let record = game::read(text, None, LIMIT)?;
        let turn = record.start.as_ref().and_then(|start| start.turn).unwrap_or(Color::Black);
        let board = record.start.map(|start| start.board);
        let board = board.or_else(|| Board::opening(Size::new(8, 8)?));
        Ok(Self {
            start: Game::new(board.ok_or_else(|| invalid!("The game has no board."))?, turn),
            transcript: Transcript::of(&record.turns)?,
            result: record.result,
        })
    }
}
