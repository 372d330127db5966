//! The rows of a printed table, collected line by line, with rules and titles left out.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::gaps::Brackets;
use super::line::{EMPTY_CELL, Line, margins, not_a_cell, tokens, without_wrapping};
use crate::notation::{ParseError, invalid, is_space};

/// Where a row's cells are, and what was written around them.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub(super) line: u32,
    /// The index of its first cell.
    pub(super) start: u32,
    pub(super) len: u32,
    pub(super) letter: Option<u8>,
    pub(super) first_is_set_off: bool,
    /// For a line of dashes alone, their spellings.
    dashes: u8,
    touches_bar: bool,
    /// Whether there is room for a cell before its first or after its last.
    has_empty_margin: bool,
    /// Whether brackets part it from the row before.
    is_new_list: bool,
}

impl Row {
    pub(super) fn refuse(&self, refusal: ParseError) -> ParseError {
        refusal.on_line(self.line as usize)
    }
}

/// All the cells of a table, which may still include labels.
#[derive(Default)]
pub(super) struct Sheet {
    pub(super) cells: Vec<i32>,
    pub(super) rows: Vec<Row>,
    /// How many columns a line of `a b c …` labels.
    pub(super) files: Option<usize>,
    pub(super) columns: Columns,
    /// The most squares that the table may have.
    limit: usize,
    /// The spellings of dash that rows with numbers use for blanks.
    blank_dashes: u8,
    /// By their number of tokens, skipped lines that would be spoilt rows in a table of that width.
    suspects: BTreeMap<usize, ParseError>,
    /// The skipped line with the most cells, which may be a row with words or marks among them.
    fullest: Option<(usize, ParseError)>,
    /// Text after a row: a caption if no row follows, and otherwise this refusal.
    interruption: Option<ParseError>,
    /// Whether the last line was `a b c …` between bars, so that dashes would be Markdown's rule.
    under_header: bool,
    brackets: Brackets,
    /// Whether a line has had more than spaces.
    has_begun: bool,
}

/// The cells of a table of `squares`, with labels all round.
fn most_cells(squares: usize) -> usize {
    3 * squares + 2
}

fn most_rows(squares: usize) -> usize {
    squares + 2
}

impl Sheet {
    /// An empty sheet for at most `limit` squares. It has room for all that `text` can hold, since
    /// growing would take twice the memory.
    pub(super) fn for_text(text: &str, limit: usize) -> Self {
        let room = |most: usize| most.min(text.len() / 2) + 1;
        let (cells, rows) = (room(most_cells(limit)), room(most_rows(limit)));
        Self {
            cells: Vec::with_capacity(cells),
            rows: Vec::with_capacity(rows),
            limit,
            ..Self::default()
        }
    }

    /// Reads a line.
    pub(super) fn add(&mut self, number: usize, text: &str) -> Result<(), ParseError> {
        let (start, mut line) = (self.cells.len(), Line::default());
        let unwrapped = without_wrapping(text);
        for token in tokens(unwrapped) {
            line.add(token);
            self.cells.extend(token.kind.cell());
            if self.cells.len() > most_cells(self.limit) || self.rows.len() > most_rows(self.limit)
            {
                return Err(ParseError::too_many("squares", self.limit));
            }
        }
        let margins = margins(unwrapped);
        self.brackets = self.brackets.after(margins[0]);
        // Spaces around the whole text mean nothing, so they do not place the first line's cells.
        line.span.is_placed = self.has_begun;
        self.has_begun |= !text.chars().all(is_space);
        let under_header = std::mem::take(&mut self.under_header);
        let goes_on = line.begins_as_row && !self.rows.is_empty();
        if let Some(files) = line.file_labels() {
            self.files = Some(files);
            self.under_header = text.contains('|');
        } else if line.is_rule() || (line.is_dashes() && under_header) {
        } else if line.stray.is_some() && line.is_prose() && !goes_on {
            self.skip_prose(number, &line);
        } else {
            return self.keep_row(number, &line, margins, start);
        }
        self.cells.truncate(start);
        Ok(())
    }

    fn skip_prose(&mut self, number: usize, line: &Line<'_>) {
        let refusal =
            || ParseError::Invalid(not_a_cell(line.stray.unwrap_or_default())).on_line(number);
        if line.resembles_row() {
            self.suspects.entry(line.tokens).or_insert_with(refusal);
        }
        if line.possible_cells() > self.fullest.as_ref().map_or(1, |&(cells, _)| cells) {
            self.fullest = Some((line.possible_cells(), refusal()));
        }
        if self.rows.last().is_some_and(|row| row.dashes == 0 || self.rows.len() > 1) {
            self.interruption.get_or_insert_with(refusal);
        }
    }

    fn keep_row(
        &mut self,
        number: usize,
        line: &Line<'_>,
        margins: [&str; 2],
        start: usize,
    ) -> Result<(), ParseError> {
        if let Some(flaw) = line.flaw() {
            return Err(ParseError::Invalid(flaw).on_line(number));
        }
        if !line.is_dashes() {
            self.interruption.take().map_or(Ok(()), Err)?;
            self.blank_dashes |= line.dashes;
            self.columns.add(number, line.span);
        }
        self.rows.push(Row {
            line: number as u32,
            start: start as u32,
            len: line.cells as u32,
            letter: line.leading_letter,
            first_is_set_off: line.first_is_set_off,
            dashes: if line.is_dashes() { line.dashes } else { 0 },
            touches_bar: line.touches_bar,
            has_empty_margin: margins.iter().any(|margin| line.leaves_cell_in(margin)),
            is_new_list: self.brackets == Brackets::Reopened,
        });
        self.brackets = Brackets::default().after(margins[1]);
        Ok(())
    }

    /// Decides what only the whole table can tell: which lines of dashes are rules, and whether a
    /// line skipped as a title was a row.
    pub(super) fn settle(&mut self) -> Result<(), ParseError> {
        let width = self.rows.iter().rfind(|row| row.dashes == 0).map(|row| row.len);
        if let Some((_, refusal)) = self.fullest.take_if(|(cells, _)| Some(*cells as u32) >= width)
        {
            return Err(refusal);
        }
        let Some(width) = width else { return Ok(()) };
        self.suspects.remove(&(width as usize)).map_or(Ok(()), Err)?;
        self.drop_rules(width)
    }

    /// A line of dashes is a rule if it is spelt or spaced unlike the blanks of the other rows.
    fn drop_rules(&mut self, width: u32) -> Result<(), ParseError> {
        let is_padded = !self.rows.iter().any(|row| row.dashes == 0 && row.touches_bar);
        let is_rule = |row: &Row| {
            row.dashes != 0
                && (row.dashes & self.blank_dashes == 0 || (is_padded && row.touches_bar))
        };
        let is_framed = [self.rows.first(), self.rows.last()].into_iter().flatten().all(is_rule);
        let is_striped = self.rows.len() > 4
            && self.rows.array_windows().all(|[a, b]| (a.dashes == 0) != (b.dashes == 0));
        let is_doubtful = |row: &&Row| match is_rule(row) {
            true => row.len == width && !row.touches_bar && !is_framed,
            false => row.dashes != 0 && row.touches_bar && is_striped,
        };
        if let Some(row) = self.rows.iter().find(is_doubtful) {
            return Err(row.refuse(invalid!(
                "These dashes may be a rule or a row of blanks; remove the rule, or write the \
                 blanks as \".\"."
            )));
        }
        self.rows.retain(|row| !is_rule(row));
        Ok(())
    }

    /// Refuses rows that their lines do not hold whole. Headers, which may have an empty corner, must
    /// have been taken out.
    pub(super) fn check_margins(&self) -> Result<(), ParseError> {
        if let Some(row) = self.rows.iter().find(|row| row.has_empty_margin) {
            return Err(row.refuse(invalid!("{EMPTY_CELL}")));
        }
        let mut later_rows = self.rows.iter().skip(1);
        let has_lists = later_rows.clone().any(|row| row.is_new_list);
        match later_rows.find(|row| has_lists && !row.is_new_list) {
            Some(row) => Err(row.refuse(invalid!(
                "This line goes on with a row in brackets; write one row a line, or send a list of \
                 rows."
            ))),
            None => Ok(()),
        }
    }

    pub(super) fn cells_of(&self, row: &Row) -> &[i32] {
        &self.cells[row.start as usize..][..row.len as usize]
    }
}
