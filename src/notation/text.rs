//! From raw text to lines.
//!
//! It forgives:
//! - LF, CRLF and CR as line ends;
//! - full-width ASCII (`Ｆ５`), special spaces, and the invisible characters that pasting brings along;
//! - a terminal's colour codes;
//! - a `#`, `//` or `>` that begins a line. The lines of one block must all have the same.

use std::borrow::Cow;

use super::{ErrorKind, MAX_NUMBER, ParseError};
use crate::solver::{Budget, Failure};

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

/// What it costs to look for grids and lists in a byte of text.
pub(super) const STEPS_PER_BYTE: u64 = 10;

/// Has `reader` read `text`, and charges `budget` for it.
pub(super) fn read<T>(
    text: Excerpt<'_>,
    steps_per_byte: u64,
    budget: &mut Budget,
    reader: impl FnOnce(Lines<'_>) -> Result<T, ParseError>,
) -> Result<T, Failure<ParseError>> {
    budget.spend(steps_per_byte * text.text.len() as u64)?;
    let outcome = read_until_stopped(text, budget, reader);
    // Once the budget is stopped, lines and tokens end early, so the outcome means nothing.
    budget.spend(0)?;
    outcome.map_err(Failure::Refused)
}

/// The same without a budget, for `FromStr`.
pub(super) fn parse<T>(
    text: &str,
    reader: impl FnOnce(Lines<'_>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    read_until_stopped(text.into(), &Budget::unlimited(), reader)
}

fn read_until_stopped<T>(
    Excerpt { text, line }: Excerpt<'_>,
    budget: &Budget,
    reader: impl FnOnce(Lines<'_>) -> Result<T, ParseError>,
) -> Result<T, ParseError> {
    refuse_binary(text)?;
    reader(Lines { rest: &clean(text), number: line, budget })
}

/// Refuses text that begins as a binary file does.
pub(super) fn refuse_binary(text: &str) -> Result<(), ParseError> {
    let has_zero = text.as_bytes()[..text.len().min(1024)].contains(&0);
    if has_zero { Err(ErrorKind::Binary.into()) } else { Ok(()) }
}

/// `text` as a terminal would show it, with ASCII for all that looks like ASCII.
pub(super) fn clean(text: &str) -> Cow<'_, str> {
    const ESCAPE: char = '\u{1b}';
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

/// The lines of a text, until its budget is stopped.
#[derive(Clone, Copy)]
pub(super) struct Lines<'a> {
    pub(super) rest: &'a str,
    /// The number of the next line.
    pub(super) number: u32,
    pub(super) budget: &'a Budget,
}

/// One line or, from [`Lines::groups`], all the lines that one pair of brackets spans.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line as it was written, and without its [`Self::prefix`].
    pub(super) raw: &'a str,
    pub(super) text: &'a str,
    pub(super) number: u32,
    pub(super) budget: &'a Budget,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() || self.budget.is_stopped() {
            return None;
        }
        let (raw, rest) = split_line(self.rest);
        let line = Line::new(raw, self.number, self.budget);
        self.rest = rest;
        self.number += 1;
        Some(line)
    }
}

impl<'a> Lines<'a> {
    /// The lines, with those that a bracket spans as one.
    pub(super) fn groups(mut self) -> impl Iterator<Item = Line<'a>> {
        // Each bracket that is never closed costs a look at all the rest, so few are followed.
        let mut tries = 8;
        std::iter::from_fn(move || {
            let start = self.rest;
            let first = self.next()?;
            let mut depth = depth_after(first.text, 0);
            if depth > 0 && tries > 0 {
                let mut ahead = self;
                while let Some(line) = ahead.next() {
                    depth = depth_after(line.text, depth);
                    if depth == 0 {
                        self = ahead;
                        return Some(Line::new(
                            through(start, line.raw),
                            first.number,
                            first.budget,
                        ));
                    }
                }
                tries -= 1;
            }
            Some(first)
        })
    }

    /// The lines from `part` on, which lies on the line `number` of these.
    pub(super) fn from(self, part: &'a str, number: u32) -> Self {
        Self { rest: &self.rest[offset(self.rest, part)..], number, ..self }
    }
}

fn depth_after(text: &str, depth: usize) -> usize {
    text.bytes().fold(depth, |depth, byte| match byte {
        b'[' | b'(' | b'{' => depth + 1,
        b']' | b')' | b'}' => depth.saturating_sub(1),
        _ => depth,
    })
}

impl<'a> Line<'a> {
    pub(super) fn new(raw: &'a str, number: u32, budget: &'a Budget) -> Self {
        let start = raw.trim_ascii_start();
        let after = start.strip_prefix("//").or_else(|| start.strip_prefix(['#', '>']));
        let text = after.filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']));
        Self { raw, text: text.unwrap_or(raw), number, budget }
    }

    /// The mark of a comment or a quotation that begins the line, or nothing.
    pub(super) fn prefix(self) -> &'a str {
        self.raw[..self.raw.len() - self.text.len()].trim_ascii()
    }

    pub(super) fn is_blank(self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    /// The same line, cut down to `text`.
    pub(super) fn part(self, text: &'a str) -> Self {
        Self { raw: text, text, ..self }
    }

    /// The single lines of a group.
    pub(super) fn lines(self) -> impl Iterator<Item = Self> {
        let lines = Lines { rest: self.raw, number: self.number, budget: self.budget };
        lines.chain(self.raw.is_empty().then_some(self))
    }

    /// The number of the line on which `part` of a group begins.
    pub(super) fn number_of(self, part: &str) -> u32 {
        self.number + line_ends(&self.raw[..offset(self.raw, part)])
    }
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
