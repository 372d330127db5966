//! One turn of a Reversi game: a square or a pass.

use super::square::{Name, Written};
use super::text::{is_space, narrow};

/// What a Reversi player does in a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    Place(Written),
    Pass,
}

impl Turn {
    /// Reads one word of a list: a square's name or a pass, perhaps signed or marked, or `-`.
    pub(crate) fn from_word(text: &str) -> Option<Self> {
        let text = narrow(text.trim_matches(is_space));
        let unsigned = || Self::split(text.strip_prefix(['+', '-'])?);
        match Self::split(&text).or_else(unsigned) {
            Some((turn, marks)) => marks.trim_start_matches(['!', '?']).is_empty().then_some(turn),
            None => (text == "-").then_some(Self::Pass),
        }
    }

    /// Reads the turn that `text` begins with, and returns the rest too.
    #[inline]
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        if let Some((name, rest)) = Name::split(text) {
            return Some((Self::Place(Written::Named(name)), rest));
        }
        if !text.starts_with(['p', 'P', '-']) {
            return None;
        }
        ["pass", "pa", "ps", "--"].into_iter().find_map(|pass| {
            let (word, rest) = text.split_at_checked(pass.len())?;
            (word.eq_ignore_ascii_case(pass) && !rest.starts_with('>'))
                .then_some((Self::Pass, rest))
        })
    }
}
