//! The values that requests and replies are made of: how each is read, written and described.

mod diagram;
mod fault;
mod list;
mod options;
pub(super) mod rooks;
mod scalar;
mod schema;
mod size;
mod square;
mod squares;
mod step_grid;
pub(super) mod tour;
mod turns;

pub(super) use diagram::{Side, WrittenBoard};
pub(super) use fault::{Fault, KnightCode, ReversiCode, RookCode};
pub(super) use list::read_moves;
pub(super) use options::{Id, Options, WithId};
pub(super) use scalar::{Flag, LenientInt};
pub(super) use size::{board_size, mismatch, sides_or_default};
pub(super) use square::{Pair, WrittenSquare, pairs};
pub(super) use squares::Squares;
pub(super) use step_grid::StepGrid;
pub(super) use turns::Turns;

use schema::schema;
