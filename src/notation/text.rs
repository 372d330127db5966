//! Raw text: cleaning it, and cutting it into lines and numbers.
//!
//! It forgives:
//! - LF, CRLF and CR as line ends;
//! - full-width ASCII (`Ｆ５`), special spaces, and the invisible characters that pasting brings along;
//! - a terminal's colour codes.

use std::borrow::Cow;

use super::error::{ErrorKind, ParseError};
use super::limits::MAX_NUMBER;
use crate::solver::{Budget, Failure};

const ESCAPE: char = '\u{1b}';

/// Text to be read, which may have been cut from a file. A `&str` converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Excerpt<'a> {
    /// The text.
    pub text: &'a str,
    /// The number of its first line.
    pub line: u32,
}

impl<'a> From<&'a str> for Excerpt<'a> {
    fn from(text: &'a str) -> Self {
        Self { text, line: 1 }
    }
}

/// Text that has been cleaned, and the budget that may stop its reading.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub(super) content: &'a str,
    pub(super) first_line: u32,
    /// Whether it had a terminal's colour codes.
    pub(super) had_colors: bool,
    pub(super) budget: &'a Budget,
}

impl Text<'_> {
    /// The number of the line on which `part`, which was cut from the content, begins.
    pub(super) fn line_of(self, part: &str) -> u32 {
        self.first_line + line_ends(&self.content[..offset(self.content, part)])
    }
}

/// What it costs to find the blocks of `text`, if it is of the costliest kind.
pub(super) fn steps_to_scan(text: &str) -> u64 {
    16 * text.len() as u64 + 50 * u64::from(line_ends(text))
}

/// Has `reader` read `text`, and charges `budget` the `steps` that this takes.
pub(super) fn read<T>(
    text: Excerpt<'_>,
    steps: fn(&str) -> u64,
    budget: &mut Budget,
    reader: impl FnOnce(Text<'_>) -> Result<T, ParseError>,
) -> Result<T, Failure<ParseError>> {
    budget.spend(steps(text.text))?;
    let outcome = read_until_stopped(text, budget, reader);
    // Once the budget is stopped, the text seems to end early, so the outcome means nothing.
    budget.spend(0)?;
    outcome.map_err(Failure::Refused)
}

/// The same without a budget, for `FromStr`.
pub(super) fn parse<T>(
    text: &str,
    reader: impl FnOnce(Text<'_>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    read_until_stopped(text.into(), &Budget::unlimited(), reader)
}

fn read_until_stopped<T>(
    Excerpt { text, line }: Excerpt<'_>,
    budget: &Budget,
    reader: impl FnOnce(Text<'_>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    refuse_binary(text)?;
    let content = &clean(text);
    reader(Text { content, first_line: line, had_colors: text.contains(ESCAPE), budget })
}

/// Refuses text that begins as a binary file does.
pub(super) fn refuse_binary(text: &str) -> Result<(), ParseError> {
    let has_zero = text.as_bytes()[..text.len().min(1024)].contains(&0);
    if has_zero { Err(ErrorKind::Binary.into()) } else { Ok(()) }
}

/// `text` as a terminal would show it, with ASCII for all that looks like ASCII.
pub(super) fn clean(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(ESCAPE) {
        return text.into();
    }
    let mut cleaned = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            ESCAPE if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| matches!(c, '0'..='?')).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            '\u{feff}' | '\u{200b}' | '\u{fe0f}' => {}
            '！'..='～' => cleaned.push(char::from((c as u32 - 0xfee0) as u8)),
            '−' => cleaned.push('-'),
            _ if c.is_whitespace() && !c.is_ascii() => cleaned.push(' '),
            _ => cleaned.push(c),
        }
    }
    cleaned.into()
}

/// The first line of `text`, and the lines after it.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    let (line, rest) = text.split_at(end);
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest))
}

pub(super) fn line_ends(text: &str) -> u32 {
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count() as u32
}

/// Where `part`, which was cut from `text`, begins in it.
pub(super) fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// `text` up to the end of its `part`.
pub(super) fn through<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part) + part.len()]
}

/// What follows `part` in `text`.
pub(super) fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// Whether `word` is one of `words`, in any case.
pub(super) fn is_any(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

/// The digits that `text` begins with, and the rest.
pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Reads `4`, `04`, `-4`, `4.`, `4.0` or `4.0e+00`, within ±[`MAX_NUMBER`].
pub fn whole_number(text: &str) -> Option<i64> {
    let (digits, rest) = split_digits(text.strip_prefix(['-', '+']).unwrap_or(text));
    let number = match rest.as_bytes() {
        _ if digits.is_empty() => return None,
        [] => text.parse().ok()?,
        b".000" => return None, // `1.000` is a thousand in much of the world.
        // Without a point or a sign, `1e5` is likelier a move's number and its square.
        [b'.', ..] | [b'e' | b'E', b'+', ..] => {
            text.parse().ok().filter(|number: &f64| number.fract() == 0.0)? as i64
        }
        _ => return None,
    };
    (-MAX_NUMBER..=MAX_NUMBER).contains(&number).then_some(number)
}
