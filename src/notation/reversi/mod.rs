//! Reversi as text: boards, the records of games, and files of them.

mod builder;
mod columns;
mod diagram;
mod file;
mod finder;
mod inline;
mod key;
mod line;
mod marks;
mod movetext;
mod pgn;
mod record;
mod result;
mod sgf;
mod side;
mod spaces;
mod transcript;
mod wthor;

pub use builder::BoardBuilder;
pub use diagram::Diagram;
pub use file::{Entry, Games, games};
pub use marks::{Legend, Mark, parse_color};
pub use pgn::parse_move;
pub use record::{GameRecord, Setup, Variant};
pub use result::RecordedResult;
pub use transcript::{IllegalMove, Transcript};
pub use wthor::Wthor;
