//! From the text of a request to its type, or to a problem that names the cause.
//!
//! Most requests are plain, and [`plain`] reads them at speed. It gives up on anything else, and on
//! any error. serde_json then reads the text with care, and is the only judge of what is JSON.

mod encoding;
mod fields;
mod id;
mod outline;
mod plain;
mod reader;
mod split;
mod syntax;

use std::marker::PhantomData;

use serde::de::{DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess};
use serde_path_to_error::{Path, Segment, Track};

pub(super) use self::encoding::to_utf8;
pub(super) use self::fields::object;
pub(super) use self::id::{Id, WithId};
pub(super) use self::outline::Outline;
pub(super) use self::reader::{Read, Reader, deserialize_with, raise};
pub(super) use self::split::{split_array, split_lines};
pub(super) use self::syntax::Source;
use super::problem::Problem;
use crate::notation::{ParseError, invalid};

/// Reads one request, and its `id`.
pub(super) fn read<T: DeserializeOwned>(source: Source<'_>) -> Result<(T, Option<Id>), Problem> {
    let text = source.text()?;
    match plain::read(text, Read(Request(PhantomData))) {
        Some(request) => Ok(request),
        None => read_with_care(text, source),
    }
}

fn read_with_care<T: DeserializeOwned>(
    text: &str,
    source: Source<'_>,
) -> Result<(T, Option<Id>), Problem> {
    source.check_syntax()?;
    let (mut json, mut track) = (serde_json::Deserializer::from_str(text), Track::new());
    let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
    match Read(Request(PhantomData)).deserialize(tracked) {
        // The outline has the `id` as it was written, where a long number would lose digits here.
        Ok((request, id)) => Ok((request, id.and_then(|_| Outline::of(source).id))),
        Err(error) => Err(explain(&error, &track.path())),
    }
}

/// Reads the object that holds a request's fields.
struct Request<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Reader<'de> for Request<T> {
    type Value = (T, Option<Id>);
    const EXPECTED: &'static str = "an object with the request's fields";

    fn list<A: SeqAccess<'de>>(self, _: A) -> Result<Self::Value, A::Error> {
        Err(raise(Self::refuse("a list, which only the route's /batch takes, as its whole body")))
    }

    fn object<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        let mut id = None;
        Ok((fields::object(map, Some(&mut id))?, id))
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
    let message = syntax::message_of(error);
    let refusal = if let Some(field) = message.strip_prefix("missing field ") {
        let field = field.trim_matches('`');
        pointer += &format!("/{field}");
        invalid!("The field \"{field}\" is missing.")
    } else if error.is_data() {
        reader::recover(message)
    } else {
        ParseError::Invalid(format!("This value cannot be read: {message}."))
    };
    Problem::from(refusal).at(pointer)
}
