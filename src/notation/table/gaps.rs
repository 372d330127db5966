//! What the gaps between a row's cells say about it.

use crate::notation::error::{ParseError, invalid};
use crate::notation::layout::words::{Brackets, holds_empty_cell, is_bar, margins, words};

#[derive(Clone, Copy, Default)]
pub(super) struct Gaps {
    /// Whether the first cell is parted from the rest by more than they are from each other.
    pub(super) set_off_first: bool,
    /// Whether a bar touches a cell, as it does in `|--|--|`.
    pub(super) touch_bar: bool,
    /// Whether there is room for a cell before the first or after the last.
    pub(super) leave_margin: bool,
}

impl Gaps {
    /// Refuses a line with an empty cell in it, or with several rows.
    pub(super) fn of(line: &str) -> Result<Self, ParseError> {
        // Spaces say nothing, and most rows have no other gaps.
        if line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ')) {
            return Ok(Self::default());
        }
        let touches_bar = |gap: &str| gap.ends_with(|c| is_bar(c) || c == ':');
        let margins = margins(line);
        let inner = words(line).skip(1).map(|word| word.gap);
        let (mut count, mut row_breaks) = (0, 0);
        let (mut touch_bar, mut are_tabs) = (touches_bar(margins[0]), true);
        for gap in inner.clone() {
            if gap.len() > 1 && holds_empty_cell(gap, true) {
                return Err(empty_cell());
            }
            let reopens = Brackets::default().after(gap) == Brackets::Reopened;
            count += 1;
            row_breaks += usize::from(reopens || gap.contains(';'));
            touch_bar |= touches_bar(gap);
            are_tabs &= gap.contains('\t');
        }
        if (1..count).contains(&row_breaks) {
            return Err(invalid!(
                "Found several rows on one line; write one row a line, or put the rows in brackets."
            ));
        }
        let mut set_off = inner.map(|gap| gap.contains(|c| is_bar(c) || matches!(c, ':' | ']')));
        Ok(Self {
            set_off_first: set_off.next() == Some(true) && set_off.next() != Some(true),
            touch_bar,
            leave_margin: margins.iter().any(|margin| holds_empty_cell(margin, are_tabs)),
        })
    }
}

pub(super) fn empty_cell() -> ParseError {
    invalid!("A cell is empty; write \".\" for a blank.")
}
