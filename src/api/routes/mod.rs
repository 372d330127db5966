//! The questions that the service answers, one file each.

mod knight_solve;
mod knight_tour;
mod move_legal;
mod peaceful_board;
mod reversi_game;
mod rook_replay;

use super::endpoint::Route;

/// A line here serves a question, with its batch, admission, metrics and OpenAPI entry.
pub(super) static ROUTES: &[Route] = &[
    Route::of::<move_legal::MoveRequest>(),
    Route::of::<reversi_game::GameRequest>(),
    Route::of::<knight_tour::TourRequest>(),
    Route::of::<knight_solve::SolveRequest>(),
    Route::of::<peaceful_board::RooksRequest>(),
    Route::of::<rook_replay::ReplayRequest>(),
];
