//! A fast reader for plain JSON: short whole numbers, and strings without escapes.
//!
//! It hands a visitor what serde_json would, or gives up without saying why. How deep it nests is up
//! to the visitor, and no request type is recursive.

mod cursor;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;

use self::cursor::Cursor;

/// Deeper than any request nests.
const DEPTH: u8 = 8;

/// Reads all of `text` with `seed`, or gives up.
pub(super) fn read<'de, S: DeserializeSeed<'de>>(text: &'de str, seed: S) -> Option<S::Value> {
    let mut plain = Cursor { text, at: 0 };
    let value = seed.deserialize(&mut plain).ok()?;
    plain.peek().is_none().then_some(value)
}

/// The length of the plain object that `bytes` begin with, if they do. UTF-8 is not checked.
pub(super) fn object_len(bytes: &[u8]) -> Option<usize> {
    let mut plain = Cursor { text: bytes, at: 0 };
    plain.peek().filter(|&first| first == b'{')?;
    plain.end_of_items(b'}', DEPTH).ok()
}

#[derive(Debug, thiserror::Error)]
#[error("not plain JSON of the expected shape")]
struct GiveUp;

impl de::Error for GiveUp {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

impl<'de> Deserializer<'de> for &mut Cursor<&'de str> {
    type Error = GiveUp;

    #[inline(always)]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        let first = self.peek().ok_or(GiveUp)?;
        if first.is_ascii_digit() {
            return visitor.visit_i64(self.digits()?);
        }
        match first {
            b'"' => visitor.visit_borrowed_str(self.text.get(self.string()?).ok_or(GiveUp)?),
            b'[' | b'{' => {
                let mut end = None;
                let value = match first {
                    b'[' => visitor.visit_seq(Items::new(*self, b']', &mut end))?,
                    _ => visitor.visit_map(Items::new(*self, b'}', &mut end))?,
                };
                self.at = end.ok_or(GiveUp)?;
                Ok(value)
            }
            b't' => self.word("true").and_then(|()| visitor.visit_bool(true)),
            b'f' => self.word("false").and_then(|()| visitor.visit_bool(false)),
            b'n' => self.word("null").and_then(|()| visitor.visit_unit()),
            _ => match self.word("-").and_then(|()| self.digits())? {
                0 => Err(GiveUp), // To serde_json, -0 is a float.
                magnitude => visitor.visit_i64(-magnitude),
            },
        }
    }

    #[inline]
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, GiveUp> {
        match self.peek() {
            Some(b'n') => self.word("null").and_then(|()| visitor.visit_none()),
            _ => visitor.visit_some(self),
        }
    }

    /// Skipping would nest as deep as the text does.
    #[inline(always)]
    fn deserialize_ignored_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, GiveUp> {
        Err(GiveUp)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier
    }
}

/// The items of a list, or the fields of an object.
struct Items<'a, 'de> {
    plain: Cursor<&'de str>,
    close: u8,
    is_first: bool,
    /// The place after `close`, once the visitor has read that far.
    end: &'a mut Option<usize>,
}

impl<'a, 'de> Items<'a, 'de> {
    /// The contents of what opens at `plain`.
    #[inline(always)]
    fn new(plain: Cursor<&'de str>, close: u8, end: &'a mut Option<usize>) -> Self {
        Self { plain: Cursor { at: plain.at + 1, ..plain }, close, is_first: true, end }
    }

    /// Steps to the next item, if there is one.
    #[inline(always)]
    fn advance(&mut self) -> Result<bool, GiveUp> {
        let has_next = self.plain.next_item(self.close, std::mem::take(&mut self.is_first))?;
        if !has_next {
            *self.end = Some(self.plain.at);
        }
        Ok(has_next)
    }
}

impl<'de> SeqAccess<'de> for Items<'_, 'de> {
    type Error = GiveUp;

    #[inline(always)]
    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, GiveUp> {
        if self.advance()? { seed.deserialize(&mut self.plain).map(Some) } else { Ok(None) }
    }

    #[inline(always)]
    fn next_element<T: Deserialize<'de>>(&mut self) -> Result<Option<T>, GiveUp> {
        if self.advance()? { T::deserialize(&mut self.plain).map(Some) } else { Ok(None) }
    }
}

impl<'de> MapAccess<'de> for Items<'_, 'de> {
    type Error = GiveUp;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, GiveUp> {
        match (self.advance()?, self.plain.peek()) {
            (false, _) => Ok(None),
            (true, Some(b'"')) => seed.deserialize(&mut self.plain).map(Some),
            (true, _) => Err(GiveUp),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, GiveUp> {
        self.plain.eat(b':')?;
        seed.deserialize(&mut self.plain)
    }
}
