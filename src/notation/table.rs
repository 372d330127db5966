//! Tables: rows of one length, one after another.
//!
//! It forgives:
//! - rules between the rows, and blank lines if they part all of them;
//! - labels along an edge or on a line above or below;
//! - a prefix on every row;
//! - a title above, which has two words or more and less than a row.
//!
//! Any other line that touches a table, and has three cells and half a row, is a damaged row.

use std::ops::RangeInclusive;

use super::alphabet::Alphabet;
use super::cell::{Cell, Labels};
use super::error::{ErrorKind, ParseError, quote};
use super::line::Line;
use super::token::Style;
use crate::solver::Size;

#[derive(Default)]
pub(super) struct Table {
    pub(super) cells: Vec<Cell>,
    pub(super) width: usize,
    pub(super) row_labels: Option<Labels>,
    pub(super) column_labels: Option<Labels>,
    /// Whether a bracket, or the end of its only line, shows where it ends.
    pub(super) is_enclosed: bool,
    /// Whether it is headed `col row`.
    pub(super) has_column_first: bool,
}

impl Table {
    pub(super) fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// Whether it is one row or one column, with no labels to say that it is meant so.
    pub(super) fn is_flat(&self) -> bool {
        self.height().min(self.width) == 1 && self.column_labels.is_none()
    }

    fn column(&self, index: usize) -> impl Iterator<Item = Cell> + Clone {
        self.cells.iter().copied().skip(index).step_by(self.width)
    }

    fn remove_column(&mut self, index: usize) {
        let mut columns = (0..self.width).cycle();
        self.cells.retain(|_| columns.next() != Some(index));
        self.width -= 1;
    }

    /// Drops a first column that repeats a dash, or a number above the count of cells, that stands
    /// nowhere else. Not if the table has the `size` sent with it or, with none sent, is square with it.
    fn drop_prefix(&mut self, size: Option<Size>, alphabet: Alphabet<'_>) -> Result<(), ErrorKind> {
        let (first, height) = (self.cells[0], self.height());
        let size = size.map_or([height; 2], |size| [size.rows() as usize, size.cols() as usize]);
        let is_odd = first.is_dash() || first.number() > Some(self.cells.len() as i32);
        let is_prefix = is_odd
            && size != [height, self.width]
            && height.min(self.width) > 1
            && self.column(0).all(|cell| cell == first)
            && self.cells.iter().filter(|&&cell| cell == first).count() == height;
        if is_prefix && alphabet.is_board_mark(first) {
            return Err(ErrorKind::BulletOrCell);
        } else if is_prefix {
            self.remove_column(0);
        }
        Ok(())
    }

    /// Drops a first and a last column that count. Only the header can show that fewer than three do.
    fn drop_labels(&mut self, alphabet: Alphabet<'_>) -> Result<(), ErrorKind> {
        for is_first in [true, false] {
            let index = if is_first { 0 } else { self.width - 1 };
            let is_labels = |labels: &Labels| match self.column_labels {
                Some(header) => header.count < self.width,
                None => {
                    labels.count > 2
                        && self.width > 2
                        && self.column(index).any(|it| !alphabet.is_board_mark(it))
                }
            };
            if let Some(labels) = Labels::of(self.column(index)).filter(is_labels) {
                self.row_labels = Some(labels);
                self.remove_column(index);
            }
        }
        match self.column_labels.map(|labels| labels.count) {
            Some(labels) if labels != self.width => {
                Err(ErrorKind::ColumnLabels { cells: self.width, labels })
            }
            _ => Ok(()),
        }
    }
}

/// A table whose end has not come yet.
pub(super) struct Rows<'a> {
    pub(super) table: Table,
    pub(super) lines: RangeInclusive<u32>,
    style: Style,
    /// The blank lines between each two rows.
    spacing: Option<u32>,
    are_bare: bool,
    /// The line before, and the blank lines between the two.
    above: Option<(Line<'a>, u32)>,
    /// The line and the mark of the first row that may be a rule, and how many such rows there are.
    stroke: Option<(u32, Cell)>,
    strokes: usize,
}

impl<'a> Rows<'a> {
    /// No rows yet, of the kind that `line` has.
    pub(super) fn new(line: &Line<'_>, above: Option<Line<'a>>) -> Self {
        let has_column_first = above.as_ref().is_some_and(Line::puts_column_first);
        Self {
            table: Table { width: line.width, has_column_first, ..Table::default() },
            lines: line.first..=line.last,
            style: line.style,
            spacing: None,
            are_bare: true,
            above: above.map(|above| (above, line.distance)),
            stroke: None,
            strokes: 0,
        }
    }

    fn is_like(&self, line: &Line<'_>) -> bool {
        (line.width, line.style) == (self.table.width, self.style)
    }

    /// Blank lines must part all rows alike. After a line with cells, there may be none.
    pub(super) fn continues_with(&self, line: &Line<'_>) -> bool {
        let has_cells = |(above, distance): &(Line<'_>, u32)| {
            *distance == 0
                && above.header.is_none()
                && above.numbers + above.marks > 2
                && above.word_count() < 2
        };
        let spacing = self.spacing.or(self.above.as_ref().is_some_and(has_cells).then_some(0));
        self.is_like(line) && !line.is_enclosed && spacing.is_none_or(|it| it == line.distance)
    }

    /// Whether `line` is a rule among these rows. After another rule it may be a table's first row.
    pub(super) fn has_rule(&self, line: &Line<'_>) -> bool {
        let follows_rule = self.style == Style::Packed && self.strokes == self.table.height();
        line.is_stroke()
            && line.is_bare_row()
            && !self.is_like(line)
            && !follows_rule
            && self.table.width > 1
    }

    /// The line above, if these rows are only a rule between it and the row `below`.
    pub(super) fn take_line_above_rule(&mut self, below: Option<&Line<'_>>) -> Option<Line<'a>> {
        let is_rule = self.strokes == self.table.height() && below.is_some_and(Line::is_row);
        self.above
            .take_if(|(line, distance)| is_rule && (*distance == 0 || line.header.is_some()))
            .map(|it| it.0)
    }

    pub(super) fn push(&mut self, line: &Line<'_>) {
        if line.is_stroke() {
            self.stroke.get_or_insert((line.first, line.cells[0]));
            self.strokes += line.cells.len() / line.width;
        }
        self.spacing = Some(line.distance).filter(|_| !self.table.cells.is_empty());
        self.are_bare &= line.is_bare_row();
        self.lines = *self.lines.start()..=line.last;
        self.table.is_enclosed = line.is_enclosed || self.table.cells.is_empty();
        self.table.cells.extend_from_slice(&line.cells);
    }

    /// The table and its lines, unless these rows are too little to be one. `below` ends them, and
    /// `size` is the one sent.
    pub(super) fn finish(
        mut self,
        below: Option<&Line<'_>>,
        size: Option<Size>,
        alphabet: Alphabet<'_>,
    ) -> Option<(RangeInclusive<u32>, Result<Table, ParseError>)> {
        let above = self.above.take();
        let is_whole_text = self.are_bare && above.is_none() && below.is_none();
        let above = above.as_ref().map(|(line, distance)| (line, *distance));
        let mut damage = None;
        for (line, distance) in above.into_iter().chain(below.map(|line| (line, line.distance))) {
            let touches = distance <= self.spacing.unwrap_or(0);
            let flaw = self.flaw_in(line, alphabet).filter(|_| touches);
            // Labels above may stand apart. The rows may have a label more on either side.
            let fits = |it: &Labels| (it.count..=it.count + 2).contains(&self.table.width);
            let labels =
                line.header.filter(|it| fits(it) && (touches || line.first < *self.lines.start()));
            if labels.is_some() || flaw.is_some() {
                self.lines =
                    line.first.min(*self.lines.start())..=line.first.max(*self.lines.end());
            }
            self.table.column_labels = self.table.column_labels.or(labels);
            damage = damage.or(flaw.filter(|_| labels.is_none()).map(|kind| kind.on(line.first)));
        }
        if self.is_slight(damage.is_some()) && !is_whole_text {
            return None;
        }
        let unsure = self.stroke.filter(|&(_, mark)| {
            let uses = self.table.cells.iter().filter(|&&cell| cell == mark).count();
            let parts_all_rows =
                self.strokes > 1 && (2 * self.strokes).abs_diff(self.table.height()) == 1;
            (uses <= self.strokes * self.table.width && uses < self.table.cells.len())
                || (parts_all_rows && alphabet.discs().is_none() && mark.is_dash())
        });
        let edges =
            self.table.drop_prefix(size, alphabet).and_then(|()| self.table.drop_labels(alphabet));
        let error = damage
            .or(unsure.map(|(line, _)| ErrorKind::RuleOrRow.on(line)))
            .or(edges.err().map(|kind| kind.on(*self.lines.start())));
        Some((self.lines, error.map_or(Ok(self.table), Err)))
    }

    /// Whether it is only a rule, a number or two, or a few marks in a sentence.
    fn is_slight(&self, is_damaged: bool) -> bool {
        let (height, width) = (self.table.height(), self.table.width);
        let is_few = (width == 1 && height < 3)
            || (height == 1
                && width < 4
                && !is_damaged
                && matches!(self.style, Style::Mark | Style::Packed));
        self.strokes == height || (is_few && self.table.column_labels.is_none())
    }

    /// What is wrong with `line`, which touches these rows, if it may be one of them.
    fn flaw_in(&self, line: &Line<'_>, alphabet: Alphabet<'_>) -> Option<ErrorKind> {
        let width = self.table.width;
        let is_marks = self.style != Style::Number && !alphabet.mixes_numbers_and_marks();
        let cells = line.marks + if is_marks { 0 } else { line.numbers };
        let is_short_row = is_marks && line.is_bare_row() && cells > 1;
        let is_title = line.first < *self.lines.start() && line.word_count() > 1 && cells < width;
        // One row shows too little of a table to tell damage by, unless it is bare.
        let is_bare = self.are_bare && self.table.height() == 1 && width > 2 && !line.is_enclosed;
        let is_table = !self.table.is_enclosed || is_bare;
        Some(match (line.header, line.first_word) {
            _ if !is_table || is_title || (line.is_row() && line.is_stroke()) => return None,
            (Some(Labels { count: labels @ 3.., .. }), _) => {
                ErrorKind::ColumnLabels { cells: width, labels }
            }
            _ if !is_short_row && (cells < 3 || 2 * cells < width) => return None,
            _ if line.is_bare_row() && line.width != width => {
                ErrorKind::UnlikeRow { found: line.width, expected: width }
            }
            (_, Some(word)) => ErrorKind::NotACell(quote(word)),
            (_, None) => ErrorKind::StrayRow,
        })
    }
}
