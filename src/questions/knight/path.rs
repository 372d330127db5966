//! A knight's tour as a list of squares.

use crate::notation::{self, Written};
use crate::questions::Problem;
use crate::questions::json::{Field, Item, ListOrText, SquareList, schema};
use crate::questions::limits::MAX_ITEMS;

pub(super) type PathInput = ListOrText<Written>;

schema!(PathInput as "KnightPath", |generator| {
    "description": "Squares in order, or text such as `a8 b6`, `1. a8, 2. b6` or `(0, 0) -> (2, 1)`. \
        With `countFrom`, a bare number is a square's place in row order.",
    "anyOf": [
        generator.subschema_for::<SquareList>(),
        { "type": "string" },
        { "type": "array", "items": { "type": "integer" }, "maxItems": MAX_ITEMS },
    ],
});

impl Item for Written {
    const LIST: &str = r#"a list of squares, or text such as "a8 b6""#;
    const PLURAL: &str = "squares";
}

/// The squares that a knight visits, in order.
pub(super) struct Path {
    pub(super) squares: Vec<Written>,
    pub(super) field: Field,
}

impl Path {
    pub(super) const EMPTY: Self = Self { squares: Vec::new(), field: Field::TEXT };

    pub(super) fn new(path: PathInput) -> Result<Self, Problem> {
        let field = path.field("/path");
        let squares = match path {
            ListOrText::List(squares) => squares,
            ListOrText::Text(text) => {
                notation::squares::path(&text, MAX_ITEMS).map_err(Problem::reading("/path"))?
            }
        };
        Ok(Self { squares, field })
    }
}
