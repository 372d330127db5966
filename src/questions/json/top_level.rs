//! A look at a request's top level alone, which works whatever is wrong further in.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::spells;
use super::source::Source;
use crate::questions::Problem;

/// More fields than any request has.
const MOST_FIELDS: usize = 64;

/// A request's fields as they were written, as far as they can be read.
#[derive(Default)]
pub(crate) struct TopLevel<'a>(Vec<(String, &'a RawValue)>);

impl<'a> TopLevel<'a> {
    pub(crate) fn of(source: Source<'a>) -> Self {
        let mut fields = Self::default();
        // After an error, what came before it still stands.
        let _ = serde_json::Deserializer::from_str(source.text()).deserialize_map(&mut fields);
        fields
    }

    pub(crate) fn get(&self, field: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|(name, _)| spells(name, field)).map(|&(_, value)| value)
    }

    /// Makes a problem point at a field by the name that the caller gave it.
    pub(crate) fn respell(&self, mut problem: Problem) -> Problem {
        let Some(pointer) = problem.pointer.take() else { return problem };
        let field = pointer.split('/').nth(1).unwrap_or_default();
        match self.0.iter().find(|(name, _)| spells(name, field)) {
            Some((name, _)) => problem.at(pointer.replacen(field, name, 1)),
            None => problem.at(pointer),
        }
    }
}

impl<'de> Visitor<'de> for &mut TopLevel<'de> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, _>()? {
            if self.0.len() < MOST_FIELDS || (spells(&name, "id") && self.get("id").is_none()) {
                self.0.push((name, value));
            }
        }
        Ok(())
    }
}
