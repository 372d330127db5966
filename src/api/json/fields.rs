//! Reading a JSON object into a plain derived struct: names in any case, none unknown or repeated.

use serde::de::value::StrDeserializer;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::reader::{Read, Reader};
use crate::notation::{ParseError, invalid, quote};

/// Fields that an object may have beside those of its struct. serde's `flatten` would do this by
/// buffering the whole object, and would lose the path of an error.
pub(crate) trait ExtraFields: Default {
    const NAMES: &[&str];

    /// Reads the value of `name`, which is one of [`Self::NAMES`].
    fn read<'de, A: MapAccess<'de>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error>;
}

impl ExtraFields for () {
    const NAMES: &[&str] = &[];

    fn read<'de, A: MapAccess<'de>>(&mut self, _: &str, _: &mut A) -> Result<(), A::Error> {
        Ok(())
    }
}

/// Reads the struct `T` from `map`.
pub(crate) fn object<'de, T: Deserialize<'de>, A: MapAccess<'de>>(map: A) -> Result<T, A::Error> {
    object_with(map, &mut ())
}

/// The same for an object that may have `extra` fields.
pub(super) fn object_with<'de, T: Deserialize<'de>, A: MapAccess<'de>, X: ExtraFields>(
    map: A,
    extra: &mut X,
) -> Result<T, A::Error> {
    T::deserialize(Object { map, names: Names { fields: &[], extra: X::NAMES, seen: 0 }, extra })
}

/// Whether `written` spells `field`, in any case and with any underscores.
pub(super) fn spells(written: &str, field: &str) -> bool {
    let letters = written.bytes().filter(|&byte| byte != b'_');
    let lower = |byte: u8| byte.to_ascii_lowercase();
    letters.map(lower).eq(field.bytes().map(lower))
}

struct Object<'a, A, X> {
    map: A,
    names: Names,
    extra: &'a mut X,
}

impl<'de, A: MapAccess<'de>, X: ExtraFields> Deserializer<'de> for Object<'_, A, X> {
    type Error = A::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        mut self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, A::Error> {
        self.names.fields = fields;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, A::Error> {
        visitor.visit_map(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, A: MapAccess<'de>, X: ExtraFields> MapAccess<'de> for Object<'_, A, X> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(field) = self.map.next_key_seed(Read(&mut self.names))? {
            if !X::NAMES.contains(&field) {
                return seed.deserialize(StrDeserializer::new(field)).map(Some);
            }
            self.extra.read(field, &mut self.map)?;
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

/// An object's fields, and which of them have come.
struct Names {
    fields: &'static [&'static str],
    extra: &'static [&'static str],
    /// A bit for each field.
    seen: u64,
}

impl Names {
    fn all(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.fields.iter().chain(self.extra).copied()
    }

    fn reject(&self, written: &str, why: &str) -> ParseError {
        let fields = self.all().collect::<Vec<_>>().join(", ");
        invalid!("The field {} is {why}; the fields here are {fields}.", quote(written))
    }
}

impl<'de> Reader<'de> for &mut Names {
    type Value = &'static str;
    const EXPECTED: &'static str = "a field's name";

    fn text(self, written: &str) -> Result<&'static str, ParseError> {
        let exact = self.all().enumerate().find(|&(_, field)| written == field);
        let found = exact.or_else(|| self.all().enumerate().find(|(_, it)| spells(written, it)));
        let (index, field) = found.ok_or_else(|| self.reject(written, "unknown"))?;
        if self.seen & 1 << index != 0 {
            return Err(self.reject(written, "repeated"));
        }
        self.seen |= 1 << index;
        Ok(field)
    }
}
