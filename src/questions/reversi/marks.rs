//! What stands for black, white and empty: cells, colours and legends.

use schemars::JsonSchema;
use serde::de::MapAccess;
use serde::{Deserialize, Serialize, Serializer};

use crate::notation::board::{self, Legend, Value};
use crate::questions::Problem;
use crate::questions::json::{self, Atom, FromJson, deserialize, invalid, schema};
use crate::solver::reversi::Color;

deserialize!(Mark, LegendInput);

/// A cell or a colour as it was sent.
pub(super) enum Mark {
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
    pub(super) fn color(&self, legend: Option<&Legend>, pointer: &str) -> Result<Color, Problem> {
        board::color(self.value(), legend).map_err(Problem::reading(pointer))
    }
}

schema!(Mark, |_| { "type": ["string", "integer"] });

impl FromJson for Mark {
    const EXPECTED: &str = r#"a mark, such as "B", "W" or ".""#;

    #[inline]
    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        Some(match atom {
            Atom::Null => Self::Null,
            Atom::Text(text) if let &[letter] = text.as_bytes() => Self::Letter(letter),
            Atom::Text(text) => Self::Word(text.into()),
            number => Self::Number(number.whole_number()?),
        })
    }
}

/// A colour in a request.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct ColorInput(pub(super) Mark);

schema!(ColorInput as "ColorInput", |generator| {
    "description": "Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.",
    "anyOf": [generator.subschema_for::<Side>(), { "type": "string" }, { "type": "integer" }],
});

/// A colour in a reply.
#[derive(Clone, Copy)]
pub(super) struct Side(pub(super) Color);

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(board::letter(Some(self.0)))
    }
}

schema!(Side as "Color", |_| { "description": "Black or white.", "type": "string", "enum": ["B", "W"] });

#[derive(JsonSchema)]
#[schemars(with = "LegendFields")]
pub(super) struct LegendInput(pub(super) Legend);

/// Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Legend", deny_unknown_fields)]
struct LegendFields {
    /// The mark of a black disc.
    #[serde(rename = "B")]
    black: Mark,
    /// The mark of a white disc.
    #[serde(rename = "W")]
    white: Mark,
    /// The mark of an empty square; 0 unless sent.
    empty: Option<Mark>,
}

impl FromJson for LegendInput {
    const EXPECTED: &str = r#"a legend, such as {"B": 1, "W": -1, "empty": 0}"#;

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        let LegendFields { black, white, empty } = json::object(fields)?;
        let legend = Legend::new(black.value(), white.value(), empty.as_ref().map(Mark::value));
        legend.map(Self).map_err(invalid)
    }
}
