//! The questions about peaceful rooks, and the values that only they have.

mod count;
mod puzzle;
mod replay;
mod setup;
mod slides;
mod squares;

pub(crate) use count::RooksRequest;
pub(crate) use puzzle::RooksPuzzleRequest;
pub(crate) use replay::ReplayRequest;
