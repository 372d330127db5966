//! Telling a row of cells from a rule and from chatter.

use std::ops::Add;

use super::{Alphabet, BLANK};
use crate::notation::block::Shape;
use crate::notation::lexer::is_bar;
use crate::notation::square::Name;
use crate::notation::text::{Line, after, offset, split_digits, whole_number};

/// A word of a line, or one cell of a word in which they run together.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// The separators before it.
    pub(super) gap: &'a str,
    /// It is empty for a box with nothing in it.
    pub(super) text: &'a str,
    pub(super) cell: Option<i32>,
    /// What it would count as, as a row's label. The letter `a` is 1.
    pub(super) label: Option<i64>,
}

impl Entry<'_> {
    /// How far its end is from the end of the entry before.
    pub(super) fn pitch(self) -> usize {
        self.gap.chars().count() + self.text.chars().count()
    }
}

/// Hands each entry of `line` to `visit`.
pub(super) fn each_entry<'a>(
    line: Line<'a>,
    alphabet: &dyn Alphabet,
    mut visit: impl FnMut(Entry<'a>),
) {
    let trimmed = line.text.trim_ascii();
    let is_list = trimmed.starts_with(['[', '(', '{']);
    let mut rest = line.text;
    for (index, word) in line.words().enumerate() {
        let gap = &rest[..offset(rest, word)];
        rest = after(rest, word);
        empty_boxes(gap).for_each(&mut visit);
        let number = whole_number(word);
        let letter =
            letter_label(word).filter(|_| index == 0 && !rest.trim_ascii_start().starts_with('='));
        let cell = match alphabet.split(word) {
            Some((cell, "")) => Some(cell),
            _ if is_list => alphabet.alone(word),
            _ => None,
        };
        // Two digits among other words are a rank, though each may be a cell.
        let is_rank = || number.is_some() && word.len() <= 2 && word != trimmed;
        if cell.is_some()
            || !alphabet.is_drawn()
            || is_rank()
            || !each_of_run(gap, word, alphabet, &mut visit)
        {
            visit(Entry { gap, text: word, cell, label: number.or(letter) });
        }
    }
    empty_boxes(rest).for_each(visit);
}

pub(super) fn letter_label(word: &str) -> Option<i64> {
    let &[letter @ (b'a'..=b'z' | b'A'..=b'Z')] = word.as_bytes() else { return None };
    Some(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
}

/// The boxes in `gap` that have only spaces in them, as `|   |` and `[ ]` have.
fn empty_boxes(gap: &str) -> impl Iterator<Item = Entry<'_>> {
    let boxes = if gap.len() > 2 { gap.trim_matches(|c| !is_bar(c)) } else { "" }.split(is_bar);
    let bracketed = gap.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let empty = boxes
        .chain(bracketed)
        .filter(|inside| !inside.is_empty() && inside.trim_ascii().is_empty());
    empty.map(move |inside| Entry { gap: "|", text: &inside[..0], cell: Some(BLANK), label: None })
}

/// What is left of `word` after the cells that it begins with, and how many those are.
pub(in crate::notation) fn skip_cells<'a>(
    word: &'a str,
    alphabet: &dyn Alphabet,
) -> (usize, &'a str) {
    let rests = std::iter::successors(Some(word), |rest| Some(alphabet.split(rest)?.1));
    rests.enumerate().last().unwrap_or((0, word))
}

/// Visits the cells of `word` if it is a run of them, perhaps with a rank on either side.
fn each_of_run<'a>(
    mut gap: &'a str,
    word: &'a str,
    alphabet: &dyn Alphabet,
    visit: &mut impl FnMut(Entry<'a>),
) -> bool {
    let (left, mut cells) =
        if alphabet.split(word).is_some() { word.split_at(0) } else { split_digits(word) };
    let (count, right) = skip_cells(cells, alphabet);
    // One mark beside digits is a move's number or a score, as in `1.` and `33-31`. `2.b1` is a move.
    let is_move =
        || Name::split(cells.strip_prefix('.').unwrap_or(word)).is_some_and(|it| it.1.is_empty());
    let is_decimal = || !right.is_empty() && word.contains('.') && word.parse::<f64>().is_ok();
    if count < 2 || is_decimal() || !split_digits(right).1.is_empty() || is_move() {
        return false;
    }
    let mut emit = |text: &'a str, cell| {
        if !text.is_empty() {
            visit(Entry { gap: std::mem::take(&mut gap), text, cell, label: whole_number(text) });
        }
    };
    emit(left, None);
    while let Some((cell, rest)) = alphabet.split(cells) {
        emit(&cells[..cells.len() - rest.len()], Some(cell));
        cells = rest;
    }
    emit(right, None);
    true
}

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
        let mut run = Run { text: line.text, cells: line.text, ..Run::default() };
        each_entry(line, alphabet, |entry| run.add(entry, alphabet.is_drawn()));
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
