//! Lists of squares in requests, which may be millions long.

use serde::de::SeqAccess;

use super::coordinates::Coordinates;
use super::list::{Input, List, push_within_limit};
use super::schema::schema;
use super::square::{SquareInput, SquareReader, StepReader};
use crate::api::json::{Read, Reader, deserialize_with, raise};
use crate::api::limits::ITEMS;
use crate::notation::ParseError;
use crate::notation::square::Written;
use crate::solver::{Point, Size, Square};

/// A list of squares. Long ones are plain pairs, which are kept in a third of a [`Written`]'s room.
#[derive(Default)]
pub(crate) struct Squares {
    /// The pairs of small whole numbers that the list begins with.
    pairs: Vec<Square>,
    /// Everything from the first other square on.
    rest: Vec<Written>,
}

impl From<Vec<Written>> for Squares {
    fn from(rest: Vec<Written>) -> Self {
        Self { pairs: Vec::new(), rest }
    }
}

impl Squares {
    pub(crate) fn len(&self) -> usize {
        self.pairs.len() + self.rest.len()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Written> + Clone {
        self.pairs.iter().map(|&pair| Written::At(pair.into())).chain(self.rest.iter().copied())
    }

    /// Those that may be names or bare numbers, with their indexes.
    pub(super) fn irregular(&self) -> impl Iterator<Item = (usize, Written)> {
        (self.pairs.len()..).zip(self.rest.iter().copied())
    }

    pub(super) fn note_in(&self, coordinates: &mut Coordinates) {
        coordinates.note(self.rest.iter().copied());
    }

    pub(crate) fn points(&self, coordinates: &Coordinates) -> impl Iterator<Item = Point> + Clone {
        self.iter().map(|square| coordinates.point(square))
    }

    /// The rectangle that the list spans, from the line numbered `first`, if it has as many squares
    /// as the list. A return to the start does not count.
    pub(super) fn filled_board(&self, first: i64) -> Option<Size> {
        let (rows, cols) = self.iter().try_fold((0, 0), |(rows, cols), square| {
            let (row, col) = match square {
                Written::At(at) => (at.row.checked_add(1 - first)?, at.col.checked_add(1 - first)?),
                Written::Named(name) => (name.rank.into(), i64::from(name.file) + 1),
                Written::Index(_) => return None,
            };
            Some((row.max(rows), col.max(cols)))
        })?;
        let size = Size::new(rows.try_into().ok()?, cols.try_into().ok()?)?;
        let returns = self.len() == size.area() + 1 && self.iter().next() == self.iter().last();
        (self.len() == size.area() || returns).then_some(size)
    }

    /// The first square that is off a board of `side` × `side`, and its index.
    pub(super) fn first_off(&self, side: u32, coordinates: &Coordinates) -> Option<(usize, Point)> {
        // The long run of plain pairs is passed over without converting each.
        let first = coordinates.first();
        let is_on =
            |at: &&Square| at.row.wrapping_sub(first).max(at.col.wrapping_sub(first)) < side;
        let checked = self.pairs.iter().take_while(is_on).count();
        let mut others = (checked..).zip(self.iter().skip(checked).map(|it| coordinates.point(it)));
        others.find(|(_, at)| at.to_square().is_none_or(|at| at.row.max(at.col) >= side))
    }

    /// The list as squares, for a caller who knows that all are on the board.
    pub(super) fn into_squares(self, coordinates: &Coordinates) -> Vec<Square> {
        let (first, mut squares) = (coordinates.first(), self.pairs);
        if first > 0 {
            squares.iter_mut().for_each(|at| *at = Square::new(at.row - first, at.col - first));
        }
        squares.extend(self.rest.into_iter().filter_map(|it| coordinates.point(it).to_square()));
        squares
    }

    fn read<'de, A: SeqAccess<'de>>(
        mut items: A,
        reader: impl Reader<'de, Value = Written> + Copy,
    ) -> Result<Self, A::Error> {
        let mut squares = Self::default();
        while let Some(square) = items.next_element_seed(Read(reader))? {
            let pushed = match square {
                Written::At(point)
                    if squares.rest.is_empty()
                        && let Some(pair) = point.to_square() =>
                {
                    push_within_limit(&mut squares.pairs, pair, "squares")
                }
                _ if squares.len() == ITEMS => Err(ParseError::too_many("squares", ITEMS)),
                _ => push_within_limit(&mut squares.rest, square, "squares"),
            };
            pushed.map_err(raise)?;
        }
        Ok(squares)
    }
}

deserialize_with!(Squares, SquaresReader);
schema!(Squares, |generator| {
    "type": "array", "items": generator.subschema_for::<SquareInput>(), "maxItems": ITEMS,
});

pub(super) struct SquaresReader;

impl<'de> Reader<'de> for SquaresReader {
    type Value = Squares;
    const EXPECTED: &'static str = "a list of squares, such as [[0, 0], [2, 1]]";

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Squares, A::Error> {
        Squares::read(items, SquareReader)
    }
}

pub(crate) type RooksInput = Input<Squares>;

schema!(RooksInput as "Rooks", |generator| {
    "description": "Where the rooks stand, each on a square of its own: a list of squares, or text \
        with names or `(row, col)` pairs.",
    "anyOf": [generator.subschema_for::<Squares>(), { "type": "string" }],
});

impl List for Squares {
    const EXPECTED: &'static str = r#"a list of squares, or text such as "a3 a2 b2""#;

    fn read<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        SquaresReader.list(items)
    }
}

pub(crate) type PathInput = Input<Path>;

schema!(PathInput as "KnightPath", |generator| {
    "description": "Squares in order, or text such as `a8 b6`, `1. a8, 2. b6` or `(0, 0) -> (2, 1)`. \
        With `countFrom`, a bare number is a square's place in row order.",
    "anyOf": [
        generator.subschema_for::<Squares>(),
        { "type": "string" },
        { "type": "array", "items": { "type": "integer" }, "maxItems": ITEMS },
    ],
});

/// The squares that a knight visits, in order.
pub(crate) struct Path(pub(super) Squares);

impl List for Path {
    const EXPECTED: &'static str = r#"a list of squares, or text such as "a8 b6""#;

    fn read<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Squares::read(items, StepReader).map(Self)
    }
}
