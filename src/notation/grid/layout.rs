//! Whether the gaps between a table's cells hint at one that was left out.

use std::ops::Range;

use super::Alphabet;
use super::entry::Entry;
use super::row::Row;
use crate::notation::text::after;
use crate::notation::{ErrorKind, ParseError};

/// Refuses the first of `rows` that has such a gap, or an entry in `columns` that is no cell.
pub(super) fn check(
    rows: &[Row<'_>],
    columns: &Range<usize>,
    has_header: bool,
    alphabet: &dyn Alphabet,
) -> Result<(), ParseError> {
    let mut above: Option<Layout> = None;
    for (place, row) in rows.iter().enumerate() {
        let refuse = |kind: ErrorKind| Err(kind.on(row.line.number));
        let mut layout = Layout::default();
        let mut unknown = None;
        let mut rest = row.cells;
        row.each_entry(alphabet, |index, entry| {
            rest = after(row.cells, entry.text);
            if entry.cell.is_none() && columns.contains(&index) {
                unknown.get_or_insert(entry.text);
            }
            layout.add(entry, index, columns);
        });
        if let Some(word) = unknown {
            return refuse(alphabet.unknown(word));
        }
        let has_hole = layout.has_hole || has_empty_cell(rest, layout.has_tabs);
        let is_uneven = alphabet.is_drawn() && !has_header && layout.is_uneven;
        let is_shifted =
            above.is_some_and(|it| layout.is_shifted_from(it, place > 1 && !has_header));
        if has_hole || is_uneven || is_shifted {
            return refuse(ErrorKind::MissingCell);
        }
        // Semicolons between only some of the cells end rows, as in `1 2; 3 4`.
        if (1..columns.len() - 1).contains(&layout.semicolons) {
            return refuse(ErrorKind::UnevenRows);
        }
        above = Some(layout);
    }
    Ok(())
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
    fn add(&mut self, entry: Entry<'_>, index: usize, columns: &Range<usize>) {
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
