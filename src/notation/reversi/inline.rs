//! A board on one line, which it may share with a heading and with what follows it.
//!
//! ```text
//! inline = run  |  row ("/" row)+  |  n row{n}  |  n run        the last two are GGS boards
//! ```
//!
//! A run has n² cells, from 6 × 6 up.

use super::builder::{BoardBuilder, board_of};
use super::marks::Discs;
use crate::notation::grid::{Alphabet, is_stroke, skip_cells, split_cells};
use crate::notation::text::{Line, after, offset, whole_number};
use crate::notation::{ErrorKind, MAX_SIDE, ParseError};
use crate::solver::reversi::Board;

/// The board in `line`, if it has one of this kind, and the rest of the line.
pub(super) fn read<'a>(
    line: Line<'a>,
    discs: Discs<'_>,
) -> Option<(Result<Board, ParseError>, &'a str)> {
    const MOST_HEADING_WORDS: usize = 40;
    let mut previous = "";
    let (board, rest) = line.words().take(MOST_HEADING_WORDS).find_map(|word| {
        let from = &line.text[offset(line.text, word)..];
        let announced =
            whole_number(std::mem::replace(&mut previous, word)).filter(|_| discs.0.is_none());
        let (count, unread) = skip_cells(word, &discs);
        let side = announced.map(|side| side as usize).filter(|side| (2..=MAX_SIDE).contains(side));
        let is_rule = is_stroke(word) && line.words().all(is_stroke);
        match side {
            _ if count == 0 || is_rule => None,
            Some(side) if count == side * side || count == side => ggs(from, side, discs),
            _ if count > MAX_SIDE + 2
                && !(is_stroke(word) && discs.width_of_flat(count).is_none()) =>
            {
                Some((run(word, unread, after(from, word), discs), after(from, word)))
            }
            _ => slashed(from, discs),
        }
    })?;
    Some((board.map_err(|kind| kind.on(line.number)), rest))
}

/// The board that is `word`, unless it ends in something `unread` or goes on in the `rest` of the line.
fn run(word: &str, unread: &str, rest: &str, discs: Discs<'_>) -> Result<Board, ErrorKind> {
    let cells = Vec::from_iter(
        split_cells(word, &discs).map(|(cell, _)| cell).take(MAX_SIDE * MAX_SIDE + 1),
    );
    let next = rest.split_ascii_whitespace().next().unwrap_or_default();
    let more = if let (count @ 3.., "") = skip_cells(next, &discs) { count } else { 0 };
    match discs.width_of_flat(cells.len()) {
        _ if cells.len() > MAX_SIDE * MAX_SIDE => Err(ErrorKind::BoardTooLarge),
        _ if !unread.is_empty() => Err(discs.unknown(&unread[..unread.ceil_char_boundary(1)])),
        Some(side) if more == 0 => board_of(side, &cells),
        _ => Err(ErrorKind::RunLength(cells.len() + more)),
    }
}

/// The words that `text` begins with, if they are the rows or the run of a board of `side`.
fn ggs<'a>(
    text: &'a str,
    side: usize,
    discs: Discs<'_>,
) -> Option<(Result<Board, ErrorKind>, &'a str)> {
    let mut cells = Vec::new();
    for word in text.split_ascii_whitespace() {
        let (count, unread) = skip_cells(word, &discs);
        if !unread.is_empty() || (count != side && count != side * side) {
            break;
        }
        cells.extend(split_cells(word, &discs).map(|(cell, _)| cell));
        if cells.len() == side * side {
            return Some((board_of(side, &cells), after(text, word)));
        }
    }
    // One row after a number is a diagram's, with its rank.
    (cells.len() > side).then_some((Err(ErrorKind::RunLength(cells.len())), &text[text.len()..]))
}

/// The rows parted by `/` that `text` begins with, if it does.
fn slashed<'a>(text: &'a str, discs: Discs<'_>) -> Option<(Result<Board, ErrorKind>, &'a str)> {
    let head = &text[..text.floor_char_boundary(4 * MAX_SIDE)];
    let first = head.split_once('/')?.0.trim_ascii();
    let mut builder = BoardBuilder::new(discs.0);
    builder.push_row(first).ok()?;
    let is_spaced = first.contains([' ', '\t']);
    let mut rest = after(text, first).trim_ascii_start();
    while let Some(after_slash) = rest.strip_prefix('/') {
        // The last row is as long as the first.
        let row = after_slash.trim_ascii_start();
        let ends_row = |c: char| c == '/' || c == ';' || (c == ' ' && !is_spaced);
        let most = if is_spaced {
            row.char_indices().nth(first.chars().count()).map_or(row.len(), |it| it.0)
        } else {
            row.len()
        };
        let row = row[..row[..most].find(ends_row).unwrap_or(most)].trim_ascii_end();
        let is_row = !row.is_empty()
            && (after_slash.starts_with(row) || skip_cells(row, &discs).0 > 1 || is_spaced);
        rest = if is_row { after(text, row).trim_ascii_start() } else { after_slash };
        if is_row && let Err(error) = builder.push_row(row) {
            // Words such as `B/Wins` or `x/y` are no board.
            return (first.len() > 2).then_some((Err(error.kind), rest));
        }
    }
    Some((builder.finish().map_err(|error| error.kind), rest))
}
