//! Text that people and programs write: square names, boards, game records, paths and tables.
//!
//! Every reader takes linear time, stops at its limit before spending the memory, and refuses what
//! it cannot read with certainty. The limits are 26 × 26 for a Reversi board, and 2,000,000 squares
//! or moves.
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

pub(crate) mod board;
mod error;
mod foreign;
pub(crate) mod game;
mod game_record;
mod layout;
pub(crate) mod moves;
mod parse;
pub(crate) mod square;
pub(crate) mod squares;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod tour;
mod transcript;

pub(crate) use board::MAX_SIDE;
pub(crate) use error::LIMIT as MAX_ITEMS;
pub use error::ParseError;
pub(crate) use error::{counted, quote};
pub use game::RecordedResult;
pub use game::file::{Entry, Games, games};
pub use game_record::GameRecord;
pub use parse::{parse_squares, parse_table};
pub use square::Name;
pub(crate) use square::{Ranks, Written};
pub(crate) use text::{MAX_NUMBER, whole_number};
pub(crate) use tour::filled_board;
pub use transcript::{IllegalMove, Transcript};

#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
