//! The questions that the service answers: JSON in, a verdict or a [`Problem`] out, and no HTTP.
//!
//! [`reversi`], [`knight`] and [`rooks`] each hold one puzzle's requests, its replies, and the values
//! that only it has. [`json`] reads a request, and has the values that all of them share.

mod advice;
mod body;
mod coordinates;
mod fault;
pub(crate) mod file;
mod items;
pub(crate) mod json;
pub(crate) mod knight;
pub(crate) mod limits;
mod problem;
mod question;
pub(crate) mod reversi;
pub(crate) mod rooks;

pub(crate) use self::body::Body;
pub(crate) use self::items::{Items, Requests};
pub(crate) use self::problem::{Code, Failure, ItemError, Problem};
pub(crate) use self::question::{Question, respond};
