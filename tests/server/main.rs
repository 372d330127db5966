//! The `boardcheck` command, over real sockets.
//!
//! No test measures time. Each waits for something that must happen, and only a hang makes it fail
//! by the clock.
#![cfg(test)]

mod admission;
mod command;
mod deadlines;
mod fairness;
mod harness;
mod monitoring;
#[cfg(unix)]
mod shutdown;
mod streams;
