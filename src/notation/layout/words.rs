//! Splitting a line into words, and what the gaps between them say.

use crate::notation::text::is_space;

pub(in crate::notation) const OPENERS: [char; 3] = ['[', '(', '{'];
pub(in crate::notation) const CLOSERS: [char; 3] = [']', ')', '}'];

/// A run of marks between separators.
#[derive(Clone, Copy)]
pub(in crate::notation) struct Word<'a> {
    /// The separators before it.
    pub(in crate::notation) gap: &'a str,
    pub(in crate::notation) text: &'a str,
}

pub(in crate::notation) fn words(mut line: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    std::iter::from_fn(move || {
        let word;
        (word, line) = split_word(line);
        (!word.text.is_empty()).then_some(word)
    })
}

/// The first word of `line`, whose text is empty if there is none, and the rest.
#[inline]
pub(in crate::notation) fn split_word(line: &str) -> (Word<'_>, &str) {
    let (gap, rest) = line.split_at(line.find(|c| !is_separator(c)).unwrap_or(line.len()));
    let (text, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
    (Word { gap, text }, rest)
}

/// The separators before a line's first word and after its last. Without words, all are before.
pub(in crate::notation) fn margins(line: &str) -> [&str; 2] {
    let rest = line.trim_start_matches(is_separator);
    [&line[..line.len() - rest.len()], &rest[rest.trim_end_matches(is_separator).len()..]]
}

#[inline]
pub(in crate::notation) fn is_separator(c: char) -> bool {
    match c {
        '0'..='9' => false,
        ' ' | ',' | ';' | ':' | '|' | '"' | '\u{2500}'..='\u{257f}' => true,
        _ => is_space(c) || OPENERS.contains(&c) || CLOSERS.contains(&c),
    }
}

pub(in crate::notation) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Whether `word` could be a piece of a rule, such as `--` or `+===+`.
pub(in crate::notation) fn is_stroke(word: &str) -> bool {
    // Fewer stars or hashes may be the mark for a cell.
    let is_banner = word.len() > 4 && word.bytes().all(|byte| matches!(byte, b'*' | b'#'));
    is_banner || word.chars().all(|c| "-=+_~`–—".contains(c))
}

/// Whether a gap has room for a cell of its own, as `,,` and `|  |` do. Tabs may only be indentation,
/// so the caller says whether they count.
pub(in crate::notation) fn holds_empty_cell(gap: &str, tabs_count: bool) -> bool {
    let twice = |separator| gap.matches(separator).nth(1).is_some();
    let between_bars = gap.trim_matches(|c| !is_bar(c));
    twice(',') || twice(';') || (tabs_count && twice('\t')) || between_bars.contains(is_space)
}

/// What brackets have done since the last cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::notation) enum Brackets {
    #[default]
    Untouched,
    Closed,
    /// One list has ended and another begun, as in `], [`.
    Reopened,
}

impl Brackets {
    pub(in crate::notation) fn after(self, gap: &str) -> Self {
        gap.chars().fold(self, |state, c| match state {
            Self::Untouched if CLOSERS.contains(&c) => Self::Closed,
            Self::Closed if OPENERS.contains(&c) => Self::Reopened,
            _ => state,
        })
    }
}
