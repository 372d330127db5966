//! A referee for three board puzzles that shows why.

pub mod solver;
