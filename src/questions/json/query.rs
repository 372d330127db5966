//! A request's fields in a query string.

use serde::de::DeserializeOwned;

use super::fields::{names_of, spells};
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
