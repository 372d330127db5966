//! Classifying one line of a diagram.

use super::builder::MAX_SIDE;
use super::marks::{Mark, Marks};
use crate::notation::layout::labels::{Order, counting, file};
use crate::notation::layout::words::{is_bar, is_separator, is_stroke, split_word, words};
use crate::notation::square::Name;
use crate::notation::text::{is_space, split_digits};

/// A line that labels the columns.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Files {
    pub(super) count: usize,
    pub(super) order: Order,
}

/// Reads `a b c`, `ABC` or `0 1 2`. From four columns up, anything may stand beside them.
pub(super) fn files(line: &str, marks: Marks<'_>) -> Option<Files> {
    let label = |word: &str| match *word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => file(letter).map(|file| i32::from(file) + 1),
        _ => split_digits(word).0.parse().ok().filter(|_| split_digits(word).1.is_empty()),
    };
    let first = words(line).next()?.text;
    let is_numbered = first.starts_with(|c: char| c.is_ascii_digit());
    let is_alike = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) == is_numbered;
    let (labels, word_count): (Vec<_>, _) = if first.len() > 2 || label(first).is_none() {
        let run = first.split_inclusive(|_| true).take(MAX_SIDE + 1);
        (run.map(|it| label(it).filter(|_| is_alike(&it))).collect::<Option<_>>()?, 1)
    } else {
        let spaced = words(line).map(|word| word.text).take(MAX_SIDE + 1).take_while(is_alike);
        let labels: Vec<_> = spaced.map_while(label).collect();
        let count = labels.len();
        (labels, count)
    };
    // Three numbers may be the cells of a legend.
    let least = match is_numbered {
        _ if words(line).nth(word_count).is_some() => 4,
        true if marks.0.is_some() => 4,
        true => 2,
        false => 1,
    };
    let order = counting(labels.iter().copied()).filter(|_| labels.len() >= least)?;
    Some(Files { count: labels.len(), order })
}

/// Whether a line is empty, or has only strokes that cannot be a row.
pub(super) fn is_rule(line: &str, marks: Marks<'_>) -> bool {
    words(line).all(|word| is_stroke(word.text))
        && Row::read(line, marks, None).is_none_or(|row| row.marks.len() > MAX_SIDE)
}

/// A line of cells.
pub(super) struct Row<'a> {
    pub(super) rank: Option<i32>,
    pub(super) marks: Vec<Mark>,
    /// What is written beside it, such as a score.
    pub(super) remark: &'a str,
    /// Whether boxes or equal gaps show that no space is an empty square.
    pub(super) is_even: bool,
}

impl<'a> Row<'a> {
    /// Reads a row of a diagram that labels `cols` columns.
    pub(super) fn read(line: &'a str, marks: Marks<'_>, cols: Option<usize>) -> Option<Self> {
        let bare = Self::with_rank(None, line, marks, cols);
        // A legend's numbers may look like ranks.
        let is_whole =
            |row: &Self| row.rank.is_none() && cols.is_none_or(|it| it == row.marks.len());
        if bare.as_ref().is_some_and(is_whole) {
            return bare;
        }
        let labelled = split_rank(line);
        labelled.and_then(|(rank, rest)| Self::with_rank(Some(rank), rest, marks, cols)).or(bare)
    }

    fn with_rank(
        left: Option<i32>,
        text: &'a str,
        marks: Marks<'_>,
        cols: Option<usize>,
    ) -> Option<Self> {
        let (mut row, mut gaps) = (Vec::new(), Vec::new());
        let mut rest = text;
        while row.len() < cols.unwrap_or(MAX_SIDE + 1) {
            let (word, after) = split_word(rest);
            row.extend(std::iter::repeat_n(Mark::EMPTY, empty_boxes(word.gap).min(MAX_SIDE + 1)));
            rest = &rest[word.gap.len()..];
            let (run, unread) = split_run(word.text, marks);
            // Only a rank may touch the cells, and `b2` is a square.
            let is_cells = split_digits(unread).1.is_empty() && Name::split(word.text).is_none();
            if run.is_empty() || !is_cells || Some(row.len()) == cols {
                break;
            }
            if !row.is_empty() && !word.gap.contains(is_bar) {
                gaps.push(word.gap.chars().count());
            }
            gaps.extend((run.len() > 1).then_some(0));
            row.extend(run);
            rest = &text[text.len() - after.len() - unread.len()..];
        }
        let right = split_rank(rest).filter(|&(rank, _)| left.is_none_or(|left| left == rank));
        let remark = right.map_or(rest, |(_, rest)| rest).trim_start_matches(is_separator);
        let may_have_remark = left.is_some() && (right.is_some() || cols == Some(row.len()));
        let is_remark = may_have_remark && (right.is_some() || is_prose(remark));
        (!row.is_empty() && (remark.is_empty() || is_remark || row.len() > MAX_SIDE)).then(|| {
            Self {
                rank: left.or(right.map(|(rank, _)| rank)),
                marks: row,
                remark,
                is_even: gaps.array_windows().all(|[a, b]| a == b) && !text.contains("\t\t"),
            }
        })
    }
}

/// Whether a row may as well be a rule, or the space inside tall boxes.
pub(super) fn is_doubtful(line: &str) -> bool {
    words(line).all(|word| word.text.bytes().all(|byte| byte == b'-'))
}

fn split_rank(text: &str) -> Option<(i32, &str)> {
    let (digits, rest) = split_digits(text.trim_start_matches(is_separator));
    Some((digits.parse().ok().filter(|_| digits.len() <= 2)?, rest))
}

/// The marks that `word` begins with, up to one more than a row can have, and the rest.
fn split_run<'a>(mut word: &'a str, marks: Marks<'_>) -> (Vec<Mark>, &'a str) {
    let mut run = Vec::new();
    while let Some((mark, rest)) = marks.split(word) {
        run.extend((run.len() <= MAX_SIDE).then_some(mark));
        word = rest;
    }
    (run, word)
}

/// How many boxes in `gap` have only spaces in them, as `|   |` has.
fn empty_boxes(gap: &str) -> usize {
    let boxes = gap.trim_matches(|c| !is_bar(c)).split(is_bar);
    boxes.filter(|inside| !inside.is_empty() && inside.chars().all(is_space)).count()
}

/// Whether a line has a word with two letters that are no marks.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|&c| Mark::of(c).is_none()).nth(1).is_some();
    line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Whether a line that could not be read as a row was probably meant for one.
pub(super) fn resembles_row(line: &str) -> bool {
    const LEAST_CELLS: usize = 4;
    let body = line.trim_start_matches(|c: char| is_separator(c) || c.is_ascii_digit());
    let symbols = body.chars().filter(|&c| !is_separator(c));
    let is_mark = |&c: &char| Mark::of(c).is_some();
    if is_prose(line) {
        let is_banner = symbols.clone().next() == symbols.clone().next_back();
        return !is_banner && symbols.take_while(is_mark).nth(LEAST_CELLS - 1).is_some();
    }
    let cells = symbols.clone().filter(is_mark).count();
    cells >= LEAST_CELLS - 1 && 3 * cells > 2 * symbols.count()
}
