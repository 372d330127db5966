//! A knight's tour as a list of squares.

use crate::notation::{Expected, Form, Holes, ParseError, Steps, Tour, Written, parse_places};
use crate::questions::json::{Field, Item, ListOrText, SquareList, schema};
use crate::questions::limits::MAX_ITEMS;
use crate::questions::reading::reading;
use crate::questions::{Failure, Problem};
use crate::solver::{Budget, Size};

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
    /// Where its rows and columns start, if pasted text settled that.
    pub(super) count_from: Option<u32>,
    /// The number that its text gives the first step.
    pub(super) first_step: u8,
    /// Why a fault in it may come from the way that its text was read.
    pub(super) doubt: Option<ParseError>,
}

impl Path {
    pub(super) const EMPTY: Self = Self {
        squares: Vec::new(),
        field: Field::TEXT,
        count_from: None,
        first_step: 0,
        doubt: None,
    };

    /// The `path` of a request, on a board of `size`.
    pub(super) fn new(path: PathInput, size: Size, budget: &mut Budget) -> Result<Self, Failure> {
        let field = path.field("/path");
        let text = match path {
            ListOrText::List(squares) => return Ok(Self { squares, field, ..Self::EMPTY }),
            ListOrText::Text(text) => text,
        };
        // Two numbers alone are a pair.
        if let Some(places) = parse_places(&text).filter(|places| places.len() != 2) {
            if places.len() > MAX_ITEMS {
                return Err(Problem::too_many("squares", MAX_ITEMS).at("/path").into());
            }
            let squares = places.into_iter().map(Written::Index).collect();
            return Ok(Self { squares, field, ..Self::EMPTY });
        }
        let expected = Expected {
            form: Form::Path,
            size: Some(size),
            holes: Holes::Count(0),
            ..Expected::default()
        };
        let Tour { steps, doubt, .. } =
            Tour::read(text.as_str(), expected, budget).map_err(reading("/path"))?;
        Ok(match steps {
            Steps::Path { squares, first_step, .. } => {
                Self { squares, field, count_from: None, first_step, doubt }
            }
            Steps::Table { .. } => Self::EMPTY,
        })
    }
}
