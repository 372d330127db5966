//! A knight's tour as a grid of step numbers.

use serde::de::SeqAccess;

use super::list::push_within_limit;
use super::scalar::{LenientInt, LenientIntReader};
use super::schema;
use crate::api::json::{Read, Reader, deserialize_with, raise};
use crate::api::limits::ITEMS;
use crate::notation::table::{BLANK, table};
use crate::notation::{ParseError, counted, invalid, quote};
use crate::solver::Grid;

/// Step numbers, with [`BLANK`] for `null` and anything below 0.
pub(crate) struct StepGrid(pub(crate) Grid<i32>);

deserialize_with!(StepGrid, GridReader);
schema!(StepGrid as "StepGrid", |_| {
    "description": "A rectangle of step numbers, in which `null` and numbers below `firstStep` are \
        squares not visited. As one string, it is a table as programs print it, one row a line.",
    "anyOf": [
        {
            "type": "array",
            "items": { "type": "array", "items": { "type": ["integer", "null"] }, "minItems": 1 },
            "minItems": 1,
        },
        { "type": "string" },
    ],
});

struct GridReader;

impl<'de> Reader<'de> for GridReader {
    type Value = StepGrid;
    const EXPECTED: &'static str =
        "a grid: a list of rows of step numbers, or a table as one string";

    fn text(self, text: &str) -> Result<StepGrid, ParseError> {
        table(text, ITEMS).map(StepGrid)
    }

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<StepGrid, A::Error> {
        let (mut cells, mut cols) = (Vec::new(), None);
        while let Some(len) =
            items.next_element_seed(Read(RowReader { cells: &mut cells, cols }))?
        {
            cols = Some(len);
        }
        let grid = Grid::new(cols.unwrap_or(0), cells).map(StepGrid);
        grid.ok_or_else(|| raise(invalid!("The grid is empty; it needs at least one row.")))
    }
}

/// Adds a row to `cells`, and gives its length.
struct RowReader<'a> {
    cells: &'a mut Vec<i32>,
    /// The length of the rows before it.
    cols: Option<usize>,
}

impl<'de> Reader<'de> for RowReader<'_> {
    type Value = usize;
    const EXPECTED: &'static str = "a row: a list of step numbers";

    #[inline(never)] // The hottest loop of a large request gets the registers to itself.
    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<usize, A::Error> {
        let before = self.cells.len();
        while let Some(step) = items.next_element_seed(Read(StepReader))? {
            push_within_limit(self.cells, step, "squares").map_err(raise)?;
        }
        match (self.cells.len() - before, self.cols) {
            (0, _) => Err(raise(Self::unexpected("an empty list"))),
            (len, Some(cols)) if len != cols => Err(raise(invalid!(
                "This row has {}, but the first has {cols}.",
                counted(len, "number")
            ))),
            (len, _) => Ok(len),
        }
    }
}

struct StepReader;

/// Numbers too high for any board all mean the same, as do those below 0.
#[inline]
fn step(LenientInt(number): LenientInt) -> i32 {
    number.clamp(BLANK.into(), i32::MAX.into()) as i32
}

impl Reader<'_> for StepReader {
    type Value = i32;
    const EXPECTED: &'static str = "a step number, or null for a blank";

    fn null(self) -> Result<i32, ParseError> {
        Ok(BLANK)
    }

    #[inline]
    fn integer(self, value: i64) -> Result<i32, ParseError> {
        match value {
            0..=0x7fff_ffff => Ok(value as i32),
            _ => LenientIntReader.integer(value).map(step),
        }
    }

    fn float(self, value: f64) -> Result<i32, ParseError> {
        LenientIntReader.float(value).map(step)
    }

    fn text(self, text: &str) -> Result<i32, ParseError> {
        LenientIntReader.text(text).map(step).map_err(|_| Self::unexpected(quote(text)))
    }
}
