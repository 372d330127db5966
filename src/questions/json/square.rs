//! Squares: every spelling in requests, and `[row, col]` in replies.

use schemars::JsonSchema;
use serde::de::{IgnoredAny, MapAccess, SeqAccess};
use serde::{Deserialize, Serialize, Serializer};

use super::fields::object;
use super::list::{Item, read_list};
use super::scalar::WholeNumber;
use super::schema::schema;
use super::value::{Atom, FromJson, deserialize, unexpected};
use crate::notation::{Name, Written};
use crate::questions::limits::MAX_ITEMS;
use crate::solver::{Point, Square};

deserialize!(Written, SquareInput, SquareList);

/// A square or a point in a reply. Only `Coordinates` makes one.
#[derive(Clone, Copy)]
pub(crate) struct Pair<T = Square>(pub(in crate::questions) T);

impl<T: Into<Point> + Copy> Serialize for Pair<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Point { row, col } = self.0.into();
        (row, col).serialize(serializer)
    }
}

// Not a tuple: openapi-fetch widens a reply's tuples to lists, which then fit no request.
schema!(Pair as "Square", |generator| {
    "description": "`[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.",
    "type": "array",
    "items": generator.subschema_for::<WholeNumber>(),
    "minItems": 2,
    "maxItems": 2,
});

/// A square by its row and column.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct RowCol {
    /// The row, counted from the top.
    row: WholeNumber,
    /// The column, counted from the left.
    col: WholeNumber,
}

/// A square of a path or of a game, which may also be a bare number.
impl FromJson for Written {
    const EXPECTED: &str = r#"a square: [row, col], {"row": 4, "col": 3} or a name such as "f5""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let name = SquareInput::from_atom(atom).map(|SquareInput(name)| name);
        name.or_else(|| atom.whole_number().map(Self::Index))
    }

    #[inline]
    fn from_list<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let refuse = unexpected::<Self, A::Error>;
        let WholeNumber(row) = items.next_element()?.ok_or_else(|| refuse("an empty list"))?;
        let WholeNumber(col) =
            items.next_element()?.ok_or_else(|| refuse("a list of one number"))?;
        match items.next_element()? {
            None => Ok(Self::At(Point::new(row, col))),
            Some(IgnoredAny) => Err(refuse("a list of more than two items")),
        }
    }

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        let RowCol { row: WholeNumber(row), col: WholeNumber(col) } = object(fields)?;
        Ok(Self::At(Point::new(row, col)))
    }
}

/// Any other square in a request.
#[derive(Clone, Copy)]
pub(crate) struct SquareInput(pub(crate) Written);

schema!(SquareInput as "SquareInput", |generator| {
    "description": "`[row, col]`, `{\"row\": 4, \"col\": 3}`, or a name such as `f5`. The letter is \
        the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.",
    "anyOf": [
        generator.subschema_for::<Pair>(),
        { "type": "string", "pattern": "^[A-Za-z][0-9]+$" },
        generator.subschema_for::<RowCol>(),
    ],
});

impl FromJson for SquareInput {
    const EXPECTED: &str = Written::EXPECTED;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let Atom::Text(text) = atom else { return None };
        text.parse::<Name>().ok().map(|name| Self(Written::Named(name)))
    }

    #[inline]
    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Written::from_list(items).map(Self)
    }

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        Written::from_object(fields).map(Self)
    }
}

impl Item for SquareInput {
    const LIST: &str = r#"a list of squares, or text such as "a3 a2 b2""#;
    const PLURAL: &str = "squares";
}

/// A list of squares that has no form as text.
#[derive(Default)]
pub(crate) struct SquareList(pub(crate) Vec<Written>);

schema!(SquareList, |generator| {
    "type": "array", "items": generator.subschema_for::<SquareInput>(), "maxItems": MAX_ITEMS,
});

impl FromJson for SquareList {
    const EXPECTED: &str = "a list of squares, such as [[0, 0], [2, 1]]";

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Ok(Self(read_list(items)?.into_iter().map(|SquareInput(square)| square).collect()))
    }
}
