//! Knight's tours: checking one, finding or finishing one, and making a puzzle of one.
//!
//! ```
//! use boardcheck::solver::knight::{self, Board, Outcome, Rules};
//! use boardcheck::solver::{Budget, Size, Square};
//!
//! let board = Board::new(Size::new(6, 6).unwrap());
//! let begun = [Square::new(0, 0), Square::new(2, 1)];
//! let hint = knight::hint(&board, begun, Rules::CLOSED, &mut Budget::unlimited()).unwrap();
//! let Outcome::Found(tour) = hint.outcome else { panic!("this path can be finished") };
//!
//! let verdict = knight::check_path(&board, tour, Rules::CLOSED);
//! assert!(verdict.fault.is_none() && verdict.closed);
//! ```

mod board;
mod check;
mod construct;
mod edges;
mod fault;
mod four_wide;
mod frontier;
mod hamiltonian;
mod hint;
mod puzzle;
mod reason;
mod rules;
mod search;
mod solve;
mod theory;
mod walk;
mod whole;

pub use board::{Board, BoardError};
pub use check::{Verdict, check_grid, check_path, likely_first_step, numbered_squares};
pub use fault::Fault;
pub use hint::{Hint, hint};
pub use puzzle::{Difficulty, Puzzle, PuzzleError};
pub use reason::Reason;
pub use rules::Rules;
pub use solve::{Impossible, Outcome};
