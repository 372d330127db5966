//! A request as LeetCode prints its examples.
//!
//! ```text
//! body = "Input:"? (name "=" json ","?)+ ("Output:" …)?
//! ```

use serde_json::value::RawValue;

use super::source::Source;
use super::syntax;
use crate::questions::Problem;

/// The JSON object with the fields of `source`, if that is a list of `name = value`.
pub(crate) fn assignments_as_json(source: Source<'_>) -> Option<Result<String, Problem>> {
    let text = source.text();
    let start = text.trim_start();
    let input = Some(start)
        .filter(|it| it.starts_with("Example") || it.starts_with("Input:"))
        .and_then(|it| it.split_once("Input:"));
    let mut next = Some(split_name(input.map_or(start, |(_, rest)| rest))?);
    let mut object = String::with_capacity(text.len() + 64);
    let mut rest = "";
    while let Some((name, value)) = next {
        let mut values = serde_json::Deserializer::from_str(value).into_iter::<&RawValue>();
        let Some(Ok(json)) = values.next() else {
            return Some(Err(syntax::check(source.from(value))
                .err()
                .unwrap_or_else(|| malformed(source, value))));
        };
        object.extend([if object.is_empty() { "{\"" } else { ",\"" }, name, "\":", json.get()]);
        rest = value[values.byte_offset()..]
            .trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        next = split_name(rest);
    }
    let is_end = rest.is_empty() || rest.starts_with("Output:");
    Some(if is_end { Ok(object + "}") } else { Err(malformed(source, rest)) })
}

/// The name that `text` begins with, and what follows its `=`.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    let name = Some(&text[..text.len() - rest.len()]).filter(|name| !name.is_empty())?;
    Some((name, rest.trim_start().strip_prefix('=')?.trim_start()))
}

fn malformed(source: Source<'_>, rest: &str) -> Problem {
    syntax::malformed(source.from(rest), 0, "expected a field's name, = and its value in JSON")
}
