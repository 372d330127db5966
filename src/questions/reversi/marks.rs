//! What stands for black, white and empty: cells, colours and legends.

use schemars::JsonSchema;
use serde::de::{MapAccess, SeqAccess};
use serde::{Deserialize, Serialize, Serializer};

use crate::notation::{Legend, Mark, parse_color};
use crate::questions::Problem;
use crate::questions::json::{self, Atom, FromJson, deserialize, invalid, read_list, schema};
use crate::solver::reversi::Color;

deserialize!(MarkInput, EmptyMarks, LegendInput);

/// A cell or a colour as it was sent. Each variant holds one machine word, which makes it quick to move.
pub(super) enum MarkInput {
    Null,
    Number(i64),
    /// An ASCII code. Nearly every cell is one, and this way needs no allocation.
    Letter(u64),
    #[expect(clippy::box_collection, reason = "a thin pointer")]
    Word(Box<String>),
}

impl MarkInput {
    #[inline]
    pub(super) fn mark(&self) -> Mark<'_> {
        match self {
            Self::Null => Mark::Null,
            Self::Number(number) => Mark::Number(*number),
            Self::Letter(letter) => Mark::Letter((*letter as u8).into()),
            Self::Word(word) => Mark::Text(word),
        }
    }

    /// The colour that this spells, in the field at `pointer`.
    pub(super) fn color(&self, legend: Option<&Legend>, pointer: &str) -> Result<Color, Problem> {
        parse_color(self.mark(), legend).map_err(|error| Problem::from(error).at(pointer))
    }
}

schema!(MarkInput, |_| { "type": ["string", "integer"] });

impl FromJson for MarkInput {
    const EXPECTED: &str = r#"a mark, such as "B", "W" or ".""#;

    #[inline]
    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        Some(match atom {
            Atom::Null => Self::Null,
            Atom::Text(text) if let &[letter] = text.as_bytes() => Self::Letter(letter.into()),
            Atom::Text(text) => Self::Word(Box::new(text.into())),
            number => Self::Number(number.whole_number()?),
        })
    }
}

/// A colour in a request.
#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct ColorInput(pub(super) MarkInput);

schema!(ColorInput as "ColorInput", |generator| {
    "description": "Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.",
    "anyOf": [generator.subschema_for::<Side>(), { "type": "string" }, { "type": "integer" }],
});

/// A colour in a reply.
#[derive(Clone, Copy)]
pub(super) struct Side(pub(super) Color);

impl Serialize for Side {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(self.0.letter())
    }
}

schema!(Side as "Color", |_| { "description": "Black or white.", "type": "string", "enum": ["B", "W"] });

/// A number for each side.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Counts {
    /// Black's number.
    #[serde(rename = "B")]
    pub(super) black: usize,
    /// White's number.
    #[serde(rename = "W")]
    pub(super) white: usize,
}

impl Counts {
    pub(super) fn of(count: impl Fn(Color) -> usize) -> Self {
        Self { black: count(Color::Black), white: count(Color::White) }
    }
}

#[derive(JsonSchema)]
#[schemars(with = "LegendFields")]
pub(super) struct LegendInput(pub(super) Legend);

/// Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Legend", deny_unknown_fields)]
struct LegendFields {
    /// The mark of a black disc.
    #[serde(rename = "B")]
    black: MarkInput,
    /// The mark of a white disc.
    #[serde(rename = "W")]
    white: MarkInput,
    /// The mark of an empty square, or a list of them for a board that also marks the legal moves. It is
    /// 0 unless sent.
    empty: Option<EmptyMarks>,
}

impl FromJson for LegendInput {
    const EXPECTED: &str = r#"a legend, such as {"B": 1, "W": -1, "empty": 0}"#;

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        let LegendFields { black, white, empty } = json::object(fields)?;
        let empty = Vec::from_iter(empty.iter().flat_map(|marks| &marks.0).map(MarkInput::mark));
        Legend::new(black.mark(), white.mark(), &empty).map(Self).map_err(invalid)
    }
}

struct EmptyMarks(Vec<MarkInput>);

schema!(EmptyMarks, |generator| {
    "anyOf": [generator.subschema_for::<MarkInput>(), { "type": "array", "items": generator.subschema_for::<MarkInput>() }],
});

impl FromJson for EmptyMarks {
    const EXPECTED: &str = "a mark, or a list of marks";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        MarkInput::from_atom(atom).map(|mark| Self(vec![mark]))
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        read_list(items).map(Self)
    }
}
