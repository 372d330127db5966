//! A referee for three board puzzles that shows why: is this Reversi move legal, is this a knight's
//! tour, and how few moves make these rooks peaceful.
//!
//! - [`solver`] has the rules, the searches and the seeded puzzles.
//! - [`notation`] reads squares, boards, tables and game records as people write them.
//! - [`picture`] draws boards as SVG or as text.
//!
//! ```
//! use boardcheck::notation::Transcript;
//! use boardcheck::solver::Budget;
//! use boardcheck::solver::reversi::{self, Game, Options};
//!
//! let mut game = Game::default();
//! "1. f5 d6 2. c3".parse::<Transcript>()?.play(&mut game)?;
//! let solution = reversi::solve(&game, Options::default(), &mut Budget::unlimited())?;
//! println!("{}\nWhite should play {:?}.", game.board(), solution.next);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The `server` feature
//!
//! It is on by default, and adds the HTTP side:
//!
//! - `router` is the API as an `axum::Router`, to nest in an application of your own.
//! - `service` is all that the command serves, without a port.
//! - `run` is the `boardcheck` command.
//!
//! With `default-features = false` there is no tokio or serde. Only the command's own `main` uses
//! mimalloc: your program keeps its allocator.

#[cfg(feature = "server")]
mod api;
pub mod notation;
pub mod picture;
#[cfg(feature = "server")]
mod questions;
#[cfg(feature = "server")]
mod server;
pub mod solver;

#[cfg(feature = "server")]
#[doc(hidden)]
pub use api::on_memory_pressure;
#[cfg(feature = "server")]
pub use api::{Limits, router};
#[cfg(feature = "server")]
pub use server::{run, service};
