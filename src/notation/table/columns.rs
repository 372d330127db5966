//! Noticing blanks that are written as nothing at all.
//!
//! Most such tables have rows of different lengths, and are refused for that. Where the lengths
//! happen to agree, only the alignment shows that the rows do not have the same columns.

use super::gaps::is_bar;
use crate::notation::{ParseError, invalid};

/// Where the cells of a table's rows end on their lines.
#[derive(Default)]
pub(super) struct Columns {
    /// The longest distance at which all cells of all rows repeat, counted from the first.
    pitch: usize,
    widest_cell: usize,
    first_row: Option<Span>,
    first_placed_row: Option<Span>,
    /// The first line whose cells begin or end elsewhere than those above.
    shifted: Option<usize>,
    /// The first line with more or fewer commas and bars before its cells than the first row has.
    indented: Option<usize>,
}

/// The same for one row.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    /// Whether the spaces before it say where its cells are.
    pub(super) is_placed: bool,
    pitch: usize,
    widest_cell: usize,
    indent: usize,
    first_end: usize,
    last_end: usize,
}

impl Span {
    pub(super) fn add(&mut self, gap: &str, cell: &str) {
        let advance = gap.len() + cell.len();
        if self.last_end == 0 {
            self.first_end = advance;
            self.indent = gap.matches(|c| is_bar(c) || matches!(c, ',' | ';')).count();
        } else {
            self.pitch = gcd(self.pitch, advance);
        }
        if gap.contains([',', '[']) {
            self.pitch = 1; // In code, alignment means nothing.
        }
        self.last_end += advance;
        self.widest_cell = self.widest_cell.max(cell.len());
    }
}

impl Columns {
    pub(super) fn add(&mut self, line: usize, row: Span) {
        self.pitch = gcd(self.pitch, row.pitch);
        self.widest_cell = self.widest_cell.max(row.widest_cell);
        if row.indent != self.first_row.get_or_insert(row).indent {
            self.indented.get_or_insert(line);
        }
        if row.is_placed {
            let first = *self.first_placed_row.get_or_insert(row);
            self.pitch = gcd(self.pitch, row.first_end.abs_diff(first.first_end));
            if (row.first_end, row.last_end) != (first.first_end, first.last_end) {
                self.shifted.get_or_insert(line);
            }
        }
    }

    /// Refuses rows of one length that are set in fixed columns, but not in the same ones.
    pub(super) fn check(&self) -> Result<(), ParseError> {
        match self.indented.or(self.shifted.filter(|_| self.pitch > self.widest_cell)) {
            Some(line) => Err(invalid!(
                "The cells do not line up with those above, as if blanks were left out; write \
                 \".\" for a blank."
            )
            .on_line(line)),
            None => Ok(()),
        }
    }
}

fn gcd(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
