//! Records of Reversi games.
//!
//! ```text
//! moves = ggf | pgn | places
//! game  = moves | position moves?
//! ```

pub(super) mod file;
mod ggf;
mod pgn;
mod record;
mod result;

pub(crate) use self::file::tags;
pub(crate) use self::record::Record;
pub use self::result::RecordedResult;
use super::board::{self, Legend, Position};
use super::error::{ParseError, invalid};
use super::foreign;
use super::moves::Turn;
use super::square::{Name, Written};
use super::squares::places;
use super::text::{is_blank, narrow, or_narrowed, skip_spaces, split_line};

/// Reads a transcript, PGN, GGF or a list of bare numbers, of at most `limit` moves.
pub(crate) fn moves(text: &str, limit: usize) -> Result<Record, ParseError> {
    or_narrowed(text, |text| match ggf::find(text) {
        Some(start) => ggf::read(text, start, limit),
        None => transcript(text, 0, limit),
    })
    .map_err(|error| foreign::explain(text, error))
}

/// Reads what [`moves`] does, or a position with perhaps moves after it.
pub(crate) fn read(
    text: &str,
    legend: Option<&Legend>,
    limit: usize,
) -> Result<Record, ParseError> {
    let record = match begins_as_moves(text) {
        true => moves(text, limit)?,
        false => position_or_moves(&narrow(text), legend, limit)?,
    };
    if record == Record::default() && skip_spaces(text).starts_with('{') {
        return Err(invalid!(
            "Found only a {{comment}}, and no move. If this is JSON, send it to /reversi-game or \
             its /batch."
        ));
    }
    if record.has_other_fen {
        return Err(invalid!(
            "The FEN tag sets up a position, which is not read, because programs disagree on its \
             colours; send the position as \"board\" and the game as \"moves\"."
        ));
    }
    Ok(record)
}

/// Whether it shows at once that `text` has no diagram, as it does for each game of a file.
fn begins_as_moves(text: &str) -> bool {
    let start = skip_spaces(text);
    let is_square = Name::split(start).is_some() && start.starts_with(['c', 'd', 'e', 'f']);
    is_square || pgn::split_tag_name(start).is_some() || ggf::find(text).is_some()
}

fn position_or_moves(
    text: &str,
    legend: Option<&Legend>,
    limit: usize,
) -> Result<Record, ParseError> {
    let found =
        board::split_position(text, legend).map_err(|error| foreign::explain(text, error))?;
    // On one line, a number and a mark are no labelled board of one square.
    let is_board = |it: &Position| it.board.size().area() > 1 || !is_blank(split_line(text).1);
    let Some((position, rest)) = found.filter(|(position, _)| is_board(position)) else {
        let record = moves(text, limit);
        return match first_of_many_cells(text) {
            Some(cell) if legend.is_none() => Err(board::needs_legend(cell)),
            _ => record,
        };
    };
    // Other words there may head what are not the game's moves, such as `Legal moves:`.
    let heading = skip_spaces(rest).split_once(':').filter(|it| it.0.eq_ignore_ascii_case("moves"));
    let rest = heading.map_or(rest, |(_, moves)| moves);
    let record = match is_blank(rest) {
        true => Record::default(),
        false => transcript(text, text.len() - rest.len(), limit)?,
    };
    if record == Record::default()
        && rest.contains(|c: char| c.is_ascii_digit())
        && !rest.contains(';')
    {
        return Err(
            invalid!("Found a number after the board, but no move.").at(text, skip_spaces(rest))
        );
    }
    Ok(Record { start: Some(position), has_game_on_each_line: false, ..record })
}

/// The first cell of a board of numbers, which no list of moves could be: it has only 0, 1 and 2.
fn first_of_many_cells(text: &str) -> Option<&str> {
    let is_cell = |c| matches!(c, '0'..='2');
    let first = text.find(is_cell)?;
    let content = &text[first..];
    let is_board = content.matches('0').nth(7).is_some()
        && !content.contains(|c: char| c.is_ascii_digit() && !is_cell(c));
    is_board.then(|| &content[..1])
}

fn transcript(text: &str, start: usize, limit: usize) -> Result<Record, ParseError> {
    pgn::read(text, start, limit).or_else(|error| {
        let place = |index| Turn::Place(Written::Index(index));
        let turns =
            error.or_try(|it| places::read(&text[start..], limit, place).unwrap_or(Err(it)))?;
        Ok(Record { turns, ..Record::default() })
    })
}
