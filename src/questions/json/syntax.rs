//! Saying where text stops being JSON, and what the likely cause is.

use serde::de::IgnoredAny;

use super::source::Source;
use crate::questions::{Code, Problem};

/// Checks that all the bytes of `source` were text.
pub(super) fn check_encoding(source: Source<'_>) -> Result<(), Problem> {
    let replaced = source.is_lossy.then(|| source.text().find(char::REPLACEMENT_CHARACTER));
    let cause = "these bytes are not text. Send UTF-8, or UTF-16 with a byte-order mark, \
        uncompressed, and a file with curl's --data-binary";
    replaced.flatten().map_or(Ok(()), |offset| Err(malformed(source, offset, cause)))
}

/// Checks that `source` is one JSON value.
pub(super) fn check(source: Source<'_>) -> Result<(), Problem> {
    let Err(error) = serde_json::from_str::<IgnoredAny>(source.text()) else { return Ok(()) };
    check_encoding(source)?;
    let bytes = source.text().as_bytes();
    let line_starts = memchr::memchr_iter(b'\n', bytes).map(|at| at + 1);
    let line_start = std::iter::once(0).chain(line_starts).nth(error.line().saturating_sub(1));
    let offset = (line_start.unwrap_or(0) + error.column()).min(bytes.len());
    let (before, after) = bytes.split_at(offset.saturating_sub(1));
    let mut values = serde_json::Deserializer::from_str(source.text()).into_iter::<IgnoredAny>();
    let place = match values.next() {
        Some(Ok(_)) => Place::AfterValue,
        _ if error.is_eof() => Place::End,
        _ if bytes.get(offset).is_some_and(u8::is_ascii_control)
            && is_in_string(&bytes[..offset]) =>
        {
            Place::BreakInString
        }
        _ if is_in_string(before) => Place::InString,
        _ => Place::InValue,
    };
    let message = message_of(&error);
    Err(malformed(
        source,
        before.len(),
        likely_cause(before.trim_ascii(), after, place).unwrap_or(&message),
    ))
}

pub(super) fn malformed(source: Source<'_>, offset: usize, cause: &str) -> Problem {
    let at = source.cursor(offset);
    let detail = format!("Not JSON at line {}, column {}: {cause}.", at.line(), at.column());
    Problem::new(Code::MalformedJson, detail)
}

/// serde_json's message, without the place.
pub(super) fn message_of(error: &serde_json::Error) -> String {
    let mut message = error.to_string();
    message.truncate(message.rfind(" at line ").unwrap_or(message.len()));
    message
}

/// Where a text stops being JSON.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    BreakInString,
    InString,
    InValue,
    AfterValue,
    End,
}

/// Whether a string is open at the end of `json`.
fn is_in_string(json: &[u8]) -> bool {
    let step = |(is_open, is_escaped): (bool, bool), &byte: &u8| {
        (is_open != (byte == b'"' && !is_escaped), byte == b'\\' && !is_escaped)
    };
    json.iter().fold((false, false), step).0
}

/// The usual mistake behind an error at `place`, given the text on either side of it.
fn likely_cause(before: &[u8], after: &[u8], place: Place) -> Option<&'static str> {
    const MISSING_QUOTES: &str = "a name or a string lacks its double quotes. If a shell removed \
        them, as Windows can whatever quotes are around them, save the JSON as a file and send it with \
        --data-binary @file";
    const NOT_AN_OBJECT: &str = "a request is an object in braces. What a program prints goes to its \
        puzzle's /file, such as /knight-tour/file";
    let next = String::from_utf8_lossy(&after[..after.len().min(4)]).chars().next();
    let starts_with_any =
        |words: &[&str]| words.iter().any(|word| after.starts_with(word.as_bytes()));
    Some(match next.unwrap_or(' ') {
        _ if before.is_empty() && after.trim_ascii().is_empty() => {
            "the body is empty; send a JSON object"
        }
        _ if place == Place::End => "the text ends before a bracket or a quote is closed",
        _ if place == Place::BreakInString => {
            "a string holds a raw line break or tab, or lacks its closing quote; write \\n or \\t"
        }
        _ if place == Place::InString => "a backslash in a string begins no escape; write \\\\",
        ']' | '}' if before.ends_with(b",") => "JSON allows no trailing comma",
        '/' | '#' => "JSON allows no comments",
        '(' => "a JSON list takes square brackets, not round ones",
        '`' => "remove the Markdown code fence",
        '\'' => "JSON needs double quotes, not single quotes",
        '“' | '”' | '‘' | '’' => "JSON needs straight double quotes, not curly ones",
        '\\' => "the quotes arrived with backslashes before them; send them bare",
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => {
            "this is a special space, as web pages have; JSON takes only plain ones"
        }
        '\0' => "this looks like UTF-16 without a byte-order mark; send UTF-8",
        '@' if before.is_empty() => "this is a file's name; curl reads it with --data-binary @file",
        '{' | '[' if place == Place::AfterValue => {
            "a second value begins here; a route takes one request, and its /batch takes several, \
             one after another or all in one list"
        }
        _ if !before.first().or(after.first()).is_some_and(|first| b"{[".contains(first)) => {
            NOT_AN_OBJECT
        }
        _ if place == Place::AfterValue => "more text follows the end of the value",
        _ if starts_with_any(&["True", "False", "None", "NaN", "Infinity", "undefined"]) => {
            "JSON's only bare words are true, false and null"
        }
        c if before.ends_with(b"-")
            || before.ends_with(b".")
            || (before.ends_with(b"0") && c.is_ascii_digit()) =>
        {
            "a number has a leading zero, or lacks a digit"
        }
        c if c.is_alphabetic()
            || c == '.'
            || before.last().is_some_and(u8::is_ascii_alphabetic) =>
        {
            MISSING_QUOTES
        }
        _ => return None,
    })
}
