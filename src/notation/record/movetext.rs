//! The lines of a transcript or of PGN.
//!
//! ```text
//! game = tag* (number? ("+" | "-")? move)* score?
//! ```
//!
//! It forgives comments, marks such as `!` and `$1`, and commas, semicolons or arrows between the moves.

use super::game::GameRecord;
use super::pgn::{self, Item, Lexer};
use super::result::RecordedResult;
use super::transcript::Transcript;
use crate::notation::builder::parse_position;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::limits::MAX_ITEMS;
use crate::notation::square::Name;
use crate::notation::text::{Text, is_any};
use crate::solver::Budget;
use crate::solver::reversi::{Board, Color};

/// A line of this many moves is a game of its own.
const WHOLE_GAME: usize = 50;
/// The moves that the usual opening allows: d3, c4, f5 and e6, by file and rank.
const FIRST_MOVES: [(u32, u32); 4] = [(3, 3), (2, 4), (5, 5), (4, 6)];

pub(in crate::notation) struct Movetext<'a> {
    lexer: Lexer<'a>,
    budget: &'a Budget,
    pub(in crate::notation) transcript: Transcript,
    /// The values of the tags that bear on the verdict, and the closing score.
    result: Option<&'a str>,
    fen: Option<&'a str>,
    termination: &'a str,
    score: Option<&'a str>,
    /// The number that began the latest line.
    number: Option<&'a str>,
    /// Whether moves are signed. Otherwise a dash only parts them.
    has_plus: bool,
    /// How many of the last moves are `--`, with which Cassio fills up an unfinished game.
    padding: usize,
}

impl<'a> Movetext<'a> {
    pub(in crate::notation) fn new(text: Text<'a>) -> Self {
        Self {
            lexer: Lexer::new(text.content, text.first_line),
            budget: text.budget,
            transcript: Transcript::default(),
            result: None,
            fen: None,
            termination: "",
            score: None,
            number: None,
            has_plus: false,
            padding: 0,
        }
    }

    /// The game that `text` is, or `None` if it has anything else, such as a word.
    pub(in crate::notation) fn read(
        text: Text<'a>,
        has_board: bool,
    ) -> Result<Option<GameRecord>, ParseError> {
        let mut game = Self::new(text);
        let mut record = GameRecord { has_game_on_each_line: true, ..GameRecord::default() };
        while !game.lexer.rest.is_empty() && !text.budget.is_stopped() {
            let (line, count) = (game.lexer.line, game.transcript.moves().len());
            if !game.add_line(text.content.len(), false).map_err(|kind| kind.on(line))? {
                return Ok(None);
            }
            let moves @ [first, ..] = &game.transcript.moves()[count..] else { continue };
            let is_first = |name: Name| FIRST_MOVES.contains(&(name.file, name.rank));
            let opens = moves.len() > 1 && first.is_some_and(is_first);
            if opens && moves.len().min(count) >= WHOLE_GAME {
                return Err(ErrorKind::SecondGame.on(line));
            }
            record.has_game_on_each_line &= opens;
            record.lines = Some(record.lines.map_or(line, |lines| *lines.start())..=line);
        }
        record.has_game_on_each_line &=
            record.lines.as_ref().is_some_and(|it| it.start() < it.end());
        if game.lexer.has_tags {
            game.transcript.truncate(game.transcript.moves().len().saturating_sub(game.padding));
        }
        let is_game = record.lines.is_some() || game.lexer.has_tags;
        Ok(is_game.then_some(GameRecord {
            result: game.result(has_board)?,
            transcript: game.transcript,
            ..record
        }))
    }

    /// Adds the line that `rest` begins with, if it is one of a transcript, and gives what follows it
    /// from its line end on. After a `heading` it must have a move.
    pub(in crate::notation) fn add(
        &mut self,
        rest: &'a str,
        heading: bool,
    ) -> Result<Option<&'a str>, ParseError> {
        // A comment that spans lines is looked through only once.
        if rest.len() > self.lexer.rest.len() {
            return Ok(None);
        }
        let has_tags = self.lexer.has_tags;
        self.lexer.skip_to(rest);
        self.lexer.has_tags = has_tags;
        let line = self.lexer.line;
        let is_added = self.add_line(0, heading).map_err(|kind| kind.on(line))?;
        let taken = &rest[..rest.len() - self.lexer.rest.len()];
        let taken = taken.strip_suffix('\n').unwrap_or(taken);
        Ok(is_added.then(|| &rest[taken.strip_suffix('\r').unwrap_or(taken).len()..]))
    }

    /// Lets the moves, their numbers and their score begin anew, as they may between a program's boards.
    pub(in crate::notation) fn forget_moves(&mut self) {
        self.transcript.truncate(0);
        (self.score, self.number) = (None, None);
    }

    /// Adds the next line of a text of `length`, unless it has what no transcript may have.
    fn add_line(&mut self, length: usize, has_heading: bool) -> Result<bool, ErrorKind> {
        let (start, count) = (self.lexer.rest, self.transcript.moves().len());
        let (mut sign, mut number, mut score, mut previous) = (None, None, None, None);
        let (mut is_second_game, mut has_square, mut is_open) = (false, false, false);
        let mut is_transcript =
            self.lexer.has_tags || !start.trim_start_matches(' ').starts_with('{') || length > 0;
        while is_transcript && !self.budget.is_stopped() {
            let has_moves = !self.transcript.moves().is_empty();
            let Some(item) = self.lexer.next().filter(|&item| item != Item::LineEnd) else { break };
            let is_in_game = self.lexer.has_tags && previous.is_some();
            match item {
                Item::Move(_) if self.transcript.moves().len() >= MAX_ITEMS => {
                    return Err(ErrorKind::TOO_MANY_MOVES);
                }
                // Some programs run a score on, as in `F5f6X0`.
                Item::Move(Some(name)) if name.rank == 0 && has_square => {
                    return Err(ErrorKind::unexpected(
                        &name.to_string(),
                        "a square, whose rank is 1 or more",
                    ));
                }
                Item::Move(square) => {
                    let is_dashes = start[..start.len() - self.lexer.rest.len()].ends_with("--");
                    self.padding = if is_dashes { self.padding + 1 } else { 0 };
                    self.transcript.push(square, sign.take());
                    is_second_game |= self.score.or(score).is_some();
                    has_square |= square.is_some();
                    is_open = false;
                }
                Item::Tag { .. } if has_moves => return Err(ErrorKind::SecondGame),
                Item::Tag { name, value } if is_any(name, &["Result"]) => self.result = Some(value),
                Item::Tag { name, value } if is_any(name, &["FEN"]) => self.fen = Some(value),
                Item::Tag { name, value } if is_any(name, &["Termination"]) => {
                    self.termination = value
                }
                Item::Number(text) if text.ends_with(['.', ')', '…']) => {
                    number = number.or(Some(text).filter(|_| previous.is_none()));
                }
                // A number with no point must be that of a move.
                Item::Number(_) if !is_open => is_open = true,
                Item::Score(text) if has_moves || self.lexer.has_tags => score = Some(text),
                Item::Symbol('+') => (sign, self.has_plus) = (Some(Color::Black), true),
                Item::Symbol('-') => sign = self.has_plus.then_some(Color::White),
                Item::Symbol('>') => sign = None,
                Item::Tag { .. } | Item::Symbol(',' | ';' | '!' | '?' | '→') => {}
                Item::Unclosed(what) if has_square || is_in_game || what == "A tag" => {
                    return Err(ErrorKind::NotClosed(what));
                }
                Item::Symbol('(')
                    if self.lexer.has_tags
                        || self.transcript.moves().len() > count + 1 && number.is_some() =>
                {
                    return Err(ErrorKind::Variation);
                }
                Item::Word(word) if is_in_game => {
                    return Err(ErrorKind::unexpected(word, r#"a square such as "f5", or "pass""#));
                }
                _ => is_transcript = false,
            }
            previous = Some(item);
        }
        // With no square, dashes and stars are likelier a rule or a row, unless they are all the text.
        let text = &start[..start.len() - self.lexer.rest.len()];
        let is_drawing = || match previous {
            Some(Item::Move(_) | Item::Score(_)) => {
                (text.contains("---") && text.len() != length)
                    || (text.contains('*') && text.trim_ascii() != "*" && !self.lexer.has_tags)
            }
            _ => matches!(previous, Some(Item::Symbol(_))),
        };
        let has_move = self.transcript.moves().len() > count;
        if !is_transcript || is_open || (!has_square && is_drawing()) || (has_heading && !has_move)
        {
            self.transcript.truncate(count);
            return Ok(false);
        }
        let restarts = count > 0 && number.is_some_and(|it| pgn::is_first_number(it, self.number));
        self.number = number;
        self.score = self.score.or(score);
        if is_second_game || restarts { Err(ErrorKind::SecondGame) } else { Ok(true) }
    }

    /// The recorded result. It fails if a `FEN` tag sets up a position, unless the caller `has_board`.
    pub(in crate::notation) fn result(
        &self,
        has_board: bool,
    ) -> Result<Option<RecordedResult>, ErrorKind> {
        const EARLY_ENDS: [&str; 6] =
            ["time", "resign", "abandon", "forfeit", "adjudication", "infraction"];
        if !has_board && self.fen.is_some_and(|fen| !is_usual_opening(fen)) {
            return Err(ErrorKind::Fen);
        }
        let termination = self.termination.to_ascii_lowercase();
        let was_played_out = !EARLY_ENDS.iter().any(|word| termination.contains(word));
        let mut results = self.result.into_iter().chain(self.score);
        Ok(results.find_map(|written| RecordedResult::new(written, was_played_out)))
    }
}

/// Programs disagree on a FEN's colours, so only the usual opening with black to move is known.
fn is_usual_opening(fen: &str) -> bool {
    let mut fields = fen.split_ascii_whitespace();
    let is_fen =
        fields.next().and_then(|ranks| ranks.split('[').next()) == Some("8/8/8/3pP3/3Pp3/8/8/8");
    let is_opening = |(board, turn)| board == Board::default() && turn != Some(Color::White);
    (is_fen && fields.next().is_none_or(|side| side == "b"))
        || parse_position(fen).is_ok_and(is_opening)
}
