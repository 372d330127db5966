//! The first pass over a table: keeping the lines that hold cells, labels and all.

use super::gaps::Gaps;
use super::line::{Class, Line};
use super::prose::{begins_as_row, is_prose};
use super::token::{Spelling, Token, not_a_cell};
use crate::notation::error::ParseError;
use crate::notation::layout::words::{Brackets, margins};
use crate::notation::text::numbered_lines;

/// Text with more lines of words than this is not searched for a table in an unusual spelling.
const MOST_PROSE_LINES: usize = 10_000;

/// Where a row's cells are, and what was written around them.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) line: u32,
    /// The index of its first cell.
    pub(super) start: u32,
    pub(super) len: u32,
    pub(super) letter: Option<u8>,
    /// The bits of every [`Token::Dash`] in it.
    pub(super) dashes: u8,
    pub(super) is_only_dashes: bool,
    /// Whether brackets part it from the row before.
    pub(super) is_new_list: bool,
    pub(super) gaps: Gaps,
}

impl Row {
    pub(super) fn refuse(&self, error: ParseError) -> ParseError {
        error.on_line(self.line as usize)
    }
}

/// All the cells of a table, which may still include labels and rules.
pub(super) struct Sheet {
    pub(super) cells: Vec<i32>,
    pub(super) rows: Vec<Row>,
    /// How many columns a line of `a b c …` labels.
    pub(super) files: Option<usize>,
    pub(super) prose_lines: usize,
}

impl Sheet {
    /// Reads the lines of a table of at most `limit` squares.
    pub(super) fn read(text: &str, spelling: Spelling, limit: usize) -> Result<Self, ParseError> {
        // With labels all round. There is room for all that the text can hold, since growing would
        // take twice the memory.
        let (most_cells, most_rows) = (3 * limit + 2, limit + 2);
        let room = |most: usize| most.min(text.len() / 2) + 1;
        let mut sheet = Self {
            cells: Vec::with_capacity(room(most_cells)),
            rows: Vec::with_capacity(room(most_rows)),
            files: None,
            prose_lines: 0,
        };
        let (mut brackets, mut under_header) = (Brackets::default(), None);
        for (number, written) in numbered_lines(text) {
            let line = Line::new(written, spelling);
            let (class, [before, after]) = (line.class(), margins(line.text));
            brackets = brackets.after(before);
            match class {
                Class::Files(files) => {
                    sheet.files = Some(files);
                    under_header = written.contains('|').then_some(number + 1);
                }
                Class::Rule => {}
                Class::Dashes if under_header == Some(number) => {} // Markdown's rule.
                Class::Other(stray) => {
                    if !is_prose(line, stray) || (begins_as_row(line) && !sheet.rows.is_empty()) {
                        return Err(not_a_cell(stray).on_line(number));
                    }
                    sheet.prose_lines += 1;
                    if spelling == Spelling::Any && sheet.prose_lines > MOST_PROSE_LINES {
                        return Err(not_a_cell(stray).on_line(number));
                    }
                }
                Class::Dashes | Class::Cells => {
                    let (start, dashes) = (sheet.cells.len(), sheet.add_cells(line, most_cells));
                    if sheet.cells.len() > most_cells || sheet.rows.len() > most_rows {
                        return Err(ParseError::too_many("squares", limit));
                    }
                    if sheet.cells.len() == start {
                        return Err(not_a_cell(line.text.trim()).on_line(number));
                    }
                    sheet.rows.push(Row {
                        line: number as u32,
                        start: start as u32,
                        len: (sheet.cells.len() - start) as u32,
                        letter: line.letter(),
                        dashes,
                        is_only_dashes: class == Class::Dashes,
                        is_new_list: brackets == Brackets::Reopened,
                        gaps: Gaps::of(line.text).map_err(|error| error.on_line(number))?,
                    });
                    brackets = Brackets::default().after(after);
                }
            }
        }
        Ok(sheet)
    }

    /// Adds a line's cells, up to one more than `most` in all, and returns the bits of its dashes.
    fn add_cells(&mut self, line: Line<'_>, most: usize) -> u8 {
        let mut dashes = 0;
        for token in line.tokens() {
            if self.cells.len() > most {
                break;
            }
            self.cells.extend(token.cell());
            dashes |= if let Token::Dash(bit) = token { bit } else { 0 };
        }
        dashes
    }

    pub(super) fn cells_of(&self, row: &Row) -> &[i32] {
        &self.cells[row.start as usize..][..row.len as usize]
    }

    /// The last row that is more than dashes.
    pub(super) fn last_sure_row(&self) -> Option<&Row> {
        self.rows.iter().rfind(|row| !row.is_only_dashes)
    }

    /// How many cells the rows hold.
    pub(super) fn area(&self) -> usize {
        self.rows.iter().map(|row| row.len as usize).sum()
    }
}
