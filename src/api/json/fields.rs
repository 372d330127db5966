//! Reading a JSON object into a plain derived struct: names in any case, none unknown or repeated.

use serde::de::value::StrDeserializer;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::id::Id;
use super::reader::{Read, Reader};
use crate::notation::{ParseError, invalid, quote};

pub(super) const ID: &str = "id";

/// Reads the struct `T` from `map`. Given a place for it, the object may have an `id` too.
pub(crate) fn object<'de, T: Deserialize<'de>, A: MapAccess<'de>>(
    map: A,
    id: Option<&mut Option<Id>>,
) -> Result<T, A::Error> {
    let names = Names { fields: &[], takes_id: id.is_some(), seen: 0 };
    T::deserialize(Object { map, names, id })
}

/// Whether `written` spells `field`, in any case and with any underscores.
pub(super) fn spells(written: &str, field: &str) -> bool {
    let letters = written.bytes().filter(|&byte| byte != b'_');
    let lower = |byte: u8| byte.to_ascii_lowercase();
    letters.map(lower).eq(field.bytes().map(lower))
}

struct Object<'a, A> {
    map: A,
    names: Names,
    id: Option<&'a mut Option<Id>>,
}

impl<'de, A: MapAccess<'de>> Deserializer<'de> for Object<'_, A> {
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

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Object<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        while let Some(field) = self.map.next_key_seed(Read(&mut self.names))? {
            match &mut self.id {
                Some(id) if field == ID => **id = self.map.next_value()?,
                _ => return seed.deserialize(StrDeserializer::new(field)).map(Some),
            }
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
    takes_id: bool,
    /// A bit for each field.
    seen: u64,
}

impl Names {
    fn all(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.fields.iter().copied().chain(self.takes_id.then_some(ID))
    }

    #[cold]
    fn refuse(&self, written: &str, why: &str) -> ParseError {
        let fields = self.all().collect::<Vec<_>>().join(", ");
        invalid!("The field {} is {why}; the fields here are {fields}.", quote(written))
    }
}

impl<'de> Reader<'de> for &mut Names {
    type Value = &'static str;
    const EXPECTED: &'static str = "a field's name";

    fn text(self, written: &str) -> Result<&'static str, ParseError> {
        let found = self.all().enumerate().find(|(_, field)| spells(written, field));
        let (index, field) = found.ok_or_else(|| self.refuse(written, "unknown"))?;
        if self.seen & 1 << index != 0 {
            return Err(self.refuse(written, "repeated"));
        }
        self.seen |= 1 << index;
        Ok(field)
    }
}
