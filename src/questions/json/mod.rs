//! From the text of a request to its type, or to a problem that names the cause, and the values that
//! all puzzles share.
//!
//! serde_json reads a request once. Only a failure takes further passes, to explain it.

mod assignments;
mod coordinates;
mod fields;
mod list;
mod options;
mod query;
mod scalar;
mod schema;
mod size;
mod source;
mod split;
mod square;
mod syntax;
mod text;
mod top_level;
mod value;

use serde::Serialize;
use serde::de::{DeserializeOwned, MapAccess, SeqAccess};
use serde_path_to_error::{Path, Segment};

pub(super) use self::assignments::assignments_as_json;
pub(super) use self::coordinates::Coordinates;
pub(super) use self::fields::object;
pub(super) use self::list::{Field, Item, ListOrText, extend, make_room, read_list};
pub(super) use self::options::WithId;
pub(crate) use self::options::{Id, Options};
pub(super) use self::query::{query_as_json, refuse_fields_in_query};
pub(super) use self::scalar::{Between, Flag, Keyword, Keywords, SeedInput, WholeNumber};
pub(super) use self::schema::schema;
pub(super) use self::size::SizeInput;
pub(super) use self::source::{Cursor, Source};
pub(super) use self::split::{split_array, split_lines};
pub(super) use self::square::{Pair, SquareInput, SquareList};
pub(super) use self::text::{Text, TextLines};
pub(super) use self::top_level::TopLevel;
pub(super) use self::value::{Atom, FromJson, ValueVisitor, deserialize, invalid, unexpected};
use super::problem::Problem;

/// Reads one request: a `T`, and the options that stand beside its own fields.
pub(super) fn read<T: DeserializeOwned>(source: Source<'_>) -> Result<(T, Options), Problem> {
    syntax::check_encoding(source)?;
    if let Ok(Request(request, options)) = serde_json::from_str(source.text()) {
        return Ok((request, options));
    }
    syntax::check(source)?;
    let mut json = serde_json::Deserializer::from_str(source.text());
    let Request(request, options) = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| explain(error.inner(), error.path()))?;
    Ok((request, options))
}

pub(super) fn write(out: &mut Vec<u8>, value: &impl Serialize) -> Result<(), Problem> {
    serde_json::to_writer(out, value).map_err(Problem::internal)
}

/// The object that holds a request's fields.
struct Request<T>(T, Options);

deserialize!([T: DeserializeOwned] Request<T>);

impl<T: DeserializeOwned> FromJson for Request<T> {
    const EXPECTED: &str = "an object with the request's fields";

    fn from_list<'de, A: SeqAccess<'de>>(_: A) -> Result<Self, A::Error> {
        let is_list = |field: &&str| ["grid", "path", "rooks", "board", "moves"].contains(field);
        let lists =
            fields::names_of::<T>().filter(is_list).map(|field| format!(r#"{{"{field}": […]}}"#));
        let such_as = Vec::from_iter(lists).join(" or ");
        let such_as = if such_as.is_empty() { such_as } else { format!(", such as {such_as}") };
        Err(invalid(format!(
            "Found a list; expected {}{such_as}. A list of requests goes to the route's /batch.",
            Self::EXPECTED
        )))
    }

    fn from_object<'de, A: MapAccess<'de>>(map: A) -> Result<Self, A::Error> {
        let mut options = Options::default();
        let request = T::deserialize(&mut fields::Object::new(map, Some(&mut options)))?;
        Ok(Self(request, options))
    }
}

/// The JSON Pointer to the field `name`, which is cut short if it is very long.
fn pointer_to(name: &str) -> String {
    let start: String = name.chars().take(1500).collect();
    format!("/{}", start.replace('~', "~0").replace('/', "~1"))
}

/// The problem of well-formed JSON that is no request.
fn explain(error: &serde_json::Error, path: &Path) -> Problem {
    let mut pointer = String::new();
    for segment in path {
        match segment {
            Segment::Seq { index } => pointer += &format!("/{index}"),
            Segment::Map { key } => pointer += &pointer_to(key),
            Segment::Enum { .. } | Segment::Unknown => {}
        }
    }
    let message = syntax::message_of(error);
    if let Some(field) = message.strip_prefix("missing field ") {
        let field = field.trim_matches('`');
        Problem::invalid(format!("{pointer}/{field}"), format!("The field \"{field}\" is missing."))
    } else if let Some(detail) = message.strip_prefix(value::OVER_LIMIT) {
        Problem::over_limit(pointer, detail)
    } else if error.is_data() {
        Problem::invalid(pointer, message)
    } else {
        Problem::invalid(pointer, format!("This value cannot be read: {message}."))
    }
}
