//! Cutting a line into entries, each of which may be a cell or a label.

use super::{Alphabet, BLANK};
use crate::notation::lexer::{OPENING, is_bar};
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
    let is_list = trimmed.starts_with(OPENING);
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

/// The cells that `word` begins with, each with what follows it.
pub(in crate::notation) fn split_cells<'a>(
    word: &'a str,
    alphabet: &dyn Alphabet,
) -> impl Iterator<Item = (i32, &'a str)> {
    std::iter::successors(alphabet.split(word), |(_, rest)| alphabet.split(rest))
}

/// How many cells `word` begins with, and what is left after them.
pub(in crate::notation) fn skip_cells<'a>(
    word: &'a str,
    alphabet: &dyn Alphabet,
) -> (usize, &'a str) {
    split_cells(word, alphabet).fold((0, word), |(count, _), (_, rest)| (count + 1, rest))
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
    for (cell, rest) in split_cells(cells, alphabet) {
        emit(&cells[..cells.len() - rest.len()], Some(cell));
        cells = rest;
    }
    emit(right, None);
    true
}
