//! Reading the rows of one table: its rules are dropped, then its labels, and cells are left.

use super::damage::Outline;
use super::labels::{Header, Order, recur};
use super::row::Row;
use super::{Alphabet, Neighbour, Table, damage, layout, prefix, rules};
use crate::notation::block::Shape;
use crate::notation::lexer::is_bar;
use crate::notation::{ErrorKind, MAX_ITEMS, ParseError};
use crate::solver::Grid;

/// Stands for an entry that is no cell, until it is known whether it is a label.
const NO_CELL: i32 = i32::MIN;

/// Reads `rows`, of which there is at least one, with the lines above and below them.
pub(super) fn read<'a>(
    rows: &[Row<'a>],
    neighbours: [Option<Neighbour<'a>>; 2],
    alphabet: &dyn Alphabet,
) -> Table<'a> {
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let labelling = |it: Option<Neighbour<'_>>| {
        let line = it?.line;
        Some((Header::of(line, first.width)?, line.number))
    };
    let top = labelling(neighbours[0]);
    // Past a blank line, labels below are the next table's.
    let bottom = labelling(neighbours[1].filter(|it| top.is_none() || !it.is_apart));
    let mut table = Table {
        lines: top.map_or(first.line.number, |it| it.1)
            ..=bottom.map_or(last.line.number, |it| it.1),
        height: rows.len(),
        width: first.width,
        cells: Err(ErrorKind::TOO_MANY_SQUARES.into()),
        damage: None,
        header: top.or(bottom).map(|it| it.0),
        ranks: None,
        is_numbered: false,
        is_in_brackets: false,
        has_heading: last.heading != Shape::WORDLESS.with(last.line.prefix()),
        last_row: last.line,
    };
    if rows.len() * first.width.saturating_sub(2) <= MAX_ITEMS + 2 * first.width {
        let rows = rules::strip(rows, top.map(|it| it.1), alphabet);
        table.cells = rows.and_then(|rows| Sheet::new(&rows, alphabet).into_grid(&mut table));
    }
    // If the table could not be read, its labels have not been told from its cells.
    let labels = first.width.saturating_sub(table.width).max(first.has_rank.into());
    let outline = Outline { height: table.height, width: first.width - labels, labels };
    let unlabelled = neighbours.into_iter().zip([top, bottom]).filter(|(_, it)| it.is_none());
    let mut adjacent = unlabelled.filter_map(|(it, _)| it.filter(|it| !it.is_apart));
    table.damage = adjacent.find_map(|Neighbour { line, .. }| {
        // A comment mark that the rows lack may be a damaged cell.
        let line = if line.prefix() == last.line.prefix() { line } else { line.part(line.raw) };
        damage::check(prefix::strip(line), outline, alphabet)
    });
    if let Ok(grid) = &mut table.cells
        && table.header.is_none()
        && (table.height == 1 || table.width == 1)
        && let Some(folded) = alphabet
            .width_of_flat(grid.cells().len())
            .and_then(|cols| Grid::new(cols, grid.cells().to_vec()))
    {
        table.height = folded.size().rows() as usize;
        table.width = folded.size().cols() as usize;
        *grid = folded;
    }
    table
}

/// The entries of some rows, which may still include labels.
struct Sheet<'a, 'b> {
    rows: &'b [Row<'a>],
    width: usize,
    entries: Vec<i32>,
    /// What the first and the last entry of each row would count as.
    left: Vec<Option<i64>>,
    right: Vec<Option<i64>>,
    /// Whether each row's first entry is parted from the rest by more than they are from each other.
    is_left_set_off: bool,
    alphabet: &'b dyn Alphabet,
}

impl<'a, 'b> Sheet<'a, 'b> {
    fn new(rows: &'b [Row<'a>], alphabet: &'b dyn Alphabet) -> Self {
        let width = rows.first().map_or(0, |row| row.width);
        let entries = Vec::with_capacity(rows.len() * width);
        let mut sheet = Self {
            rows,
            width,
            entries,
            left: vec![],
            right: vec![],
            is_left_set_off: width > 2,
            alphabet,
        };
        for row in rows {
            let mut ends = [None; 2];
            row.each_entry(alphabet, |index, entry| {
                sheet.entries.push(entry.cell.unwrap_or(NO_CELL));
                ends = [if index == 0 { entry.label } else { ends[0] }, entry.label];
                if let 1 | 2 = index {
                    let is_set_off = entry.gap.contains(|c| is_bar(c) || matches!(c, ':' | ']'));
                    sheet.is_left_set_off &= is_set_off == (index == 1);
                }
            });
            sheet.left.push(ends[0]);
            sheet.right.push(ends[1]);
            sheet.entries.resize(sheet.left.len() * width, NO_CELL); // Reading may have been stopped.
        }
        sheet
    }

    /// The cells. `table` is told of the labels and the size.
    fn into_grid(mut self, table: &mut Table<'_>) -> Result<Grid<i32>, ParseError> {
        let top = self.rows.first().map_or(0, |row| row.line.number);
        table.is_numbered = Order::of(&self.left) == Some(Order::Rising);
        let has_letters = table.header.is_some_and(|header| header.has_letters);
        for is_top in [true, false].into_iter().filter(|_| self.alphabet.is_drawn() || !has_letters)
        {
            table.header = self.take_header(is_top).map_err(|kind| kind.on(top))?.or(table.header);
        }
        let mut columns = 0..self.width;
        for is_left in [true, false] {
            let spare = table.header.map(|header| columns.len() > header.count);
            let ranks = if columns.len() > 1 { self.ranks(is_left, spare) } else { Ok(None) };
            if let Some(order) = ranks.map_err(|kind| kind.on(top))? {
                table.ranks.get_or_insert(order);
                if is_left { columns.start += 1 } else { columns.end -= 1 }
            }
        }
        table.height = self.rows.len();
        table.width = columns.len();
        if table.height * table.width > MAX_ITEMS {
            return Err(ErrorKind::TOO_MANY_SQUARES.into());
        }
        if let Some(Header { count, .. }) = table.header.filter(|it| it.count != columns.len()) {
            // A corner of 0 looks like the first of the labels.
            if count != self.width || columns.len() + 1 != count {
                return Err(ErrorKind::ColumnLabels { cells: columns.len(), labels: count }.on(top));
            }
        }
        layout::check(self.rows, &columns, table.header.is_some(), self.alphabet)?;
        let cells = self.entries.chunks(self.width.max(1)).flat_map(|row| &row[columns.clone()]);
        let grid = Grid::new(columns.len(), cells.copied().collect());
        let grid = grid.ok_or(ErrorKind::RuleOrRow.on(top))?;
        if table.header.is_none() && prefix::may_be_bullets(self.rows, &grid) {
            return Err(ErrorKind::BulletOrCell.on(top));
        }
        Ok(grid)
    }

    /// Takes out the first or the last row if it labels the columns.
    fn take_header(&mut self, is_top: bool) -> Result<Option<Header>, ErrorKind> {
        let [first, .., last] = self.rows else { return Ok(None) };
        let height = self.rows.len();
        let (row, index, body) =
            if is_top { (first, 0, 1..height) } else { (last, height - 1, 0..height - 1) };
        let Some(header) = Header::of(row.line.part(row.cells), self.width) else {
            return Ok(None);
        };
        let range = index * self.width..(index + 1) * self.width;
        let entries = &self.entries[range.clone()];
        // Labels of the rows show that this one has a corner. They may end in a second header.
        let ranks = &self.left[body.clone()];
        let has_corner = [ranks, &ranks[..ranks.len() - 1]]
            .iter()
            .any(|it| it.len() > 2 && Order::of(it).is_some());
        let is_header = match self.alphabet.is_drawn() {
            true => header.count > 2 && entries[1..].contains(&NO_CELL),
            false if has_corner => true,
            false => {
                header.count == self.width
                    && self.width > 2
                    && recur(entries.iter().copied(), &self.entries)?
            }
        };
        if is_header {
            self.rows = &self.rows[body];
            self.entries.drain(range);
            self.left.remove(index);
            self.right.remove(index);
        }
        Ok(is_header.then_some(header))
    }

    /// Which way the labels on one side count, if there are any. A header tells if a column is `spare`.
    fn ranks(&self, is_left: bool, spare: Option<bool>) -> Result<Option<Order>, ErrorKind> {
        let (labels, index) = if is_left { (&self.left, 0) } else { (&self.right, self.width - 1) };
        let column = || self.entries.iter().copied().skip(index).step_by(self.width);
        let has_no_cell = column().any(|entry| entry == NO_CELL);
        let Some(order) = Order::of(labels) else {
            let are_ranks = column().all(|entry| entry == NO_CELL) && labels.len() > 1;
            return if are_ranks { Err(ErrorKind::RowLabels) } else { Ok(None) };
        };
        let are_labels = match spare {
            Some(true) => true,
            _ if has_no_cell || (is_left && self.is_left_set_off) => true,
            _ if self.alphabet.is_drawn() || labels.len() < 3 => false,
            _ => recur(column(), &self.entries)?,
        };
        Ok(are_labels.then_some(order))
    }
}
