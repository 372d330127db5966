//! A knight's tour as a grid of step numbers.

use serde::de::SeqAccess;

use super::list::{Input, List, push_within_limit};
use super::scalar::{LenientInt, LenientIntReader};
use super::schema::schema;
use crate::api::json::{Read, Reader, raise};
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::notation::table::{self, BLANK, Sides};
use crate::notation::{ParseError, counted, invalid, quote};
use crate::solver::Grid;

pub(crate) type GridInput = Input<Steps>;

schema!(GridInput as "StepGrid", |_| {
    "description": "A rectangle of step numbers, in which `null` and numbers below `firstStep` are \
        squares not visited. Send a list of rows, a flat list of n² or `rows` × `cols` numbers, or \
        one string: a table as programs print it.",
    "anyOf": [
        {
            "type": "array",
            "items": { "type": "array", "items": { "type": ["integer", "null"] }, "minItems": 1 },
            "minItems": 1,
        },
        { "type": "string" },
        { "type": "array", "items": { "type": ["integer", "null"] }, "minItems": 1 },
    ],
});

impl GridInput {
    pub(super) fn into_grid(self, sides: Sides) -> Result<Grid<i32>, Problem> {
        let grid = match self {
            Self::Text(text) => table::grid(&text, sides, ITEMS),
            Self::List(Steps { cells, cols }) => match cols {
                None if !cells.is_empty() => table::fold(cells, sides),
                cols => Grid::new(cols.unwrap_or(0), cells)
                    .ok_or_else(|| invalid!("The grid is empty; it needs at least one row.")),
            },
        };
        grid.map_err(Problem::reading("/grid"))
    }
}

/// Step numbers in row order, with [`BLANK`] for `null` and anything below 0.
#[derive(Default)]
pub(crate) struct Steps {
    cells: Vec<i32>,
    /// The length of each row, or `None` for a flat list.
    cols: Option<usize>,
}

impl List for Steps {
    const EXPECTED: &'static str =
        "a grid: a list of rows of step numbers, or a table as one string";

    fn read<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let mut steps = Self::default();
        while items.next_element_seed(Read(&mut steps))?.is_some() {}
        Ok(steps)
    }
}

impl Steps {
    /// Adds the next number of a flat list.
    fn push_flat(&mut self, step: Result<i32, ParseError>) -> Result<(), ParseError> {
        match (self.cols, step) {
            (None, Ok(step)) => push_within_limit(&mut self.cells, step, "squares"),
            (None, Err(error)) if !self.cells.is_empty() => Err(error),
            _ => Err(<&mut Self>::unexpected("a single value")),
        }
    }
}

/// Reads a row, or a number of a flat list.
impl<'de> Reader<'de> for &mut Steps {
    type Value = ();
    const EXPECTED: &'static str = "a row: a list of step numbers";

    fn null(self) -> Result<(), ParseError> {
        self.push_flat(NumberReader.null())
    }

    fn integer(self, value: i64) -> Result<(), ParseError> {
        self.push_flat(NumberReader.integer(value))
    }

    fn float(self, value: f64) -> Result<(), ParseError> {
        self.push_flat(NumberReader.float(value))
    }

    fn text(self, text: &str) -> Result<(), ParseError> {
        self.push_flat(NumberReader.text(text))
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let before = self.cells.len();
        if before > 0 && self.cols.is_none() {
            return Err(raise(NumberReader::unexpected("a list")));
        }
        while let Some(step) = items.next_element_seed(Read(NumberReader))? {
            push_within_limit(&mut self.cells, step, "squares").map_err(raise)?;
        }
        let len = self.cells.len() - before;
        match *self.cols.get_or_insert(len) {
            _ if len == 0 => Err(raise(Self::unexpected("an empty list"))),
            cols if len == cols => Ok(()),
            cols => Err(raise(invalid!(
                "This row has {}, but the first has {cols}.",
                counted(len, "number")
            ))),
        }
    }
}

struct NumberReader;

/// Numbers too high for any board all mean the same, as do those below 0.
#[inline]
fn step(LenientInt(number): LenientInt) -> i32 {
    number.clamp(BLANK.into(), i32::MAX.into()) as i32
}

/// Reads a number below 0 or too high for any board. It is cold, as a fraction is, which keeps the
/// usual case short.
#[cold]
fn outside_steps(value: i64) -> Result<i32, ParseError> {
    LenientIntReader.integer(value).map(step)
}

impl Reader<'_> for NumberReader {
    type Value = i32;
    const EXPECTED: &'static str = "a step number, or null for a blank";

    fn null(self) -> Result<i32, ParseError> {
        Ok(BLANK)
    }

    #[inline]
    fn integer(self, value: i64) -> Result<i32, ParseError> {
        match value {
            0..=0x7fff_ffff => Ok(value as i32),
            _ => outside_steps(value),
        }
    }

    #[cold]
    fn float(self, value: f64) -> Result<i32, ParseError> {
        LenientIntReader.float(value).map(step)
    }

    fn text(self, text: &str) -> Result<i32, ParseError> {
        LenientIntReader.text(text).map(step).map_err(|_| Self::unexpected(quote(text)))
    }
}
