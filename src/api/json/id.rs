//! The `id` that a caller may send with any request, and gets back.

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::reader::{Reader, deserialize_with};
use crate::api::limits::ID_LENGTH;
use crate::notation::ParseError;

/// A string or a number, as JSON.
#[derive(Debug, Serialize)]
pub(crate) struct Id(Box<RawValue>);

impl Id {
    /// The `id` exactly as `json` has it, if that is one.
    pub(super) fn verbatim(json: &RawValue) -> Option<Self> {
        let checked: Self = serde_json::from_str(json.get()).ok()?;
        Some(if json.get().len() <= ID_LENGTH { Self(json.to_owned()) } else { checked })
    }
}

deserialize_with!(Id, IdReader);

struct IdReader;

impl IdReader {
    fn keep(value: impl Serialize) -> Result<Id, ParseError> {
        to_raw_value(&value).map(Id).map_err(Self::refuse)
    }
}

impl Reader<'_> for IdReader {
    type Value = Id;
    const EXPECTED: &'static str = "a number, or a string of up to 128 characters";

    fn integer(self, value: i64) -> Result<Id, ParseError> {
        Self::keep(value)
    }

    fn float(self, value: f64) -> Result<Id, ParseError> {
        Self::keep(value)
    }

    fn text(self, text: &str) -> Result<Id, ParseError> {
        match text.chars().nth(ID_LENGTH) {
            Some(_) => Err(Self::refuse("a string that is too long")),
            None => Self::keep(text),
        }
    }
}

/// A reply's fields, after the request's `id`.
#[derive(Serialize)]
pub(crate) struct WithId<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Id>,
    #[serde(flatten)]
    pub(crate) fields: T,
}
