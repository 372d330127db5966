//! Squares in the request's own terms. This is the one place that converts them, on the way in and
//! on the way out: the solver always counts from 0.

use super::list::Field;
use super::options::Options;
use super::scalar::{Between, Flag};
use super::square::Pair;
use crate::api::problem::Problem;
use crate::notation::square::{Name, Ranks, Written};
use crate::solver::{Explain, Point, Size, Square};

/// One letter names a column.
const NAMED_COLS: u32 = 26;

pub(crate) struct Coordinates {
    count_from: Option<u32>,
    /// What the request says of names in messages, and whether it used one itself.
    wants_names: Option<bool>,
    used_names: bool,
    ranks: Ranks,
    cols: u32,
}

impl Coordinates {
    pub(crate) fn reversi(options: &Options, size: Size) -> Self {
        Self::new(options, Ranks::FromTop, size.cols())
    }

    /// For knights and rooks, whose ranks count from the bottom.
    pub(crate) fn chess(options: &Options, rows: u32, cols: u32) -> Self {
        Self::new(options, Ranks::FromBottom(rows as usize), cols)
    }

    fn new(options: &Options, ranks: Ranks, cols: u32) -> Self {
        let count_from = options.count_from.map(|Between(first)| first);
        let wants_names = options.names.map(|Flag(wanted)| wanted);
        Self { count_from, wants_names, used_names: false, ranks, cols }
    }

    /// Takes note of how the request writes `squares`.
    pub(crate) fn note(&mut self, squares: impl IntoIterator<Item = Written>) {
        self.used_names |= squares.into_iter().any(|square| matches!(square, Written::Named(_)));
    }

    /// Refuses a bare number among the indexed `squares` of `field`, unless `countFrom` was sent.
    pub(super) fn check_numbers(
        &self,
        squares: impl IntoIterator<Item = (usize, Written)>,
        field: Field,
    ) -> Result<(), Problem> {
        for (index, square) in squares {
            if let (Written::Index(place), None) = (square, self.count_from) {
                let detail = format!(
                    r#"Found {place}; a bare number is a square's place in row order only if you send "countFrom": 0 or 1."#
                );
                return Err(field.invalid_item(index, detail));
            }
        }
        Ok(())
    }

    /// The number of the first row and of the first column.
    pub(crate) fn first(&self) -> u32 {
        self.count_from.unwrap_or(0)
    }

    /// `countFrom`, if a request that is to be read as this one must send it.
    pub(crate) fn count_from(&self) -> Option<u32> {
        self.count_from.filter(|&first| first != 0)
    }

    /// Whether nothing in the request says where its pairs count from.
    pub(super) fn is_unstated(&self) -> bool {
        self.count_from.is_none() && !self.used_names
    }

    pub(crate) fn point(&self, square: Written) -> Point {
        let (first, cols) = (i64::from(self.first()), i64::from(self.cols));
        match square {
            Written::At(Point { row, col }) => {
                Point::new(row.saturating_sub(first), col.saturating_sub(first))
            }
            Written::Named(name) => name.resolve(self.ranks),
            Written::Index(place) => {
                let place = place.saturating_sub(first);
                Point::new(place.div_euclid(cols), place.rem_euclid(cols))
            }
        }
    }

    pub(crate) fn pair(&self, Square { row, col }: Square) -> Pair {
        Pair(Square::new(row + self.first(), col + self.first()))
    }

    pub(crate) fn pairs(&self, squares: impl IntoIterator<Item = Square>) -> Vec<Pair> {
        squares.into_iter().map(|square| self.pair(square)).collect()
    }

    pub(super) fn pair_of_point(&self, Point { row, col }: Point) -> Pair<Point> {
        let first = self.first().into();
        Pair(Point::new(row.saturating_add(first), col.saturating_add(first)))
    }

    /// `point` as a message writes it.
    pub(super) fn name(&self, point: impl Into<Point>) -> String {
        let (point, has_names) = (point.into(), self.wants_names.unwrap_or(self.used_names));
        match Name::of(point, self.ranks).filter(|_| has_names && self.cols <= NAMED_COLS) {
            Some(name) => name.to_string(),
            None => self.pair_of_point(point).0.to_string(),
        }
    }

    pub(super) fn explain(&self, fault: &impl Explain) -> String {
        fault.explain(&|point| self.name(point))
    }
}
