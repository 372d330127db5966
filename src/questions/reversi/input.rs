//! A Reversi game as one plain input, whichever fields or file it came from.

use super::board::BoardInput;
use super::marks::{ColorInput, LegendInput};
use super::moves::{MoveInput, MovesInput};
use crate::notation::{ErrorKind, Excerpt, GameRecord, ParseError, RecordedResult, Setup, Written};
use crate::questions::advice::Advice;
use crate::questions::coordinates::Coordinates;
use crate::questions::json::{Field, ListOrText, Options, SizeInput, read_places};
use crate::questions::limits::MAX_SIDE;
use crate::questions::{Failure, Problem};
use crate::solver::Budget;
use crate::solver::reversi::{Board, Color, Game, Turn};

/// The game as it was sent.
pub(super) enum Sent<'a> {
    /// The fields `board` and `moves`, of which either may be missing.
    Fields(Option<BoardInput>, Option<MovesInput>),
    /// A text, and the result that a file states beside it.
    Text(Excerpt<'a>, Option<RecordedResult>),
    /// A game of a binary file.
    Record(Box<GameRecord>),
}

impl<'a> Sent<'a> {
    pub(super) fn new(
        board: Option<BoardInput>,
        moves: Option<MovesInput>,
        text: Option<Excerpt<'a>>,
    ) -> Result<Self, Problem> {
        match (board, moves, text) {
            (board, moves, None) => Ok(Self::Fields(board, moves)),
            (None, None, Some(text)) => Ok(Self::Text(text, None)),
            _ => Err(Problem::invalid(
                "/text",
                r#"Send "text" in place of "board" and "moves", not beside them."#,
            )),
        }
    }
}

/// What a request says of its game beside the position and the moves.
pub(super) struct Terms<'a> {
    pub(super) turn: Option<&'a ColorInput>,
    pub(super) legend: Option<&'a LegendInput>,
    pub(super) size: SizeInput,
}

pub(super) struct GameInput {
    /// Its `start` is the game's, whichever field gave that.
    pub(super) record: GameRecord,
    /// Moves that came as a list, and so are not in the record.
    listed: Vec<MoveInput>,
    /// The field that has the moves, and the one that sets the board's size.
    pub(super) pointer: &'static str,
    pub(super) size_pointer: &'static str,
    pub(super) coordinates: Coordinates,
}

impl GameInput {
    pub(super) fn new(
        sent: Sent<'_>,
        terms: Terms<'_>,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let legend = terms.legend.map(|LegendInput(legend)| legend);
        let setup = Setup {
            legend,
            turn: terms.turn.map(|turn| turn.0.color(legend, "/turn")).transpose()?,
            size: terms.size.sent().ok().flatten(),
            has_board: matches!(sent, Sent::Fields(Some(_), _)),
            has_only_moves: matches!(sent, Sent::Fields(..)),
        };
        let field = match &sent {
            Sent::Fields(_, moves) => {
                Field { pointer: "/moves", is_list: matches!(moves, Some(ListOrText::List(_))) }
            }
            _ => Field::TEXT,
        };
        let (board, (listed, mut record)) = match sent {
            Sent::Fields(board, moves) => (board, read_moves(moves, setup, budget)?),
            Sent::Text(text, result) => {
                let mut record = read_record(text, setup, "/text", budget)?;
                record.result = record.result.or(result);
                (None, (Vec::new(), record))
            }
            Sent::Record(record) => (None, (Vec::new(), *record)),
        };
        let size_pointer = match board {
            Some(_) => "/board",
            None if terms.size.is_sent => terms.size.longer().pointer,
            None => field.pointer,
        };
        let (board, turn) = start(board, &record, terms.size, setup, budget)?;
        let mut coordinates = Coordinates::reversi(options, board.size());
        let squares =
            listed.iter().enumerate().filter_map(|(step, square)| Some((step, square.0?)));
        coordinates.check_numbers(squares.clone(), field)?;
        let names =
            record.transcript.moves().iter().chain(record.bad_board.as_ref().map(|it| &it.square));
        let names =
            names.flatten().filter(|_| !record.has_lettered_rows).map(|&name| Written::Named(name));
        coordinates.note(squares.map(|(_, square)| square).chain(names));
        (record.start, record.own_turn) = (Game::new(board, turn), Some(turn));
        Ok(Self { record, listed, pointer: field.pointer, size_pointer, coordinates })
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = Turn> + Clone {
        let turn = |MoveInput(square): &MoveInput| Turn {
            point: square.map(|square| self.coordinates.point(square)),
            color: None,
        };
        self.listed.iter().map(turn).chain(self.record.transcript.turns())
    }
}

/// The `moves` of a request, which are either listed or those of a record.
fn read_moves(
    moves: Option<MovesInput>,
    setup: Setup<'_>,
    budget: &mut Budget,
) -> Result<(Vec<MoveInput>, GameRecord), Failure> {
    let listed = match moves {
        None => Vec::new(),
        Some(ListOrText::List(moves)) => moves,
        Some(ListOrText::Text(text)) => match read_places(&text, "/moves")? {
            Some(places) if places.len() == 2 && text.contains(['[', '(']) => {
                let detail = "These two numbers may be one square or two places. Send a JSON list: [[2, 3]] is one square, and [2, 3] two places.";
                return Err(Problem::invalid("/moves", detail).into());
            }
            Some(places) => places.into_iter().map(Some).map(MoveInput).collect(),
            None => {
                let mut record = read_record(text.as_str().into(), setup, "/moves", budget)?;
                record.lines = None;
                return Ok((Vec::new(), record));
            }
        },
    };
    Ok((listed, GameRecord::default()))
}

fn read_record(
    text: Excerpt<'_>,
    setup: Setup<'_>,
    pointer: &str,
    budget: &mut Budget,
) -> Result<GameRecord, Failure> {
    let problem = |error: ParseError| match error.kind {
        ErrorKind::NoSideToMove | ErrorKind::WhiteBegins => Problem::from(error).at("/turn"),
        ErrorKind::NumberAsMark(_) | ErrorKind::UnknownMark(_) if setup.turn.is_none() => {
            Problem::invalid(pointer, error).with_advice(Advice::LEGEND_AND_TURN)
        }
        _ => Problem::from(error).at(pointer),
    };
    GameRecord::read(text, setup, budget).map_err(|failure| failure.map(problem))
}

/// The board before any move, and the side to move.
fn start(
    board: Option<BoardInput>,
    record: &GameRecord,
    size: SizeInput,
    setup: Setup<'_>,
    budget: &mut Budget,
) -> Result<(Board, Color), Failure> {
    let (board, turn) = match (board, record.own_turn) {
        (Some(board), None) => {
            let (board, stated) = board.read(setup.legend, budget)?;
            let unnamed = || Problem::from(ParseError::from(ErrorKind::NoSideToMove)).at("/turn");
            let turn = setup.turn.or(stated).or_else(|| board.forced_turn());
            (board, turn.ok_or_else(unnamed)?)
        }
        (None, Some(turn)) => (record.start.board().clone(), turn),
        (Some(_), Some(_)) => {
            let detail = r#"The record in "moves" has its own start; leave "board" out."#;
            return Err(Problem::invalid("/board", detail).into());
        }
        (None, None) if setup.turn == Some(Color::White) => {
            let detail = r#"Black moves first in the opening; "turn" goes with a "board"."#;
            return Err(Problem::invalid("/turn", detail).into());
        }
        (None, None) => return Ok((opening(size)?, Color::Black)),
    };
    if let Some(side) = size.mismatch(board.size()) {
        let [rows, cols] = size.sides.map(|side| side.length);
        let detail = format!(
            "The size asked for is {rows} × {cols}, but the board that was sent is {}.",
            board.size()
        );
        return Err(Problem::invalid(side.pointer, detail).into());
    }
    Ok((board, turn))
}

fn opening(sent: SizeInput) -> Result<Board, Problem> {
    if sent.longer().length > MAX_SIDE as i64 {
        return Err(Problem::over_limit(sent.longer().pointer, ErrorKind::BoardTooLarge));
    }
    let size = sent.size()?;
    Board::opening(size).ok_or_else(|| {
        let odd = sent.sides[usize::from(size.rows() % 2 == 0)];
        let detail = format!("Found {}, but the opening needs even sides.", odd.length);
        let advice = Advice::new("board", r#"For other sizes, send a "board"."#);
        Problem::invalid(odd.pointer, detail).with_advice(advice)
    })
}
