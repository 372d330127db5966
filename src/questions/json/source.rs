//! A request's text, and where in the body it stands.

use std::ops::Range;

/// A place in a body.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cursor {
    offset: usize,
    /// How many lines end before it, and how many characters of its own line precede it.
    lines_before: usize,
    chars_before: usize,
}

impl Cursor {
    /// The line, from 1.
    pub(crate) fn line(self) -> usize {
        self.lines_before + 1
    }

    /// The column, from 1.
    pub(super) fn column(self) -> usize {
        self.chars_before + 1
    }

    /// Moves past `text`. A line ends in LF, CRLF or CR.
    fn advance(&mut self, text: &str) {
        let bytes = text.as_bytes();
        let mut line_start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            self.lines_before += usize::from(!bytes[end..].starts_with(b"\r\n"));
            self.chars_before = 0;
            line_start = end + 1;
        }
        self.chars_before += text[line_start..].chars().count();
        self.offset += text.len();
    }
}

/// A whole body, or one item of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    text: &'a str,
    start: Cursor,
    /// Whether some bytes of the body were no text, and were replaced by U+FFFD.
    pub(super) is_lossy: bool,
}

impl<'a> Source<'a> {
    pub(crate) fn new(body: &'a str, is_lossy: bool) -> Self {
        Self { text: body, start: Cursor::default(), is_lossy }
    }

    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    /// The place of the byte at `offset` in this text.
    pub(crate) fn cursor(self, offset: usize) -> Cursor {
        let mut cursor = self.start;
        cursor.advance(&self.text[..self.text.floor_char_boundary(offset)]);
        cursor
    }

    /// This source from `rest` on, which is the end of its text.
    pub(super) fn from(self, rest: &'a str) -> Self {
        Self { text: rest, start: self.cursor(self.text.len() - rest.len()), ..self }
    }

    /// A part of a whole body. `cursor` is moved on to its start, so that lines are counted once.
    pub(crate) fn slice(self, range: Range<usize>, cursor: &mut Cursor) -> Self {
        cursor.advance(&self.text[cursor.offset..range.start]);
        Self { text: &self.text[range], start: *cursor, ..self }
    }
}
