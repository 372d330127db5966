//! Reading one request, and writing one result.

use serde::Serialize;
use serde::de::{DeserializeOwned, MapAccess, SeqAccess};
use serde_path_to_error::{Path, Segment};

use super::fields;
use super::options::Options;
use super::source::Source;
use super::syntax;
use super::value::{Cause, FromJson, deserialize, invalid};
use crate::questions::Problem;

/// Reads one request: a `T`, and the options that stand beside its own fields.
pub(crate) fn read<T: DeserializeOwned>(source: Source<'_>) -> Result<(T, Options), Problem> {
    syntax::check_encoding(source)?;
    if let Ok(Request(request, options)) = serde_json::from_str(source.text()) {
        return Ok((request, options));
    }
    syntax::check(source)?;
    Cause::take();
    let mut json = serde_json::Deserializer::from_str(source.text());
    let Request(request, options) = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| explain(error.inner(), error.path()))?;
    Ok((request, options))
}

pub(crate) fn write(out: &mut Vec<u8>, value: &impl Serialize) -> Result<(), Problem> {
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
        let request = fields::object_with(map, Some(&mut options))?;
        Ok(Self(request, options))
    }
}

/// The JSON Pointer to the field `name`, which is cut short if it is very long.
pub(super) fn pointer_to(name: &str) -> String {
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
    match Cause::take() {
        Some(Cause::Missing(field)) => Problem::invalid(format!("{pointer}/{field}"), message),
        Some(Cause::OverLimit) => Problem::over_limit(pointer, message),
        None if error.is_data() => Problem::invalid(pointer, message),
        None => Problem::invalid(pointer, format!("This value cannot be read: {message}.")),
    }
}
