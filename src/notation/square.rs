//! Square names such as `f5`.

use super::is_space;
use crate::solver::Point;

/// Which row has rank 1.
#[derive(Clone, Copy)]
pub(crate) enum Ranks {
    /// The top one, as Reversi players write it.
    FromTop,
    /// The bottom one of this many, as chess players do.
    FromBottom(usize),
}

/// A square's name, which means nothing until the board is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Name {
    pub(crate) rank: u32,
    /// 0 for `a`.
    pub(crate) file: u32,
}

impl Name {
    /// Reads the name that `text` begins with, and returns the rest too.
    #[inline(always)]
    pub(super) fn split(text: &str) -> Option<(Self, &str)> {
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
        let (digits, rest) = split_digits(&text[1..]);
        let rank = match digits.as_bytes() {
            &[digit] => (digit - b'0').into(),
            _ => digits.parse().ok()?,
        };
        Some((Self { rank, file: (letter.to_ascii_lowercase() - b'a').into() }, rest))
    }

    pub(crate) fn resolve(self, ranks: Ranks) -> Point {
        let row = match ranks {
            Ranks::FromTop => i64::from(self.rank) - 1,
            Ranks::FromBottom(rows) => rows as i64 - i64::from(self.rank),
        };
        Point::new(row, self.file.into())
    }
}

/// A square as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Written {
    At(Point),
    Named(Name),
}

impl Written {
    /// Reads a name, in any case and with any spaces around it.
    pub(crate) fn from_name(text: &str) -> Option<Self> {
        let (name, rest) = Name::split(text.trim_matches(is_space))?;
        rest.is_empty().then_some(Self::Named(name))
    }

    pub(crate) fn resolve(self, ranks: Ranks) -> Point {
        match self {
            Self::At(point) => point,
            Self::Named(name) => name.resolve(ranks),
        }
    }
}

/// The digits that `text` begins with, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::notation::seeded(500))]

        #[test]
        fn names_round_trip(row in 0..40_i64, col in 0..26_u8, base in prop::sample::select(b"aA")) {
            let read = |rank| Written::from_name(&format!(" {}{rank}\r\n", char::from(base + col)));
            let point = Point::new(row, col.into());
            prop_assert_eq!(read(row + 1).unwrap().resolve(Ranks::FromTop), point);
            prop_assert_eq!(read(40 - row).unwrap().resolve(Ranks::FromBottom(40)), point);
        }

        #[test]
        fn only_a_letter_and_digits_make_a_name(text in "[a-cé0-2+ -]{0,4}|\\PC{0,12}") {
            let mut marks = text.trim().chars();
            let is_name = marks.next().is_some_and(|mark| mark.is_ascii_alphabetic())
                && !marks.as_str().is_empty()
                && marks.all(|mark| mark.is_ascii_digit());
            prop_assert_eq!(Written::from_name(&text).is_some(), is_name);
        }
    }
}
