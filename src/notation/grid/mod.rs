//! Finding and reading grids: a tour's table, a Reversi diagram or a diagram of rooks.
//!
//! ```text
//! grid   = labels? (row | rule)+ labels?  |  brackets
//! row    = heading? label? cell+ label? panel?       one a line, all equally wide
//! labels = a b c …  |  0 1 2 …                       after any corner
//! ```
//!
//! It forgives:
//! - any separators between cells, and boxes with nothing in them;
//! - a prompt before the first row, or the same heading or a log's [`prefix`] before every row;
//! - blank lines and rules between rows, if all the rows are so parted.
//!
//! An [`Alphabet`] says which words are cells. [`row`] tells rows from chatter, and this module
//! gathers them into [`Table`]s, which [`cells`] reads. [`labels`], [`rules`], [`layout`] and [`damage`]
//! each answer one question about the lines in and around a table.

mod brackets;
mod cells;
mod damage;
mod entry;
mod labels;
mod layout;
mod prefix;
mod row;
mod rules;

use std::ops::RangeInclusive;

pub(super) use self::entry::{skip_cells, split_cells};
pub(super) use self::labels::{Header, Order};
pub(super) use self::row::is_stroke;
use self::row::{Class, Parting, Row};
use super::block::Shape;
use super::text::{Line, Lines, after};
use super::{ErrorKind, MAX_ITEMS, ParseError};
use crate::solver::Grid;

/// The number that stands for a blank, being lower than any first step.
pub const BLANK: i32 = -1;

/// Which words are the cells of a grid.
pub(super) trait Alphabet {
    /// The cell that `word` begins with, and the rest of it.
    fn split<'a>(&self, word: &'a str) -> Option<(i32, &'a str)>;

    /// The cell that `word` is, where brackets and commas set it apart.
    fn alone(&self, word: &str) -> Option<i32> {
        let (cell, rest) = self.split(word)?;
        rest.is_empty().then_some(cell)
    }

    /// Whether cells are marks, which may run together and have words beside them. Otherwise they
    /// are step numbers, each of which should stand once.
    fn is_drawn(&self) -> bool;

    /// The width of the board that a flat list of `len` cells fills, if there is one.
    fn width_of_flat(&self, len: usize) -> Option<usize>;

    /// The error for a `word` that stands where a cell belongs.
    fn unknown(&self, word: &str) -> ErrorKind;
}

/// A grid as it was found.
pub(super) struct Table<'a> {
    pub(super) lines: RangeInclusive<u32>,
    /// Its rows and the cells in each, as far as they could be told.
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) cells: Result<Grid<i32>, ParseError>,
    /// Why a line beside it may be one of its rows.
    pub(super) damage: Option<ParseError>,
    pub(super) header: Option<Header>,
    /// Which way the labels of its rows count.
    pub(super) ranks: Option<Order>,
    /// Whether its rows begin with numbers that count, be those labels or cells.
    pub(super) is_numbered: bool,
    pub(super) has_heading: bool,
    pub(super) is_in_brackets: bool,
    /// Its last row or, in brackets, all of it.
    pub(super) last_row: Line<'a>,
}

impl Table<'_> {
    /// The cells, unless a part of them may have been taken for chatter.
    pub(super) fn into_cells(self) -> Result<Grid<i32>, ParseError> {
        self.damage.map_or(self.cells, Err)
    }
}

/// What stands beside the cells of `line`, which is a row of a drawing.
pub(super) fn panel<'a>(line: Line<'a>, alphabet: &dyn Alphabet) -> &'a str {
    match Class::of(line, alphabet) {
        Class::Row(row) => after(line.text, row.cells),
        _ => &line.text[..0],
    }
}

/// No board within the limit that a knight can tour is taller.
const MOST_ROWS: usize = MAX_ITEMS / 3 + 3;
/// Once this many rows are held, they are dealt with at the next gap between tables.
const MANY_ROWS: usize = 1 << 16;

/// Hands each table of `lines` to `visit`, in order.
pub(super) fn find<'a>(
    lines: Lines<'a>,
    alphabet: &dyn Alphabet,
    visit: &mut dyn FnMut(Table<'a>),
) {
    let mut stretch =
        Stretch { rows: Vec::new(), above: None, parting: Parting::default(), alphabet };
    for group in lines.groups() {
        let mut has_brackets = false;
        brackets::find(group, alphabet, &mut |table| {
            stretch.end(None, visit);
            has_brackets = true;
            visit(table);
        });
        if !has_brackets {
            group.lines().for_each(|line| stretch.add(line, visit));
        }
    }
    stretch.end(None, visit);
}

/// The rows since the last line of chatter, which may make several tables.
struct Stretch<'a, 'b> {
    rows: Vec<Row<'a>>,
    above: Option<Line<'a>>,
    /// What has come since the last row, or the chatter.
    parting: Parting,
    alphabet: &'b dyn Alphabet,
}

/// A line next to a table.
#[derive(Clone, Copy)]
struct Neighbour<'a> {
    line: Line<'a>,
    /// Whether a blank line stands between them.
    is_apart: bool,
}

impl<'a> Stretch<'a, '_> {
    fn add(&mut self, line: Line<'a>, visit: &mut dyn FnMut(Table<'a>)) {
        match Class::of(line, self.alphabet) {
            Class::Blank => self.parting = self.parting + Parting::BLANK,
            Class::Rule => self.parting = self.parting + Parting::RULE,
            Class::Chatter => self.end(Some(line), visit),
            Class::Row(row) => {
                let is_gap = self.rows.last().is_some_and(|last| self.parting > last.parting);
                if row.is_flat || self.rows.len() >= if is_gap { MANY_ROWS } else { MOST_ROWS } {
                    self.end(None, visit);
                }
                // Memory that is never touched costs nothing, while each doubling leaves a copy behind.
                if self.rows.len() == MANY_ROWS {
                    self.rows.reserve_exact(MOST_ROWS - MANY_ROWS);
                }
                self.rows.push(Row { parting: std::mem::take(&mut self.parting), ..row });
                if row.is_flat {
                    self.end(None, visit);
                }
            }
        }
    }

    /// Cuts the rows into tables. `below` is the chatter that ends them.
    fn end(&mut self, below: Option<Line<'a>>, visit: &mut dyn FnMut(Table<'a>)) {
        let above = std::mem::replace(&mut self.above, below);
        let mut last_parting = std::mem::take(&mut self.parting);
        rules::drop_other_widths(&mut self.rows, &mut last_parting);
        let rows = &self.rows;
        let mut start = 0;
        while start < rows.len() {
            let end = start + run_length(&rows[start..]);
            let usual =
                rows[start + 1..end].iter().map(|row| row.parting).min().unwrap_or_default();
            while start < end {
                let len = table_length(&rows[start..end], usual);
                let neighbour =
                    |line, parting: Parting| Neighbour { line, is_apart: parting.blanks > 0 };
                let before = rows[..start].last().map(|row| row.line).or(above);
                let next = rows.get(start + len);
                let neighbours = [
                    before.map(|line| neighbour(line, rows[start].parting)),
                    next.map(|row| neighbour(row.line, row.parting))
                        .or(below.map(|line| neighbour(line, last_parting))),
                ];
                let table = &rows[start..start + len];
                let is_header = len == 1
                    && rows.len() > 1
                    && Header::of(table[0].line, table[0].width).is_some();
                if !is_header {
                    visit(cells::read(table, neighbours, self.alphabet));
                }
                start += len;
            }
        }
        self.rows.clear();
    }
}

/// How many of `rows` have the shape of the first, which may have a prompt of its own.
fn run_length(rows: &[Row<'_>]) -> usize {
    let [first, second, ..] = rows else { return 1 };
    let has_prompt = first.heading != Shape::WORDLESS;
    let heading = if has_prompt { second.heading } else { first.heading };
    let is_alike =
        |row: &&Row<'_>| row.width == first.width && row.heading == heading && row.may_follow;
    1 + rows[1..].iter().take_while(is_alike).count()
}

/// How many of `rows` come before a wider parting than the `usual`. A rule may also set off a
/// table's first or last two rows.
fn table_length(rows: &[Row<'_>], usual: Parting) -> usize {
    let ends_table = |&index: &usize| {
        let parting = rows[index].parting;
        parting.blanks > usual.blanks || (parting > usual && index > 2 && rows.len() - index > 2)
    };
    (1..rows.len()).find(ends_table).unwrap_or(rows.len())
}
