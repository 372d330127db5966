//! A Reversi game as it was recorded, whatever the notation.
//!
//! ```text
//! game = ggf | sgf | movetext | position movetext?
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::diagram::{self, Diagram};
use super::marks::{Discs, Legend};
use super::movetext::{self, Context, Movetext};
use super::pgn::{self, Item, Lexer};
use super::result::RecordedResult;
use super::transcript::{IllegalMove, Transcript};
use super::{finder, sgf};
use crate::notation::text::{self, Excerpt, Lines, STEPS_PER_BYTE, offset};
use crate::notation::{ErrorKind, ParseError};
use crate::solver::reversi::{Board, Color, Game};
use crate::solver::{Budget, Failure};

/// What it costs to read a byte of a text that can hold no diagram.
const STEPS_PER_BYTE_OF_MOVES: u64 = 3;

/// A game read from a transcript, PGN, GGF, SGF, or a position with perhaps moves after it.
///
/// ```
/// use boardcheck::notation::GameRecord;
///
/// let record: GameRecord = "[Result \"64-0\"] e6f6c4c5c6e3e2d6g6".parse()?;
/// let game = record.replay()?;
/// assert_eq!(record.result.unwrap().agrees(&game), Some(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GameRecord {
    /// The game before the first move: the usual opening with black to move, unless the text says otherwise.
    pub start: Game,
    /// Who is to move in `start`, if the text has a start of its own.
    pub own_turn: Option<Color>,
    /// The moves.
    pub transcript: Transcript,
    /// The result, if the record states one.
    pub result: Option<RecordedResult>,
    /// The rules by which it is won.
    pub variant: Variant,
    /// The first and last line that hold its position and its moves, unless it has neither.
    pub lines: Option<RangeInclusive<u32>>,
    /// Whether the moves take several lines, and each begins as a game from the usual opening does.
    pub has_game_on_each_line: bool,
}

/// The rules by which a game is won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// By having more discs.
    #[default]
    Plain,
    /// By having fewer.
    Anti,
    /// By a margin that was agreed on.
    Komi,
}

/// What is known of a game before its text is read. By default that is nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Setup<'a> {
    /// The marks of a position's cells.
    pub legend: Option<&'a Legend>,
    /// Who moves first in a position that does not say.
    pub turn: Option<Color>,
    /// Whether the caller has the position that a `FEN` tag sets up, so that the tag can be skipped.
    pub has_board: bool,
}

impl GameRecord {
    /// Reads the game in `text`.
    pub fn read<'a>(
        text: impl Into<Excerpt<'a>>,
        setup: Setup<'_>,
        budget: &mut Budget,
    ) -> Result<Self, Failure<ParseError>> {
        let text = text.into();
        let steps =
            if has_only_moves(text.text) { STEPS_PER_BYTE_OF_MOVES } else { 2 * STEPS_PER_BYTE };
        text::read(text, steps, budget, |lines| Self::from_lines(lines, setup))
    }

    /// The game after all its moves.
    pub fn replay(&self) -> Result<Game, IllegalMove> {
        let mut game = self.start.clone();
        self.transcript.play(&mut game).map(|()| game)
    }

    pub(super) fn starting_from(
        self,
        board: Board,
        turn: Option<Color>,
    ) -> Result<Self, ErrorKind> {
        let turn = turn.or_else(|| board.evident_turn()).ok_or(ErrorKind::NoSideToMove)?;
        Ok(Self {
            start: Game::new(board, turn),
            own_turn: Some(turn),
            has_game_on_each_line: false,
            ..self
        })
    }

    fn from_lines(lines: Lines<'_>, setup: Setup<'_>) -> Result<Self, ParseError> {
        if !begins_with_tag(lines.rest)
            && let Some(game) = sgf::find(lines.rest)
        {
            return sgf::read(game, lines, setup.turn);
        }
        if has_only_moves(lines.rest) {
            return Self::of_moves(lines, setup);
        }
        diagram::with_marked_spaces(lines, Discs(setup.legend), |lines| {
            let Some(found) = finder::find(lines, Discs(setup.legend)) else {
                return Self::of_moves(lines, setup);
            };
            if !found.is_certain {
                use ErrorKind::{NotInLegend, NothingFound, NumberAsMark, UnknownMark};
                let moves = Self::of_moves(lines, setup);
                let Err(NothingFound(_) | NumberAsMark(_) | UnknownMark(_) | NotInLegend { .. }) =
                    moves.as_ref().map_err(|error| &error.kind)
                else {
                    return moves;
                };
            }
            let (diagram, rest) = found.read(lines, Discs(setup.legend))?;
            Self::of_position(diagram, lines, rest, setup)
        })
    }

    fn of_moves(lines: Lines<'_>, setup: Setup<'_>) -> Result<Self, ParseError> {
        let has_tags = begins_with_tag(lines.rest);
        let has_fen = !has_tags
            && lines.rest.contains('/')
            && lines.into_iter().any(|line| line.words().any(pgn::is_fen));
        let moves = movetext::read(lines, Context::Alone)?;
        let is_only_comment = !has_tags && lines.rest.trim_ascii_start().starts_with('{');
        if has_fen || (moves.lines.is_none() && (moves.has_chatter || is_only_comment)) {
            return Err(diagram::not_found(
                lines,
                Discs(setup.legend),
                r#"moves such as "f5", and no board"#,
            ));
        }
        if !setup.has_board && moves.fen.is_some_and(|fen| !is_usual_opening(fen, lines)) {
            return Err(ErrorKind::Fen.into());
        }
        Ok(moves.into())
    }

    /// The game from `diagram`, which lies in `lines` and has the `rest` of them after it.
    fn of_position(
        diagram: Diagram,
        lines: Lines<'_>,
        rest: Lines<'_>,
        setup: Setup<'_>,
    ) -> Result<Self, ParseError> {
        let (first, last) = diagram.lines.into_inner();
        let end = lines
            .into_iter()
            .find(|line| line.number == first)
            .map_or(0, |line| offset(lines.rest, line.raw));
        let before =
            movetext::read(Lines { rest: &lines.rest[..end], ..lines }, Context::Alone).ok();
        // A transcript above the board must be the game that led to it.
        let discs = diagram.board.count(Color::Black) + diagram.board.count(Color::White);
        let is_game = |moves: &Movetext<'_>| {
            !moves.is_one_a_line
                && moves.transcript.moves().len() > 1.max(discs.saturating_sub(4) / 2)
        };
        let mut turn = diagram.turn;
        if let Some(moves) = before.filter(is_game) {
            let mut game =
                Game::new(Board::opening(diagram.board.size()).unwrap_or_default(), Color::Black);
            if moves.transcript.play(&mut game).is_err() || *game.board() != diagram.board {
                let start = moves.lines.map_or(first, |lines| *lines.start());
                return Err(
                    ErrorKind::Several { things: "games", first: start, second: first }.into()
                );
            }
            turn = turn.or(game.last_move().map(|last| last.color().opponent()));
        }
        let moves = movetext::read(rest, Context::AfterBoard)?;
        let lines = Some(first..=moves.lines.as_ref().map_or(last, |lines| *lines.end()));
        Ok(Self { lines, ..Self::from(moves).starting_from(diagram.board, turn.or(setup.turn))? })
    }
}

impl From<Movetext<'_>> for GameRecord {
    fn from(moves: Movetext<'_>) -> Self {
        const EARLY_ENDS: [&str; 6] =
            ["time", "resign", "abandon", "forfeit", "adjudication", "infraction"];
        let termination = moves.termination.unwrap_or_default().to_ascii_lowercase();
        let was_played_out = !EARLY_ENDS.iter().any(|word| termination.contains(word));
        let mut results = moves.result.into_iter().chain(moves.score);
        Self {
            result: results.find_map(|written| RecordedResult::new(written, was_played_out)),
            lines: moves.lines,
            has_game_on_each_line: moves.has_game_on_each_line,
            transcript: moves.transcript,
            ..Self::default()
        }
    }
}

impl FromStr for GameRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text::parse(text, |lines| Self::from_lines(lines, Setup::default()))
    }
}

fn begins_with_tag(text: &str) -> bool {
    let first_item = || Lexer::new(text, 0).find(|&item| item != Item::LineEnd);
    text.contains('[') && matches!(first_item(), Some(Item::Tag { .. }))
}

/// Whether it shows at once that `text` has no diagram, as it does for each game of a file.
fn has_only_moves(text: &str) -> bool {
    let text = text.trim_ascii();
    let is_run = || {
        text.starts_with(['c', 'd', 'e', 'f', 'C', 'D', 'E', 'F'])
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    pgn::split_tag_name(text).is_some() || sgf::begins_game(text) || is_run()
}

/// Programs disagree on a FEN's colours, so only the usual opening with black to move is known.
fn is_usual_opening(fen: &str, lines: Lines<'_>) -> bool {
    let mut fields = fen.split_ascii_whitespace();
    let is_fen =
        fields.next().and_then(|ranks| ranks.split('[').next()) == Some("8/8/8/3pP3/3Pp3/8/8/8");
    let diagram = || Diagram::from_lines(Lines { rest: fen, ..lines }, Discs(None));
    (is_fen && fields.next().is_none_or(|side| side == "b"))
        || diagram().is_ok_and(|it| it.board == Board::default() && it.turn != Some(Color::White))
}
