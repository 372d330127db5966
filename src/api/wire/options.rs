//! The fields that every request may have.

use schemars::JsonSchema;
use serde::de::{self, Deserializer, MapAccess};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::scalar::{Between, Flag, Keyword, Keywords};
use super::schema::schema;
use crate::api::json::{ExtraFields, Read, Reader, message_of};
use crate::api::limits::ID_LENGTH;
use crate::api::problem::Failure;
use crate::notation::ParseError;
use crate::picture::Format;
use crate::solver::Budget;

/// The work of drawing a square.
const STEPS_PER_DRAWN_SQUARE: u64 = 200;

#[derive(Default, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Options {
    pub(crate) id: Option<Id>,
    /// Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent,
    /// a bare number in `moves` or a `path` is a square's place in row order.
    pub(super) count_from: Option<Between<0, 1>>,
    /// Whether messages write squares as names, such as `f5`. Unless sent, they do if the request
    /// used a name.
    pub(super) names: Option<Flag>,
    /// Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.
    picture: Option<Keyword<Format>>,
}

impl ExtraFields for Options {
    const NAMES: &[&str] = &["id", "countFrom", "names", "picture"];

    fn read<'de, A: MapAccess<'de>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error> {
        match name {
            "id" => self.id = map.next_value()?,
            "countFrom" => self.count_from = map.next_value()?,
            "names" => self.names = map.next_value()?,
            _ => self.picture = map.next_value()?,
        }
        Ok(())
    }
}

impl Options {
    /// The format of the picture that was asked for, if any, once it is known that the board can be
    /// drawn so.
    pub(crate) fn picture(
        &self,
        rows: u32,
        cols: u32,
        budget: &mut Budget,
    ) -> Result<Option<Format>, Failure> {
        let Some(Keyword(format)) = self.picture else { return Ok(None) };
        format.check(rows as usize, cols as usize)?;
        budget.spend(STEPS_PER_DRAWN_SQUARE * u64::from(rows * cols))?;
        Ok(Some(format))
    }
}

impl Keywords for Format {
    const WORDS: &[(&str, Self)] = &[("svg", Self::Svg), ("text", Self::Text)];
    const EXPECTED: &str = r#""svg" or "text""#;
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
