//! Whole numbers and flags.

use super::schema;
use crate::api::json::{Reader, deserialize_with};
use crate::api::limits::WHOLE_NUMBER;
use crate::notation::{ParseError, quote};

/// A whole number, written `4`, `4.0` or `"4"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Whole(pub(crate) i64);

deserialize_with!(Whole, WholeReader);
schema!(Whole, |_| {
    "type": "integer", "format": "int64", "minimum": -WHOLE_NUMBER, "maximum": WHOLE_NUMBER,
});

pub(super) struct WholeReader;

impl Reader<'_> for WholeReader {
    type Value = Whole;
    const EXPECTED: &'static str = "a whole number within ±9007199254740991";

    #[inline]
    fn integer(self, value: i64) -> Result<Whole, ParseError> {
        let is_exact = (-WHOLE_NUMBER..=WHOLE_NUMBER).contains(&value);
        if is_exact { Ok(Whole(value)) } else { Err(Self::refuse(value)) }
    }

    fn float(self, value: f64) -> Result<Whole, ParseError> {
        let is_exact = value.fract() == 0.0 && value.abs() <= WHOLE_NUMBER as f64;
        if is_exact {
            Ok(Whole(value as i64))
        } else {
            Err(Self::refuse(format_args!("{value:?}")))
        }
    }

    fn text(self, text: &str) -> Result<Whole, ParseError> {
        // Not "1.000", which is a thousand in much of the world.
        let digits = [".0", ".00"].into_iter().find_map(|zeros| text.trim().strip_suffix(zeros));
        self.integer(digits.unwrap_or(text.trim()).parse().map_err(|_| Self::refuse(quote(text)))?)
    }
}

/// `true` or `false`.
#[derive(Clone, Copy)]
pub(crate) struct Flag(bool);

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
