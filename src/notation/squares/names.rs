//! A list of square names.
//!
//! ```text
//! list = title? (step? name | separator)*       a8b6, a8 -> b6, ['a8', 'b6']
//! step = word? number [.):]?                    1. a8, Move 2: b6
//! ```

use crate::notation::error::{ParseError, invalid, push_within, quote};
use crate::notation::square::{Name, Written};
use crate::notation::text::{
    is_blank, is_space, skip_spaces, split_digits, split_title, split_word,
};

/// Adds the names of `text`, from byte `start` on, to `squares`.
pub(super) fn read(
    text: &str,
    start: usize,
    limit: usize,
    squares: &mut Vec<Written>,
) -> Result<(), ParseError> {
    // Two dashes may stand for a move, as they do in a transcript.
    let is_move = |text: &str| Name::split(text).is_some() || text.starts_with("--");
    let (mut rest, mut has_title) = (&text[start..], false);
    while !rest.is_empty() {
        if let Some((name, after)) = Name::split(rest) {
            push_within(squares, Written::Named(name), limit, "moves")?;
            rest = after;
        } else if let Some(after) = skip_separator(rest)
            .or_else(|| skip_step_number(rest, is_move))
            .or_else(|| skip_punctuation(rest))
            .or_else(|| skip_step_number(skip_step_word(rest)?, |it| Name::split(it).is_some()))
        {
            rest = after;
        } else if squares.is_empty()
            && !has_title
            && let Some((_, after)) = split_title(rest)
        {
            (rest, has_title) = (after, true);
        } else {
            return Err(unreadable(text, skip_to_fault(rest)));
        }
    }
    if has_title && squares.is_empty() { Err(unreadable(text, &text[start..])) } else { Ok(()) }
}

fn unreadable(text: &str, rest: &str) -> ParseError {
    let found = quote(split_word(rest).0);
    invalid!("Found {found}; expected squares, all as names such as \"a8\" or all as (row, col).")
        .at(text, skip_spaces(rest))
}

pub(in crate::notation) fn skip_separator(text: &str) -> Option<&str> {
    text.strip_prefix(|c| {
        matches!(c, ',' | ';' | '-' | '–' | '>' | '→' | '=' | '[' | ']' | '(' | ')' | '\'' | '"')
            || is_space(c)
    })
}

fn skip_punctuation(text: &str) -> Option<&str> {
    let full_stop = || text.strip_prefix('.').filter(|rest| split_digits(rest).0.is_empty());
    text.strip_prefix(['{', '}', '|', '—', '⇒', '`']).or_else(full_stop)
}

/// Skips the `Move ` of `Move 1:`.
fn skip_step_word(text: &str) -> Option<&str> {
    let after_word = text.trim_start_matches(char::is_alphabetic);
    let number = after_word.trim_start_matches([' ', '\t', '#']);
    let is_word = text.len() - after_word.len() > 1 && number.len() < after_word.len();
    // In `Tour 8x8`, `x8` is no square.
    let is_size = split_digits(number).1.starts_with(char::is_alphabetic);
    ((is_word || text.starts_with('#')) && !is_size).then_some(number)
}

/// Skips a step's number. A move must follow it, or `2, 1` would be skipped as two such numbers.
pub(in crate::notation) fn skip_step_number(
    text: &str,
    is_move: impl Fn(&str) -> bool,
) -> Option<&str> {
    let (digits, rest) = split_digits(text);
    if digits.is_empty() {
        return None;
    }
    let after = rest.trim_start_matches(|c| matches!(c, '.' | ')' | ':' | '…') || is_space(c));
    let is_last = after.is_empty() && skip_spaces(rest).starts_with('.');
    (is_last || is_move(after)).then_some(after)
}

/// Where the fault in `text` is: a step's number is refused for what follows it.
pub(in crate::notation) fn skip_to_fault(text: &str) -> &str {
    let (digits, rest) = split_digits(text);
    let after_number = rest.strip_prefix(['.', ')']).filter(|_| !digits.is_empty());
    skip_spaces(after_number.filter(|rest| !is_blank(rest)).unwrap_or(text))
}
