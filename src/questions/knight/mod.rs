//! The questions about knight's tours, and the values that only they have.

mod check;
mod fault;
mod grid;
mod input;
mod puzzle;
mod solve;
mod values;
mod verdict;

pub(crate) use check::TourRequest;
pub(crate) use puzzle::TourPuzzleRequest;
pub(crate) use solve::SolveRequest;
