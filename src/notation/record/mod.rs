//! Reversi games in formats that have a standard, and files of them: PGN, GGF, SGF, WTHOR and CSV.

mod columns;
mod csv;
mod file;
mod game;
pub(super) mod movetext;
pub(super) mod pgn;
mod result;
pub(super) mod sgf;
mod transcript;
mod wthor;

pub use file::{Entry, Games, games};
pub use game::{BadBoard, GameRecord};
pub use pgn::parse_move;
pub use result::RecordedResult;
pub use transcript::{IllegalMove, Transcript};
pub use wthor::Wthor;
