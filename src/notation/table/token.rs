//! What a word of a table is: a number, a blank, a piece of a rule, a label or something else.

use crate::notation::error::{ParseError, invalid, quote};
use crate::notation::layout::labels::file;
use crate::notation::layout::lists::NULLS;
use crate::notation::layout::words::is_stroke;
use crate::notation::text::{split_digits, whole_number};

/// The number that stands for a blank, being lower than any first step.
pub(crate) const BLANK: i32 = -1;

/// Which words are cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spelling {
    /// Digits, dots, dashes and `null`.
    Plain,
    /// Also what only programs write, such as `None` and `4.0e+00`.
    Any,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Number(i32),
    /// A blank that can be nothing else, such as `.`.
    Dot,
    /// A blank, or a piece of a rule. Each spelling has a bit of its own.
    Dash(u8),
    /// A piece of a rule, such as `----` or `+===+`.
    Rule,
    /// A single letter, counted from 0 for `a`.
    Letter(u8),
    Word,
}

impl Token {
    #[inline]
    pub(super) fn of(word: &str, spelling: Spelling) -> Self {
        let (digits, rest) = split_digits(word);
        match rest.is_empty() && !digits.is_empty() {
            true => Self::Number(digits.parse().unwrap_or(i32::MAX)),
            false => Self::of_marks(unquoted(word), spelling),
        }
    }

    fn of_marks(word: &str, spelling: Spelling) -> Self {
        let is_any = spelling == Spelling::Any;
        match word {
            "." | ".." | "null" => Self::Dot,
            _ if is_any && NULLS.contains(&word.trim_matches(['<', '>'])) => Self::Dot,
            "-" => Self::Dash(1),
            "--" => Self::Dash(2),
            "_" => Self::Dash(4),
            "__" => Self::Dash(8),
            _ if let &[letter] = word.as_bytes()
                && let Some(file) = file(letter) =>
            {
                Self::Letter(file)
            }
            _ if is_stroke(word) => Self::Rule,
            _ => {
                let exponential = || whole_number(word).filter(|_| is_any).map(step);
                decimal(word).or_else(exponential).map_or(Self::Word, Self::Number)
            }
        }
    }

    /// What the token means as a cell, if it can be one.
    pub(super) fn cell(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Dot | Self::Dash(_) => Some(BLANK),
            Self::Rule | Self::Letter(_) | Self::Word => None,
        }
    }

    /// Whether it is a cell and can be nothing else.
    pub(super) fn is_surely_cell(self) -> bool {
        matches!(self, Self::Number(_) | Self::Dot)
    }
}

/// A word without Markdown's bold and without single quotes.
fn unquoted(word: &str) -> &str {
    let bold = word.strip_prefix("**").and_then(|word| word.strip_suffix("**"));
    let word = bold.filter(|inner| !inner.is_empty() && !inner.contains('*')).unwrap_or(word);
    let quoted = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\''));
    quoted.filter(|inner| !inner.is_empty()).unwrap_or(word)
}

/// Reads `7`, `007`, `7.0` or `-1`, of any length.
fn decimal(word: &str) -> Option<i32> {
    let unsigned = word.strip_prefix('-');
    let (digits, rest) = split_digits(unsigned.unwrap_or(word));
    if digits.is_empty() || !matches!(rest.trim_end_matches('0'), "" | ".") {
        return None;
    }
    let value = digits.parse().unwrap_or(i32::MAX);
    Some(if unsigned.is_some() && value > 0 { BLANK } else { value })
}

/// Numbers too high for any board all mean the same, as do those below 0.
fn step(number: i64) -> i32 {
    number.clamp(BLANK.into(), i32::MAX.into()) as i32
}

pub(super) fn not_a_cell(word: &str) -> ParseError {
    if matches!(word, "..." | "…") {
        return invalid!("Found \"...\", where the program left cells out; print the whole table.");
    }
    invalid!(
        "Found {}; expected a step number, or \".\", \"-\", \"--\" or \"_\" for a blank.",
        quote(word)
    )
}
