//! A transcript, bare or as PGN.
//!
//! ```text
//! game = (tag | title)* (number? sign? move mark* | separator | comment)* score?
//! tag  = [Name "value"]
//! mark = ! | ? | $1
//! comment = {…}  |  space ; … line-end  |  a line that begins with %  |  a Markdown fence
//! ```
//!
//! A variation and a second game are refused: their moves would be taken for this game's.

use std::borrow::Cow;

use super::record::Record;
use super::result::{RecordedResult, split_score};
use crate::notation::board;
use crate::notation::error::{ParseError, invalid, push_within, quote};
use crate::notation::foreign;
use crate::notation::moves::Turn;
use crate::notation::squares::names::{skip_separator, skip_step_number, skip_to_fault};
use crate::notation::text::{
    is_space, numbered_lines, skip_fence, skip_spaces, split_digits, split_line, split_title,
    split_word,
};
use crate::solver::Size;
use crate::solver::reversi::{Board, Color};

/// The tags that bear on the verdict.
#[derive(Default)]
struct Header<'a> {
    result: Option<&'a str>,
    fen: Option<&'a str>,
    termination: Option<&'a str>,
}

/// Reads the game in `text` from byte `start` on, which has at most `limit` moves.
pub(super) fn read(text: &str, start: usize, limit: usize) -> Result<Record, ParseError> {
    let (header, movetext) = split_header(text, start);
    let (turns, score) = read_movetext(text, movetext, limit).or_else(|error| {
        // A title is only looked for where the text makes no sense without one.
        let titled = split_title(movetext).filter(|(title, _)| start == 0 && is_title(title));
        match titled.map(|(_, rest)| read_movetext(text, rest, limit)) {
            Some(Ok((turns, _))) if turns.is_empty() => Err(error),
            Some(read) => read,
            None => Err(error),
        }
    })?;
    let was_played_out = header.termination.is_none_or(|how| {
        let how = how.to_ascii_lowercase();
        !["time", "resign", "abandon", "forfeit"].iter().any(|word| how.contains(word))
    });
    let mut results = header.result.into_iter().chain(score);
    Ok(Record {
        start: None,
        result: results.find_map(|written| RecordedResult::new(written, was_played_out)),
        has_other_fen: header.fen.is_some_and(|fen| !is_usual_opening(fen)),
        has_game_on_each_line: turns.len() > 2 && has_game_on_each_line(movetext),
        turns,
    })
}

/// The tags before the first move, and the text after the last of them.
fn split_header(text: &str, start: usize) -> (Header<'_>, &str) {
    let (mut header, mut movetext) = (Header::default(), &text[start..]);
    while let Some((name, value, rest)) = next_tag(movetext) {
        let is = |tag| name.eq_ignore_ascii_case(tag);
        match name {
            _ if is("Result") => header.result = Some(value),
            _ if is("FEN") => header.fen = Some(value),
            _ if is("Termination") => header.termination = Some(value),
            _ => {}
        }
        movetext = rest;
    }
    (header, movetext)
}

/// The name and value of the tag that comes next, and the text after it.
fn next_tag(mut text: &str) -> Option<(&str, &str, &str)> {
    loop {
        let rest = skip_spaces(text);
        if let Some(tag) = split_tag(rest) {
            return Some(tag);
        }
        let is_comment =
            rest.starts_with('%') || (rest.starts_with(';') && rest.len() < text.len());
        text = if is_comment {
            skip_line(rest)
        } else {
            skip_braces(rest).or_else(|| skip_fence(rest))?
        };
    }
}

/// The name and value of the tag that `text` begins with, and the rest.
pub(super) fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (name, value) = split_tag_name(text)?;
    value.match_indices('"').find_map(|(at, _)| {
        Some((name, &value[..at], value[at + 1..].trim_start().strip_prefix(']')?))
    })
}

/// The name of the tag that `text` begins with, and what comes after its opening quote.
pub(super) fn split_tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?;
    let len = text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    let (name, rest) = text.split_at(len);
    Some((name, rest.strip_prefix(' ')?.trim_start().strip_prefix('"')?)).filter(|_| len > 0)
}

/// The tags that begin the lines of a game, even one that cannot be read.
pub(super) fn tags(text: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    let up_to_last_tag = &text[..text.rfind(']').map_or(0, |at| at + 1)];
    numbered_lines(up_to_last_tag).flat_map(|(_, mut line)| {
        std::iter::from_fn(move || {
            let (name, value);
            (name, value, line) = split_tag(skip_spaces(line))?;
            let unescaped = || value.replace("\\\"", "\"").replace("\\\\", "\\").into();
            Some((name, if value.contains('\\') { unescaped() } else { value.into() }))
        })
    })
}

/// Reads the moves and the closing score in `movetext`, which is the end of `text`.
fn read_movetext<'a>(
    text: &str,
    movetext: &'a str,
    limit: usize,
) -> Result<(Vec<Turn>, Option<&'a str>), ParseError> {
    // There is room for all that the text can hold, since growing would take twice the memory.
    let (mut turns, mut rest) = (Vec::with_capacity(limit.min(movetext.len() / 2)), movetext);
    while !rest.is_empty() {
        if let Some((turn, after)) = Turn::split(rest) {
            push_within(&mut turns, turn, limit, "moves")?;
            rest = after;
        } else if let Some((score, after)) = split_score(rest)
            && is_end(after)
        {
            return Ok((turns, Some(score)));
        } else {
            let before = &text[..text.len() - rest.len()];
            let tag = || split_tag(rest).filter(|_| turns.is_empty()).map(|(.., rest)| rest);
            let is_tag = rest.starts_with('[') && turns.is_empty();
            let after = is_tag.then(tag).flatten().or_else(|| skip_filler(before, rest));
            rest = after.ok_or_else(|| unreadable(text, rest))?;
        }
    }
    Ok((turns, None))
}

/// Skips a comment, a mark, a separator or a move's number, which has `before` it.
fn skip_filler<'a>(before: &str, text: &'a str) -> Option<&'a str> {
    let is_move = |text: &str| Turn::split(text.strip_prefix('+').unwrap_or(text)).is_some();
    let is_signed_move = |text: &str| is_move(text) || text.strip_prefix('-').is_some_and(is_move);
    match text.as_bytes().first()? {
        b'0'..=b'9' => skip_step_number(text, |rest| is_signed_move(rest) || rest.starts_with('{')),
        b'{' => skip_braces(text),
        b'`' => skip_fence(text),
        b'%' if before.is_empty() || before.ends_with(['\n', '\r']) => Some(skip_line(text)),
        b';' if before.ends_with(is_space) => Some(skip_line(text)),
        b'!' | b'?' if before.ends_with(|c: char| c.is_alphanumeric() || "!? -".contains(c)) => {
            Some(&text[1..])
        }
        b'$' => Some(split_digits(&text[1..])).filter(|it| !it.0.is_empty()).map(|it| it.1),
        b'+' => Some(&text[1..]).filter(|rest| is_move(rest)),
        b'(' => None,
        _ => skip_separator(text),
    }
}

fn skip_braces(text: &str) -> Option<&str> {
    Some(text.strip_prefix('{')?.split_once('}')?.1)
}

/// Skips to the end of the line, but not past it.
fn skip_line(text: &str) -> &str {
    &text[split_line(text).0.len()..]
}

/// Whether only spaces and comments are left.
fn is_end(mut text: &str) -> bool {
    loop {
        text = skip_spaces(text);
        match text.chars().next() {
            None => return true,
            Some(';' | '%') => text = skip_line(text),
            _ => match skip_braces(text).or_else(|| skip_fence(text)) {
                Some(rest) => text = rest,
                None => return false,
            },
        }
    }
}

fn unreadable(text: &str, rest: &str) -> ParseError {
    let rest = skip_to_fault(rest);
    let (word, _) = split_word(rest);
    let found = quote(word);
    // A tag's bracket has been skipped as a separator.
    let before = &text[..text.len() - rest.len()];
    let bracketed = before.strip_suffix('[').map_or(rest, |before| &text[before.len()..]);
    let error = match split_score(rest) {
        Some(_) => invalid!(
            "Found {found}, but a score must come last; send one game at a time, or a whole file \
             to /reversi-game/file."
        ),
        _ if split_tag(bracketed).is_some() => foreign::second_game(),
        _ if split_tag_name(bracketed).is_some() => invalid!("The tag {found} is not closed."),
        _ if word.starts_with('{') => invalid!("The comment {found} is not closed."),
        _ if word.starts_with('(') => {
            invalid!(
                "Found {found}; expected a move. Variations are not read, and pairs go in a JSON list."
            )
        }
        _ if word.get(1..2) == Some("@") => invalid!(
            "Found {found}, but moves such as P@f4 are not read, because they count ranks from the \
             bottom; send squares such as \"f5\", with a1 at the top left."
        ),
        _ if text.contains("\"][") && !text.contains(['\n', '\r']) => invalid!(
            "Found {found}; expected a move. This PGN has no line ends: curl removes them with -d, \
             and keeps them with --data-binary."
        ),
        _ => invalid!("Found {found}; expected a square such as \"f5\", or \"pass\"."),
    };
    error.at(text, rest)
}

/// Whether `text` has words, and is not rather a board or a comment that was never closed.
fn is_title(text: &str) -> bool {
    let is_rule = |line: &str| {
        let line = line.trim();
        line.chars().all(|c| line.starts_with(c))
    };
    let is_cell = |c: &char| "bwxoBWXO*.-●○·⚫⚪".contains(*c);
    let chars =
        || numbered_lines(text).filter(|(_, it)| !is_rule(it)).flat_map(|(_, it)| it.chars());
    let letters = chars().filter(|c| c.is_alphabetic() && !is_cell(c)).count();
    letters > 1 && chars().filter(is_cell).count() <= 3 * letters && !text.contains('{')
}

fn is_usual_opening(fen: &str) -> bool {
    let ranks = fen.trim().split([' ', '[']).next();
    ranks == Some("8/8/8/3pP3/3Pp3/8/8/8")
        || board::position(fen, None).is_ok_and(|position| {
            Size::new(8, 8).and_then(Board::opening) == Some(position.board)
                && position.turn != Some(Color::White)
        })
}

fn has_game_on_each_line(text: &str) -> bool {
    let begins_game = |line: &str| {
        let line = line.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let first = line.get(..2).filter(|_| line.len() > 3);
        first.is_some_and(|first| {
            ["d3", "c4", "f5", "e6"].iter().any(|it| first.eq_ignore_ascii_case(it))
        })
    };
    let mut lines = numbered_lines(text).map(|(_, line)| line.trim());
    lines.next().is_some_and(begins_game)
        && lines.next().is_some_and(begins_game)
        && lines.all(begins_game)
}
