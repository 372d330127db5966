//! A knight's tour as a grid of step numbers.

use serde::de::{Deserialize, DeserializeSeed, Deserializer, SeqAccess};

use crate::notation::{BLANK, counted, fold};
use crate::questions::Problem;
use crate::questions::json::{
    Atom, FromJson, Item, deserialize, invalid, make_room, read_list, read_rest, schema, unexpected,
};
use crate::solver::{Grid, Size};

deserialize!(GridInput, RowOrStep, Step);

pub(super) enum GridInput {
    Text(String),
    /// Step numbers in row order, and the length of each row unless the list is flat.
    List {
        steps: Vec<Step>,
        cols: Option<usize>,
    },
}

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

/// The grid of `steps` in rows of `cols`. Without those, `size` gives it its shape.
pub(super) fn grid_of(
    steps: Vec<Step>,
    cols: Option<usize>,
    size: Option<Size>,
) -> Result<Grid<i32>, Problem> {
    let cells = Vec::from_iter(steps.into_iter().map(|Step(number)| number));
    match cols {
        None if !cells.is_empty() => {
            fold(cells, size).map_err(|error| Problem::from(error).at("/grid"))
        }
        cols => Grid::new(cols.unwrap_or(0), cells).ok_or_else(|| {
            Problem::invalid("/grid", "The grid is empty; it needs at least one row.")
        }),
    }
}

impl FromJson for GridInput {
    const EXPECTED: &str = "a grid: a list of rows of step numbers, or a table as one string";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let Atom::Text(text) = atom else { return None };
        Some(Self::Text(text.into()))
    }

    fn from_list<'de, A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        match items.next_element()? {
            None => Ok(Self::List { steps: Vec::new(), cols: None }),
            Some(RowOrStep::Step(first)) => {
                Ok(Self::List { steps: read_rest(vec![first], items)?, cols: None })
            }
            Some(RowOrStep::Row(mut steps)) => {
                let cols = steps.len();
                while items.next_element_seed(NextRow { steps: &mut steps, cols })?.is_some() {}
                Ok(Self::List { steps, cols: Some(cols) })
            }
        }
    }
}

/// An item of a grid's list. The first says whether the list is flat.
enum RowOrStep {
    Row(Vec<Step>),
    Step(Step),
}

impl FromJson for RowOrStep {
    const EXPECTED: &str = Step::LIST;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        Step::from_atom(atom).map(Self::Step)
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        match read_list(items)? {
            steps if steps.is_empty() => Err(unexpected::<Self, _>("an empty list")),
            steps => Ok(Self::Row(steps)),
        }
    }
}

/// Adds a row to the `steps` so far. It is a seed so that an error's path leads to the row.
struct NextRow<'a> {
    steps: &'a mut Vec<Step>,
    cols: usize,
}

impl<'de> DeserializeSeed<'de> for NextRow<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        match RowOrStep::deserialize(json)? {
            RowOrStep::Row(row) if row.len() == self.cols => {
                make_room::<Step, _, _>(self.steps, row.len()).map(|()| self.steps.extend(row))
            }
            RowOrStep::Row(row) => {
                let found = counted(row.len(), "number");
                Err(invalid(format!("This row has {found}, but the first has {}.", self.cols)))
            }
            RowOrStep::Step(_) => Err(unexpected::<RowOrStep, _>("a single value")),
        }
    }
}

/// A step's number, or [`BLANK`] for `null` and anything below 0.
#[derive(Clone, Copy)]
pub(super) struct Step(i32);

impl FromJson for Step {
    const EXPECTED: &str = "a step as a whole number, or null for a blank";

    #[inline]
    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        Some(Self(match atom {
            Atom::Int(number @ 0..=0x7fff_ffff) => number as i32,
            Atom::Null => BLANK,
            // Numbers too high for any board all mean the same, as do those below 0.
            other => other.whole_number()?.clamp(BLANK.into(), i32::MAX.into()) as i32,
        }))
    }
}

impl Item for Step {
    const LIST: &str = "a row: a list of step numbers";
    const PLURAL: &str = "squares";
}
