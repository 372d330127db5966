//! Peaceful rooks: n rooks on an n × n board, to be brought one to each row and column.
//!
//! A move takes one rook one square up, down, left or right, never onto another. Rows and columns
//! can be put right independently, so the fewest moves are the sum of the two.
//!
//! ```
//! use boardcheck::solver::Square;
//! use boardcheck::solver::rooks::{Position, Replay};
//!
//! let rooks = vec![Square::new(0, 0), Square::new(1, 0), Square::new(1, 1)];
//! let position = Position::new(rooks).unwrap();
//! assert_eq!(position.min_moves().total(), 3);
//!
//! let plan = position.plan();
//! let mut replay = Replay::new(position);
//! for slide in plan {
//!     replay.slide(slide.rook, slide.to).unwrap();
//! }
//! assert_eq!(replay.distance(), 3);
//! assert_eq!(replay.position().min_moves().total(), 0);
//! ```

mod duplicates;
mod hint;
mod plan;
mod position;
mod puzzle;
mod replay;

pub use hint::Reach;
pub use plan::Slide;
pub(crate) use position::shared_lines;
pub use position::{MinMoves, Position, SetupError};
pub use puzzle::{Puzzle, PuzzleError};
pub use replay::{Fault, Replay};
