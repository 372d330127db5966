//! The tokens of a transcript or of PGN. The reader of a game and the splitter of a file share them.
//!
//! ```text
//! tag     = [Name "value"]                       with \" and \\ in the value
//! move    = ("+" | "-")? (square | pass | pa | ps | --)      they may run together
//! score   = 34-30 | (34-30) | 1-0 | 1/2-1/2 | * | ": +04 10"
//! comment = {…}  |  ; to the end of the line  |  a line that begins with %
//! ```
//!
//! Without tags, `;` begins a comment only after a space, since it may also part the moves.

use std::borrow::Cow;

use super::result::split_score;
use crate::notation::square::Name;
use crate::notation::text::{after, clean, line_ends, split_digits, split_line};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item<'a> {
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A square, or a pass.
    Move(Option<Name>),
    /// Digits, with any dots or bracket after them.
    Number(&'a str),
    Score(&'a str),
    Word(&'a str),
    Symbol(char),
    /// A tag or a comment without its end. It takes the rest of its line.
    Unclosed(&'static str),
    LineEnd,
}

#[derive(Clone, Debug)]
pub(super) struct Lexer<'a> {
    pub(super) rest: &'a str,
    /// The number of the line that `rest` begins on.
    pub(super) line: u32,
    pub(super) has_tags: bool,
    /// The byte before `rest`.
    previous: u8,
    /// Whether `rest` begins inside a word that is nothing but moves.
    is_in_run: bool,
    /// No comment is closed while more than this many bytes are left. It spares looking again.
    unclosed_until: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, line: u32) -> Self {
        Self {
            rest: text,
            line,
            has_tags: false,
            previous: b'\n',
            is_in_run: false,
            unclosed_until: usize::MAX,
        }
    }

    /// Goes on from `rest`, which is the next line.
    pub(super) fn begin_line(&mut self, rest: &'a str) {
        self.advance(rest);
        self.line += 1;
        self.is_in_run = false;
    }

    /// Goes on from `rest`, which begins a line or a game.
    pub(super) fn skip_to(&mut self, rest: &'a str) {
        self.line += line_ends(&self.rest[..self.rest.len() - rest.len()]);
        *self = Self { unclosed_until: self.unclosed_until, ..Self::new(rest, self.line) };
    }

    /// Moves on to `rest`, and gives what was passed.
    #[inline]
    fn advance(&mut self, rest: &'a str) -> &'a str {
        let taken = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest;
        self.previous = taken.bytes().next_back().unwrap_or(self.previous);
        taken
    }

    fn take_line(&mut self) {
        self.advance(after(self.rest, split_line(self.rest).0));
    }

    /// Skips a comment in braces, unless it is still open at the next game's tags.
    fn skip_braces(&mut self) -> bool {
        if self.rest.len() > self.unclosed_until {
            return false;
        }
        let begins_tag = |&at: &usize| {
            self.rest[..at].ends_with(['\n', '\r']) && split_tag_name(&self.rest[at..]).is_some()
        };
        let mut ends = memchr::memchr2_iter(b'}', b'[', self.rest.as_bytes());
        let end = ends
            .find(|at| self.rest[*at..].starts_with('}') || begins_tag(at))
            .unwrap_or(self.rest.len());
        let is_closed = self.rest[end..].starts_with('}');
        if is_closed {
            self.line += line_ends(self.advance(&self.rest[end + 1..]));
        } else {
            self.unclosed_until = self.rest.len() - end;
        }
        is_closed
    }

    fn tag(&mut self) -> Item<'a> {
        let Some((name, value, rest)) = split_tag(self.rest) else {
            self.take_line();
            return Item::Unclosed("A tag");
        };
        self.advance(rest);
        self.has_tags = true;
        Item::Tag { name, value }
    }

    /// A word, a number, or the first move of a run.
    fn word(&mut self) -> Option<Item<'a>> {
        let (digits, letters) = split_digits(self.rest);
        let mut end = letters;
        while let Some((_, rest)) = split_move(end) {
            end = rest;
        }
        // In `8x8`, 8 is no move's number and `x8` no square.
        let is_size = !digits.is_empty() && letters.starts_with(['x', 'X']);
        if is_size || end.starts_with(char::is_alphanumeric) {
            return Some(Item::Word(self.advance(end.trim_start_matches(char::is_alphanumeric))));
        }
        self.is_in_run = end.len() < letters.len();
        if digits.is_empty() {
            return self.next_move();
        }
        let rest = letters.trim_start_matches(['.', '…']);
        Some(Item::Number(self.advance(rest.strip_prefix(')').unwrap_or(rest))))
    }

    #[inline(always)]
    fn next_move(&mut self) -> Option<Item<'a>> {
        let (square, rest) = split_move(self.rest)?;
        self.advance(rest);
        self.is_in_run = rest.starts_with(|c: char| c.is_ascii_alphabetic());
        Some(Item::Move(square))
    }

    /// The next item, where no run of moves has begun.
    fn next_item(&mut self) -> Option<Item<'a>> {
        loop {
            // Most of PGN is single squares and their numbers, each after a space.
            let text = self.rest.strip_prefix(' ').unwrap_or(self.rest);
            if let Some((name, rest)) = Name::split(text)
                && rest.starts_with([' ', '\n', '\r'])
            {
                self.advance(rest);
                return Some(Item::Move(Some(name)));
            }
            if let (digits, rest) = split_digits(text)
                && !digits.is_empty()
                && rest.starts_with(". ")
            {
                self.advance(&rest[1..]);
                return Some(Item::Number(&text[..=digits.len()]));
            }
            let mut chars = self.rest.chars();
            let first = chars.next()?;
            let rest = chars.as_str();
            match first {
                '\n' | '\r' => {
                    self.advance(split_line(self.rest).1);
                    self.line += 1;
                    return Some(Item::LineEnd);
                }
                '\0'..=' ' | '\u{feff}' => drop(self.advance(rest)),
                'a'..='z' | 'A'..='Z' => return self.word(),
                '%' if matches!(self.previous, b'\n' | b'\r') => self.take_line(),
                ';' if self.has_tags || self.previous.is_ascii_whitespace() => self.take_line(),
                '$' => drop(self.advance(split_digits(rest).1)),
                '{' if self.skip_braces() => {}
                '{' => {
                    self.take_line();
                    return Some(Item::Unclosed("A comment"));
                }
                '[' if split_tag_name(self.rest).is_some() => return Some(self.tag()),
                _ if let Some((score, rest)) = split_score(self.rest) => {
                    self.advance(rest);
                    return Some(Item::Score(score));
                }
                '-' if rest.starts_with('-') && !rest.starts_with("->") => {
                    self.advance(&rest[1..]);
                    return Some(Item::Move(None));
                }
                _ if first.is_alphanumeric() => return self.word(),
                _ => {
                    self.advance(rest);
                    return Some(Item::Symbol(first));
                }
            }
        }
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Item<'a>;

    #[inline]
    fn next(&mut self) -> Option<Item<'a>> {
        if self.is_in_run { self.next_move() } else { self.next_item() }
    }
}

/// The square or the word for a pass that `text` begins with, and the rest.
#[inline(always)]
fn split_move(text: &str) -> Option<(Option<Name>, &str)> {
    match Name::split(text) {
        Some((name, rest)) => Some((Some(name), rest)),
        None if text.starts_with(['p', 'P']) => Some((None, strip_pass(text)?)),
        None => None,
    }
}

#[cold]
fn strip_pass(text: &str) -> Option<&str> {
    ["pass", "pa", "ps"].into_iter().find_map(|pass| {
        let (word, rest) = text.split_at_checked(pass.len())?;
        word.eq_ignore_ascii_case(pass).then_some(rest)
    })
}

/// Reads one item of a list of moves: a square's name, or `None` for a pass, which may be `-`. It may be
/// signed, and marked with `!` or `?`.
pub fn parse_move(text: &str) -> Option<Option<Name>> {
    let text = clean(text);
    let text = text.trim_ascii().trim_end_matches(['!', '?']);
    match split_move(text.strip_prefix(['+', '-']).unwrap_or(text)) {
        Some((square, "")) => Some(square),
        _ => ["-", "--"].contains(&text).then_some(None),
    }
}

/// The name of the tag that `text` begins with, and what comes after its opening quote.
pub(super) fn split_tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let length = text.bytes().position(|it| !it.is_ascii_alphanumeric() && it != b'_');
    let (name, rest) = text.split_at(length.filter(|&length| length > 0)?);
    Some((name, rest.trim_start_matches([' ', '\t']).strip_prefix('"')?))
}

/// The name and the value of the tag that `text` begins with, and the rest.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (name, value) = split_tag_name(text)?;
    let mut is_escaped = false;
    let mut tag = None;
    for (at, byte) in
        value.bytes().enumerate().take_while(|(_, byte)| !matches!(byte, b'\n' | b'\r'))
    {
        if byte == b'"'
            && let Some(rest) = value[at + 1..].trim_start_matches([' ', '\t']).strip_prefix(']')
        {
            tag = Some((name, &value[..at], rest));
            // An escaped quote ends nothing, unless no other does, as after `C:\`.
            if !is_escaped {
                break;
            }
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    tag
}

/// A tag's value without its escapes.
pub(super) fn unescape(value: &str) -> Cow<'_, str> {
    if value.contains('\\') {
        value.replace("\\\"", "\"").replace("\\\\", "\\").into()
    } else {
        value.into()
    }
}

/// Whether `word` is ranks of pieces and counts of empty squares, parted by `/`.
pub(in crate::notation) fn is_fen(word: &str) -> bool {
    let is_rank = |rank: &str| {
        !rank.is_empty()
            && rank.bytes().all(|it| it.is_ascii_digit() || b"pPbBwWxXoO".contains(&it))
    };
    word.matches('/').count() >= 3
        && word.split('/').all(is_rank)
        && word.contains(|c: char| c.is_ascii_digit())
        && word.contains(char::is_alphabetic)
}

/// Whether a line's `number` is that of a game's first move: `1.`, `1)` or `01.`, or else `0.` in a game
/// that counts from 0. `previous` is the number of the line before.
pub(super) fn is_first_number(number: &str, previous: Option<&str>) -> bool {
    let is_zero = |number: &str| matches!(number.trim_start_matches('0'), "." | ")");
    let is_one = matches!(number.trim_start_matches('0'), "1." | "1)");
    (is_zero(number) || is_one) && !previous.is_some_and(is_zero)
}
