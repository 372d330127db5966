//! Lists of squares in requests, which may be millions long.

use serde::de::SeqAccess;

use super::list::push_within_limit;
use super::{WrittenSquare, schema};
use crate::api::json::{Reader, deserialize_with, raise};
use crate::api::limits::ITEMS;
use crate::notation::square::{Name, Ranks, Written};
use crate::solver::{Point, Square};

/// A list of squares, in a third of the room that a list of [`Written`] takes.
#[derive(Default)]
pub(crate) struct Squares {
    /// A row and a column for each, or a rank and a file.
    pairs: Vec<Square>,
    /// Which of them are names. It ends with the last name.
    is_name: Vec<bool>,
    /// The first point that is off every board, with its index. No puzzle goes on after it.
    stray: Option<(usize, Point)>,
}

impl From<Vec<Name>> for Squares {
    fn from(names: Vec<Name>) -> Self {
        let pairs: Vec<_> =
            names.into_iter().map(|name| Square::new(name.rank, name.file)).collect();
        Self { is_name: vec![true; pairs.len()], pairs, stray: None }
    }
}

impl Squares {
    pub(crate) fn len(&self) -> usize {
        self.pairs.len()
    }

    /// The points, up to and with the first that is off every board.
    pub(crate) fn points(&self, ranks: Ranks) -> impl Iterator<Item = Point> {
        let before_stray = 0..self.stray.map_or(self.len(), |(index, _)| index);
        before_stray
            .map(move |index| self.point(index, ranks))
            .chain(self.stray.map(|(_, point)| point))
    }

    pub(super) fn has_names(&self) -> bool {
        !self.is_name.is_empty()
    }

    /// The list as squares, for a caller who knows that all are on the board.
    pub(super) fn into_squares(mut self, ranks: Ranks) -> Vec<Square> {
        for index in 0..self.is_name.len() {
            self.pairs[index].row = self.point(index, ranks).row as u32;
        }
        self.pairs
    }

    fn point(&self, index: usize, ranks: Ranks) -> Point {
        let pair @ Square { row: rank, col: file } = self.pairs[index];
        match self.is_name.get(index) {
            Some(true) => Name { rank, file }.resolve(ranks),
            _ => pair.into(),
        }
    }

    /// The pair that stands for `written`, which comes next.
    #[inline]
    fn pack(&mut self, written: Written) -> Square {
        match written {
            Written::At(point) => point.to_square().unwrap_or_else(|| {
                self.stray.get_or_insert((self.pairs.len(), point));
                Square::new(0, 0)
            }),
            Written::Index(_) => self.pack(Written::At(written.resolve(Ranks::FromTop))),
            Written::Named(Name { rank, file }) => {
                self.is_name.resize(self.pairs.len(), false);
                self.is_name.push(true);
                Square::new(rank, file)
            }
        }
    }
}

deserialize_with!(Squares, SquaresReader);
schema!(Squares, |generator| {
    "type": "array", "items": generator.subschema_for::<WrittenSquare>(), "maxItems": ITEMS,
});

pub(super) struct SquaresReader;

impl<'de> Reader<'de> for SquaresReader {
    type Value = Squares;
    const EXPECTED: &'static str = "a list of squares, such as [[0, 0], [2, 1]]";

    fn list<A: SeqAccess<'de>>(self, mut items: A) -> Result<Squares, A::Error> {
        let mut squares = Squares::default();
        while let Some(WrittenSquare(written)) = items.next_element()? {
            let pair = squares.pack(written);
            push_within_limit(&mut squares.pairs, pair, "squares").map_err(raise)?;
        }
        Ok(squares)
    }
}
