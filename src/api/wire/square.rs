//! Squares: every spelling in requests, and `[row, col]` in replies.

use serde::de::{IgnoredAny, MapAccess, SeqAccess};
use serde::{Deserialize, Serialize, Serializer};

use super::{LenientInt, schema};
use crate::api::json::{self, Reader, deserialize_with, raise};
use crate::notation::square::Written;
use crate::notation::{ParseError, quote};
use crate::solver::{Point, Square};

/// A square or a point in a reply.
pub(crate) struct Pair<T = Square>(pub(crate) T);

impl<T: Into<Point> + Copy> Serialize for Pair<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Point { row, col } = self.0.into();
        (row, col).serialize(serializer)
    }
}

schema!(Pair as "Square", |generator| {
    "description": "`[row, col]`, counted from 0, with row 0 at the top.",
    "type": "array",
    "prefixItems": [generator.subschema_for::<LenientInt>(), generator.subschema_for::<LenientInt>()],
    "items": generator.subschema_for::<LenientInt>(),
    "minItems": 2,
    "maxItems": 2,
});

pub(crate) fn pairs(squares: impl IntoIterator<Item = Square>) -> Vec<Pair> {
    squares.into_iter().map(Pair).collect()
}

/// A square in a request.
#[derive(Clone, Copy)]
pub(crate) struct WrittenSquare(pub(crate) Written);

deserialize_with!(WrittenSquare, SquareReader);
schema!(WrittenSquare as "SquareInput", |generator| {
    "description": "`[row, col]`, `{\"row\": 4, \"col\": 3}`, or a name such as `f5`. The letter is \
        the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.",
    "anyOf": [
        generator.subschema_for::<Pair>(),
        { "type": "string", "pattern": "^[A-Za-z][0-9]+$" },
        generator.subschema_for::<RowCol>(),
    ],
});

/// A square by its row and column, counted from 0.
#[derive(Deserialize, schemars::JsonSchema)]
struct RowCol {
    row: LenientInt,
    col: LenientInt,
}

pub(super) struct SquareReader;

impl<'de> Reader<'de> for SquareReader {
    type Value = WrittenSquare;
    const EXPECTED: &'static str =
        r#"a square: [row, col], {"row": 4, "col": 3} or a name such as "f5""#;

    fn text(self, text: &str) -> Result<WrittenSquare, ParseError> {
        Written::from_name(text).map(WrittenSquare).ok_or_else(|| Self::unexpected(quote(text)))
    }

    #[inline]
    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<WrittenSquare, A::Error> {
        let refuse = |found| raise(Self::unexpected(found));
        let LenientInt(row) = items.next_element()?.ok_or_else(|| refuse("an empty list"))?;
        let LenientInt(col) =
            items.next_element()?.ok_or_else(|| refuse("a list of one number"))?;
        match items.next_element()? {
            None => Ok(WrittenSquare(Written::At(Point::new(row, col)))),
            Some(IgnoredAny) => Err(refuse("a list of more than two items")),
        }
    }

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<WrittenSquare, A::Error> {
        let RowCol { row: LenientInt(row), col: LenientInt(col) } = json::object(fields)?;
        Ok(WrittenSquare(Written::At(Point::new(row, col))))
    }
}
