//! The values that requests and replies are made of: how each is read, written and described.

mod coordinates;
mod diagram;
mod fault;
pub(super) mod game;
mod list;
mod marks;
mod misreading;
mod options;
pub(super) mod rooks;
mod scalar;
mod schema;
pub(super) mod size;
mod square;
mod squares;
mod step_grid;
pub(super) mod tour;
mod turns;

pub(super) use coordinates::Coordinates;
pub(super) use diagram::{BoardInput, Warning, board_rows};
pub(super) use fault::{Fault, KnightCode, ReversiCode, RookCode};
pub(super) use list::read_list;
pub(super) use marks::{ColorInput, LegendInput, Side};
pub(super) use misreading::{
    grid_advice, move_advice, path_advice, shape_advice, slides_advice, start_advice,
};
pub(super) use options::{Id, Options, WithId};
pub(super) use scalar::{Between, Flag, Keyword, Keywords, LenientInt, SeedInput, Text};
pub(super) use square::{Pair, SquareInput};
pub(super) use squares::{PathInput, RooksInput, Squares};
pub(super) use step_grid::GridInput;
pub(super) use turns::MovesInput;
