//! Spaces that stand for empty squares, in a diagram whose labels or frame fix its columns.
//!
//! Each such space is replaced by [`SPACE`], and the diagram is then read like any other.

use super::marks::{Discs, SPACE};
use crate::notation::grid::{Alphabet, Header, is_stroke};
use crate::notation::lexer::is_bar;
use crate::notation::text::{Line, Lines, after, offset};
use crate::notation::{BLANK, MAX_SIDE};

/// No line of a diagram is longer, in bytes.
const LONGEST_LINE: usize = 500;

/// The text of `lines` with such spaces marked, if it has any.
pub(super) fn mark(mut lines: Lines<'_>, discs: Discs<'_>) -> Option<String> {
    let mut uncopied = lines.rest;
    let mut marked = String::new();
    loop {
        let from_here = lines;
        let Some(line) = lines.next() else { break };
        let is_short = line.raw.len() <= LONGEST_LINE;
        let layout = is_short.then(|| {
            labelled(line, discs)
                .map(|it| (it, lines))
                .or_else(|| Some((framed(from_here)?, from_here)))
        });
        let Some((columns, below)) = layout.flatten() else { continue };
        let is_rule = |line: &Line<'_>| {
            line.words().all(is_stroke)
                && (line.raw.matches(is_bar).count() < 2 || line.raw.contains('-'))
        };
        let rows = below.take(2 * MAX_SIDE + 1).filter(|line| !is_rule(line)).take(columns.len());
        let rows =
            Vec::from_iter(rows.map_while(|line| Some((line, Row::of(line, &columns, discs)?))));
        // A single short row among others with their own blanks has been damaged.
        let least = if rows.iter().any(|(_, row)| row.has_blank) { 2 } else { 1 };
        if rows.len() > 2 && rows.iter().filter(|(_, row)| row.has_space).count() >= least {
            for (line, row) in rows {
                marked.extend([&uncopied[..offset(uncopied, line.raw)], &row.text]);
                uncopied = after(uncopied, line.raw);
                while lines.number <= line.number && lines.next().is_some() {}
            }
        }
    }
    (!marked.is_empty()).then(|| marked + uncopied)
}

/// The columns of the labels in `line`, in characters.
fn labelled(line: Line<'_>, discs: Discs<'_>) -> Option<Vec<usize>> {
    let (_, labels) = Header::with_labels(line, MAX_SIDE).filter(|(header, _)| header.count > 2)?;
    // A legend's numbers may happen to count, as in `0 1 2`.
    labels.iter().find(|label| discs.alone(label).is_none())?;
    Some(
        labels
            .into_iter()
            .map(|label| line.raw[..offset(line.raw, label) + label.len()].chars().count() - 1)
            .collect(),
    )
}

/// The columns of a square board whose rows, from the first of `lines` on, stand between two bars.
fn framed(lines: Lines<'_>) -> Option<Vec<usize>> {
    let bars = |line: Line<'_>| {
        let mut bars = line.raw.chars().take(LONGEST_LINE).enumerate().filter(|&(_, c)| is_bar(c));
        let [left, right] = [bars.next()?.0, bars.next()?.0];
        bars.next().is_none().then_some(left + 1..right)
    };
    let inside = bars(lines.clone().next()?)?;
    let rows = lines.take(MAX_SIDE + 1).take_while(|&line| bars(line).as_ref() == Some(&inside));
    let side = rows.clone().count();
    let pitch = Some((inside.len() + 1) / side.max(1)).filter(|&pitch| pitch > 0 && side > 3)?;
    let first_mark = |line: Line<'_>| {
        line.raw.chars().take(inside.end).skip(inside.start).position(|c| c != ' ')
    };
    let start = inside.start + rows.filter_map(first_mark).next()? % pitch;
    Some(Vec::from_iter((start..inside.end).step_by(pitch))).filter(|columns| columns.len() == side)
}

struct Row {
    text: String,
    has_space: bool,
    has_blank: bool,
}

impl Row {
    /// `line` as a row, if it has a rank or a bar before the `columns` and marks nowhere between them.
    fn of(line: Line<'_>, columns: &[usize], discs: Discs<'_>) -> Option<Self> {
        let (&first, &last) =
            (columns.first()?, columns.last().filter(|_| line.raw.len() <= LONGEST_LINE)?);
        let mut chars = Vec::from_iter(line.raw.chars());
        chars.resize(chars.len().max(last + 1), ' ');
        let margin = String::from_iter(&chars[..first]);
        let margin = margin.trim_start_matches(|c| c == ' ' || line.prefix().contains(c));
        let is_margin = !margin.is_empty()
            && margin.chars().all(|c| c.is_ascii_digit() || is_bar(c) || " :".contains(c));
        let mut row = Self { text: String::new(), has_space: false, has_blank: false };
        for (column, symbol) in chars.iter_mut().enumerate().take(last + 1).skip(first) {
            match (*symbol, columns.contains(&column)) {
                (' ', true) => {
                    *symbol = SPACE;
                    row.has_space = true;
                }
                (mark, true) => {
                    row.has_blank |= discs.split(mark.encode_utf8(&mut [0; 4]))?.0 == BLANK
                }
                (other, false) if other != ' ' && !is_bar(other) => return None,
                _ => {}
            }
        }
        // Boxes show their own empty squares.
        let is_boxed = line.raw.matches(is_bar).count() > columns.len();
        (is_margin && !is_boxed).then(|| Self { text: String::from_iter(chars), ..row })
    }
}
