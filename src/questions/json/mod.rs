//! From the text of a request to its type, or to a problem that names the cause, and the values that
//! all puzzles share.
//!
//! serde_json reads a request once. Only a failure takes further passes, to explain it.

mod assignments;
mod fields;
mod list;
mod options;
mod query;
mod request;
mod scalar;
mod schema;
mod size;
mod source;
mod split;
mod square;
mod syntax;
mod top_level;
mod value;

pub(super) use self::assignments::assignments_as_json;
pub(super) use self::fields::object;
pub(super) use self::list::{
    Field, Item, ListOrText, make_room, read_list, read_places, read_rest,
};
pub(super) use self::options::WithId;
pub(crate) use self::options::{Id, Options};
pub(super) use self::query::{query_as_json, refuse_fields_in_query};
pub(super) use self::request::{read, write};
pub(super) use self::scalar::{
    Between, Flag, Keyword, Keywords, SeedInput, Text, TextLines, WholeNumber,
};
pub(super) use self::schema::schema;
pub(super) use self::size::SizeInput;
pub(super) use self::source::{Cursor, Source};
pub(super) use self::split::{split_array, split_lines};
pub(super) use self::square::{Pair, SquareInput, SquareList};
pub(super) use self::top_level::TopLevel;
pub(super) use self::value::{Atom, FromJson, ValueVisitor, deserialize, invalid, unexpected};
