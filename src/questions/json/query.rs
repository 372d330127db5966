//! A request's fields in a query string.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::fields::{names_of, spells};
use super::request::pointer_to;
use crate::notation::quote;
use crate::questions::Problem;

/// Refuses a `query` that names a field of the request `T`, which only its body can set. Other
/// parameters are ignored, since gateways add their own.
pub(crate) fn refuse_fields_in_query<T: DeserializeOwned>(query: &str) -> Result<(), Problem> {
    for (name, _) in form_urlencoded::parse(query.as_bytes()) {
        if let Some(field) = names_of::<T>().find(|field| spells(&name, field)) {
            let detail = format!(r#"Found "{field}" in the query string; send it in the body."#);
            return Err(Problem::invalid(format!("/{field}"), detail));
        }
    }
    Ok(())
}

/// The JSON object with the fields of `query`. A value is JSON if it can be, and otherwise a string.
/// The body of a file stands in for the fields of its `content`, so those are refused like unknown names.
pub(crate) fn query_as_json<T: DeserializeOwned>(
    query: &str,
    content: &[&str],
) -> Result<String, Problem> {
    let allowed = Vec::from_iter(names_of::<T>().filter(|field| !content.contains(field)));
    let mut fields = Vec::new();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        if !allowed.iter().any(|field| spells(&name, field)) {
            let detail = format!(
                "Found {} in the query string, where the fields are {}.",
                quote(&name),
                allowed.join(", ")
            );
            return Err(Problem::invalid(pointer_to(&name), detail));
        }
        // Python's requests writes its booleans so.
        let value =
            if matches!(&*value, "True" | "False") { value.to_lowercase().into() } else { value };
        let is_json = serde_json::from_str::<IgnoredAny>(&value).is_ok();
        let json = if is_json { value.into() } else { Value::from(value).to_string() };
        fields.push(format!("{}:{json}", Value::from(name)));
    }
    Ok(format!("{{{}}}", fields.join(",")))
}
