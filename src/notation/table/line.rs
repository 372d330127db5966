//! One line of a printed table: what kind it is, and the cells that it holds.

use super::columns::Span;
use super::gaps::{Brackets, holds_empty_cell, is_bar, is_separator};
use crate::notation::quote;
use crate::notation::square::split_digits;

/// The number that stands for a blank, being lower than any first step.
pub(crate) const BLANK: i32 = -1;

pub(super) const EMPTY_CELL: &str = "A cell is empty; write \".\" for a blank.";

/// A run of marks between separators.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    /// The separators before it.
    pub(super) gap: &'a str,
    pub(super) text: &'a str,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Number(i32),
    /// A blank that can be nothing else, such as `.`.
    Dot,
    /// A blank, or a piece of a rule. Each spelling has a bit of its own.
    Dash(u8),
    /// A piece of a rule, such as `----` or `+===+`.
    Rule,
    /// A single letter, counted from 0 for `a`.
    Letter(u8),
    Word,
}

impl Kind {
    fn of(text: &str) -> Self {
        let bold = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
        let text = bold.filter(|inner| !inner.is_empty() && !inner.contains('*')).unwrap_or(text);
        let quoted = text.strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
        let text = quoted.filter(|inner| !inner.is_empty()).unwrap_or(text);
        match text.as_bytes() {
            b"." | b".." | b"null" => Self::Dot,
            b"-" => Self::Dash(1),
            b"--" => Self::Dash(2),
            b"_" => Self::Dash(4),
            b"__" => Self::Dash(8),
            [letter] if letter.is_ascii_alphabetic() => {
                Self::Letter(letter.to_ascii_lowercase() - b'a')
            }
            _ if text.chars().all(|c| "-=+_~`–—".contains(c)) || is_banner(text) => Self::Rule,
            _ => number(text).map_or(Self::Word, Self::Number),
        }
    }

    /// What the token means as a cell, if it can be one.
    pub(super) fn cell(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Dot | Self::Dash(_) => Some(BLANK),
            Self::Rule | Self::Letter(_) | Self::Word => None,
        }
    }
}

/// A row of stars or hashes that is too long to be the mark for a cell.
fn is_banner(text: &str) -> bool {
    text.len() > 4 && text.bytes().all(|byte| matches!(byte, b'*' | b'#'))
}

/// Reads `7`, `007`, `7.0` or `-1`. Numbers too high for any board all mean the same.
fn number(text: &str) -> Option<i32> {
    let unsigned = text.strip_prefix('-');
    let (digits, rest) = split_digits(unsigned.unwrap_or(text));
    if digits.is_empty() || !matches!(rest.trim_end_matches('0'), "" | ".") {
        return None;
    }
    let value = digits.parse().unwrap_or(i32::MAX);
    Some(if unsigned.is_some() && value > 0 { BLANK } else { value })
}

/// A line without the words around its cells that certainly are none: `Row` before a label, and
/// code such as `grid = [[` or `]], dtype=int)`.
pub(super) fn without_wrapping(line: &str) -> &str {
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    let line =
        line.find("[[").filter(|&at| has_letters(&line[..at])).map_or(line, |at| &line[at..]);
    let line =
        line.rfind("]]").filter(|&at| has_letters(&line[at..])).map_or(line, |at| &line[..at]);
    match line.trim_start().split_once(' ') {
        Some(("Row" | "row" | "Rank" | "rank", rest)) if split_digits(rest).1.starts_with(':') => {
            rest
        }
        _ => line,
    }
}

/// The separators before a line's first token and after its last. Without tokens, all are before.
pub(super) fn margins(line: &str) -> [&str; 2] {
    let rest = line.trim_start_matches(is_separator);
    [&line[..line.len() - rest.len()], &rest[rest.trim_end_matches(is_separator).len()..]]
}

pub(super) fn tokens(mut line: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let (gap, rest) = line.split_at(line.find(|c| !is_separator(c))?);
        let text;
        (text, line) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        Some(Token { gap, text, kind: Kind::of(text) })
    })
}

/// What is known of a line once its tokens have been read.
#[derive(Default)]
pub(super) struct Line<'a> {
    pub(super) tokens: usize,
    /// The tokens that can be cells, and how many of them are numbers.
    pub(super) cells: usize,
    numbers: usize,
    /// The other tokens with a digit in them, such as `*12*`.
    marked_numbers: usize,
    /// The most numbers and dots that follow each other, and how many do so now.
    longest_run: usize,
    run: usize,
    /// The bits of every [`Kind::Dash`] on the line.
    pub(super) dashes: u8,
    /// A letter that begins the line, and may label its row.
    pub(super) leading_letter: Option<u8>,
    /// The first other token that is no cell.
    pub(super) stray: Option<&'a str>,
    /// Whether the first token is parted from the rest by more than they are from each other.
    pub(super) first_is_set_off: bool,
    /// Whether a bar touches a token, as it does in `|--|--|`.
    pub(super) touches_bar: bool,
    /// Whether it begins with two cells.
    pub(super) begins_as_row: bool,
    pub(super) span: Span,
    strokes: usize,
    /// How many tokens, after at most one corner cell, spell `a b c …`.
    files: usize,
    has_words: bool,
    /// Whether it begins with words and a colon, as `Size: 3 4` does.
    has_heading: bool,
    /// How often `stray` stands on the line.
    repeats: usize,
    has_empty_cell: bool,
    /// Whether a gap between its tokens has no tab.
    is_untabbed: bool,
    row_breaks: usize,
}

impl<'a> Line<'a> {
    pub(super) fn add(&mut self, Token { gap, text, kind }: Token<'a>) {
        let sets_off = || gap.contains(|c| is_bar(c) || matches!(c, ':' | ']'));
        match self.tokens {
            1 => self.first_is_set_off = sets_off(),
            2 => self.first_is_set_off &= !sets_off(),
            _ => {}
        }
        self.is_untabbed |= self.tokens > 0 && !gap.contains('\t');
        if self.tokens > 0 && gap != " " {
            self.has_empty_cell |= holds_empty_cell(gap, true);
            self.has_heading |= self.cells == 0 && gap.starts_with(':');
            let reopens = Brackets::default().after(gap) == Brackets::Reopened;
            self.row_breaks += usize::from(reopens || gap.contains(';'));
        }
        self.span.add(gap, text);
        self.touches_bar |= gap.ends_with(|c| is_bar(c) || c == ':');
        match kind {
            Kind::Number(_) => self.numbers += 1,
            Kind::Dash(bit) => self.dashes |= bit,
            Kind::Letter(letter) => self.files += usize::from(usize::from(letter) == self.files),
            Kind::Word => {
                self.has_words |= text.contains(char::is_alphanumeric) && text.len() > 1;
                self.marked_numbers += usize::from(text.contains(|c: char| c.is_ascii_digit()));
            }
            Kind::Dot | Kind::Rule => {}
        }
        self.has_words |= self.tokens == 1 && self.leading_letter.is_some() && text == "=";
        self.run = if matches!(kind, Kind::Number(_) | Kind::Dot) { self.run + 1 } else { 0 };
        self.longest_run = self.longest_run.max(self.run);
        self.begins_as_row |= self.tokens == 1 && self.run == 2;
        self.strokes += usize::from(matches!(kind, Kind::Dash(_) | Kind::Rule));
        match kind {
            _ if kind.cell().is_some() => self.cells += 1,
            Kind::Letter(letter) if self.tokens == 0 => self.leading_letter = Some(letter),
            _ => self.repeats += usize::from(*self.stray.get_or_insert(text) == text),
        }
        self.tokens += 1;
    }

    /// Whether the line is empty, or certainly a rule.
    pub(super) fn is_rule(&self) -> bool {
        self.strokes == self.tokens && (self.tokens == 0 || self.stray.is_some())
    }

    /// Whether it has only dashes that could as well be blanks.
    pub(super) fn is_dashes(&self) -> bool {
        self.strokes == self.tokens && !self.is_rule()
    }

    /// How many columns the line labels, if it is `a b c …`.
    pub(super) fn file_labels(&self) -> Option<usize> {
        (self.files > 1 && self.files + 1 >= self.tokens).then_some(self.files)
    }

    /// Whether a line that is no row reads as prose, such as `My tour`, `N = 8` or `8 x 8`.
    pub(super) fn is_prose(&self) -> bool {
        let is_size = self.tokens == 3
            && self.numbers == 2
            && matches!(self.stray, Some("x" | "X" | "×" | "*"));
        self.has_words || is_size
    }

    /// Whether prose might rather be a row in which each token is a cell, some with unknown marks.
    pub(super) fn resembles_row(&self) -> bool {
        !self.has_heading
            && (self.cells + self.longest_run >= self.tokens
                || (self.tokens > 1 && self.cells + self.repeats == self.tokens))
    }

    /// How many cells prose might hold, if it is rather a row with words or marks among them.
    pub(super) fn possible_cells(&self) -> usize {
        let (has_digits, cells) =
            (self.numbers + self.marked_numbers > 0, self.cells + self.marked_numbers);
        if has_digits && 2 * cells >= self.tokens { cells } else { self.longest_run }
    }

    /// Whether `margin`, before or after the line's tokens, has room for a cell.
    pub(super) fn leaves_cell_in(&self, margin: &str) -> bool {
        holds_empty_cell(margin, !self.is_untabbed)
    }

    /// What is wrong with the line as a row, if anything.
    pub(super) fn flaw(&self) -> Option<String> {
        if let Some(stray) = self.stray {
            return Some(not_a_cell(stray));
        }
        let flaw = if self.has_empty_cell {
            EMPTY_CELL
        } else if (1..self.tokens - 1).contains(&self.row_breaks) {
            "Found several rows on one line; write one row a line, or send a list of rows."
        } else {
            return None;
        };
        Some(flaw.to_owned())
    }
}

pub(super) fn not_a_cell(text: &str) -> String {
    format!(
        "Found {}; expected a step number, or \".\", \"-\", \"--\" or \"_\" for a blank.",
        quote(text)
    )
}
