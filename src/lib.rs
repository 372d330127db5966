//! A referee for three board puzzles that shows why: is this Reversi move legal, is this a knight's
//! tour, and how few moves make these rooks peaceful.
//!
//! - [`solver`] has the rules, for calling from Rust.
//! - [`notation`] reads squares, boards, games and tours as people and programs write them.
//! - [`picture`] draws verdicts, as SVG or as text.
//! - [`service`] is the HTTP API without a port, for tests and for servers of your own.
//! - [`run`] is the `boardcheck` command.
//!
//! The crate links mimalloc, which on Linux turns transparent huge pages off for the process.
//! `MIMALLOC_ALLOW_THP=1` in the environment leaves them on.

#[cfg(feature = "server")]
mod api;
pub mod notation;
pub mod picture;
#[cfg(feature = "server")]
mod server;
pub mod solver;

#[cfg(feature = "server")]
pub use api::{Limits, router};
#[cfg(feature = "server")]
pub use server::{run, service};
