//! Whether a line beside a table may be one of its rows, damaged.
//!
//! Skipping such a line as chatter could turn a wrong answer into a right one. It may be a row if it
//! has half a row's cells and at most one other word, has as many marks as a row and no prose, or begins with
//! a whole row.

use super::Alphabet;
use super::entry::each_entry;
use super::row::{is_prose, is_stroke};
use crate::notation::text::Line;
use crate::notation::{ErrorKind, ParseError};

/// A table's height and width, and how many labels each row has beside its cells.
#[derive(Clone, Copy)]
pub(super) struct Outline {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) labels: usize,
}

pub(super) fn check(line: Line<'_>, table: Outline, alphabet: &dyn Alphabet) -> Option<ParseError> {
    let Outline { height, width, labels } = table;
    let mut cells = 0;
    let mut leading = 0;
    let mut others = 0;
    let mut unknown = None;
    let mut has_prose = false;
    let mut states_size = true;
    let mut is_first = true;
    each_entry(line, alphabet, |entry| {
        let is_label = std::mem::take(&mut is_first) && labels > 0 && entry.label.is_some();
        leading += usize::from(others == 0 && entry.text.starts_with(char::is_numeric));
        if entry.cell.is_some() {
            states_size &= entry.cell == [height, width].get(cells).map(|&side| side as i32);
            cells += 1;
        } else if let Some((marks, strays, first)) = spoilt_run(entry.text, alphabet) {
            cells += marks;
            others += strays;
            unknown.get_or_insert(first);
        } else if !is_label {
            others += 1;
            has_prose |= is_prose(entry.text);
            unknown.get_or_insert(entry.text);
        }
    });
    let is_half = 2 * cells >= width && others <= 1;
    // Two cells may have run together.
    let least = width.saturating_sub(usize::from(cells > 0 && others > 0));
    let is_as_wide =
        width > 2 && (least..=width + labels).contains(&(cells + others)) && !has_prose;
    let is_rule = line.words().all(is_stroke) && (alphabet.is_drawn() && height == width);
    let (first, last) = (line.words().next()?, line.words().last()?);
    let is_banner = has_prose && first == last && first.chars().all(|c| "-_*".contains(c));
    let is_size = states_size && (1..=2).contains(&cells) && !alphabet.is_drawn();
    // A last row with no line end runs into what is printed next.
    let begins_as_row = width > 2 && leading == width && !alphabet.is_drawn();
    if !(is_half || is_as_wide || begins_as_row) || is_rule || is_banner || is_size {
        return None;
    }
    // Among step numbers, a row's label has been counted as a cell.
    let found = if alphabet.is_drawn() { cells } else { cells.saturating_sub(labels) };
    let kind = match unknown {
        Some(word) => alphabet.unknown(word),
        None if found == width => ErrorKind::StrayRow,
        None => ErrorKind::Ragged { found, expected: width },
    };
    Some(kind.on(line.number))
}

/// For a word that is mostly marks run together: how many marks and other characters it has, and the
/// first of those.
fn spoilt_run<'a>(word: &'a str, alphabet: &dyn Alphabet) -> Option<(usize, usize, &'a str)> {
    let symbols = || word.split_inclusive(|_| true);
    let is_stray = |symbol: &&str| alphabet.split(symbol).is_none();
    let strays = symbols().filter(is_stray).count();
    let marks = symbols().count() - strays;
    let is_run = alphabet.is_drawn() && marks + strays > 2 && (marks > strays || !is_prose(word));
    let first =
        symbols().filter(is_stray).min_by_key(|symbol| symbol.starts_with(char::is_numeric));
    (is_run && marks > 0).then_some((marks, strays, first?))
}
