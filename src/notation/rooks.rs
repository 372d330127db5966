//! Where rooks stand, and the slides that a player made with them.
//!
//! ```text
//! rooks   = count? list  |  diagram
//! diagram = n × n cells: R or ♜ among blanks or, from 3 × 3 up, 1 among 0
//! slides  = a list in which each two squares are a slide, from and to
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::block::{self, Block};
use super::grid::{self, Alphabet, Header, Table};
use super::lexer::NULLS;
use super::list::{self, List, Purpose};
use super::square::{Ranks, Written};
use super::text::{self, Excerpt, Lines, STEPS_PER_BYTE, whole_number};
use super::{BLANK, ErrorKind, ParseError};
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
        text::read(text.into(), STEPS_PER_BYTE, budget, |lines| Self::from_lines(lines, count_from))
    }

    /// Where they stand, counted from 0.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Point> {
        points(&self.squares, self.count_from)
    }

    fn from_lines(lines: Lines<'_>, count_from: u32) -> Result<Self, ParseError> {
        // The picture of a plan has numbers among its rooks, and its slides would pass for a list.
        let is_labelled = |line| Header::of_files(line).is_some_and(|it| it.count > 1);
        let has_slides = lines.rest.contains("->") && lines.into_iter().any(is_labelled);
        let find = |visit: &mut dyn FnMut(Block<Vec<Written>>)| {
            grid::find(lines, &RookMarks, &mut |table| {
                diagram(table, count_from).into_iter().for_each(&mut *visit)
            });
            list::find(lines, Purpose::Rooks, &mut |mut block| {
                if has_slides {
                    let kind = ErrorKind::unexpected("->", "rooks without slides");
                    block.content = Err(kind.on(*block.lines.start()));
                }
                visit(block.map(|list| list.squares));
            });
        };
        let sorted = |squares: &[Written]| {
            let mut sorted = Vec::from_iter(points(squares, count_from).map(|at| (at.row, at.col)));
            sorted.sort_unstable();
            sorted
        };
        let conflict = |other: &Block<Vec<Written>>, chosen: &Block<Vec<Written>>| {
            let is_rival = other.is_over_half_of(chosen)
                && other.content.as_deref().map(sorted) != chosen.content.as_deref().map(sorted);
            is_rival.then(|| other.differs_from(chosen, "sets of rooks"))
        };
        let sought = r#"squares such as "a3" or (0, 0), and no diagram of rooks"#;
        let block = block::choose(find, |block| block.count, conflict)?;
        let Block { lines: place, count, content } =
            block.ok_or(ErrorKind::NothingFound(sought))?;
        let squares = content?;
        let first = lines
            .into_iter()
            .find(|line| !line.is_blank())
            .filter(|line| line.number + 1 == *place.start());
        if let Some(stated) = first.and_then(|line| whole_number(line.text.trim_ascii()))
            && stated != count as i64
        {
            return Err(ErrorKind::RookCount { stated, found: count }.on(place.start() - 1));
        }
        Ok(Self { squares, lines: place, count_from })
    }
}

impl FromStr for Rooks {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text::parse(text, |lines| Self::from_lines(lines, 0))
    }
}

fn points(squares: &[Written], count_from: u32) -> impl ExactSizeIterator<Item = Point> {
    let side = squares.len();
    squares
        .iter()
        .map(move |square| square.resolve(Ranks::FromBottom(side), side as u32, count_from))
}

const ROOK_AS_DIGIT: i32 = 1;
const ROOK: i32 = 2;

struct RookMarks;

impl Alphabet for RookMarks {
    fn split<'a>(&self, word: &'a str) -> Option<(i32, &'a str)> {
        // A decimal point is no blank.
        let mark = if word.starts_with(['0', '1'])
            && word[1..].starts_with('.')
            && whole_number(word).is_some()
        {
            word
        } else {
            &word[..word.ceil_char_boundary(1)]
        };
        let cell = match mark.chars().next()? {
            'R' | 'r' | '♜' | '♖' => ROOK,
            '1' => ROOK_AS_DIGIT,
            '0' | '.' | '-' | '_' | '·' => BLANK,
            _ => return None,
        };
        Some((cell, &word[mark.len()..]))
    }

    fn alone(&self, word: &str) -> Option<i32> {
        let mark = self.split(word).filter(|(_, rest)| rest.is_empty()).map(|(cell, _)| cell);
        mark.or((word.is_empty() || NULLS.contains(&word)).then_some(BLANK))
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn width_of_flat(&self, _: usize) -> Option<usize> {
        None
    }

    fn unknown(&self, word: &str) -> ErrorKind {
        ErrorKind::unexpected(word, r#""R" or 1 for a rook, or "." or 0 for a blank"#)
    }
}

/// The rooks of `table`, if it is a diagram of some.
fn diagram(table: Table<'_>, count_from: u32) -> Option<Block<Vec<Written>>> {
    let has = |mark| table.cells.as_ref().is_ok_and(|grid| grid.cells().contains(&mark));
    let is_diagram = match table.height {
        _ if has(ROOK) => table.height > 1 || table.header.is_some(),
        0 | 1 => false,
        _ => {
            table.width > 2
                && !list::is_list(&table)
                && (table.cells.is_err() || has(ROOK_AS_DIGIT))
        }
    };
    let (lines, count) = (table.lines.clone(), table.width);
    let content = is_diagram.then(|| table.into_cells())?.and_then(|grid| {
        let first = i64::from(count_from);
        let rooks = grid.iter().filter(|&(_, &cell)| cell != BLANK);
        let rooks = Vec::from_iter(rooks.map(|(at, _)| {
            Written::At(Point::new(first + i64::from(at.row), first + i64::from(at.col)))
        }));
        let (rows, cols) = (grid.size().rows(), grid.size().cols());
        if rows != cols || rooks.len() != count {
            return Err(
                ErrorKind::RookDiagram { rows, cols, rooks: rooks.len() }.on(*lines.start())
            );
        }
        Ok(rooks)
    });
    Some(Block { lines, count, content })
}

/// Reads a player's slides, each as the squares that it goes from and to.
///
/// ```
/// use boardcheck::notation::read_slides;
/// use boardcheck::solver::Budget;
///
/// let output = "Move rook 1 from (1, 0) to (1, 1)\nMove rook 2 from (1, 2) to (2, 2)\nTotal: 2";
/// assert_eq!(read_slides(output, &mut Budget::default())?.len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_slides(
    text: &str,
    budget: &mut Budget,
) -> Result<Vec<[Written; 2]>, Failure<ParseError>> {
    text::read(text.into(), STEPS_PER_BYTE, budget, |lines| {
        // Lines of two squares are slides. A longer list beside them is likelier the rooks.
        let rank = |block: &Block<List>| (block.is_in_twos(), block.count);
        let conflict = |other: &Block<List>, chosen: &Block<List>| {
            let [squares, chosen_squares] =
                [other, chosen].map(|block| block.content.as_ref().map(|list| &list.squares));
            let may_be_slides =
                other.is_in_twos() || (!chosen.is_in_twos() && other.is_over_half_of(chosen));
            (may_be_slides && squares != chosen_squares)
                .then(|| other.differs_from(chosen, "lists of slides"))
        };
        let find = |visit: &mut dyn FnMut(_)| list::find(lines, Purpose::Slides, visit);
        match block::choose(find, rank, conflict)? {
            Some(block) => Ok(block.content?.squares.as_chunks().0.to_vec()),
            None if lines.flat_map(|line| line.words()).next().is_none() => Ok(Vec::new()),
            None => {
                Err(ErrorKind::NothingFound(r#"slides such as "a1-a3" or (0, 0) -> (2, 0)"#).into())
            }
        }
    })
}

impl Block<List> {
    /// Whether each of its lines has two squares. One that cannot be read may, if it has several lines.
    fn is_in_twos(&self) -> bool {
        self.content
            .as_ref()
            .map_or(self.count > 2 && self.lines.end() > self.lines.start(), |list| list.is_in_twos)
    }
}
