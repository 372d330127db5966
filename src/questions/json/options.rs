//! The fields that every request may have.

use schemars::JsonSchema;
use serde::de::{Deserializer, MapAccess};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::scalar::{Between, Flag, Keyword, Keywords, is_label};
use super::schema::schema;
use super::syntax::message_of;
use super::value::{Atom, FromJson, deserialize, invalid};
use crate::picture::Format;
use crate::questions::Failure;
use crate::questions::limits::LABEL_LENGTH;
use crate::solver::Budget;

/// The work of drawing a square.
const STEPS_PER_DRAWN_SQUARE: u64 = 200;

#[derive(Default, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Options {
    pub(crate) id: Option<Id>,
    /// Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent,
    /// a bare number in `moves` or a `path` is a square's place in row order.
    count_from: Option<Between<0, 1>>,
    /// Whether messages write squares as names, such as `f5`. Unless sent, they do if the request
    /// used a name.
    pub(crate) names: Option<Flag>,
    /// Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.
    picture: Option<Keyword<Format>>,
}

impl Options {
    pub(super) const NAMES: &[&str] = &["id", "countFrom", "names", "picture"];

    /// Reads the value of `name`, which is one of [`Self::NAMES`].
    pub(super) fn read<'de, A: MapAccess<'de>>(
        &mut self,
        name: &str,
        map: &mut A,
    ) -> Result<(), A::Error> {
        match name {
            "id" => self.id = map.next_value()?,
            "countFrom" => self.count_from = map.next_value()?,
            "names" => self.names = map.next_value()?,
            _ => self.picture = map.next_value()?,
        }
        Ok(())
    }

    /// Where the request says that rows and columns start.
    pub(crate) fn count_from(&self) -> Option<u32> {
        self.count_from.map(|Between(first)| first)
    }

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
        let IdValue(value) = IdValue::deserialize(json)?;
        if json.get().len() <= LABEL_LENGTH {
            Ok(Self(json.to_owned()))
        } else {
            serde_json::value::to_raw_value(&value).map(Self)
        }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Self::new(Deserialize::deserialize(json)?).map_err(|error| invalid(message_of(&error)))
    }
}

schema!(Id, |_| {
    "description": "The caller's own label for a request, which its result repeats.",
    "anyOf": [{ "type": "string", "maxLength": LABEL_LENGTH }, { "type": "number" }],
});

/// What an [`Id`] may be.
struct IdValue(Value);

deserialize!(IdValue);

impl FromJson for IdValue {
    const EXPECTED: &str = "a number, or a string of up to 128 characters";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        Some(Self(match atom {
            Atom::Int(number) => number.into(),
            Atom::Float(number) => number.into(),
            Atom::Text(text) if is_label(text) => text.into(),
            _ => return None,
        }))
    }
}

/// A result's fields, after the request's `id`.
#[derive(Serialize, JsonSchema)]
pub(crate) struct WithId<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<&'a Id>,
    #[serde(flatten)]
    pub(crate) fields: T,
}
