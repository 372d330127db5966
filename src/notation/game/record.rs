//! What is known of a game once its text has been read, whatever the notation.

use super::result::RecordedResult;
use crate::notation::board::Position;
use crate::notation::moves::Turn;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Record {
    /// Where the game starts, if the text says so.
    pub(crate) start: Option<Position>,
    pub(crate) turns: Vec<Turn>,
    pub(crate) result: Option<RecordedResult>,
    /// Whether a `FEN` tag sets up other than the usual opening.
    pub(crate) has_other_fen: bool,
    /// Whether there are several lines, and each begins as a game from the usual opening does.
    pub(crate) has_game_on_each_line: bool,
}
