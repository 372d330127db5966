//! Numbers, flags, keywords and text.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::{Deserialize, Deserializer};

use super::schema::schema;
use super::value::{Atom, FromJson, deserialize, invalid};
use crate::notation::{Excerpt, MAX_NUMBER};
use crate::questions::limits::LABEL_LENGTH;
use crate::solver::Seed;

deserialize!(WholeNumber, Flag, SeedInput, Text);
deserialize!([T: Keywords] Keyword<T>);

/// A whole number, written `4`, `4.0` or `"4"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WholeNumber(pub(crate) i64);

impl WholeNumber {
    /// The number as a count. One that is negative or too large for `T` becomes 0, which every
    /// caller refuses with the range that it takes.
    pub(crate) fn or_zero<T: TryFrom<i64> + Default>(self) -> T {
        self.0.try_into().unwrap_or_default()
    }
}

schema!(WholeNumber, |_| {
    "type": "integer", "format": "int64", "minimum": -MAX_NUMBER, "maximum": MAX_NUMBER,
});

impl FromJson for WholeNumber {
    const EXPECTED: &str = "a whole number, within ±(2⁵³ − 1)";

    #[inline]
    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        atom.whole_number().map(Self)
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy)]
pub(crate) struct Between<const MIN: u32, const MAX: u32>(pub(crate) u32);

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Between<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let WholeNumber(number) = Deserialize::deserialize(json)?;
        let within = u32::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        within.map(Self).ok_or_else(|| match MAX - MIN {
            1 => invalid(format!("Found {number}; expected {MIN} or {MAX}.")),
            _ => invalid(format!("Found {number}; expected a number from {MIN} to {MAX}.")),
        })
    }
}

schema!(impl[const MIN: u32, const MAX: u32] Between<MIN, MAX>, |_| {
    "type": "integer", "format": "int64", "minimum": MIN, "maximum": MAX,
});

/// `true` or `false`.
#[derive(Clone, Copy)]
pub(crate) struct Flag(pub(crate) bool);

impl Flag {
    pub(crate) fn is_set(flag: Option<Self>) -> bool {
        flag.is_some_and(|Self(value)| value)
    }
}

schema!(Flag, |_| { "type": "boolean" });

impl FromJson for Flag {
    const EXPECTED: &str = "true or false, without quotes";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let Atom::Bool(value) = atom else { return None };
        Some(Self(value))
    }
}

/// A type whose values are written as words.
pub(crate) trait Keywords: Copy + 'static {
    const WORDS: &[(&str, Self)];
    /// The words, as a message lists them.
    const EXPECTED: &str;
}

/// One of the words of `T`, in any case.
#[derive(Clone, Copy)]
pub(crate) struct Keyword<T>(pub(crate) T);

impl<T: Keywords> FromJson for Keyword<T> {
    const EXPECTED: &str = T::EXPECTED;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        T::WORDS.iter().find(|(word, _)| atom.is_word(word)).map(|&(_, value)| Self(value))
    }
}

schema!(impl[T: Keywords] Keyword<T>, |_| {
    "type": "string", "enum": Vec::from_iter(T::WORDS.iter().map(|it| it.0)),
});

pub(crate) struct SeedInput(pub(crate) Seed);

schema!(SeedInput as "Seed", |generator| {
    "description": "A whole number, or any text such as today's date. A number is the same seed as \
        its digits.",
    "anyOf": [{ "type": "string", "maxLength": LABEL_LENGTH }, generator.subschema_for::<WholeNumber>()],
});

impl FromJson for SeedInput {
    const EXPECTED: &str = "a whole number, or a string of up to 128 characters";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        match atom {
            Atom::Text(text) => is_label(text).then(|| Self(text.into())),
            number => number.whole_number().map(|number| Self(number.into())),
        }
    }
}

/// Whatever was pasted.
pub(crate) struct Text(String);

impl Text {
    pub(crate) fn excerpt(&self) -> Excerpt<'_> {
        self.0.as_str().into()
    }
}

schema!(Text, |_| { "type": "string" });

impl FromJson for Text {
    const EXPECTED: &str = "one string";

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        if let Atom::Text(text) = atom { Some(Self(text.into())) } else { None }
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

/// Whether `text` is short enough for a `seed` or an `id`.
pub(super) fn is_label(text: &str) -> bool {
    text.chars().nth(LABEL_LENGTH).is_none()
}
