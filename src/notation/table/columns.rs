//! Noticing blanks that are written as nothing at all.
//!
//! Most such tables have rows of different lengths, and are refused for that. Where the lengths
//! happen to agree, only the alignment shows that the rows do not have the same columns.

use super::line::Line;
use super::sheet::Row;
use super::token::Spelling;
use crate::notation::error::{ParseError, invalid};
use crate::notation::layout::words::{is_bar, margins, words};
use crate::notation::text::{is_blank, numbered_lines};

/// Refuses rows of one length that are set in fixed columns, but not in the same ones.
pub(super) fn check(rows: &[Row], text: &str, spelling: Spelling) -> Result<(), ParseError> {
    let lines = || {
        let rows = rows.iter().filter(|row| !row.is_only_dashes);
        let mut numbers = rows.map(|row| row.line as usize).peekable();
        numbered_lines(text)
            .filter(move |(number, _)| numbers.next_if_eq(number).is_some())
            .map(|(number, line)| (number, Line::new(line, spelling).text))
    };
    // Spaces around the whole text mean nothing, so they do not place the first line's cells.
    let opening = numbered_lines(text).find(|(_, line)| !is_blank(line)).map(|(number, _)| number);
    let placed = || lines().filter(|&(number, _)| Some(number) != opening);

    let shifted = || {
        let line = first_to_differ(placed(), ends)?;
        let first_ends = placed().map(|(_, line)| ends(line)[0]);
        are_fixed(lines().map(|(_, line)| line), first_ends).then_some(line)
    };
    match first_to_differ(lines(), indent).or_else(shifted) {
        Some(line) => Err(invalid!(
            "The cells do not line up with those above, as if blanks were left out; write \".\" for \
             a blank."
        )
        .on_line(line)),
        None => Ok(()),
    }
}

/// The number of the first line whose `measure` is not that of the line at the top.
fn first_to_differ<'a, T: PartialEq>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
    measure: fn(&str) -> T,
) -> Option<usize> {
    let first = measure(lines.next()?.1);
    lines.find(|(_, line)| measure(line) != first).map(|(number, _)| number)
}

/// How many commas and bars stand before a line's cells.
fn indent(line: &str) -> usize {
    margins(line)[0].matches(|c| is_bar(c) || matches!(c, ',' | ';')).count()
}

/// Where a line's first and last cells end.
fn ends(line: &str) -> [usize; 2] {
    let first = words(line).next().map_or(0, |word| word.gap.len() + word.text.len());
    [first, line.len() - margins(line)[1].len()]
}

/// Whether all cells end at multiples of one distance, which is more than any is wide.
fn are_fixed<'a>(
    lines: impl Iterator<Item = &'a str>,
    mut first_ends: impl Iterator<Item = usize>,
) -> bool {
    let (mut pitch, mut widest) = (0, 0);
    for (index, word) in lines.flat_map(|line| words(line).enumerate()) {
        pitch = if index > 0 { gcd(pitch, word.gap.len() + word.text.len()) } else { pitch };
        widest = widest.max(word.text.len());
        // In code, alignment means nothing.
        if pitch == 1 || word.gap.contains([',', '[']) {
            return false;
        }
    }
    let origin = first_ends.next().unwrap_or(0);
    first_ends.fold(pitch, |pitch, end| gcd(pitch, end.abs_diff(origin))) > widest
}

fn gcd(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
