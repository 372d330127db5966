//! Numbers, flags, keywords and text.

use std::borrow::Cow;
use std::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Deserialize, Deserializer};

use super::schema::schema;
use crate::api::json::{Read, Reader, deserialize_with, raise};
use crate::api::limits::{SEED_LENGTH, WHOLE_NUMBER};
use crate::notation::{ParseError, invalid, quote};
use crate::solver::Seed;

/// A whole number, written `4`, `4.0` or `"4"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LenientInt(pub(crate) i64);

impl LenientInt {
    /// The number as a count. One that is negative, or too large for `T`, is as impossible as 0.
    pub(crate) fn or_zero<T: TryFrom<i64> + Default>(self) -> T {
        self.0.try_into().unwrap_or_default()
    }
}

deserialize_with!(LenientInt, LenientIntReader);
schema!(LenientInt, |_| {
    "type": "integer", "format": "int64", "minimum": -WHOLE_NUMBER, "maximum": WHOLE_NUMBER,
});

pub(super) struct LenientIntReader;

impl Reader<'_> for LenientIntReader {
    type Value = LenientInt;
    const EXPECTED: &'static str = "a whole number within ±9007199254740991";

    #[inline]
    fn integer(self, value: i64) -> Result<LenientInt, ParseError> {
        let is_exact = (-WHOLE_NUMBER..=WHOLE_NUMBER).contains(&value);
        if is_exact { Ok(LenientInt(value)) } else { Err(Self::unexpected(value)) }
    }

    fn float(self, value: f64) -> Result<LenientInt, ParseError> {
        let is_exact = value.fract() == 0.0 && value.abs() <= WHOLE_NUMBER as f64;
        if is_exact {
            Ok(LenientInt(value as i64))
        } else {
            Err(Self::unexpected(format_args!("{value:?}")))
        }
    }

    fn text(self, text: &str) -> Result<LenientInt, ParseError> {
        // Not "1.000", which is a thousand in much of the world.
        let digits = [".0", ".00"].into_iter().find_map(|zeros| text.trim().strip_suffix(zeros));
        self.integer(
            digits.unwrap_or(text.trim()).parse().map_err(|_| Self::unexpected(quote(text)))?,
        )
    }
}

/// A whole number from `MIN` to `MAX`.
#[derive(Clone, Copy)]
pub(crate) struct Between<const MIN: u32, const MAX: u32>(pub(crate) u32);

impl<'de, const MIN: u32, const MAX: u32> Deserialize<'de> for Between<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let LenientInt(number) = Deserialize::deserialize(json)?;
        let within = u32::try_from(number).ok().filter(|number| (MIN..=MAX).contains(number));
        within.map(Self).ok_or_else(|| match MAX - MIN {
            1 => raise(invalid!("Found {number}; expected {MIN} or {MAX}.")),
            _ => raise(invalid!("Found {number}; expected a number from {MIN} to {MAX}.")),
        })
    }
}

impl<const MIN: u32, const MAX: u32> JsonSchema for Between<MIN, MAX> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Between{MIN}And{MAX}").into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "format": "int64", "minimum": MIN, "maximum": MAX })
    }
}

/// `true` or `false`.
#[derive(Clone, Copy)]
pub(crate) struct Flag(pub(super) bool);

impl Flag {
    pub(crate) fn is_set(flag: Option<Self>) -> bool {
        flag.is_some_and(|Self(value)| value)
    }
}

deserialize_with!(Flag, FlagReader);
schema!(Flag, |_| { "type": "boolean" });

struct FlagReader;

impl Reader<'_> for FlagReader {
    type Value = Flag;
    const EXPECTED: &'static str = "true or false, without quotes";

    fn boolean(self, value: bool) -> Result<Flag, ParseError> {
        Ok(Flag(value))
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

impl<'de, T: Keywords> Deserialize<'de> for Keyword<T> {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Read(KeywordReader(PhantomData)))
    }
}

impl<T: Keywords> JsonSchema for Keyword<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::EXPECTED.into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": Vec::from_iter(T::WORDS.iter().map(|it| it.0)) })
    }
}

struct KeywordReader<T>(PhantomData<T>);

impl<T: Keywords> Reader<'_> for KeywordReader<T> {
    type Value = Keyword<T>;
    const EXPECTED: &'static str = T::EXPECTED;

    fn text(self, text: &str) -> Result<Keyword<T>, ParseError> {
        let found = T::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, value)| Keyword(value)).ok_or_else(|| Self::unexpected(quote(text)))
    }
}

/// Whatever was pasted.
pub(crate) struct Text(pub(crate) String);

deserialize_with!(Text, TextReader);
schema!(Text, |_| { "type": "string" });

struct TextReader;

impl Reader<'_> for TextReader {
    type Value = Text;
    const EXPECTED: &'static str = "one string";

    fn text(self, text: &str) -> Result<Text, ParseError> {
        Ok(Text(text.into()))
    }
}

pub(crate) struct SeedInput(pub(crate) Seed);

deserialize_with!(SeedInput, SeedReader);
schema!(SeedInput as "Seed", |generator| {
    "description": "A whole number, or any text such as today's date. A number is the same seed as \
        its digits.",
    "anyOf": [{ "type": "string", "maxLength": SEED_LENGTH }, generator.subschema_for::<LenientInt>()],
});

struct SeedReader;

impl Reader<'_> for SeedReader {
    type Value = SeedInput;
    const EXPECTED: &'static str = "a whole number, or a string of up to 128 characters";

    fn integer(self, value: i64) -> Result<SeedInput, ParseError> {
        LenientIntReader.integer(value).map(|LenientInt(number)| SeedInput(number.into()))
    }

    fn float(self, value: f64) -> Result<SeedInput, ParseError> {
        LenientIntReader.float(value).and_then(|LenientInt(number)| self.integer(number))
    }

    fn text(self, text: &str) -> Result<SeedInput, ParseError> {
        match text.chars().nth(SEED_LENGTH) {
            Some(_) => Err(Self::unexpected("a string that is too long")),
            None => Ok(SeedInput(text.into())),
        }
    }
}
