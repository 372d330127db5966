//! Text that people and programs write: square names, boards, game records, paths and tables.
//!
//! Every reader first finds the *block* that holds the answer, such as a table or a list of squares,
//! and then reads it. All around it is *chatter*, and is skipped. A reader takes linear time, stops
//! when its [`Budget`](crate::solver::Budget) says so, and refuses what it cannot read with certainty.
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

mod block;
mod error;
mod grid;
mod lexer;
mod list;
mod reversi;
mod rooks;
mod square;
mod text;
mod tour;

pub use error::{ErrorKind, ParseError};
#[cfg(feature = "server")]
pub(crate) use error::{counted, quote};
pub use grid::BLANK;
pub use list::parse_places;
pub use reversi::{
    BoardBuilder, Diagram, Entry, GameRecord, Games, IllegalMove, Legend, Mark, RecordedResult,
    Setup, Transcript, Variant, Wthor, games, parse_color, parse_move,
};
pub use rooks::{Rooks, read_slides};
pub use square::{Name, Ranks, Written};
pub use text::{Excerpt, whole_number};
pub use tour::{
    Expected, Form, Holes, Steps, Tour, filled_board, fold, parse_squares, parse_table, tours,
};

/// The most squares, rooks or moves in one text.
pub const MAX_ITEMS: usize = 2_000_000;
/// The most rows or columns of a Reversi board: one letter names a column.
pub const MAX_SIDE: usize = 26;
/// The largest whole number that every JSON library holds exactly.
pub const MAX_NUMBER: i64 = (1 << 53) - 1;
