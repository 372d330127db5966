//! The questions about knight's tours, and the values that only they have.

mod check;
mod fault;
mod grid;
mod path;
mod puzzle;
mod solve;
mod terms;
mod verdict;

pub(crate) use check::TourRequest;
pub(crate) use puzzle::TourPuzzleRequest;
pub(crate) use solve::SolveRequest;
