//! The values that requests and replies are made of: how each is read, written and described.

mod diagram;
mod fault;
mod list;
pub(super) mod rooks;
mod scalar;
mod size;
mod square;
mod squares;
mod step_grid;
pub(super) mod tour;
mod turns;

pub(super) use diagram::{Side, WrittenBoard};
pub(super) use fault::{Fault, KnightCode, ReversiCode, RookCode};
pub(super) use list::read_moves;
pub(super) use scalar::{Flag, Whole};
pub(super) use size::{board_size, mismatch, sides_or_default};
pub(super) use square::{Pair, WrittenSquare, pairs};
pub(super) use squares::Squares;
pub(super) use step_grid::StepGrid;
pub(super) use turns::Turns;

/// Implements `JsonSchema` with a schema written as JSON.
/// Without a name, the schema is inlined wherever it is used.
macro_rules! schema {
    ($type:ty $(as $name:literal)?, |$generator:pat_param| $schema:tt) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                <[&str]>::is_empty(&[$($name)?])
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                [$($name,)? stringify!($type)][0].into()
            }

            fn json_schema($generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}
pub(super) use schema;
