//! The fields that every request may have.

use schemars::JsonSchema;
use serde::de::{self, Deserializer, MapAccess};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::schema::schema;
use crate::api::json::{ExtraFields, Read, Reader, message_of};
use crate::api::limits::ID_LENGTH;
use crate::notation::ParseError;

#[derive(Default, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Options {
    pub(crate) id: Option<Id>,
}

impl ExtraFields for Options {
    const NAMES: &[&str] = &["id"];

    fn read<'de, A: MapAccess<'de>>(&mut self, _: &str, map: &mut A) -> Result<(), A::Error> {
        self.id = map.next_value()?;
        Ok(())
    }
}

/// A string or a number, as it was written: as a float, a long number would lose digits.
#[derive(Serialize)]
pub(crate) struct Id(Box<RawValue>);

impl Id {
    pub(crate) fn new(json: &RawValue) -> serde_json::Result<Self> {
        let value = json.deserialize_any(Read(IdReader))?;
        if json.get().len() <= ID_LENGTH {
            Ok(Self(json.to_owned()))
        } else {
            serde_json::value::to_raw_value(&value).map(Self)
        }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Self::new(Deserialize::deserialize(json)?)
            .map_err(|error| de::Error::custom(message_of(&error)))
    }
}

schema!(Id, |_| {
    "description": "The caller's own label for a request, which its result repeats.",
    "anyOf": [{ "type": "string", "maxLength": ID_LENGTH }, { "type": "number" }],
});

struct IdReader;

impl Reader<'_> for IdReader {
    type Value = serde_json::Value;
    const EXPECTED: &'static str = "a number, or a string of up to 128 characters";

    fn integer(self, value: i64) -> Result<Self::Value, ParseError> {
        Ok(value.into())
    }

    fn float(self, value: f64) -> Result<Self::Value, ParseError> {
        Ok(value.into())
    }

    fn text(self, text: &str) -> Result<Self::Value, ParseError> {
        match text.chars().nth(ID_LENGTH) {
            Some(_) => Err(Self::unexpected("a string that is too long")),
            None => Ok(text.into()),
        }
    }
}

/// A result's fields, after the request's `id`.
#[derive(Serialize)]
pub(crate) struct WithId<T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<Id>,
    #[serde(flatten)]
    pub(crate) fields: T,
}
