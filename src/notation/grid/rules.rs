//! Telling a rule from a row of blanks, where a line has nothing but dashes or empty boxes.
//!
//! Such a line is a row if it is as wide as the others, and is spelt and spaced like their blanks.

use std::borrow::Cow;

use super::Alphabet;
use super::row::{Parting, Row};
use crate::notation::lexer::is_bar;
use crate::notation::{ErrorKind, ParseError};

/// Turns into rules the doubtful rows that are not as wide as a sure row before or after them. One
/// that is off by one may be a row that has been damaged, and stays, unless it is the space inside tall
/// boxes, which lacks only the rank.
pub(super) fn drop_other_widths(rows: &mut Vec<Row<'_>>, last_parting: &mut Parting) {
    if !rows.iter().any(|row| row.is_doubtful) {
        return;
    }
    let sure = rows.iter().rev().filter(|row| !row.is_doubtful);
    let mut upcoming = Vec::from_iter(sure.map(|row| (row.width, row.has_rank)));
    let mut previous = None;
    let mut dropped = Parting::default();
    rows.retain_mut(|row| {
        if !row.is_doubtful {
            previous = upcoming.pop();
        }
        let mut widths = previous.into_iter().chain(upcoming.last().copied()).peekable();
        let is_space = row.is_doubtful && row.line.words().next().is_none();
        let stays = widths.peek().is_none()
            || widths
                .any(|(width, has_rank)| width.abs_diff(row.width) <= 1 && !(has_rank && is_space));
        row.parting = row.parting + std::mem::take(&mut dropped);
        if !stays {
            dropped = row.parting + Parting::RULE;
        }
        stays
    });
    *last_parting = *last_parting + dropped;
}

/// How a row writes its blanks.
#[derive(Clone, Copy, Default)]
struct Spelling {
    /// A bit for each of [`STROKES`] that it has.
    strokes: u8,
    has_other_blank: bool,
    /// Whether a cell touches a bar, as in `|--|--|`.
    is_tight: bool,
}

const STROKES: [&str; 6] = ["", "-", "--", "_", "__", "*"];
const EMPTY_BOX: u8 = 1;

impl Spelling {
    fn of<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>, alphabet: &dyn Alphabet) -> Self {
        let mut spelling = Self::default();
        for row in rows {
            row.each_entry(alphabet, |_, entry| {
                match STROKES.iter().position(|&stroke| stroke == entry.text) {
                    Some(index) => spelling.strokes |= 1 << index,
                    None => spelling.has_other_blank |= entry.cell == Some(super::BLANK),
                }
                spelling.is_tight |=
                    !entry.text.is_empty() && entry.gap.ends_with(|c| is_bar(c) || c == ':');
            });
        }
        spelling
    }
}

/// The `rows` of one table without its rules. `header` is the number of a line of labels above it.
pub(super) fn strip<'a, 'b>(
    rows: &'b [Row<'a>],
    header: Option<u32>,
    alphabet: &dyn Alphabet,
) -> Result<Cow<'b, [Row<'a>]>, ParseError> {
    let sure = || rows.iter().filter(|row| !row.is_doubtful);
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(rows.into()) };
    if [0, rows.len()].contains(&sure().count()) {
        return Ok(rows.into());
    }
    let usual = Spelling::of(sure(), alphabet);
    let has_blanks = usual.strokes != 0 || usual.has_other_blank;
    let is_striped =
        rows.len() > 4 && rows.array_windows().all(|[a, b]| a.is_doubtful != b.is_doubtful);
    let is_framed = first.is_doubtful && last.is_doubtful;
    let is_square = |height| alphabet.is_drawn() && height == first.width;
    let is_square_without = is_square(sure().count());
    // Whether a line of strokes is a row, or `None` if that cannot be told.
    let is_row = |row: &Row<'a>| {
        let own = Spelling::of([row], alphabet);
        let is_under_header = row.line.text.contains('|') && header == Some(row.line.number - 1);
        if is_under_header && own.strokes != EMPTY_BOX {
            return Some(false);
        }
        let is_like_blanks = own.strokes & usual.strokes != 0 && (usual.is_tight || !own.is_tight);
        match is_like_blanks {
            true if is_striped && own.is_tight => None,
            // The space inside tall boxes looks like a row of empty ones.
            true if own.strokes == EMPTY_BOX && alphabet.is_drawn() => {
                is_square(rows.len()).then_some(true)
            }
            true if is_framed && is_square(rows.len() - 2) && first.width > 5 => None,
            true => Some(true),
            false if own.is_tight || is_square_without => Some(false),
            false if alphabet.is_drawn() => (!has_blanks).then_some(true),
            false => (is_framed || is_striped).then_some(false),
        }
    };
    let mut kept = Vec::new();
    for row in rows {
        if !row.is_doubtful || is_row(row).ok_or(ErrorKind::RuleOrRow.on(row.line.number))? {
            kept.push(*row);
        }
    }
    Ok(kept.into())
}
