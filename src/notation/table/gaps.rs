//! What lies between a table's cells, and what that says about them.

use crate::notation::is_space;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub(super) fn is_separator(c: char) -> bool {
    match c {
        '0'..='9' => false,
        ',' | ';' | ':' | '|' | '"' | '\u{2500}'..='\u{257f}' => true,
        _ => is_space(c) || OPENERS.contains(&c) || CLOSERS.contains(&c),
    }
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Whether a gap has room for a cell of its own, as `,,` and `|  |` do. Tabs may only be indentation,
/// so the caller says whether they count.
pub(super) fn holds_empty_cell(gap: &str, tabs_count: bool) -> bool {
    let twice = |separator| gap.matches(separator).nth(1).is_some();
    let between_bars = gap.trim_matches(|c| !is_bar(c));
    twice(',') || twice(';') || (tabs_count && twice('\t')) || between_bars.contains(is_space)
}

/// What brackets have done since the last cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Brackets {
    #[default]
    Untouched,
    Closed,
    /// One list has ended and another begun, as in `], [`.
    Reopened,
}

impl Brackets {
    pub(super) fn after(self, gap: &str) -> Self {
        gap.chars().fold(self, |state, c| match state {
            Self::Untouched if CLOSERS.contains(&c) => Self::Closed,
            Self::Closed if OPENERS.contains(&c) => Self::Reopened,
            _ => state,
        })
    }
}
