//! Splitting a line into tokens.
//!
//! [`Line::tokens`] cuts at spaces and punctuation, which gives the words of a table's row.
//! [`Line::pieces`] cuts those words further, into the numbers and names of a list of squares.
//!
//! It forgives quotes around a word, backticks, and the box-drawing characters of rules.

use super::square::Name;
use super::text::{Line, split_digits, whole_number};
use crate::solver::Budget;

/// What programs print for a value that is not there.
pub(super) const NULLS: [&str; 8] =
    ["None", "null", "nil", "NULL", "NaN", "nan", "NA", "undefined"];

pub(super) const OPENING: [char; 3] = ['[', '(', '{'];
pub(super) const CLOSING: [char; 3] = [']', ')', '}'];

/// The list of lists that `text` goes on with, after any commas and spaces.
pub(super) fn next_nested_list(text: &str) -> Option<&str> {
    let list = text.trim_start_matches(|c: char| c == ',' || c.is_ascii_whitespace());
    list.strip_prefix(OPENING)?.starts_with(OPENING).then_some(list)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Anything between separators. Among pieces, it has only letters.
    Word,
    Open,
    Close,
    Bar,
    /// `,` or `;`
    Comma,
    /// `:` or `=`
    Colon,
    // The others are only pieces.
    Number(i64),
    Name(Name),
    /// Letters and digits that are neither, such as `int64` or `0.25`.
    Mixed,
    Symbol,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
}

impl Token<'_> {
    pub(super) fn is_any(self, words: &[&str]) -> bool {
        is_any(self.text, words)
    }
}

pub(super) fn is_any(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

fn punctuation(c: char) -> Option<Kind> {
    match c {
        '[' | '(' | '{' => Some(Kind::Open),
        ']' | ')' | '}' => Some(Kind::Close),
        ',' | ';' => Some(Kind::Comma),
        ':' | '=' => Some(Kind::Colon),
        _ => is_bar(c).then_some(Kind::Bar),
    }
}

fn is_separator(c: char) -> bool {
    matches!(c, '\0'..=' ' | '"' | '\'' | '`' | '\u{2500}'..='\u{257f}') || punctuation(c).is_some()
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    follows_word: bool,
    budget: &'a Budget,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut chars = self.rest.chars();
        // A quote that touches the word before it is the closing one.
        let mut may_open_quote = !self.follows_word;
        let (kind, text, rest) = loop {
            let start = chars.as_str();
            let first = chars.next().filter(|_| !self.budget.is_stopped())?;
            if !is_separator(first) {
                let (word, rest) = start.split_at(start.find(is_separator).unwrap_or(start.len()));
                break (Kind::Word, word, rest);
            }
            if let Some(kind) = punctuation(first) {
                break (kind, &start[..first.len_utf8()], chars.as_str());
            }
            // A blank in quotes is a word, but `'a' 'b'` has none.
            if matches!(first, '"' | '\'')
                && may_open_quote
                && let Some(rest) = chars.as_str().trim_start_matches(' ').strip_prefix(first)
            {
                break (Kind::Word, &chars.as_str()[..0], rest);
            }
            may_open_quote = true;
        };
        self.rest = rest;
        self.follows_word = kind == Kind::Word;
        Some(Token { kind, text })
    }
}

#[derive(Clone)]
pub(super) struct Pieces<'a> {
    tokens: Tokens<'a>,
    /// What is left of the current word, and of its current run of names.
    word: &'a str,
    names: &'a str,
    follows_alphanumeric: bool,
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while self.word.is_empty() && self.names.is_empty() {
            let token = self.tokens.next()?;
            if token.kind != Kind::Word {
                return Some(token);
            }
            self.word = token.text;
            self.follows_alphanumeric = false;
        }
        if self.tokens.budget.is_stopped() {
            return None;
        }
        if self.names.is_empty() {
            let token = first_piece(self.word, self.follows_alphanumeric);
            self.word = &self.word[token.text.len()..];
            self.follows_alphanumeric = token.kind != Kind::Symbol;
            match names_in(token.text).filter(|_| token.kind == Kind::Mixed) {
                Some(names) => self.names = names,
                None => return Some(token),
            }
        }
        let (name, rest) = Name::split(self.names)?;
        let text = &self.names[..self.names.len() - rest.len()];
        self.names = rest;
        Some(Token { kind: Kind::Name(name), text })
    }
}

fn first_piece(word: &str, follows_alphanumeric: bool) -> Token<'_> {
    let unsigned = word.strip_prefix('-').filter(|_| !follows_alphanumeric).unwrap_or(word);
    let (digits, rest) = split_digits(unsigned);
    let rest = match rest.strip_prefix('.') {
        _ if digits.is_empty() => word,
        Some(fraction) if !fraction.starts_with(char::is_alphabetic) => split_digits(fraction).1,
        _ => rest,
    };
    let exponent = rest.strip_prefix(['e', 'E']).and_then(|rest| rest.strip_prefix('+'));
    let rest = exponent.filter(|_| !digits.is_empty()).unwrap_or(rest);
    let text = &word[..word.len() - rest.trim_start_matches(char::is_alphanumeric).len()];
    let kind = match whole_number(text) {
        Some(number) => Kind::Number(number),
        None if text.is_empty() => {
            return Token { kind: Kind::Symbol, text: &word[..word.ceil_char_boundary(1)] };
        }
        None if text.chars().all(char::is_alphabetic) => Kind::Word,
        None => Kind::Mixed,
    };
    Token { kind, text }
}

/// The names that `word` is made of, as in `a8b6`, without the piece's letter that `Na3` has.
fn names_in(word: &str) -> Option<&str> {
    let unlettered = word.strip_prefix(['N', 'R', 'K']).filter(|rest| Name::split(rest).is_some());
    let names = unlettered.unwrap_or(word);
    let rests = std::iter::successors(Some(names), |rest| Some(Name::split(rest)?.1));
    rests.last()?.is_empty().then_some(names)
}

/// Whether `word` may be a square's name that was mistyped, as `c`, `cc`, `3c` and `cc3` may.
pub(super) fn resembles_name(word: &str) -> bool {
    let is_file = |byte: u8| matches!(byte.to_ascii_lowercase(), b'a'..=b'h');
    match *word.as_bytes() {
        [letter] => is_file(letter) || letter == b'?',
        [one, other] if one == other => one.is_ascii_alphabetic(),
        [b'0'..=b'9', letter] => is_file(letter),
        [first, ..] if word.len() <= 4 => {
            first.is_ascii_alphabetic() && word.contains(|c: char| c.is_ascii_digit())
        }
        _ => false,
    }
}

impl<'a> Line<'a> {
    pub(super) fn tokens(self) -> Tokens<'a> {
        Tokens { rest: self.text, follows_word: false, budget: self.budget }
    }

    pub(super) fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.tokens().filter(|token| token.kind == Kind::Word).map(|token| token.text)
    }

    pub(super) fn pieces(self) -> Pieces<'a> {
        Pieces { tokens: self.tokens(), word: "", names: "", follows_alphanumeric: false }
    }
}
