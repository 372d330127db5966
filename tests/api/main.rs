//! The API as a client sees it, through the router and without a port.
#![cfg(test)]

mod batches;
mod client;
mod defaults;
mod documents;
mod files;
mod headers;
mod knight_solve;
mod knight_tour;
mod limits;
mod logs;
mod move_legal;
mod nesting;
mod pasted;
mod pictures;
mod puzzles;
mod records;
mod requests;
mod reversi_game;
mod reversi_review;
mod reversi_solve;
mod rooks;
mod terms;
