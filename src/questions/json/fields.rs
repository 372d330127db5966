//! Reading a JSON object into a plain derived struct: names in any case, none unknown or repeated.
//!
//! A request's [`Options`] stand beside its own fields. serde's `flatten` would read those by
//! buffering the whole object, and would lose the path of an error.

use std::{fmt, iter};

use serde::de::value::{self, MapDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, MapAccess, Visitor};
use serde::forward_to_deserialize_any;

use super::options::Options;
use super::value::Cause;
use crate::notation::quote;

/// Reads the struct `T` from `map`.
pub(crate) fn object<'de, T: DeserializeOwned, A: MapAccess<'de>>(map: A) -> Result<T, A::Error> {
    object_with(map, None)
}

/// The same, for an object that may have `options` too.
pub(super) fn object_with<'de, T: DeserializeOwned, A: MapAccess<'de>>(
    map: A,
    options: Option<&mut Options>,
) -> Result<T, A::Error> {
    T::deserialize(&mut Object::new(map, options)).map_err(|FieldError(error)| error)
}

/// The error `E`, which notes a missing field as its cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct FieldError<E>(E);

impl<E: de::Error> de::Error for FieldError<E> {
    fn custom<T: fmt::Display>(detail: T) -> Self {
        Self(E::custom(detail))
    }

    fn missing_field(field: &'static str) -> Self {
        Self(Cause::Missing(field).error(format_args!(r#"The field "{field}" is missing."#)))
    }
}

/// The fields that a request of type `T` may have.
pub(super) fn names_of<T: DeserializeOwned>() -> impl Iterator<Item = &'static str> {
    let nothing = MapDeserializer::<_, value::Error>::new(iter::empty::<((), ())>());
    let mut object = Object::new(nothing, None);
    let _ = T::deserialize(&mut object); // A struct names its fields whether or not they come.
    object.names.fields.iter().chain(Options::NAMES).copied()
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
    options: Option<&'a mut Options>,
}

impl<'a, A> Object<'a, A> {
    fn new(map: A, options: Option<&'a mut Options>) -> Self {
        let extra = if options.is_some() { Options::NAMES } else { &[] };
        Self { map, names: Names { fields: &[], extra, seen: 0 }, options }
    }
}

impl<'de, A: MapAccess<'de>> Deserializer<'de> for &mut Object<'_, A> {
    type Error = FieldError<A::Error>;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.names.fields = fields;
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Self::Error> {
        visitor.visit_map(self)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Object<'_, A> {
    type Error = FieldError<A::Error>;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Self::Error> {
        while let Some(field) = self.map.next_key_seed(&mut self.names).map_err(FieldError)? {
            match &mut self.options {
                Some(options) if Options::NAMES.contains(&field) => {
                    options.read(field, &mut self.map).map_err(FieldError)?;
                }
                _ => return seed.deserialize(StrDeserializer::new(field)).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(
        &mut self,
        seed: V,
    ) -> Result<V::Value, Self::Error> {
        self.map.next_value_seed(seed).map_err(FieldError)
    }
}

/// An object's fields, and which of them have come. It reads a key as one of them.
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

    fn reject<E: de::Error>(&self, written: &str, why: &str) -> E {
        let fields = self.all().collect::<Vec<_>>().join(", ");
        E::custom(format!("The field {} is {why}; the fields here are {fields}.", quote(written)))
    }
}

impl<'de> DeserializeSeed<'de> for &mut Names {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<&'static str, D::Error> {
        json.deserialize_str(self)
    }
}

impl Visitor<'_> for &mut Names {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a field's name")
    }

    fn visit_str<E: de::Error>(self, written: &str) -> Result<&'static str, E> {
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
