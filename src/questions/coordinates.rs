//! Squares in the request's own terms. This is the one place that converts them, on the way in and
//! on the way out: the solver always counts from 0.

use super::Problem;
use super::advice::Advice;
use super::json::{Field, Flag, Options, Pair};
use super::limits::MAX_SIDE;
use crate::notation::{Name, Ranks, Written};
use crate::solver::{Explain, Point, Size, Square};

pub(super) struct Coordinates {
    count_from: Option<u32>,
    /// Where the rows and columns of a pasted path start, if not where the request's do.
    path_first: Option<u32>,
    /// What the request says of names in messages, and whether it used one itself.
    wants_names: Option<bool>,
    used_names: bool,
    ranks: Ranks,
    rows: u32,
    cols: u32,
}

impl Coordinates {
    pub(super) const FROM_ONE: Advice = Advice::new(
        "countFrom",
        r#"If rows and columns are counted from 1, as it seems, send "countFrom": 1."#,
    )
    .for_file(
        "If rows and columns are counted from 1, as it seems, add ?countFrom=1 to the query.",
    );

    pub(super) fn reversi(options: &Options, size: Size) -> Self {
        Self::new(options, Ranks::FromTop, size.rows(), size.cols())
    }

    /// For knights and rooks, whose ranks count from the bottom.
    pub(super) fn chess(options: &Options, rows: u32, cols: u32) -> Self {
        Self::new(options, Ranks::FromBottom(rows as usize), rows, cols)
    }

    fn new(options: &Options, ranks: Ranks, rows: u32, cols: u32) -> Self {
        let count_from = options.count_from();
        let wants_names = options.names.map(|Flag(wanted)| wanted);
        Self { count_from, path_first: None, wants_names, used_names: false, ranks, rows, cols }
    }

    /// These coordinates, for a path that counts from `first`. Messages then count as it does.
    pub(super) fn for_path_from(self, first: u32) -> Self {
        Self { path_first: Some(first).filter(|&first| first != self.first()), ..self }
    }

    /// Takes note of how the request writes `squares`.
    pub(super) fn note(&mut self, squares: impl IntoIterator<Item = Written>) {
        self.used_names |= squares.into_iter().any(|square| matches!(square, Written::Named(_)));
    }

    /// Refuses a bare number among the indexed `squares` of `field`, unless `countFrom` was sent.
    pub(super) fn check_numbers(
        &self,
        squares: impl IntoIterator<Item = (usize, Written)>,
        field: Field,
    ) -> Result<(), Problem> {
        const NUMBERS: Advice = Advice::new(
            "countFrom",
            r#"A bare number is a square's place in row order only if you send "countFrom": 0 or 1."#,
        );
        for (index, square) in squares {
            if let (Written::Index(place), None) = (square, self.count_from) {
                let detail = format!("Found {place}; expected a square.");
                return Err(field.invalid_item(index, detail).with_advice(NUMBERS));
            }
        }
        Ok(())
    }

    /// The number of the first row and of the first column.
    fn first(&self) -> u32 {
        self.count_from.unwrap_or(0)
    }

    /// `countFrom`, if a request that is to be read as this one must send it.
    pub(super) fn count_from(&self) -> Option<u32> {
        self.count_from.filter(|&first| first != 0)
    }

    /// Whether nothing in the request says where its pairs count from.
    pub(super) fn is_unstated(&self) -> bool {
        self.count_from.or(self.path_first).is_none() && !self.used_names
    }

    pub(super) fn point(&self, square: Written) -> Point {
        square.resolve(self.ranks, self.cols, self.first())
    }

    /// Advice for `squares` of which some are off the board, if all would be on it counted from 1.
    pub(super) fn off_board_advice(
        &self,
        squares: impl IntoIterator<Item = Written>,
    ) -> Option<Advice> {
        let fits = |square| {
            let Point { row, col } = self.point(square);
            (1..=self.rows.into()).contains(&row) && (1..=self.cols.into()).contains(&col)
        };
        (self.is_unstated() && squares.into_iter().all(fits)).then_some(Self::FROM_ONE)
    }

    pub(super) fn pair(&self, Square { row, col }: Square) -> Pair {
        Pair(Square::new(row + self.first(), col + self.first()))
    }

    pub(super) fn pairs(&self, squares: impl IntoIterator<Item = Square>) -> Vec<Pair> {
        squares.into_iter().map(|square| self.pair(square)).collect()
    }

    pub(super) fn pair_of_point(&self, point: Point) -> Pair<Point> {
        Pair(shifted(point, self.first()))
    }

    /// `point` as a message writes it.
    pub(super) fn name(&self, point: impl Into<Point>) -> String {
        let point = point.into();
        let has_names =
            self.wants_names.unwrap_or(self.used_names) && self.cols as usize <= MAX_SIDE;
        match Name::of(point, self.ranks).filter(|_| has_names) {
            Some(name) => name.to_string(),
            None => shifted(point, self.path_first.unwrap_or(self.first())).to_string(),
        }
    }

    pub(super) fn explain(&self, fault: &impl Explain) -> String {
        fault.explain(&|point| self.name(point))
    }
}

fn shifted(Point { row, col }: Point, first: u32) -> Point {
    Point::new(row.saturating_add(first.into()), col.saturating_add(first.into()))
}
