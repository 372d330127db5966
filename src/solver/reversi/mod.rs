//! Reversi on any rectangle: single moves on a [`Board`], and whole [`Game`]s.
//!
//! A move is legal when it lands on an empty square and ends a *good line*: in one of the eight
//! directions, one or more opposing discs without a gap, then a disc of the mover's colour.
//! Whether a position could arise in play is not checked.
//!
//! ```
//! use boardcheck::solver::reversi::{Board, Color};
//! use boardcheck::solver::{Size, Square};
//!
//! let board = Board::opening(Size::new(8, 8).unwrap()).unwrap();
//! let f5 = board.check((4, 5), Color::Black).unwrap();
//! assert_eq!(f5.flips().collect::<Vec<_>>(), [Square::new(4, 4)]);
//!
//! let fault = board.check((3, 3), Color::Black).unwrap_err();
//! assert_eq!(fault.to_string(), "[3, 3] already holds a white disc; play on an empty square.");
//! ```

mod board;
mod color;
mod fault;
mod game;
mod level;
mod mismatch;
mod moves;
mod puzzle;
mod review;
/// It is public only for the trainer and the benchmarks, and may change in any release.
#[doc(hidden)]
pub mod search;
mod solve;

pub use board::Board;
pub use color::Color;
pub use fault::{Fault, OpenRun};
pub use game::{Game, Status, Turn, Variant};
pub use level::Level;
pub use mismatch::Mismatch;
pub use moves::{Direction, Line, Move};
pub use puzzle::{Puzzle, PuzzleError};
pub use review::{Review, ReviewError, ReviewedMove, review};
pub use solve::{MAX_SOLVE_BYTES, MoveMargin, Options, Solution, SolveError, solve};
