//! The questions that the service answers, one file each.

mod knight_puzzle;
mod knight_solve;
mod knight_tour;
mod move_legal;
mod peaceful_board;
mod reversi_file;
mod reversi_game;
mod reversi_puzzle;
mod reversi_solve;
mod rook_puzzle;
mod rook_replay;

pub(super) use knight_puzzle::TourPuzzleRequest;
pub(super) use knight_solve::SolveRequest;
pub(super) use knight_tour::TourRequest;
pub(super) use move_legal::MoveRequest;
pub(super) use peaceful_board::RooksRequest;
pub(super) use reversi_file::{FileError, FileVerdict, GameFile};
pub(super) use reversi_game::GameRequest;
pub(super) use reversi_puzzle::GamePuzzleRequest;
pub(super) use reversi_solve::BestMoveRequest;
pub(super) use rook_puzzle::RooksPuzzleRequest;
pub(super) use rook_replay::ReplayRequest;
