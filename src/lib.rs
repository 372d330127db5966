//! A referee for three board puzzles that shows why.

mod notation;
pub mod solver;
