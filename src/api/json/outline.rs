//! A look at a request's top level alone, which works whatever is wrong further in.

use serde::de::{DeserializeSeed, MapAccess};
use serde_json::value::RawValue;

use super::fields::{ID, spells};
use super::id::Id;
use super::reader::{Read, Reader};
use super::syntax::Source;
use crate::api::problem::Problem;
use crate::notation::ParseError;

/// More fields than any request has.
const MOST_NAMES: usize = 16;

/// A request's `id` and field names, as they were written, as far as they can be read.
#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) id: Option<Id>,
    names: Vec<String>,
}

impl Outline {
    pub(crate) fn of(source: Source<'_>) -> Self {
        let mut outline = Self::default();
        let mut json = serde_json::Deserializer::from_slice(source.bytes());
        // After an error, what came before it still stands.
        let _ = Read(&mut outline).deserialize(&mut json);
        outline
    }

    /// Makes a problem point at a field by the name that the caller gave it.
    pub(crate) fn respell(&self, mut problem: Problem) -> Problem {
        let Some(pointer) = problem.pointer.take() else { return problem };
        let field = pointer.split('/').nth(1).unwrap_or_default();
        match self.names.iter().find(|name| spells(name, field)) {
            Some(name) => problem.at(pointer.replacen(field, name, 1)),
            None => problem.at(pointer),
        }
    }
}

impl<'de> Reader<'de> for &mut Outline {
    type Value = ();
    const EXPECTED: &'static str = "an object";

    fn object<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key_seed(Read(ShortName))? {
            let value: &RawValue = fields.next_value()?;
            if self.id.is_none() && spells(&name, ID) {
                self.id = Id::verbatim(value);
            }
            if self.names.len() < MOST_NAMES {
                self.names.push(name);
            }
        }
        Ok(())
    }
}

/// Reads the start of a field's name.
struct ShortName;

impl Reader<'_> for ShortName {
    type Value = String;
    const EXPECTED: &'static str = "a field's name";

    fn text(self, text: &str) -> Result<String, ParseError> {
        Ok(text[..text.floor_char_boundary(64)].to_owned())
    }
}
