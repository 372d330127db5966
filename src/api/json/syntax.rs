//! Saying where text stops being JSON, and what the likely cause is.

use serde::de::IgnoredAny;

use crate::api::problem::{Code, Problem};

/// The bytes of one request, and where in the body they begin.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    bytes: &'a [u8],
    /// How many lines of the body end before it, and how many characters of its first line precede it.
    lines_before: usize,
    chars_before: usize,
}

impl<'a> Source<'a> {
    pub(crate) fn whole(body: &'a [u8]) -> Self {
        Self { bytes: body, lines_before: 0, chars_before: 0 }
    }

    pub(crate) fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// Splits off the first `len` bytes, and goes on as the rest.
    pub(crate) fn take(&mut self, len: usize) -> Self {
        let (taken, rest) = self.bytes.split_at(len);
        let first = Self { bytes: taken, ..*self };
        self.bytes = rest;
        match memchr::memrchr(b'\n', taken) {
            Some(last_break) => {
                self.lines_before += memchr::memchr_iter(b'\n', taken).count();
                self.chars_before = count_chars(&taken[last_break + 1..]);
            }
            None => self.chars_before += count_chars(taken),
        }
        first
    }

    pub(super) fn text(self) -> Result<&'a str, Problem> {
        std::str::from_utf8(self.bytes).map_err(|error| {
            let cause = match self.bytes {
                [0x1f, 0x8b, ..] => "the body is compressed; send it as plain text",
                _ => "the text is not UTF-8; save it as UTF-8, or as UTF-16 with a byte-order mark",
            };
            self.malformed_at(error.valid_up_to(), cause)
        })
    }

    /// Checks that these bytes are one JSON value.
    pub(crate) fn check_syntax(self) -> Result<(), Problem> {
        let Err(error) = serde_json::from_slice::<IgnoredAny>(self.bytes) else { return Ok(()) };
        let line_starts = memchr::memchr_iter(b'\n', self.bytes).map(|at| at + 1);
        let line_start = std::iter::once(0).chain(line_starts).nth(error.line().saturating_sub(1));
        let offset = (line_start.unwrap_or(0) + error.column()).min(self.bytes.len());
        let (before, after) = self.bytes.split_at(offset.saturating_sub(1));
        let message = message_of(&error);
        let cause = likely_cause(before.trim_ascii(), after, &message).unwrap_or(&message);
        Err(self.malformed_at(before.len(), cause))
    }

    fn malformed_at(mut self, offset: usize, cause: &str) -> Problem {
        self.take(offset);
        let (line, column) = (self.lines_before + 1, self.chars_before + 1);
        Problem::new(
            Code::MalformedJson,
            format!("Not JSON at line {line}, column {column}: {cause}."),
        )
    }
}

/// The characters of UTF-8 text: every byte but those that continue one.
fn count_chars(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !matches!(byte, 0x80..0xc0)).count()
}

/// serde_json's message, without the place.
pub(super) fn message_of(error: &serde_json::Error) -> String {
    let mut message = error.to_string();
    message.truncate(message.rfind(" at line ").unwrap_or(message.len()));
    message
}

/// The usual mistake behind serde_json's `message`, given the text on either side of the error.
fn likely_cause(before: &[u8], after: &[u8], message: &str) -> Option<&'static str> {
    const MISSING_QUOTES: &str = "a name or a string lacks its double quotes. If a shell removed \
        them, put the JSON in single quotes, or send a file with --data-binary @file";
    let next = String::from_utf8_lossy(&after[..after.len().min(4)]).chars().next();
    let starts_with_any =
        |words: &[&str]| words.iter().any(|word| after.starts_with(word.as_bytes()));
    Some(match next.unwrap_or(' ') {
        _ if before.is_empty() && after.trim_ascii().is_empty() => {
            "the body is empty; send a JSON object"
        }
        _ if message.starts_with("EOF") => "the text ends before a bracket or a quote is closed",
        _ if message.starts_with("control character") => {
            "a string holds a raw line break or tab, or lacks its closing quote; write \\n or \\t"
        }
        _ if message.contains("escape") => "a backslash in a string begins no escape; write \\\\",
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
        '{' | '[' if message == "trailing characters" => {
            "a second value begins here; a route takes one request, and its /batch takes several, \
             one after another or all in one list"
        }
        _ if message == "trailing characters" => "more text follows the end of the value",
        _ if starts_with_any(&["True", "False", "None", "NaN", "Infinity", "undefined"]) => {
            "JSON's only bare words are true, false and null"
        }
        _ if message == "invalid number" => "a number has a leading zero, or lacks a digit",
        _ if message == "expected ident" => MISSING_QUOTES,
        _ if message == "key must be a string" => MISSING_QUOTES,
        c if message == "expected value" && (c.is_alphabetic() || c == '.') => MISSING_QUOTES,
        _ => return None,
    })
}
