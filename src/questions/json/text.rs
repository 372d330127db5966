//! Pasted text, and which of its lines were read.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::schema::schema;
use super::value::{Atom, FromJson, deserialize};
use crate::notation::Excerpt;

/// Whatever was pasted, or one item of a file.
pub(crate) struct Text {
    text: String,
    /// The number of its first line.
    line: u32,
}

deserialize!(Text);
schema!(Text, |_| { "type": "string" });

impl Text {
    pub(crate) fn excerpt(&self) -> Excerpt<'_> {
        Excerpt { text: &self.text, line: self.line }
    }
}

impl From<Excerpt<'_>> for Text {
    fn from(Excerpt { text, line }: Excerpt<'_>) -> Self {
        Self { text: text.into(), line }
    }
}

impl FromJson for Text {
    const EXPECTED: &str = "one string";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let Atom::Text(text) = atom else { return None };
        Some(Excerpt::from(text).into())
    }
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct TextLines([u32; 2]);

schema!(TextLines as "TextLines", |_| {
    "description": "A first and a last line, counted from 1.",
    "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2,
});

impl From<RangeInclusive<u32>> for TextLines {
    fn from(lines: RangeInclusive<u32>) -> Self {
        Self([*lines.start(), *lines.end()])
    }
}
