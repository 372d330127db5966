//! From lines to blocks: each line continues the open table or list, or ends it.

use std::ops::RangeInclusive;

use super::alphabet::Alphabet;
use super::error::{ErrorKind, ParseError};
use super::limits::MAX_KEPT;
use super::line::Line;
use super::list::{List, divide};
use super::table::{Rows, Table};
use super::token::Item;
use crate::solver::Size;

pub(super) enum Shape {
    Table(Table),
    List(List),
}

/// A table, a list, or damage.
pub(super) struct Found {
    /// The first and last line that hold its cells, squares or labels.
    pub(super) lines: RangeInclusive<u32>,
    /// The line on which it ends, which may be that of a closing bracket.
    pub(super) end: u32,
    pub(super) shape: Result<Shape, ParseError>,
}

#[derive(Default)]
pub(super) struct Blocks<'a> {
    alphabet: Alphabet<'a>,
    size: Option<Size>,
    rows: Option<Rows<'a>>,
    list: Option<(RangeInclusive<u32>, List)>,
    /// Whether anything but blank lines has come since the list's last item, and the first prose.
    is_parted: bool,
    prose: Option<u32>,
    /// The last line that is neither blank nor a rule.
    previous: Option<Line<'a>>,
    /// The blocks that have ended, until they are handed on.
    pub(super) ended: Vec<Found>,
}

impl<'a> Blocks<'a> {
    /// `size` is that of a table, if it is known.
    pub(super) fn new(alphabet: Alphabet<'a>, size: Option<Size>) -> Self {
        Self { alphabet, size, ..Self::default() }
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.rows.as_ref().is_some_and(|rows| rows.table.cells.len() > MAX_KEPT)
            || self.list.as_ref().is_some_and(|(_, list)| list.items.len() > MAX_KEPT)
    }

    /// Takes in a line that is not blank. Tells whether it is a rule.
    pub(super) fn add(&mut self, mut line: Line<'a>) -> bool {
        let is_rule =
            line.tokens.is_empty() && line.flaw.is_none() && (!line.is_row() || line.is_stroke());
        if is_rule
            && (!line.is_row() || self.rows.as_ref().is_some_and(|rows| rows.has_rule(&line)))
        {
            self.is_parted = true;
            return true;
        }
        self.add_to_table(&line);
        if let Some(kind) = line.flaw.take().or_else(|| self.add_to_list(&line).err()) {
            self.end_list();
            self.damage(kind, &line);
        }
        if line.is_enclosed {
            self.end();
        }
        // A group in brackets may end below its last cell.
        if let Some(found) = self.ended.last_mut().filter(|found| *found.lines.end() == line.last) {
            found.end = line.end;
        }
        self.previous = Some(line);
        false
    }

    pub(super) fn end(&mut self) {
        self.end_table(None);
        self.end_list();
    }

    fn damage(&mut self, kind: ErrorKind, line: &Line<'_>) {
        let shape = Err(kind.on(line.first));
        self.ended.push(Found { lines: line.first..=line.last, end: line.end, shape });
    }

    fn add_to_table(&mut self, line: &Line<'a>) {
        let is_row = line.is_row() && line.flaw.is_none();
        let mut above = None;
        if !(is_row && self.rows.as_ref().is_some_and(|rows| rows.continues_with(line))) {
            above = self.end_table(Some(line));
        }
        if is_row {
            let previous = &mut self.previous;
            self.rows
                .get_or_insert_with(|| Rows::new(line, above.or_else(|| previous.take())))
                .push(line);
        }
    }

    /// Ends the open table. If it was only a rule, gives the line that stood above it.
    fn end_table(&mut self, below: Option<&Line<'_>>) -> Option<Line<'a>> {
        let mut rows = self.rows.take()?;
        if let Some(above) = rows.take_line_above_rule(below) {
            return Some(above);
        }
        let (lines, table) = rows.finish(below, self.size, self.alphabet)?;
        self.end_list(); // No list goes on past another block.
        let shape = table.map(|table| {
            let pairs = List::of_table(&table).filter(|_| self.alphabet.has_pairs());
            pairs.map_or(Shape::Table(table), Shape::List)
        });
        let end = self.previous.as_ref().map_or(0, |last_row| last_row.end).max(*lines.end());
        self.ended.push(Found { lines, end, shape });
        None
    }

    fn add_to_list(&mut self, line: &Line<'a>) -> Result<(), ErrorKind> {
        let alphabet = self.alphabet;
        let division = divide(line, alphabet);
        let continues =
            self.list.as_ref().zip(division).is_some_and(|((_, list), (title, length))| {
                let is_next =
                    title == 0 && !line.is_enclosed && !(self.is_parted && list.is_bare());
                is_next && list.continues_with(&line.tokens[..length], alphabet)
            });
        // Unless it is worded like the moves, a pass among words is prose.
        let is_remark = !continues && line.tokens.len() > line.items().count();
        if line.items().all(|item| item == Item::Pass && is_remark) {
            return self.pass_by_list(line);
        }
        let (title, length) = division.ok_or(ErrorKind::UnlikeItems)?;
        if !continues {
            self.end_list();
        }
        let above = self.previous.take().filter(|above| above.items().next().is_none());
        let new_list =
            || (line.first..=line.last, List::new(line, &line.tokens[..title], above.as_ref()));
        let (lines, list) = self.list.get_or_insert_with(new_list);
        for item in line.tokens[title..].chunks(length) {
            if !list.items.is_empty() && !list.continues_with(item, alphabet) {
                return Err(ErrorKind::StepOutOfOrder);
            }
            list.push(item, line.first, alphabet);
        }
        *lines = *lines.start()..=line.last;
        list.interruption = list.interruption.or(self.prose.take().filter(|_| continues));
        list.has_route |= (3..=line.arrows + 1).contains(&line.items().count());
        self.is_parted = false;
        if let Some(above) =
            above.filter(|it| it.end + 1 == line.first && list.is_damaged_by(it, true))
        {
            self.damage(ErrorKind::DamagedItem, &above);
        }
        Ok(())
    }

    /// Notes a line that has no items.
    fn pass_by_list(&mut self, line: &Line<'a>) -> Result<(), ErrorKind> {
        self.is_parted = true;
        self.prose.get_or_insert(line.first);
        let is_damaged = self.list.as_ref().is_some_and(|(lines, list)| {
            list.items.len() > 1 && lines.end() + 1 == line.first && list.is_damaged_by(line, false)
        });
        if is_damaged { Err(ErrorKind::DamagedItem) } else { Ok(()) }
    }

    fn end_list(&mut self) {
        if let Some((lines, list)) = self.list.take() {
            self.ended.push(Found { end: *lines.end(), lines, shape: Ok(Shape::List(list)) });
        }
    }
}
