//! From the text of a request to its type, or to a problem that names the cause.
//!
//! serde_json reads a request once. Only a failure takes further passes, to explain it.

mod fields;
mod reader;
mod source;
mod split;
mod syntax;
mod top_level;

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::{DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess};
use serde_path_to_error::{Path, Segment, Track};

pub(super) use self::fields::{ExtraFields, object};
pub(super) use self::reader::{Read, Reader, deserialize_with, raise};
pub(super) use self::source::{Position, Source};
pub(super) use self::split::{split_array, split_lines};
pub(super) use self::syntax::message_of;
pub(super) use self::top_level::TopLevel;
use super::problem::Problem;

pub(super) const MEDIA_TYPE: &str = "application/json";

/// Reads one request: a `T`, and the extra fields `X` that stand beside its own.
pub(super) fn read<T: DeserializeOwned, X: ExtraFields>(
    source: Source<'_>,
) -> Result<(T, X), Problem> {
    syntax::check_encoding(source)?;
    let request = || Read(RequestReader(PhantomData));
    let mut json = serde_json::Deserializer::from_str(source.text());
    if let Ok(read) = request().deserialize(&mut json)
        && json.end().is_ok()
    {
        return Ok(read);
    }
    syntax::check(source)?;
    let mut track = Track::new();
    json = serde_json::Deserializer::from_str(source.text());
    let outcome =
        request().deserialize(serde_path_to_error::Deserializer::new(&mut json, &mut track));
    outcome.map_err(|error| explain(&error, &track.path()))
}

pub(super) fn write(out: &mut Vec<u8>, value: &impl Serialize) -> Result<(), Problem> {
    serde_json::to_writer(out, value).map_err(Problem::internal)
}

/// Reads the object that holds a request's fields.
struct RequestReader<T, X>(PhantomData<(T, X)>);

impl<'de, T: DeserializeOwned, X: ExtraFields> Reader<'de> for RequestReader<T, X> {
    type Value = (T, X);
    const EXPECTED: &'static str = "an object with the request's fields";

    fn list<A: SeqAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
        Err(raise(Self::unexpected(
            "a list, which only the route's /batch takes, as its whole body",
        )))
    }

    fn object<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        let mut extra = X::default();
        Ok((fields::object_with(map, &mut extra)?, extra))
    }
}

/// The problem of well-formed JSON that is no request.
fn explain(error: &serde_json::Error, path: &Path) -> Problem {
    let mut pointer = String::new();
    for segment in path {
        match segment {
            Segment::Seq { index } => pointer += &format!("/{index}"),
            Segment::Map { key } => {
                let start: String = key.chars().take(1500).collect();
                pointer += &format!("/{}", start.replace('~', "~0").replace('/', "~1"));
            }
            Segment::Enum { .. } | Segment::Unknown => {}
        }
    }
    let message = message_of(error);
    if let Some(field) = message.strip_prefix("missing field ") {
        let field = field.trim_matches('`');
        return Problem::invalid(
            format!("{pointer}/{field}"),
            format!("The field \"{field}\" is missing."),
        );
    }
    if error.is_data() {
        Problem::from(reader::recover(message)).at(pointer)
    } else {
        Problem::invalid(pointer, format!("This value cannot be read: {message}."))
    }
}
