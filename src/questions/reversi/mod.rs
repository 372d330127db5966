//! The questions about Reversi, and the values that only it has.

mod board;
mod fault;
mod file;
mod game;
mod input;
mod marks;
mod move_legal;
mod moves;
mod played;
mod puzzle;
mod review;
mod solve;
mod verdict;

pub(crate) use game::GameRequest;
pub(crate) use move_legal::MoveRequest;
pub(crate) use puzzle::GamePuzzleRequest;
pub(crate) use solve::BestMoveRequest;
