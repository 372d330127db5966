//! Choosing the block that holds the answer.
//!
//! A *block* is a run of lines of one shape, or one group of brackets. The highest in rank is taken.
//! Any other that could be the answer must agree with it, or the text is refused. The choice never
//! depends on whether the answer is right.

use std::ops::RangeInclusive;

use super::error::{ErrorKind, ParseError};
use super::lexer::is_any;

pub(super) struct Block<T> {
    /// The first and last line that hold its cells, squares or labels.
    pub(super) lines: RangeInclusive<u32>,
    /// How many steps, squares or moves it has, even if they cannot all be read.
    pub(super) count: usize,
    pub(super) content: Result<T, ParseError>,
}

impl<T> Block<T> {
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Block<U> {
        Block { lines: self.lines, count: self.count, content: self.content.map(convert) }
    }

    /// Whether this is too large a part of the text to be chatter beside `chosen`.
    pub(super) fn is_over_half_of(&self, chosen: &Self) -> bool {
        2 * self.count > chosen.count
    }

    /// The lines on which this and `other` begin, the earlier first.
    pub(super) fn first_lines(&self, other: &Self) -> [u32; 2] {
        let [one, other] = [*self.lines.start(), *other.lines.start()];
        [one.min(other), one.max(other)]
    }

    /// The error for a text in which this and `other` are two different `things`.
    pub(super) fn differs_from(&self, other: &Self, things: &'static str) -> ErrorKind {
        match self.first_lines(other) {
            [first, second] if first == second => ErrorKind::SeveralOnLine { things, line: first },
            [first, second] => ErrorKind::Several { things, first, second },
        }
    }
}

/// The block of the highest `rank`, the first of them on a tie. `conflict(other, chosen)` gives an
/// error if `other` may be a second answer, or a part of the chosen one.
///
/// `find` hands over each block. It runs twice, so that a text of millions need not be held.
pub(super) fn choose<T, K: Ord>(
    find: impl Fn(&mut dyn FnMut(Block<T>)),
    rank: impl Fn(&Block<T>) -> K,
    conflict: impl Fn(&Block<T>, &Block<T>) -> Option<ErrorKind>,
) -> Result<Option<Block<T>>, ParseError> {
    let mut best: Option<(K, usize, Block<T>)> = None;
    let mut count = 0;
    find(&mut |block| {
        let rank = rank(&block);
        if best.as_ref().is_none_or(|(highest, ..)| rank > *highest) {
            best = Some((rank, count, block));
        }
        count += 1;
    });
    let Some((_, place, chosen)) = best else { return Ok(None) };
    let mut error = None;
    if count > 1 && chosen.content.is_ok() {
        let mut places = 0..;
        find(&mut |other| {
            if places.next() != Some(place) && error.is_none() {
                // A rival that cannot be read has a more exact error of its own.
                error =
                    conflict(&other, &chosen).map(|it| other.content.err().unwrap_or(it.into()));
            }
        });
    }
    error.map_or(Ok(Some(chosen)), Err)
}

/// A digest of some words. Lines have one shape if they have the same words, in any case.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Shape(u32);

impl Shape {
    pub(super) const WORDLESS: Self = Self(0);
    /// A text may have this many shapes of lines that hold squares.
    pub(super) const LIMIT: usize = 10_000;
    pub(super) const TOO_MANY: ErrorKind =
        ErrorKind::TooMany { things: "differently worded lines with squares", limit: Self::LIMIT };

    /// This shape with `word` after its others. Digits do not count.
    #[must_use]
    pub(super) fn with(self, word: &str) -> Self {
        let letters = word.bytes().filter(|byte| !byte.is_ascii_digit());
        Self(letters.fold(self.0, |hash, byte| {
            (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
        }))
    }

    /// This shape with the words of `later` after its own.
    #[must_use]
    pub(super) fn and(self, later: Self) -> Self {
        if later == Self::WORDLESS { self } else { Self(self.0.rotate_left(5) ^ later.0) }
    }
}

/// Whether two words head the moves that could be played, which are not those that were.
pub(super) fn offers_moves(first: &str, second: &str) -> bool {
    is_any(second, &["moves", "move"])
        && is_any(first, &["valid", "legal", "possible", "available"])
}
