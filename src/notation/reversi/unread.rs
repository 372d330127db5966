//! Boards and moves in forms that are not read. They would pass for prose, so they are looked for, to
//! be refused by their cause.

use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::limits::MAX_SIDE;
use crate::notation::marks::{Discs, Mark};
use crate::notation::record::pgn::is_fen;

/// So many lines of one length, with few different marks, are a diagram.
const LEAST_ROWS: usize = 4;
const MOST_MARKS: usize = 4;

#[derive(Default)]
pub(super) struct Unread {
    /// The first such form. It is forgotten if its line turns out to be in a board that is read.
    pub(super) error: Option<ParseError>,
    /// Its line, if it is a diagram with a row on each line.
    pub(super) diagram: Option<u32>,
    /// The latest lines that may be rows: their length, their count, and whether one has two marks.
    length: usize,
    rows: usize,
    is_mixed: bool,
    /// The first mark in them that is not known, and its line.
    unknown: Option<(char, u32)>,
}

impl Unread {
    /// Looks at the line `number`, which is `text`.
    pub(super) fn note(&mut self, text: &str, number: u32, discs: Discs<'_>) {
        if self.error.is_some() {
            return;
        }
        if text.contains("P@") {
            self.error = Some(ErrorKind::DropNotation.on(number));
        } else if text.contains('/') && text.split_ascii_whitespace().any(is_fen) {
            self.error = Some(ErrorKind::Fen.on(number));
        } else {
            self.note_marks(text, number, discs);
        }
    }

    fn note_marks(&mut self, text: &str, number: u32, discs: Discs<'_>) {
        let is_frame = |c| {
            matches!(c, '\0'..=' ' | '0'..='9' | '\u{2500}'..='\u{257f}')
                || matches!(
                    c,
                    '|' | '+' | ',' | ';' | ':' | '\'' | '"' | '[' | ']' | '(' | ')' | '{' | '}'
                )
        };
        let mut marks = Vec::new();
        let mut length = 0;
        for mark in text.chars().filter(|&c| !is_frame(c)) {
            length += 1;
            marks.extend((!marks.contains(&mark)).then_some(mark));
            if marks.len() > MOST_MARKS {
                break;
            }
        }
        if length == 0 || (length != self.length && matches!(marks[..], ['-' | '='])) {
            return; // A rule may part the rows.
        }
        if length != self.length || marks.len() > MOST_MARKS.min(length - 1) {
            *self = Self { length, ..Self::default() };
        }
        if length >= LEAST_ROWS && marks.len() <= MOST_MARKS.min(length - 1) {
            // The first may be the row's label.
            let mut cells = text.chars().filter(|&c| !is_frame(c)).skip(1);
            let unknown = cells.find(|&mark| discs.split(mark.encode_utf8(&mut [0; 4])).is_none());
            self.unknown = self.unknown.or(unknown.map(|mark| (mark, number)));
            self.is_mixed |= marks.len() > 1;
            self.rows += 1;
        }
        if let Some((mark, line)) =
            self.unknown.filter(|_| self.rows >= LEAST_ROWS && self.is_mixed)
        {
            self.error = Some(discs.not_a_cell(Mark::Letter(mark)).on(line));
            self.diagram = (length <= MAX_SIDE).then_some(line);
        }
    }

    /// Forgets what was seen from `line` on, since that is a board and has been read.
    pub(super) fn forget_from(&mut self, line: u32) {
        if self.error.as_ref().is_none_or(|error| error.line >= Some(line)) {
            *self = Self::default();
        }
    }
}
