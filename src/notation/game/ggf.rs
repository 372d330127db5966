//! The Generic Game Format of the GGS server and of NBoard.
//!
//! ```text
//! game     = title? count? "(;" property* ";)"
//! property = NAME "[" value "]"                 BO[8 … *], RE[+2.000], B[f5/eval/time], W[PA]
//! ```

use super::record::Record;
use super::result::RecordedResult;
use crate::notation::board::{self, MAX_SIDE, Position};
use crate::notation::error::{ParseError, invalid, push_within, quote};
use crate::notation::foreign;
use crate::notation::moves::Turn;
use crate::notation::text::{is_blank, is_space, skip_spaces, split_word};
use crate::solver::Size;
use crate::solver::reversi::{Board, Color};

pub(super) const OPEN: &str = "(;";
pub(super) const CLOSE: &str = ";)";

/// Where the game in `text` opens, if it is GGF or, like it, SGF.
pub(super) fn find(text: &str) -> Option<usize> {
    let is_title = |c: char| !matches!(c, '(' | '[' | '{') && !c.is_ascii_digit();
    let is_count = |c: char| c.is_ascii_digit() || is_space(c);
    let rest = text.trim_start_matches(is_title).trim_start_matches(is_count);
    rest.starts_with(OPEN).then_some(text.len() - rest.len())
}

/// The name and value of the property that comes next, and the rest.
fn split_property(text: &str) -> Option<(&str, &str, &str)> {
    let text = skip_spaces(text);
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_uppercase).count());
    let value = rest.strip_prefix('[').filter(|_| !name.is_empty())?;
    let end = value.bytes().position(|byte| byte == b']')?;
    Some((name, &value[..end], &value[end + 1..]))
}

/// The properties other than the moves of the game that opens at byte `start`, as far as they can be read.
pub(super) fn tags(text: &str, start: usize) -> impl Iterator<Item = (&str, &str)> {
    let first = split_property(&text[start + OPEN.len()..]);
    let properties = std::iter::successors(first, |&(.., rest)| split_property(rest));
    properties.map(|(name, value, _)| (name, value)).filter(|(name, _)| !matches!(*name, "B" | "W"))
}

/// Reads the game that opens at byte `start`, which has at most `limit` moves.
pub(super) fn read(text: &str, start: usize, limit: usize) -> Result<Record, ParseError> {
    let mut rest = &text[start + OPEN.len()..];
    let mut record =
        Record { turns: Vec::with_capacity(limit.min(rest.len() / 5)), ..Record::default() };
    let (mut kind, mut result, mut has_komi) = ("", "", false);
    while let Some((name, value, after)) = split_property(rest) {
        let here = |error: ParseError| error.at(text, skip_spaces(rest));
        match name {
            "B" | "W" | "RE" | "TY" if value.contains('[') => {
                return Err(here(invalid!("The bracket of {name} is not closed.")));
            }
            "B" | "W" => {
                push_within(&mut record.turns, turn(value).map_err(here)?, limit, "moves")?
            }
            "FF" | "SZ" => return Err(foreign::sgf()),
            "GM" => check_game(value)?,
            "BO" if record.start.is_some() => return Err(here(foreign::second_game())),
            "BO" => record.start = Some(position(value).map_err(here)?),
            "TY" => kind = value,
            "RE" => result = value,
            "KM" => has_komi = value.contains(|c| matches!(c, '1'..='9')),
            _ => {}
        }
        rest = after;
    }
    check_end(skip_spaces(rest)).map_err(|error| error.at(text, skip_spaces(rest)))?;
    // Anti-Othello is won with fewer discs, and komi shifts the margin.
    let is_plain = !has_komi && !kind.contains(['a', 'k']);
    record.result = RecordedResult::new(result, is_plain && !result.contains(':'));
    record.start = record.start.or_else(|| opening(kind));
    Ok(record)
}

fn turn(value: &str) -> Result<Turn, ParseError> {
    match Turn::split(skip_spaces(value)) {
        Some((turn, rest)) if rest.starts_with('/') || is_blank(rest) => Ok(turn),
        _ if value.len() == 2 && value.bytes().all(|it| it.is_ascii_lowercase()) => {
            Err(foreign::sgf())
        }
        _ => Err(invalid!(
            "Found the move {}; expected a square such as \"f5\", or \"PA\".",
            quote(value)
        )),
    }
}

fn check_game(name: &str) -> Result<(), ParseError> {
    match name.trim() {
        name if name.parse::<u32>().is_ok() => Err(foreign::sgf()),
        name if ["Othello", "Reversi"].iter().any(|it| name.eq_ignore_ascii_case(it)) => Ok(()),
        name => Err(invalid!("This is a game of {}; expected Othello.", quote(name))),
    }
}

fn position(value: &str) -> Result<Position, ParseError> {
    board::position(value, None).map_err(|error| match error {
        ParseError::Invalid(detail) => invalid!("In BO: {detail}"),
        over_limit => over_limit,
    })
}

/// The usual opening on the board that a type such as `10` or `s8r20` names, unless that is 8 × 8.
fn opening(kind: &str) -> Option<Position> {
    let digits = kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?;
    let side = digits.parse().ok().filter(|&side| side != 8 && side as usize <= MAX_SIDE)?;
    let board = Board::opening(Size::new(side, side)?)?;
    Some(Position { board, turn: Some(Color::Black) })
}

fn check_end(rest: &str) -> Result<(), ParseError> {
    match rest.strip_prefix(CLOSE) {
        Some(after) if is_blank(after) => Ok(()),
        Some(after) if after.contains(OPEN) => Err(foreign::second_game()),
        Some(after) => Err(invalid!("Found {} after the game's end.", quote(split_word(after).0))),
        None if rest.starts_with([';', ')']) && rest.len() > 1 => Err(foreign::sgf()),
        None if rest.is_empty() => Err(invalid!("The game is cut off; GGF ends in \";)\".")),
        None => Err(invalid!(
            "Found {}; expected a property such as B[f5], or \";)\".",
            quote(split_word(rest).0)
        )),
    }
}
