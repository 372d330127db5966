//! One serde visitor for every value that has several spellings, with errors written for people.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, MapAccess, SeqAccess, Visitor};

use crate::notation::{self, MAX_NUMBER, quote};

/// A JSON value that holds no other.
#[derive(Clone, Copy)]
pub(crate) enum Atom<'a> {
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(&'a str),
}

impl Atom<'_> {
    /// The whole number that this is, as `4`, `4.0` or `"4"`.
    #[inline]
    pub(crate) fn whole_number(self) -> Option<i64> {
        let number = match self {
            Self::Int(number) => number,
            Self::Float(number) if number.fract() == 0.0 => number as i64,
            Self::Text(text) => notation::whole_number(text.trim())?,
            _ => return None,
        };
        (-MAX_NUMBER..=MAX_NUMBER).contains(&number).then_some(number)
    }

    /// Whether this is `word`, in any case and with any spaces around it.
    pub(crate) fn is_word(self, word: &str) -> bool {
        matches!(self, Self::Text(text) if text.trim().eq_ignore_ascii_case(word))
    }
}

impl fmt::Display for Atom<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Int(number) => write!(f, "{number}"),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => f.write_str(&quote(text)),
        }
    }
}

/// A type that is read from the kinds of JSON value whose methods it overrides.
pub(crate) trait FromJson: Sized {
    /// Ends the sentence "Found …; expected …".
    const EXPECTED: &str;

    fn from_atom(_: Atom<'_>) -> Option<Self> {
        None
    }

    fn from_list<'de, A: SeqAccess<'de>>(_: A) -> Result<Self, A::Error> {
        Err(unexpected::<Self, _>("a list"))
    }

    fn from_object<'de, A: MapAccess<'de>>(_: A) -> Result<Self, A::Error> {
        Err(unexpected::<Self, _>("an object"))
    }
}

/// Implements `Deserialize` for a type that implements [`FromJson`]. Generics go in brackets before it.
macro_rules! deserialize {
    ([$($generics:tt)*] $type:ty) => {
        impl<'de, $($generics)*> serde::Deserialize<'de> for $type {
            #[inline]
            fn deserialize<D: serde::Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
                json.deserialize_any($crate::questions::json::ValueVisitor::NEW)
            }
        }
    };
    ($($type:ty),+) => {
        $($crate::questions::json::deserialize!([] $type);)+
    };
}
pub(crate) use deserialize;

/// What kind of error a read ended with. serde's errors hold only text, so this travels beside them.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    OverLimit,
    Missing(&'static str),
}

thread_local!(static CAUSE: Cell<Option<Cause>> = const { Cell::new(None) });

impl Cause {
    #[cold]
    pub(super) fn error<E: de::Error>(self, detail: impl fmt::Display) -> E {
        CAUSE.set(Some(self));
        E::custom(detail)
    }

    /// The cause of this thread's latest error, if it had one.
    pub(super) fn take() -> Option<Self> {
        CAUSE.take()
    }
}

#[cold]
pub(crate) fn invalid<E: de::Error>(detail: impl fmt::Display) -> E {
    E::custom(detail)
}

/// The error for something `found` where a `T` belongs.
#[cold]
pub(crate) fn unexpected<T: FromJson, E: de::Error>(found: impl fmt::Display) -> E {
    E::custom(format_args!("Found {found}; expected {}.", T::EXPECTED))
}

pub(crate) struct ValueVisitor<T>(PhantomData<T>);

impl<T: FromJson> ValueVisitor<T> {
    pub(crate) const NEW: Self = Self(PhantomData);

    #[inline]
    fn visit_atom<E: de::Error>(atom: Atom<'_>) -> Result<T, E> {
        T::from_atom(atom).ok_or_else(|| unexpected::<T, _>(atom))
    }
}

impl<'de, T: FromJson> Visitor<'de> for ValueVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(T::EXPECTED)
    }

    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        Self::visit_atom(Atom::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<T, E> {
        Self::visit_atom(Atom::Bool(value))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        Self::visit_atom(Atom::Int(number))
    }

    #[inline]
    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        match i64::try_from(number) {
            Ok(number) => Self::visit_atom(Atom::Int(number)),
            Err(_) => self.visit_f64(number as f64),
        }
    }

    /// Fractions are rare, and saying so keeps the loop over a large grid's integers short.
    #[cold]
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        Self::visit_atom(Atom::Float(number))
    }

    #[inline]
    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        Self::visit_atom(Atom::Text(text))
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<T, A::Error> {
        T::from_list(items)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::from_object(fields)
    }
}
