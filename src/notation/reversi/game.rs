//! The game in a text.
//!
//! ```text
//! game = ggf | sgf | transcript | (position | log) transcript?
//! ```
//!
//! Moves below a position are played if they are headed by nothing, a colour or `Moves:`.

use std::str::FromStr;

use super::diagram::{Diagram, take_position};
use super::log;
use super::output::{Drawn, Output, Squares};
use crate::notation::account::{self, Block};
use crate::notation::error::{Doubt, ErrorKind, ParseError};
use crate::notation::marks::{Discs, Legend};
use crate::notation::record::movetext::Movetext;
use crate::notation::record::{GameRecord, Transcript, sgf};
use crate::notation::text::{self, Excerpt, Text, after, offset, steps_to_scan};
use crate::solver::reversi::Color;
use crate::solver::{Budget, Failure, Size};

/// What it costs to read a text that is nothing but a record.
fn steps_for_record(text: &str) -> u64 {
    3 * text.len() as u64
}

/// What is known of a game before its text is read. By default that is nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup<'a> {
    /// The marks of a position's cells.
    pub legend: Option<&'a Legend>,
    /// Who moves first in a position. The text must not name the other side.
    pub turn: Option<Color>,
    /// The size of the board.
    pub size: Option<Size>,
    /// Whether the caller has the position that a `FEN` tag sets up, so that the tag can be skipped.
    pub has_board: bool,
    /// Whether the text may hold no position but a GGF or SGF record's own.
    pub has_only_moves: bool,
}

impl GameRecord {
    /// Reads the game in `text`.
    pub fn read<'a>(
        text: impl Into<Excerpt<'a>>,
        setup: Setup<'_>,
        budget: &mut Budget,
    ) -> Result<Self, Failure<ParseError>> {
        let text = text.into();
        match text::read(text, steps_for_record, budget, |text| of_record(text, setup))? {
            Some(record) => Ok(record),
            None => text::read(text, steps_to_scan, budget, |text| of_output(text, setup)),
        }
    }

    fn parse(text: &str, setup: Setup<'_>) -> Result<Self, ParseError> {
        text::parse(text, |text| of_record(text, setup)?.map_or_else(|| of_output(text, setup), Ok))
    }
}

impl FromStr for GameRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Setup::default())
    }
}

impl FromStr for Transcript {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let record = GameRecord::parse(text, Setup { has_only_moves: true, ..Setup::default() })?;
        match record.own_turn {
            Some(_) => Err(ErrorKind::BoardBeforeMoves.into()),
            None => Ok(record.transcript),
        }
    }
}

/// The game that is all of `text`, if it is a record and nothing else.
fn of_record(text: Text<'_>, setup: Setup<'_>) -> Result<Option<GameRecord>, ParseError> {
    // GGS writes a count of the games before them.
    let content = text
        .content
        .trim_ascii_end()
        .trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    match sgf::find(content).filter(|_| content.starts_with('(')) {
        Some(game) if game.len() == content.len() => sgf::read(game, text, setup.turn).map(Some),
        _ => Movetext::read(text, setup.has_board),
    }
}

/// The game in all that a program printed.
fn of_output(text: Text<'_>, setup: Setup<'_>) -> Result<GameRecord, ParseError> {
    let discs = Discs(setup.legend);
    if let Some(game) = sgf::find(text.content) {
        return of_sgf_among_prose(game, text, setup);
    }
    if let Some(Diagram { board, lines, .. }) =
        Diagram::of_plain_rows(text, discs).filter(|_| !setup.has_only_moves)
    {
        let record = GameRecord { lines: Some(lines), ..GameRecord::default() };
        return Ok(record.starting_from(board, setup.turn)?);
    }
    let mut output = Output::read_excusing(text, discs, log::drop_decoration)?;
    if let Some(board) = output.boards.first().filter(|_| setup.has_only_moves) {
        return Err(ErrorKind::BoardBeforeMoves.on(board.first_line()));
    }
    if log::is_log(&output.boards, &output.squares) {
        return of_log(output, setup);
    }
    let Some(position) = take_position(&mut output)? else {
        let record = of_moves(&mut output, setup)?;
        let is_empty = !text.content.contains(|c: char| c.is_alphanumeric() || "*{".contains(c));
        return match record.lines {
            None if !is_empty => {
                Err(ErrorKind::NothingFound(r#"moves such as "f5", and no board"#).into())
            }
            _ => Ok(record),
        };
    };
    position.check_bounds(setup.size)?;
    check_played(&output.squares, &position.content)?;
    let Block { lines, content: Drawn { board, .. } } = position;
    let turn = output.sides.turn(&board, setup.turn)?;
    // Black begins from four discs, unless the text has a word for white.
    if turn.is_none() && output.sides.has_loose() && board.forced_turn().is_none() {
        return Err(ErrorKind::NoSideToMove.into());
    }
    let moves = of_moves(&mut output, Setup { has_board: true, ..setup })?;
    let last = moves.lines.as_ref().map_or(*lines.end(), |lines| *lines.end());
    Ok(GameRecord { lines: Some(*lines.start()..=last), ..moves }.starting_from(board, turn)?)
}

/// The record `game`, if the rest of `text` is prose.
fn of_sgf_among_prose(
    game: &str,
    text: Text<'_>,
    setup: Setup<'_>,
) -> Result<GameRecord, ParseError> {
    let record = sgf::read(game, text, setup.turn)?;
    for content in [&text.content[..offset(text.content, game)], after(text.content, game)] {
        let prose = Text { content, first_line: text.line_of(content), ..text };
        let Output { boards, squares, .. } = Output::read(prose, Discs(setup.legend))?;
        let first_board = boards.first().map(Block::first_line);
        if let Some(line) = first_board.or(squares.first().map(Block::first_line)) {
            return Err(ErrorKind::Unexcused { answer: text.line_of(game) }.on(line));
        }
    }
    Ok(record)
}

/// Refuses any of `squares`, below the board `position`, that are not moves to be played from it.
fn check_played(squares: &[Block<Squares>], position: &Drawn) -> Result<(), ParseError> {
    let board = &position.board;
    for block in squares {
        // The error of a list that cannot be read says more.
        let Ok(list) = &block.content else { continue };
        let names = || list.moves().filter_map(|(name, _)| name);
        if !list.has_plain_heading() || position.has_lettered_rows {
            return Err(ErrorKind::SquaresBesideBoard.on(block.first_line()));
        }
        if board.disc_count() > 4
            && names().count() + 4 == board.disc_count()
            && names().all(|name| position.disc(name).is_some())
        {
            return Err(ErrorKind::History.on(block.first_line()));
        }
    }
    Ok(())
}

/// The game that the boards of `output` show, and the moves below the last.
fn of_log(mut output: Output<'_>, setup: Setup<'_>) -> Result<GameRecord, ParseError> {
    output.boards.iter().try_for_each(|board| board.check_bounds(setup.size))?;
    let mut record = log::read(&output.boards, &output.squares, setup.turn)?;
    let Some(last) = output.boards.last().filter(|_| record.bad_board.is_none()) else {
        return Ok(record);
    };
    output.squares.retain(|block| block.first_line() >= last.first_line());
    check_played(&output.squares, &last.content)?;
    add_moves(&mut output, &mut record)?;
    Ok(record)
}

/// The moves among the squares of `output`, with its result.
fn of_moves(output: &mut Output<'_>, setup: Setup<'_>) -> Result<GameRecord, ParseError> {
    let mut record = GameRecord::default();
    add_moves(output, &mut record)?;
    Ok(GameRecord { result: output.movetext.result(setup.has_board)?, ..record })
}

/// Adds the moves among the squares of `output` to `record`.
fn add_moves(output: &mut Output<'_>, record: &mut GameRecord) -> Result<(), ParseError> {
    let lists = output
        .squares
        .drain(..)
        .map(|Block { lines, content }| Ok(Block { lines, content: content? }));
    let lists = lists.collect::<Result<Vec<_>, ParseError>>()?;
    if let Some(Block { lines, content: list }) = account::choose(&lists)?.map(|at| &lists[at]) {
        list.moves().for_each(|(name, color)| record.transcript.push(name, color));
        record.lines = Some(*record.lines.as_ref().unwrap_or(lines).start()..=*lines.end());
        record.doubt = list.interruption.map(|line| Doubt::Interrupted.on(line));
    }
    Ok(())
}
