//! The labels of rows and columns, which count up from 0 or 1, or down to it.
//!
//! No tour counts along a row or a column, but a wrong answer may. So steps are taken for labels
//! only on further evidence, such as that each of them also stands elsewhere.

use super::BLANK;
use super::entry::letter_label;
use crate::notation::text::{Line, whole_number};
use crate::notation::{ErrorKind, MAX_SIDE};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Order {
    Rising,
    Falling,
}

impl Order {
    /// Which way `labels` run, if they count.
    pub(super) fn of(labels: &[Option<i64>]) -> Option<Self> {
        fn rises<'a>(mut labels: impl Iterator<Item = &'a Option<i64>>) -> bool {
            let Some(&Some(first @ (0 | 1))) = labels.next() else { return false };
            labels.zip(first + 1..).all(|(&label, expected)| label == Some(expected))
        }
        if rises(labels.iter()) {
            return Some(Self::Rising);
        }
        rises(labels.iter().rev()).then_some(Self::Falling)
    }
}

/// A line that labels the columns.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) struct Header {
    pub(in crate::notation) count: usize,
    pub(in crate::notation) order: Order,
    pub(in crate::notation) has_letters: bool,
}

impl Header {
    /// The labels in `line` for rows of `width`, which may include a label on either side.
    pub(super) fn of(line: Line<'_>, width: usize) -> Option<Self> {
        let (header, _) = Self::with_labels(line, width)?;
        (width.saturating_sub(2)..=width).contains(&header.count).then_some(header)
    }

    /// The letters in `line` that label the files of a board.
    pub(in crate::notation) fn of_files(line: Line<'_>) -> Option<Self> {
        Some(Self::with_labels(line, MAX_SIDE)?.0).filter(|header| header.has_letters)
    }

    /// The longest run of labels near the start of `line`, and their text. It looks for about `most`.
    pub(in crate::notation) fn with_labels(
        line: Line<'_>,
        most: usize,
    ) -> Option<(Self, Vec<&str>)> {
        /// Room for a corner, or a prompt.
        const OTHER_WORDS: usize = 40;
        let words = line.words().flat_map(|word| {
            // Labels may run together, as in `ABCD`.
            let is_run = word.len() > 2
                && ["abc", "ABC", "012", "123"].iter().any(|it| word.starts_with(it));
            let is_run = is_run && line.words().nth(1).is_none_or(|_| word.len() > 4);
            word.trim_matches('*').split_inclusive(move |_| is_run)
        });
        let words = Vec::from_iter(words.take(most + OTHER_WORDS));
        let label = |word: &str| letter_label(word).or_else(|| whole_number(word));
        let is_letter = |word: &str| letter_label(word).is_some();
        let runs =
            [(1, Order::Rising), (-1, Order::Falling)].into_iter().flat_map(|(step, order)| {
                let follows = move |a: &&str, b: &&str| {
                    is_letter(a) == is_letter(b)
                        && label(a).is_some_and(|a| label(b) == Some(a + step))
                };
                words.chunk_by(follows).map(move |run| (run, order))
            });
        let counts = |&(run, order): &(&[&str], Order)| {
            let lowest = if order == Order::Rising { run[0] } else { run[run.len() - 1] };
            // Fewer than three labels must stand alone, but for a corner beside two letters.
            let is_enough = match (run.len(), words.len()) {
                (3.., _) | (2, 2) => true,
                (1, 1) | (2, 3) => is_letter(lowest),
                _ => false,
            };
            is_enough && matches!(label(lowest), Some(0 | 1))
        };
        let (run, order) =
            runs.filter(counts).min_by_key(|(run, _)| std::cmp::Reverse(run.len()))?;
        Some((Self { count: run.len(), order, has_letters: is_letter(run[0]) }, run.to_vec()))
    }
}

/// Whether all of `labels`, which are among `cells`, stand in a second place too. Some but not all is
/// refused, and so is none in an unfinished tour, which may not have got so far.
pub(super) fn recur(
    labels: impl ExactSizeIterator<Item = i32>,
    cells: &[i32],
) -> Result<bool, ErrorKind> {
    let mut seen = vec![0_u8; labels.len() + 1];
    for &cell in cells {
        if let Some(times) = usize::try_from(cell).ok().and_then(|cell| seen.get_mut(cell)) {
            *times = times.saturating_add(1);
        }
    }
    // A label of 0 has no twin among steps that count from 1.
    let has_twin = |label: i32| seen.get(label as usize).is_some_and(|&times| times > 1);
    let twins = Vec::from_iter(labels.filter(|&label| label > 0).map(has_twin));
    match (twins.contains(&true), twins.contains(&false)) {
        (true, false) => Ok(true),
        (false, _) if !cells.contains(&BLANK) => Ok(false),
        _ => Err(ErrorKind::LabelsOrSteps),
    }
}
