//! The questions that the service answers, one file each.

mod knight_solve;
mod knight_tour;
mod move_legal;
mod peaceful_board;
mod reversi_game;
mod rook_replay;

pub(super) use knight_solve::SolveRequest;
pub(super) use knight_tour::TourRequest;
pub(super) use move_legal::MoveRequest;
pub(super) use peaceful_board::RooksRequest;
pub(super) use reversi_game::GameRequest;
pub(super) use rook_replay::ReplayRequest;
