//! A knight's tour in a program's output: a table of step numbers, or a list of squares.
//!
//! Two conventions are read without being told, since each has only one possible reading: pairs that
//! fill a board from (1, 1), and a table that has a 1 and several 0s for blanks.

mod candidate;
mod doubt;
mod file;
mod place;
mod read;
mod steps;

pub use file::tours;
pub use read::{Tour, parse_squares, parse_table};
pub use steps::{Expected, Form, Holes, Steps, filled_board, fold};
