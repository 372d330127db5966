//! What stands for black, white and empty: cells, colours and legends.

use schemars::JsonSchema;
use serde::de::MapAccess;
use serde::{Deserialize, Serialize, Serializer};

use super::scalar::{LenientInt, LenientIntReader};
use super::schema::schema;
use crate::api::json::{self, Reader, deserialize_with, raise};
use crate::api::problem::Problem;
use crate::notation::ParseError;
use crate::notation::board::{self, Legend, Value};
use crate::solver::reversi::Color;

/// A cell or a colour as it was sent.
pub(crate) enum Mark {
    Null,
    Number(i64),
    /// Nearly every cell is one, and this way needs no allocation.
    Letter(u8),
    Word(Box<str>),
}

impl Mark {
    pub(super) fn value(&self) -> Value<'_> {
        match self {
            Self::Null => Value::Null,
            Self::Number(number) => Value::Number(*number),
            Self::Letter(letter) => {
                Value::Text(str::from_utf8(std::slice::from_ref(letter)).unwrap_or_default())
            }
            Self::Word(word) => Value::Text(word),
        }
    }

    /// The colour that this spells, in the field at `pointer`.
    pub(crate) fn color(&self, legend: Option<&Legend>, pointer: &str) -> Result<Color, Problem> {
        board::color(self.value(), legend).map_err(Problem::reading(pointer))
    }
}

deserialize_with!(Mark, MarkReader(std::convert::identity));
schema!(Mark, |_| { "type": ["string", "integer"] });

/// Reads a mark and hands it to a function, which may keep something smaller of it.
pub(super) struct MarkReader<F>(pub(super) F);

impl<T, F: FnOnce(Mark) -> T> Reader<'_> for MarkReader<F> {
    type Value = T;
    const EXPECTED: &'static str = r#"a mark, such as "B", "W" or ".""#;

    fn null(self) -> Result<T, ParseError> {
        Ok(self.0(Mark::Null))
    }

    fn integer(self, value: i64) -> Result<T, ParseError> {
        Ok(self.0(Mark::Number(value)))
    }

    fn float(self, value: f64) -> Result<T, ParseError> {
        LenientIntReader.float(value).and_then(|LenientInt(number)| self.integer(number))
    }

    fn text(self, text: &str) -> Result<T, ParseError> {
        Ok(match *text.as_bytes() {
            [letter] => self.0(Mark::Letter(letter)),
            _ => self.0(Mark::Word(text.into())),
        })
    }
}

/// A colour in a request.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct ColorInput(pub(crate) Mark);

schema!(ColorInput as "ColorInput", |generator| {
    "description": "Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.",
    "anyOf": [generator.subschema_for::<Side>(), { "type": "string" }, { "type": "integer" }],
});

/// A colour in a reply.
#[derive(Clone, Copy)]
pub(crate) struct Side(pub(crate) Color);

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(board::letter(Some(self.0)))
    }
}

schema!(Side as "Color", |_| { "description": "Black or white.", "type": "string", "enum": ["B", "W"] });

#[derive(JsonSchema)]
#[schemars(with = "LegendFields")]
pub(crate) struct LegendInput(pub(crate) Legend);

/// Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Legend", deny_unknown_fields)]
struct LegendFields {
    #[serde(rename = "B")]
    black: Mark,
    #[serde(rename = "W")]
    white: Mark,
    /// 0 unless sent.
    empty: Option<Mark>,
}

deserialize_with!(LegendInput, LegendReader);

struct LegendReader;

impl<'de> Reader<'de> for LegendReader {
    type Value = LegendInput;
    const EXPECTED: &'static str = r#"a legend, such as {"B": 1, "W": -1, "empty": 0}"#;

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<LegendInput, A::Error> {
        let LegendFields { black, white, empty } = json::object(fields)?;
        let legend = Legend::new(black.value(), white.value(), empty.as_ref().map(Mark::value));
        legend.map(LegendInput).map_err(raise)
    }
}
