//! Whole numbers and flags.

use super::schema;
use crate::api::json::{Reader, deserialize_with};
use crate::api::limits::WHOLE_NUMBER;
use crate::notation::{ParseError, quote};

/// A whole number, written `4`, `4.0` or `"4"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LenientInt(pub(crate) i64);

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
