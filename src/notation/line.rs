//! The class of a line: a row, items, prose, or damage.
//!
//! A line's *row* is its longest run of three cells or more, or of fewer if it has nothing else. Rows
//! in brackets, and marks written without gaps, may stand several to a line. Two plain numbers are a
//! square if they begin a line that has no others, or end it after a colon.
//!
//! It forgives words and two numbers beside a row, and four numbers in prose.

use std::mem::{replace, take};
use std::ops::Range;

use super::alphabet::Alphabet;
use super::cell::{Cell, Labels};
use super::error::ErrorKind;
use super::limits::MAX_SIDE;
use super::token::{Item, Spelling, Style, Token};

#[derive(Default)]
pub(super) struct Line<'a> {
    /// The lines of the text that hold its first and last cell or item, and the one that it ends on.
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) end: u32,
    /// Whether it is a list in brackets or a whole board, which nothing continues.
    pub(super) is_enclosed: bool,
    /// Once it is classed, only the words, numbers and items outside its rows are left.
    pub(super) tokens: Vec<Token>,
    /// Its first word, to be quoted in an error.
    pub(super) first_word: Option<&'a str>,
    /// How many of its words have digits.
    pub(super) digit_words: usize,
    pub(super) flaw: Option<ErrorKind>,

    /// The cells of its rows. On a Reversi board each begins with its label, if it has one.
    pub(super) cells: Vec<Cell>,
    pub(super) width: usize,
    pub(super) style: Style,
    /// The labels that it gives a table's columns.
    pub(super) header: Option<Labels>,
    /// How many numbers and marks it has anywhere.
    pub(super) numbers: usize,
    pub(super) marks: usize,
    /// The arrows and dashes after its first item.
    pub(super) arrows: usize,
    pub(super) has_colon: bool,
    pub(super) ends_with_colon: bool,
    /// Whether a number follows a comma or a semicolon, as in a row of CSV.
    pub(super) has_number_field: bool,
    /// The blank lines above it.
    pub(super) distance: u32,
}

/// The runs of cells of one style in `tokens`, with their places.
fn runs(tokens: &[Token]) -> impl Iterator<Item = (Range<usize>, Style)> {
    let style = |token: &Token| if let Token::Cell(_, style) = *token { Some(style) } else { None };
    let mut end = 0;
    tokens.chunk_by(move |one, other| style(one) == style(other)).filter_map(move |run| {
        end += run.len();
        Some((end - run.len()..end, style(&run[0])?))
    })
}

impl<'a> Line<'a> {
    pub(super) fn fail(&mut self, kind: ErrorKind) {
        self.flaw.get_or_insert(kind);
    }

    pub(super) fn is_row(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Whether it is nothing but rows.
    pub(super) fn is_bare_row(&self) -> bool {
        self.is_row() && self.tokens.is_empty()
    }

    /// Whether its rows have only one mark, with which a rule or a tall box may be drawn.
    pub(super) fn is_stroke(&self) -> bool {
        // A long rule may have a dot at each corner.
        let cells = match &self.cells[..] {
            [_, inner @ .., _]
                if inner.len() > 8
                    && inner[0].is_dash()
                    && self.style == Style::Packed
                    && self.cells[0].mark() == Some('.') =>
            {
                inner
            }
            cells => cells,
        };
        let is_stroke = |cell: &Cell| cell.is_dash() || matches!(cell.mark(), Some('*' | ' '));
        self.style != Style::InBrackets
            && cells.first().is_some_and(is_stroke)
            && cells.iter().all(|&cell| cell == cells[0])
    }

    pub(super) fn items(&self) -> impl Iterator<Item = Item> {
        self.tokens.iter().filter_map(|token| token.item())
    }

    pub(super) fn word_count(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_word()).count()
    }

    /// Whether it names the column before the row.
    pub(super) fn puts_column_first(&self) -> bool {
        let mut names = self.tokens.iter().filter(|token| token.is_any(&["col", "column", "row"]));
        names.next().is_some_and(|it| !it.is_any(&["row"])) && names.any(|it| it.is_any(&["row"]))
    }

    pub(super) fn classify(&mut self, alphabet: Alphabet<'_>) {
        let mut has_items = false;
        self.tokens.retain(|&token| {
            match token {
                Token::Cell(cell, _) if cell.number().is_some() => self.numbers += 1,
                Token::Cell(..) => self.marks += 1,
                Token::Item(_) => has_items = true,
                Token::Arrow => self.arrows += usize::from(has_items),
                Token::Colon => self.has_colon = true,
                _ => {}
            }
            token != Token::Semicolon
        });
        self.ends_with_colon = self.tokens.last() == Some(&Token::Colon);
        self.header = self.find_header(alphabet).filter(|_| !has_items);
        if self.header.is_none() && (has_items || !self.take_plain_pair(alphabet)) {
            self.take_rows(alphabet);
            self.check_the_rest(has_items, alphabet);
        }
        let what_is_left = |token: Token| match token {
            Token::Cell(cell, _) if cell.number().is_some() => Some(token),
            Token::Cell(cell, Style::Mark | Style::Number) => alphabet.disc(cell),
            Token::Cell(..) => None,
            _ => Some(token).filter(|it| !it.is_punctuation()),
        };
        self.tokens = take(&mut self.tokens).into_iter().filter_map(what_is_left).collect();
    }

    /// Letters or numbers that count. Fewer than three letters must stand alone.
    fn find_header(&self, alphabet: Alphabet<'_>) -> Option<Labels> {
        let labels = self.tokens.iter().filter_map(|token| token.label());
        let letters = Labels::leading(labels.filter(|label| label.number().is_none()))
            .filter(|it| it.count > 2 || it.count == self.word_count() + self.marks + self.numbers);
        // Three numbers may be a step and its square. A blank may stand in the corner.
        let least = if alphabet.discs().is_some() { 3 } else { 4 };
        if letters.is_some() || self.numbers < least || self.is_enclosed {
            return letters;
        }
        let mut cells =
            self.tokens.iter().filter_map(|it| it.cell()).skip_while(|it| it.mark().is_some());
        Labels::of(cells.clone()).filter(|_| cells.any(|cell| !alphabet.is_board_mark(cell)))
    }

    /// Turns two plain numbers into a square, where they stand as one. Tells whether it did.
    fn take_plain_pair(&mut self, alphabet: Alphabet<'_>) -> bool {
        if self.numbers < 2 || !alphabet.has_pairs() {
            return false;
        }
        let has_row = runs(&self.tokens).any(|(run, _)| run.len() > 2);
        let Some((run, _)) = runs(&self.tokens).last().filter(|_| !has_row) else { return false };
        let (before, after) = (&self.tokens[..run.start], &self.tokens[run.end..]);
        let is_empty = |tokens: &[Token]| tokens.iter().all(|token| token.is_punctuation());
        let is_placed = (self.numbers == 2 && is_empty(before))
            || (before.last() == Some(&Token::Colon) && is_empty(after));
        let pair = Item::pair(&self.tokens[run.clone()], Spelling::Plain).filter(|_| is_placed);
        if let Some(pair) = pair {
            self.tokens.splice(run, [Token::Item(pair)]);
        }
        pair.is_some()
    }

    /// Moves the line's rows from its tokens to its cells.
    fn take_rows(&mut self, alphabet: Alphabet<'_>) {
        // A row in brackets comes first, and then marks before numbers.
        let rank = |&(ref run, style): &(Range<usize>, Style)| {
            let is_marks = run.len() > 2 && style != Style::Number;
            (style == Style::InBrackets, is_marks, run.len(), style)
        };
        let Some((longest, style)) = runs(&self.tokens).max_by_key(rank) else { return };
        let others = runs(&self.tokens).filter(|(run, other)| *other == style && *run != longest);
        let rows = Vec::from_iter(others.filter(|_| style >= Style::Packed).map(|(run, _)| run));
        let is_board = alphabet.discs().is_some() && rows.is_empty() && longest.len() <= MAX_SIDE;
        let label = is_board.then(|| self.label(&longest)).flatten();
        let count = self.tokens.iter().filter(|token| !token.is_punctuation()).count();
        let is_alone = count == longest.len() + usize::from(label.is_some());
        if longest.len() < 3 && style != Style::InBrackets && rows.is_empty() && !is_alone {
            return;
        }
        (self.width, self.style) = (longest.len() + usize::from(label.is_some()), style);
        self.cells
            .extend(label.and_then(|at| replace(&mut self.tokens[at], Token::Symbol).label()));
        let (before, after) = rows.split_at(rows.partition_point(|row| row.start < longest.start));
        for row in before.iter().chain([&longest]).chain(after) {
            self.cells.extend(self.tokens[row.clone()].iter().filter_map(|token| token.cell()));
            self.tokens[row.clone()].fill(Token::Symbol);
        }
        match rows.iter().map(Range::len).find(|&length| length != self.width) {
            // Rules of any length may stand around a title.
            Some(_) if self.is_stroke() => self.width = self.cells.len(),
            Some(found) => self.fail(ErrorKind::Ragged { found, expected: self.width }),
            None => {}
        }
    }

    /// The place of the number or the letter before a board's `row`, or of a number that ends the line.
    fn label(&self, row: &Range<usize>) -> Option<usize> {
        let is_text = |&at: &usize| !self.tokens[at].is_punctuation();
        let mut after = (row.end..self.tokens.len()).filter(is_text);
        let last =
            after.next().filter(|&at| self.tokens[at].number().is_some() && after.next().is_none());
        (0..row.start).rfind(is_text).or(last).filter(|&at| self.tokens[at].label().is_some())
    }

    /// Refuses what stands outside the line's rows, if that may be a part of the answer.
    fn check_the_rest(&mut self, has_items: bool, alphabet: Alphabet<'_>) {
        let is_board =
            self.is_row() && self.style != Style::Number && !alphabet.mixes_numbers_and_marks();
        let cells = self.tokens.iter().filter_map(|token| token.cell());
        let count = cells.filter(|cell| cell.mark().is_some() == is_board).count()
            + if is_board { 0 } else { self.digit_words };
        match (self.is_row(), has_items) {
            (true, true) if self.is_stroke() => self.cells.clear(),
            (true, _) if has_items || (count > 2 && !self.is_stroke()) => {
                self.fail(ErrorKind::BesideRow)
            }
            (false, false) if count > 4 => self.fail(ErrorKind::UnknownForm),
            _ => {}
        }
    }
}
