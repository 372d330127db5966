//! Visitors for values that have several spellings, with errors written for people.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::notation::{ParseError, invalid, quote};

/// A serde visitor that refuses every kind of JSON value but those whose method it overrides.
pub(crate) trait Reader<'de>: Sized {
    type Value;
    /// Ends the sentence "Found …; expected …".
    const EXPECTED: &'static str;

    #[cold]
    fn unexpected(found: impl fmt::Display) -> ParseError {
        invalid!("Found {found}; expected {}.", Self::EXPECTED)
    }

    fn null(self) -> Result<Self::Value, ParseError> {
        Err(Self::unexpected("null"))
    }

    fn boolean(self, value: bool) -> Result<Self::Value, ParseError> {
        Err(Self::unexpected(value))
    }

    fn integer(self, value: i64) -> Result<Self::Value, ParseError> {
        Err(Self::unexpected(value))
    }

    /// Any other number.
    fn float(self, value: f64) -> Result<Self::Value, ParseError> {
        Err(Self::unexpected(format_args!("{value:?}")))
    }

    fn text(self, text: &str) -> Result<Self::Value, ParseError> {
        Err(Self::unexpected(quote(text)))
    }

    fn list<A: SeqAccess<'de>>(self, _items: A) -> Result<Self::Value, A::Error> {
        Err(raise(Self::unexpected("a list")))
    }

    fn object<A: MapAccess<'de>>(self, _fields: A) -> Result<Self::Value, A::Error> {
        Err(raise(Self::unexpected("an object")))
    }
}

/// serde's errors hold only text, so this prefix carries an error's kind through them.
const OVER_LIMIT: &str = "over limit: ";

/// A parse error as a serde error.
#[cold]
pub(crate) fn raise<E: de::Error>(error: ParseError) -> E {
    match error {
        ParseError::Invalid(detail) => E::custom(detail),
        ParseError::OverLimit(detail) => E::custom(format_args!("{OVER_LIMIT}{detail}")),
    }
}

/// The inverse of [`raise`].
pub(super) fn recover(message: String) -> ParseError {
    match message.strip_prefix(OVER_LIMIT) {
        Some(detail) => ParseError::OverLimit(detail.to_owned()),
        None => ParseError::Invalid(message),
    }
}

/// Implements `Deserialize` for a type with the [`Reader`] of it.
macro_rules! deserialize_with {
    ($type:ty, $reader:expr) => {
        impl<'de> serde::Deserialize<'de> for $type {
            #[inline]
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                json.deserialize_any($crate::api::json::Read($reader))
            }
        }
    };
}
pub(crate) use deserialize_with;

/// A [`Reader`] in the shapes that serde takes.
pub(crate) struct Read<R>(pub(crate) R);

impl<'de, R: Reader<'de>> DeserializeSeed<'de> for Read<R> {
    type Value = R::Value;

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<R::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de, R: Reader<'de>> Visitor<'de> for Read<R> {
    type Value = R::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(R::EXPECTED)
    }

    fn visit_unit<E: de::Error>(self) -> Result<R::Value, E> {
        self.0.null().map_err(raise)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<R::Value, E> {
        self.0.boolean(value).map_err(raise)
    }

    #[inline]
    fn visit_i64<E: de::Error>(self, value: i64) -> Result<R::Value, E> {
        self.0.integer(value).map_err(raise)
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, value: u64) -> Result<R::Value, E> {
        match i64::try_from(value) {
            Ok(value) => self.visit_i64(value),
            Err(_) => self.visit_f64(value as f64),
        }
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<R::Value, E> {
        self.0.float(value).map_err(raise)
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<R::Value, E> {
        self.0.text(text).map_err(raise)
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<R::Value, A::Error> {
        self.0.list(items)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<R::Value, A::Error> {
        self.0.object(fields)
    }
}
