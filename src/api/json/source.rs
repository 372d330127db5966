//! A request's text, and where in the body it stands.

use std::ops::Range;

/// A place in a body.
#[derive(Clone, Copy, Default)]
pub(crate) struct Position {
    offset: usize,
    /// How many lines end before it, and how many characters of its own line precede it.
    lines_before: usize,
    chars_before: usize,
}

impl Position {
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
        let (bytes, mut line_start) = (text.as_bytes(), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            self.lines_before += usize::from(!bytes[end..].starts_with(b"\r\n"));
            (self.chars_before, line_start) = (0, end + 1);
        }
        self.chars_before += text[line_start..].chars().count();
        self.offset += text.len();
    }
}

/// A whole body, or one item of a batch.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    text: &'a str,
    start: Position,
    /// Whether some bytes of the body were no text, and were replaced by U+FFFD.
    pub(super) is_lossy: bool,
}

impl<'a> Source<'a> {
    pub(crate) fn new(body: &'a str, is_lossy: bool) -> Self {
        Self { text: body, start: Position::default(), is_lossy }
    }

    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    /// The position of the byte at `offset` in this text.
    pub(crate) fn position(self, offset: usize) -> Position {
        let mut position = self.start;
        position.advance(&self.text[..self.text.floor_char_boundary(offset)]);
        position
    }

    /// A part of a whole body. `cursor` is moved on to its start, so that lines are counted once.
    pub(crate) fn slice(self, range: Range<usize>, cursor: &mut Position) -> Self {
        cursor.advance(&self.text[cursor.offset..range.start]);
        Self { text: &self.text[range], start: *cursor, ..self }
    }
}
