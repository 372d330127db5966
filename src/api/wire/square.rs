//! Squares: every spelling in requests, and `[row, col]` in replies.

use serde::de::{IgnoredAny, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::scalar::{LenientInt, LenientIntReader};
use super::schema::schema;
use crate::api::json::{self, Read, Reader, raise};
use crate::notation::square::Written;
use crate::notation::{ParseError, quote};
use crate::solver::{Point, Square};

/// A square or a point in a reply. Only [`Coordinates`](super::Coordinates) makes one.
#[derive(Clone, Copy)]
pub(crate) struct Pair<T = Square>(pub(super) T);

impl<T: Into<Point> + Copy> Serialize for Pair<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Point { row, col } = self.0.into();
        (row, col).serialize(serializer)
    }
}

schema!(Pair as "Square", |generator| {
    "description": "`[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.",
    "type": "array",
    "prefixItems": [generator.subschema_for::<LenientInt>(), generator.subschema_for::<LenientInt>()],
    "items": generator.subschema_for::<LenientInt>(),
    "minItems": 2,
    "maxItems": 2,
});

/// A square in a request.
#[derive(Clone, Copy)]
pub(crate) struct SquareInput(pub(crate) Written);

impl<'de> Deserialize<'de> for SquareInput {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Read(SquareReader)).map(Self)
    }
}

schema!(SquareInput as "SquareInput", |generator| {
    "description": "`[row, col]`, `{\"row\": 4, \"col\": 3}`, or a name such as `f5`. The letter is \
        the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.",
    "anyOf": [
        generator.subschema_for::<Pair>(),
        { "type": "string", "pattern": "^[A-Za-z][0-9]+$" },
        generator.subschema_for::<RowCol>(),
    ],
});

/// A square by its row and column.
#[derive(Deserialize, schemars::JsonSchema)]
#[schemars(deny_unknown_fields)]
struct RowCol {
    row: LenientInt,
    col: LenientInt,
}

#[derive(Clone, Copy)]
pub(super) struct SquareReader;

impl<'de> Reader<'de> for SquareReader {
    type Value = Written;
    const EXPECTED: &'static str =
        r#"a square: [row, col], {"row": 4, "col": 3} or a name such as "f5""#;

    fn text(self, text: &str) -> Result<Written, ParseError> {
        Written::from_name(text).ok_or_else(|| Self::unexpected(quote(text)))
    }

    #[inline]
    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<Written, A::Error> {
        let refuse = |found| raise(Self::unexpected(found));
        let LenientInt(row) = items.next_element()?.ok_or_else(|| refuse("an empty list"))?;
        let LenientInt(col) =
            items.next_element()?.ok_or_else(|| refuse("a list of one number"))?;
        match items.next_element()? {
            None => Ok(Written::At(Point::new(row, col))),
            Some(IgnoredAny) => Err(refuse("a list of more than two items")),
        }
    }

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<Written, A::Error> {
        let RowCol { row: LenientInt(row), col: LenientInt(col) } = json::object(fields)?;
        Ok(Written::At(Point::new(row, col)))
    }
}

/// Reads a square of a path or of a game, which may also be a bare number.
#[derive(Clone, Copy)]
pub(super) struct StepReader;

impl<'de> Reader<'de> for StepReader {
    type Value = Written;
    const EXPECTED: &'static str = SquareReader::EXPECTED;

    fn integer(self, value: i64) -> Result<Written, ParseError> {
        LenientIntReader.integer(value).map(|LenientInt(place)| Written::Index(place))
    }

    fn float(self, value: f64) -> Result<Written, ParseError> {
        LenientIntReader.float(value).map(|LenientInt(place)| Written::Index(place))
    }

    fn text(self, text: &str) -> Result<Written, ParseError> {
        let place = |LenientInt(place)| Written::Index(place);
        SquareReader
            .text(text)
            .or_else(|error| LenientIntReader.text(text).map(place).or(Err(error)))
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Written, A::Error> {
        SquareReader.list(items)
    }

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<Written, A::Error> {
        SquareReader.object(fields)
    }
}
