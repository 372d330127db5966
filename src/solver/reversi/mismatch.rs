//! How a board that a program shows differs from the one that the rules give.

use super::Color;
use crate::solver::{Namer, Square};

/// A square that does not hold what it should.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mismatch {
    /// Where it is.
    pub square: Square,
    /// What it held on the last board that was right.
    pub before: Option<Color>,
    /// What it should hold.
    pub expected: Option<Color>,
    /// What it holds.
    pub shown: Option<Color>,
}

impl Mismatch {
    fn heading(&self) -> &'static str {
        match (self.before, self.expected, self.shown) {
            (_, _, None) => "Missing",
            (_, None, _) => "Never played",
            (None, ..) => "Of the wrong colour",
            (before, _, shown) if before == shown => "Not flipped",
            _ => "Wrongly flipped",
        }
    }
}

/// Says what the first square should hold, and then lists them all by what went wrong.
pub(super) fn explain(mismatches: &[Mismatch], name: Namer<'_>) -> String {
    let Some(first) = mismatches.first() else { return String::new() };
    let content = first.expected.map_or("empty".into(), |color| color.to_string());
    let mut text = format!("{} should be {content}.", name(first.square.into()));
    let mut rest = mismatches.to_vec();
    while let Some(heading) = rest.first().map(Mismatch::heading) {
        let alike = rest.extract_if(.., |it| it.heading() == heading);
        let names = Vec::from_iter(alike.map(|it| name(it.square.into())));
        text += &format!(" {heading}: {}.", names.join(", "));
    }
    text
}
