//! Reading the rows of one table: its rules are dropped, then its labels, and cells are left.

use super::labels::{Header, Order, recur};
use super::row::{Entry, Row, each_entry};
use super::{Alphabet, Neighbour, Table, damage, rules};
use crate::notation::block::Shape;
use crate::notation::lexer::is_bar;
use crate::notation::text::after;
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
    let labels = first.width.saturating_sub(table.width);
    let unlabelled =
        neighbours.into_iter().zip([top, bottom]).filter(|(_, header)| header.is_none());
    table.damage = unlabelled.filter_map(|(it, _)| it.filter(|it| !it.is_apart)).find_map(|it| {
        damage::check(
            if it.line.prefix() == last.line.prefix() {
                it.line
            } else {
                it.line.part(it.line.raw)
            },
            [table.height, table.width],
            labels,
            alphabet,
        )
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
            sheet.each_entry(row, |sheet, index, entry| {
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

    /// Visits the entries of `row`, with their places in it.
    fn each_entry(&mut self, row: &Row<'a>, mut visit: impl FnMut(&mut Self, usize, Entry<'a>)) {
        let mut places = 0..row.width;
        each_entry(row.line.part(row.cells), self.alphabet, |entry| {
            if let Some(index) = places.next() {
                visit(self, index, entry);
            }
        });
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
        self.check_rows(&columns, table.header.is_some())?;
        let cells = self.entries.chunks(self.width.max(1)).flat_map(|row| &row[columns.clone()]);
        Grid::new(columns.len(), cells.copied().collect()).ok_or(ErrorKind::RuleOrRow.on(top))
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

    /// Refuses an entry in `columns` that is no cell, and gaps that hint at a cell that was left out.
    fn check_rows(
        &mut self,
        columns: &std::ops::Range<usize>,
        has_header: bool,
    ) -> Result<(), ParseError> {
        let mut usual: Option<Layout> = None;
        for (place, row) in self.rows.iter().enumerate() {
            let mut layout = Layout::default();
            let mut error = None;
            let mut rest = row.cells;
            self.each_entry(row, |sheet, index, entry| {
                rest = after(row.cells, entry.text);
                if entry.cell.is_none() && columns.contains(&index) {
                    error.get_or_insert_with(|| sheet.alphabet.unknown(entry.text));
                }
                layout.add(entry, index, columns);
            });
            layout.has_hole |= has_empty_cell(rest, layout.has_tabs);
            let is_uneven = self.alphabet.is_drawn() && !has_header && layout.is_uneven;
            let is_shifted =
                usual.is_some_and(|usual| layout.is_shifted_from(usual, place > 1 && !has_header));
            if layout.has_hole || is_uneven || is_shifted {
                error.get_or_insert(ErrorKind::MissingCell);
            }
            if (1..columns.len() - 1).contains(&layout.semicolons) {
                error.get_or_insert(ErrorKind::UnevenRows);
            }
            error.map_or(Ok(()), |kind| Err(kind.on(row.line.number)))?;
            usual = Some(layout);
        }
        Ok(())
    }
}

/// What the gaps between a row's entries say about it.
#[derive(Clone, Copy, Default)]
struct Layout {
    /// How many commas stand before the first entry, where that ends, and where the last does.
    commas: usize,
    start: usize,
    end: usize,
    count: usize,
    /// The latest gap of spaces, and the latest distance from one cell's end to the next one's.
    spacing: Option<[usize; 2]>,
    is_uneven: bool,
    has_hole: bool,
    has_tabs: bool,
    has_punctuation: bool,
    semicolons: usize,
}

impl Layout {
    fn add(&mut self, entry: Entry<'_>, index: usize, columns: &std::ops::Range<usize>) {
        let is_spaces = entry.gap.bytes().all(|byte| byte == b' ');
        self.end += entry.pitch();
        self.count += 1;
        if index == 0 {
            self.commas = entry.gap.matches([',', ';']).count();
            self.start = self.end;
        } else if !is_spaces {
            self.has_tabs |= entry.gap.contains('\t');
            self.has_punctuation = true;
            self.has_hole |= has_empty_cell(entry.gap, true);
            self.semicolons += usize::from(entry.gap.contains(';') && index > columns.start);
        } else if index > columns.start && index < columns.end && !entry.text.is_empty() {
            // Cells of different lengths may be parted alike, or set in columns.
            let spacing = [entry.gap.len(), entry.pitch()];
            let differs = |before: [usize; 2]| before[0] != spacing[0] && before[1] != spacing[1];
            self.is_uneven |=
                self.spacing.replace(spacing).is_some_and(differs) && entry.label.is_none();
        }
    }

    /// Whether this row's cells stand in other columns than those of the row `above`. Spaces count only
    /// if `is_placed`, since pasting often trims the first line.
    fn is_shifted_from(self, above: Self, is_placed: bool) -> bool {
        let span = self.end - self.start;
        let is_set_in_columns =
            !self.has_punctuation && span == above.end - above.start && self.count > 2;
        let is_moved =
            is_set_in_columns && self.start.abs_diff(above.start) * (self.count - 1) >= span;
        self.commas != above.commas || (is_placed && is_moved && span >= 3 * (self.count - 1))
    }
}

/// Whether `gap` has room for a cell of its own, as `,,` has. Tabs may only be indentation.
fn has_empty_cell(gap: &str, tabs_count: bool) -> bool {
    let twice = |separator| gap.matches(separator).nth(1).is_some();
    twice(',') || twice(';') || (tabs_count && twice('\t'))
}
