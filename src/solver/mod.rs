//! The rules of the three puzzles: synchronous, and free of HTTP and JSON.
//!
//! Rows and columns count from 0, with row 0 at the top. Every fault is an [`std::error::Error`]
//! whose text is a sentence for the player. Nothing here limits the size of a puzzle to what is
//! wise: a caller that takes boards from strangers sets its own limits.

mod budget;
pub(crate) mod explain;
mod grid;
pub mod knight;
pub mod reversi;
pub mod rooks;
mod seed;
mod square;

pub use budget::{Budget, Failure, Interrupted};
pub use explain::{Explain, Namer};
pub use grid::Grid;
pub use seed::Seed;
pub use square::{Point, Size, Square};
