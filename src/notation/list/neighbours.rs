//! Whether a line just above or below a list may be one of its own.
//!
//! Skipping such a line as chatter could turn a wrong answer into a right one.

use super::line::{Scan, Style};
use super::{List, Purpose, Span};
use crate::notation::block::Shape;
use crate::notation::lexer::NULLS;
use crate::notation::square::Written;
use crate::notation::text::{Line, whole_number};
use crate::notation::{ErrorKind, ParseError};
use crate::solver::{Point, Size};

/// The error for a `line` above bare pairs that may be the first of them, as `,0` and `NaN 2` may.
pub(super) fn damaged_pair(line: Line<'_>) -> Option<ParseError> {
    let text = line.text.trim_ascii();
    let has_gap = text.contains([',', ';', '\t']) || line.words().any(|word| NULLS.contains(&word));
    let has_number = line.words().any(|word| whole_number(word).is_some());
    let is_short = line.words().nth(3).is_none() && !text.contains([':', '=']);
    (has_gap && has_number && is_short)
        .then(|| ErrorKind::unexpected(text, "a square like those below").on(line.number))
}

impl List {
    /// Refuses a `line` after this list that may be one of its own, damaged.
    pub(super) fn check_neighbour(
        &mut self,
        line: Line<'_>,
        scan: &Scan<'_>,
        is_adjacent: bool,
        purpose: Purpose,
    ) {
        let count = scan.squares.len();
        let least = if matches!(purpose, Purpose::Slides) { 2 } else { 1 };
        let is_bare = |style| matches!(style, Style::Bare | Style::Numbered);
        let has_words = self.words != Shape::WORDLESS;
        let is_damaged = if has_words && self.squares.len() < 2 {
            false // One square among words is a remark, and no list yet.
        } else if has_words && scan.words == self.words {
            // It is worded like the list's lines, but lacks their squares.
            count < least && (scan.has_number || count > 0)
        } else if !is_adjacent {
            false
        } else if count == 0 && scan.words == Shape::WORDLESS {
            // A few numbers under bare pairs may be one of them, unless they are their count.
            let is_count = line.text.trim_ascii().parse() == Ok(self.squares.len());
            let has_few_numbers = scan.has_number && line.words().nth(3).is_none();
            scan.error.is_some()
                || (is_bare(self.style) && !has_words && has_few_numbers && !is_count)
        } else if count == 0 {
            // A bare pair with no line end has run into what was printed next.
            let numbers = line.pieces().take_while(|it| it.text.starts_with(char::is_numeric));
            is_bare(self.style) && !has_words && numbers.count() == 2 * least
        } else {
            // It begins as the list's lines do, or with a square, but goes on in another way.
            let is_headed_alike = scan.heading == self.heading
                && match purpose {
                    Purpose::Path(..) => false,
                    Purpose::Rooks => true,
                    Purpose::Slides => line.text.contains("->"),
                };
            count <= 2
                && (scan.heading == Shape::WORDLESS || is_headed_alike)
                && (is_bare(self.style) || !is_bare(scan.style))
        };
        // The first row of a table may well have three numbers.
        if is_damaged && !(scan.style == Style::Numbered && line.number > self.lines.end() + 1) {
            let unexpected =
                ErrorKind::unexpected(line.text.trim_ascii(), "a square like those above");
            self.fail(scan.error.clone().unwrap_or(unexpected.on(line.number)));
        }
    }

    /// Refuses a square on the line above a plain list of rooks, if it may be the first of them after a
    /// prompt. The board's size, or a rook that is listed too, cannot be.
    pub(super) fn check_lone_rook(&mut self) {
        let Some((square, line)) = self.lone else { return };
        let count = self.squares.len();
        let is_size = square == Written::At(Point::new(count as i64, count as i64));
        if line + 1 == *self.lines.start()
            && self.words == Shape::WORDLESS
            && self.is_alike(square)
            && Span::of(square).join(self.span).holds_rooks()
            && !(is_size || self.squares.contains(&square))
        {
            self.fail(ErrorKind::StrayRook.on(line));
        }
    }

    fn is_alike(&self, square: Written) -> bool {
        matches!(square, Written::Named(_)) == (self.style == Style::Names)
    }

    /// Makes the square above the list its first step, if the list spans it and lacks it. From further
    /// up it is taken only if it is the one that a whole tour lacks.
    pub(super) fn take_lone_square(&mut self, size: Option<Size>, holes: usize) {
        let Some((square, line)) = self.lone else { return };
        let longer = Span::of(square).join(self.span);
        if self.is_alike(square)
            && !self.span.is_whole(size, holes)
            && self.span.covers(square, size)
            && !self.squares.contains(&square)
            && (line + 1 >= *self.lines.start() || longer.is_whole(size, holes))
        {
            self.squares.insert(0, square);
            self.span = longer;
            self.first_number = self.first_number.map(|number| number - 1);
            self.lines = line..=*self.lines.end();
        }
    }
}
