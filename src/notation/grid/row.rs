//! Telling a row of cells from a rule and from chatter.

use std::ops::Add;

use super::entry::{Entry, each_entry};
use super::{Alphabet, prefix};
use crate::notation::block::Shape;
use crate::notation::lexer::is_bar;
use crate::notation::text::{Line, after, offset, whole_number};

/// The blank lines and the rules between two rows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Parting {
    pub(super) blanks: u8,
    rules: u8,
}

impl Parting {
    pub(super) const BLANK: Self = Self { blanks: 1, rules: 0 };
    pub(super) const RULE: Self = Self { blanks: 0, rules: 1 };
}

impl Add for Parting {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            blanks: self.blanks.saturating_add(other.blanks),
            rules: self.rules.saturating_add(other.rules),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    /// The part of the line that has its cells and labels, and how many those are.
    pub(super) cells: &'a str,
    pub(super) width: usize,
    /// The words before them, with the line's prefix.
    pub(super) heading: Shape,
    /// Whether it has no heading, or one like `Row 2:` that every row may have.
    pub(super) may_follow: bool,
    /// Whether it has only strokes, and so may as well be a rule.
    pub(super) is_doubtful: bool,
    /// Whether it begins with a label that is no cell.
    pub(super) has_rank: bool,
    /// Whether it is a whole tour as a flat list.
    pub(super) is_flat: bool,
    /// What stands between it and the row before.
    pub(super) parting: Parting,
}

impl<'a> Row<'a> {
    /// Visits the cells and labels, with their places in the row.
    pub(super) fn each_entry(
        &self,
        alphabet: &dyn Alphabet,
        mut visit: impl FnMut(usize, Entry<'a>),
    ) {
        let mut places = 0..self.width;
        each_entry(self.line.part(self.cells), alphabet, |entry| {
            if let Some(index) = places.next() {
                visit(index, entry);
            }
        });
    }
}

pub(super) enum Class<'a> {
    Blank,
    Rule,
    Row(Row<'a>),
    Chatter,
}

/// Whether `word` could be a piece of a rule, such as `--` or `+---+`.
pub(in crate::notation) fn is_stroke(word: &str) -> bool {
    // Fewer stars or hashes may be the mark for a cell.
    let is_banner = word.len() > 4 && word.bytes().all(|byte| matches!(byte, b'*' | b'#'));
    let inner = if word.contains("---") { word.trim_matches('.') } else { word };
    is_banner || inner.chars().all(|c| "-+_~–—".contains(c))
}

/// Whether `word` is one of prose, and no mark such as `xx`.
pub(super) fn is_prose(word: &str) -> bool {
    let mut letters = word.chars().filter(|c| c.is_alphabetic());
    letters.next().is_some_and(|first| letters.any(|other| other != first))
}

impl<'a> Class<'a> {
    pub(super) fn of(line: Line<'a>, alphabet: &dyn Alphabet) -> Self {
        if line.is_blank() {
            return Self::Blank;
        }
        let message = prefix::strip(line);
        let mut run = Run { text: line.text, cells: message.text, ..Run::default() };
        each_entry(message, alphabet, |entry| run.add(entry, alphabet.is_drawn()));
        let heading = &line.text[..offset(line.text, run.cells)];
        let panel = after(line.text, run.cells);
        let has_only_strokes = line.words().all(is_stroke);
        let is_bare = run.heading == Shape::WORDLESS && heading.is_empty();
        let least = if is_bare && panel.is_empty() { 1 } else { 3 };
        // A panel has words or numbers. Other symbols are likelier to be cells with unknown marks.
        let is_panel = || {
            line.part(panel).words().next().is_none_or(|_| {
                line.part(panel).words().any(|word| is_prose(word) || whole_number(word).is_some())
            })
        };
        if run.width < least || run.cell_count == 0 || !is_panel() || (has_only_strokes && !is_bare)
        {
            return if has_only_strokes { Self::Rule } else { Self::Chatter };
        }
        let is_flat = !alphabet.is_drawn()
            && run.width >= 25
            && run.width.abs_diff(run.highest.max(0) as usize) <= 1
            && run.lowest >= 0
            && alphabet.width_of_flat(run.width).is_some();
        Self::Row(Row {
            line,
            cells: run.cells,
            width: run.width,
            heading: run.heading.with(line.prefix()),
            may_follow: is_bare || heading.contains(|c: char| c.is_ascii_digit() || c == ':'),
            is_doubtful: has_only_strokes,
            has_rank: run.rank.is_some(),
            is_flat,
            parting: Parting::default(),
        })
    }
}

/// The search for a line's cells: its last run of them or, in a drawing, its first long one.
#[derive(Default)]
struct Run<'a> {
    text: &'a str,
    cells: &'a str,
    heading: Shape,
    width: usize,
    cell_count: usize,
    lowest: i32,
    highest: i32,
    /// The label that the run begins with, and whether its last entry is a number that is no cell.
    rank: Option<i64>,
    ends_in_number: bool,
    /// The latest distance between entries, and the first entry that stands further off, with the
    /// run's width before it.
    pitch: usize,
    far: Option<(&'a str, usize)>,
    is_ended: bool,
}

impl<'a> Run<'a> {
    fn add(&mut self, entry: Entry<'a>, is_drawn: bool) {
        if self.is_ended {
            return;
        }
        let has_colon = entry.gap.contains([':', '=']);
        let is_other = entry.cell.is_none() && entry.label.is_none();
        let is_rank_again =
            entry.cell.is_none() && entry.label.is_some() && entry.label == self.rank;
        let is_misplaced = is_drawn && (self.ends_in_number || (has_colon && self.width > 1));
        if is_drawn && self.width > 2 && (is_other || is_rank_again || is_misplaced) {
            let (first, width) = self.far.unwrap_or((entry.text, self.width));
            self.cells = &self.cells[..offset(self.cells, first)];
            self.width = width;
            self.is_ended = true;
        } else if is_other || is_misplaced {
            self.restart(after(self.text, entry.text), self.heading.with(entry.text));
        } else {
            if has_colon && self.cells.len() < self.text.len() {
                self.restart(&self.text[offset(self.text, entry.text)..], self.heading);
            }
            self.extend(entry, is_drawn);
        }
    }

    fn restart(&mut self, cells: &'a str, heading: Shape) {
        *self = Self { text: self.text, cells, heading, ..Self::default() };
    }

    fn extend(&mut self, entry: Entry<'a>, is_drawn: bool) {
        if is_drawn && !entry.text.is_empty() {
            let pitch = entry.pitch();
            if self.width > 2 && self.pitch > 0 && pitch > self.pitch + 1 {
                self.far.get_or_insert((entry.text, self.width));
            }
            self.pitch = if entry.gap.matches(is_bar).count() > 1 { 0 } else { pitch };
        }
        if self.width == 0 {
            self.rank = entry.label.filter(|_| entry.cell.is_none());
        }
        self.ends_in_number = self.width > 0 && entry.cell.is_none();
        self.width += 1;
        if let Some(cell) = entry.cell {
            self.cell_count += 1;
            self.lowest = self.lowest.min(cell);
            self.highest = self.highest.max(cell);
        }
    }
}
