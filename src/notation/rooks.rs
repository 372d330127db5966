//! Where rooks stand.
//!
//! ```text
//! rooks   = count? list  |  diagram
//! diagram = n × n cells: R or ♜ among blanks or, from 3 × 3 up, 1 among 0s
//! ```

use std::cell::OnceCell;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::account::{self, Answer, Block};
use super::alphabet::Alphabet;
use super::blocks::Shape;
use super::cell::Cell;
use super::error::{ErrorKind, ParseError};
use super::limits::MAX_ITEMS;
use super::scan::Collection;
use super::square::{Ranks, Written};
use super::table::Table;
use super::text::{self, Excerpt, Text, steps_to_scan};
use super::token::Item;
use crate::solver::{Budget, Failure, Point};

/// Rooks as a text has them.
///
/// ```
/// use boardcheck::notation::Rooks;
/// use boardcheck::solver::rooks::Position;
///
/// let rooks: Rooks = "R . .\nR R .\n. . .".parse()?;
/// assert_eq!(Position::new(rooks.points())?.min_moves().total(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rooks {
    /// Where they stand. Those of a diagram are in row order.
    pub squares: Vec<Written>,
    /// The first and last line that hold them.
    pub lines: RangeInclusive<u32>,
    count_from: u32,
}

impl Rooks {
    /// Reads the rooks in `text`. The rows and columns of pairs, and of the result, start at `count_from`.
    pub fn read<'a>(
        text: impl Into<Excerpt<'a>>,
        count_from: u32,
        budget: &mut Budget,
    ) -> Result<Self, Failure<ParseError>> {
        text::read(text.into(), steps_to_scan, budget, |text| Self::from_text(text, count_from))
    }

    /// Where they stand, counted from 0.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Point> {
        points(&self.squares, self.squares.len(), self.count_from)
    }

    fn from_text(text: Text<'_>, count_from: u32) -> Result<Self, ParseError> {
        let blocks = Collection::of(text, Alphabet::Rooks, None)?.blocks;
        let blocks =
            blocks.into_iter().map(|block| block.try_map(|it| Candidate::new(it, count_from)));
        let mut blocks = blocks.collect::<Result<Vec<_>, _>>()?;
        let sought = r#"squares such as "a3" or (0, 0), and no diagram of rooks"#;
        let chosen = account::choose(&blocks)?.ok_or(ErrorKind::NothingFound(sought))?;
        let Block { lines, content: Candidate { squares, side, stated, .. } } =
            blocks.swap_remove(chosen);
        let (found, line) = (squares.len(), *lines.start());
        if let Some(side) = side.filter(|&side| side != found) {
            return Err(ErrorKind::RookDiagram { rows: side, cols: side, rooks: found }.on(line));
        }
        if let Some(stated) = stated.filter(|&stated| stated != found as i64) {
            return Err(ErrorKind::RookCount { stated, found }.on(line));
        }
        Ok(Self { squares, lines, count_from })
    }
}

impl FromStr for Rooks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text::parse(text, |text| Self::from_text(text, 0))
    }
}

/// Where `squares` are on a board of `side`.
fn points(
    squares: &[Written],
    side: usize,
    count_from: u32,
) -> impl ExactSizeIterator<Item = Point> {
    squares
        .iter()
        .map(move |square| square.resolve(Ranks::FromBottom(side), side as u32, count_from))
}

/// A block that may be the rooks.
struct Candidate {
    squares: Vec<Written>,
    count_from: u32,
    /// A diagram's side, and the count above a list.
    side: Option<usize>,
    stated: Option<i64>,
    /// Only a text with several blocks needs this.
    sorted: OnceCell<Vec<(i64, i64)>>,
}

impl Candidate {
    fn new(shape: Shape, count_from: u32) -> Result<Self, ErrorKind> {
        let (squares, side, stated) = match shape {
            Shape::Table(table) => (diagram(&table, count_from)?, Some(table.width), None),
            Shape::List(list) if list.items.len() > MAX_ITEMS => {
                return Err(ErrorKind::TOO_MANY_SQUARES);
            }
            Shape::List(list) => {
                let squares = list.items.into_iter().filter_map(Item::written).collect();
                (squares, None, list.number_above.map(i64::from))
            }
        };
        Ok(Self { squares, count_from, side, stated, sorted: OnceCell::new() })
    }

    /// Its rooks in row order, on the board of `answer`.
    fn sorted_on(&self, answer: &Self) -> Vec<(i64, i64)> {
        let points = points(&self.squares, answer.squares.len(), self.count_from);
        let mut sorted = Vec::from_iter(points.map(|at| (at.row, at.col)));
        sorted.sort_unstable();
        sorted
    }

    fn sorted(&self) -> &[(i64, i64)] {
        self.sorted.get_or_init(|| self.sorted_on(self))
    }
}

impl Answer for Candidate {
    fn distinct_steps(&self) -> usize {
        self.squares.len()
    }

    /// The rooks of a diagram have no order.
    fn begins(&self, answer: &Self) -> bool {
        match self.side.or(answer.side) {
            None => answer.squares.starts_with(&self.squares),
            Some(_) => {
                self.sorted_on(answer).iter().all(|at| answer.sorted().binary_search(at).is_ok())
            }
        }
    }

    fn says_the_same(&self, answer: &Self) -> bool {
        self.squares.len() == answer.squares.len() && self.sorted() == answer.sorted()
    }
}

/// The rooks of `table`, in row order.
fn diagram(table: &Table, count_from: u32) -> Result<Vec<Written>, ErrorKind> {
    let is_letter = |cell: Cell| matches!(cell.mark(), Some('R' | 'r' | '♜' | '♖'));
    let has_digits = table.width > 2 && !table.cells.iter().copied().any(is_letter);
    let is_rook = |cell: Cell| if has_digits { cell.number() == Some(1) } else { is_letter(cell) };
    let mut numbers =
        table.cells.iter().filter(|&&cell| !is_rook(cell)).filter_map(|cell| cell.number());
    if let Some(number) = numbers.find(|&number| number != 0) {
        let expected = r#"squares, or a diagram with "R" or 1 for a rook and "." or 0 for a blank"#;
        return Err(ErrorKind::Unexpected { found: format!("a table with {number}"), expected });
    }
    let places = (0..).zip(&table.cells).filter(|&(_, &cell)| is_rook(cell)).map(|it| it.0);
    if table.height() != table.width {
        let (rows, cols, rooks) = (table.height(), table.width, places.count());
        return Err(ErrorKind::RookDiagram { rows, cols, rooks });
    }
    let (width, first) = (table.width as i64, i64::from(count_from));
    Ok(places
        .map(|place: i64| Written::At(Point::new(first + place / width, first + place % width)))
        .collect())
}
