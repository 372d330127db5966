//! Spaces that stand for empty squares, in a square diagram whose labels or frame fix its columns.

use crate::notation::cell::{Cell, Labels};
use crate::notation::lexer::is_bar;
use crate::notation::limits::MAX_SIDE;
use crate::notation::marks::Discs;
use crate::notation::text::split_line;
use crate::notation::token::{Style, Token};

/// No line of a diagram is longer, in bytes.
pub(super) const LONGEST_LINE: usize = 400;

/// Letters label no more rows than this, since the next, `o`, may be the side to move.
const LETTERED_ROWS: usize = 14;

#[derive(Default)]
pub(super) struct Spaces {
    /// Where the cells of the diagram's next row stand, in characters, and how many rows it has had.
    columns: Vec<usize>,
    rows: usize,
    /// The columns of the latest labels. They hold for later diagrams too, since a prompt with no line
    /// end pushes those diagrams' labels aside.
    labelled: Vec<usize>,
    /// The lines to come that are known to begin no frame.
    unframed: usize,
}

impl Spaces {
    /// If `text`, the first line of `rest`, is a row with spaces for cells, adds that to `tokens`. Gives
    /// what is left of `rest`.
    pub(super) fn read<'a>(
        &mut self,
        text: &str,
        rest: &'a str,
        discs: Discs<'_>,
        tokens: &mut Vec<Token>,
    ) -> &'a str {
        if self.columns.is_empty() && text.len() < 3 {
            return rest;
        }
        let mut row = self.row(text, discs);
        self.unframed = self.unframed.saturating_sub(1);
        let is_blank = !text.contains(|c: char| c.is_alphanumeric() || is_bar(c));
        if row.is_none() && !is_rule(text) && !(is_blank && self.rows < self.columns.len()) {
            if let Some(columns) = labelled(text) {
                self.labelled = columns;
            }
            let framed = if self.labelled.is_empty() { self.framed(rest) } else { None };
            self.columns = framed.unwrap_or_else(|| self.labelled.clone());
            self.rows = 0;
            row = self.row(text, discs);
        }
        let Some(Row { label, cells, length }) = row else { return rest };
        self.rows += 1;
        if !cells.contains(&Cell::SPACE) {
            return rest;
        }
        let style =
            if self.columns[1] == self.columns[0] + 1 { Style::Packed } else { Style::Mark };
        tokens.extend(label.map(|label| Token::Cell(label, Style::Number)));
        tokens
            .extend(cells.into_iter().map(|cell| Token::Cell(cell, style)).chain([Token::Symbol]));
        // A bar just after the last cell closes the row, and begins no empty box.
        let after = &rest[length..];
        after.trim_start_matches(' ').strip_prefix(is_bar).unwrap_or(after)
    }

    /// `text` as a row, if it has a label or a bar before the columns, and marks nowhere between them.
    fn row(&self, text: &str, discs: Discs<'_>) -> Option<Row> {
        let (&first, &last) = self
            .columns
            .first()
            .zip(self.columns.last())
            .filter(|_| self.rows < self.columns.len())?;
        let at = |column| text.char_indices().nth(column).map_or(text.len(), |(at, _)| at);
        let margin = text[..at(first)].trim_matches(|c| " :#>".contains(c) || is_bar(c));
        let letter = char::from(b'a' + self.rows as u8);
        let label = match margin.parse() {
            Ok(number) => Some(Cell::of_number(number)),
            Err(_)
                if self.rows < LETTERED_ROWS
                    && margin.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4])) =>
            {
                Some(Cell::of_mark(letter))
            }
            Err(_) if margin.is_empty() && text[..at(first)].contains(is_bar) => None,
            Err(_) => return None,
        };
        let mut cells = Vec::with_capacity(self.columns.len());
        let symbols = text[at(first)..].chars().chain(std::iter::repeat(' '));
        for (column, symbol) in (first..=last).zip(symbols) {
            match column == self.columns[cells.len()] {
                true => {
                    cells.push(Some(Cell::of_mark(symbol)).filter(|&it| discs.disc(it).is_some())?)
                }
                false if symbol == ' ' || is_bar(symbol) => {}
                false => return None,
            }
        }
        let length = at(last + 1);
        let next = text[length..].split(|c| c == ' ' || is_bar(c)).find(|word| !word.is_empty());
        let has_more_cells = next
            .and_then(|word| discs.split(word))
            .is_some_and(|(_, rest)| rest.is_empty() || discs.split(rest).is_some());
        (!has_more_cells).then_some(Row { label, cells, length })
    }

    /// The columns of a board whose rows, from the first line of `rest` on, stand between two bars.
    fn framed(&mut self, rest: &str) -> Option<Vec<usize>> {
        let inside = |line: &str| {
            let mut bars = line.chars().take(LONGEST_LINE).enumerate().filter(|&(_, c)| is_bar(c));
            let [left, right] = [bars.next()?.0, bars.next()?.0];
            bars.next().is_none().then_some(left + 1..right)
        };
        let lines =
            std::iter::successors(Some(split_line(rest)), |&(_, rest)| Some(split_line(rest)));
        let frame = inside(split_line(rest).0).filter(|_| self.unframed == 0)?;
        let rows = lines
            .map(|it| it.0)
            .take(MAX_SIDE + 1)
            .take_while(|&line| inside(line).as_ref() == Some(&frame) && !is_rule(line));
        let side = rows.clone().count();
        self.unframed = side;
        let pitch = Some((frame.len() + 1) / side.max(1)).filter(|&pitch| pitch > 0 && side > 3)?;
        let first_mark =
            |line: &str| line.chars().take(frame.end).skip(frame.start).position(|c| c != ' ');
        let start = frame.start + rows.filter_map(first_mark).next()? % pitch;
        Some(Vec::from_iter((start..frame.end).step_by(pitch)))
            .filter(|columns| columns.len() == side)
    }
}

struct Row {
    label: Option<Cell>,
    cells: Vec<Cell>,
    /// The bytes of the line up to its last cell.
    length: usize,
}

fn is_rule(text: &str) -> bool {
    text.contains("---") && !text.contains(char::is_alphanumeric)
}

/// The columns of the labels in `text`, if it has three or more and no other letter or digit.
fn labelled(text: &str) -> Option<Vec<usize>> {
    let labels = text.chars().enumerate().filter(|(_, c)| c.is_alphanumeric());
    let cell = |c: char| c.to_digit(10).map_or(Cell::of_mark(c), |it| Cell::of_number(it.into()));
    let count = Labels::of(labels.clone().map(|(_, c)| cell(c)))?.count;
    (3..=MAX_SIDE).contains(&count).then(|| labels.map(|(column, _)| column).collect())
}
