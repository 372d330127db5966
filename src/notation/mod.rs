//! Text that people and programs write: square names, boards, game records, paths and tables.
//!
//! Prose is skipped. Every table, list or lone square is the answer, or has an excuse, or makes the text
//! an error that names its line. A reader takes linear time, and stops when its
//! [`Budget`](crate::solver::Budget) says so.
//!
//! ```
//! use boardcheck::notation::{Name, Transcript};
//! use boardcheck::solver::reversi::{Board, Color, Game};
//!
//! let board: Board = "..../.WB./.BW./....".parse()?;
//! let mut game = Game::new(board, Color::Black);
//! "1. b1 a1".parse::<Transcript>()?.play(&mut game)?;
//! game.play("a2".parse::<Name>()?.reversi_point())?;
//! assert_eq!(game.board().to_string(), "WB..\nBBB.\n.BW.\n....");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod alphabet;
mod blocks;
mod builder;
mod cell;
mod error;
mod lexer;
mod limits;
mod line;
mod list;
mod marks;
mod parts;
mod places;
mod record;
mod reversi;
mod rooks;
mod scan;
mod slides;
mod square;
mod table;
mod text;
mod token;
mod tour;

pub use builder::BoardBuilder;
pub use cell::BLANK;
pub use error::{Doubt, ErrorKind, ParseError};
#[cfg(feature = "server")]
pub(crate) use error::{counted, quote};
pub use limits::{MAX_ITEMS, MAX_NUMBER, MAX_SIDE};
pub use marks::{Legend, Mark, parse_color};
pub use places::parse_places;
pub use record::{
    BadBoard, Entry, GameRecord, Games, IllegalMove, RecordedResult, Transcript, Wthor, games,
    parse_move,
};
pub use reversi::{Diagram, Setup, logs};
pub use rooks::Rooks;
pub use slides::{Slides, read_slides};
pub use square::{Name, Ranks, Written};
pub use text::{Excerpt, whole_number};
pub use tour::{
    Expected, Form, Holes, Steps, Tour, filled_board, fold, parse_squares, parse_table, tours,
};
