//! What the routes that take a Reversi game share: from its fields to the game, played out.

use super::board::BoardInput;
use super::fault::{Code, game_advice};
use super::marks::{ColorInput, LegendInput};
use super::moves::{MoveInput, MovesInput};
use crate::notation::{
    ErrorKind, Excerpt, GameRecord, ParseError, Setup, Variant, Written, parse_places,
};
use crate::picture;
use crate::questions::fault::{Advice, Fault};
use crate::questions::json::{Coordinates, Field, ListOrText, Options, SizeInput, Text, TextLines};
use crate::questions::limits::{MAX_ITEMS, MAX_SIDE};
use crate::questions::problem::refuse;
use crate::questions::reading::{reading, reading_without_turn};
use crate::questions::{Failure, Problem};
use crate::solver::reversi::{Board, Color, Game, Move, Status, Turn};
use crate::solver::{Budget, Point};

/// Declares a request with the fields that give a game, and then its own. serde's `flatten` would
/// buffer the moves, and lose the path of an error.
macro_rules! game_request {
    ($(#[$meta:meta])* struct $name:ident (sides up to $max_side:ident) { $($own:tt)* }) => {
        $(#[$meta])*
        #[derive(Default, serde::Deserialize, schemars::JsonSchema)]
        pub(crate) struct $name {
            /// The moves, in playing order.
            moves: Option<super::moves::MovesInput>,
            /// The position before the `moves`, unless it is the usual opening.
            board: Option<super::board::BoardInput>,
            /// Whatever was pasted, in place of `board` and `moves`: a transcript, PGN, GGF, SGF, or
            /// a position with perhaps moves after it.
            text: Option<$crate::questions::json::Text>,
            /// Who moves first. Required with a position, unless its text names the side to move or at most
            /// one side can move.
            turn: Option<super::marks::ColorInput>,
            /// The marks of the board's cells, if they are your program's own.
            legend: Option<super::marks::LegendInput>,
            /// The opening's rows, an even number. Defaults to `cols`, or 8.
            #[schemars(range(min = 1, max = $max_side))]
            rows: Option<$crate::questions::json::WholeNumber>,
            /// The opening's columns, an even number. Defaults to `rows`, or 8.
            #[schemars(range(min = 1, max = $max_side))]
            cols: Option<$crate::questions::json::WholeNumber>,
            /// A game of a binary file, which has been read already.
            #[serde(skip)]
            record: Option<Box<$crate::notation::GameRecord>>,
            $($own)*
        }

        impl $name {
            fn take_game(&mut self) -> Result<super::replay::GameFields, $crate::questions::Problem> {
                Ok(super::replay::GameFields {
                    moves: self.moves.take(),
                    board: self.board.take(),
                    text: self.text.take(),
                    record: self.record.take(),
                    turn: self.turn.take(),
                    legend: self.legend.take(),
                    size: $crate::questions::json::SizeInput::new(self.rows, self.cols)?,
                })
            }
        }
    };
}
pub(super) use game_request;

/// The fields that give a game.
pub(super) struct GameFields {
    pub(super) moves: Option<MovesInput>,
    pub(super) board: Option<BoardInput>,
    pub(super) text: Option<Text>,
    pub(super) record: Option<Box<GameRecord>>,
    pub(super) turn: Option<ColorInput>,
    pub(super) legend: Option<LegendInput>,
    pub(super) size: SizeInput,
}

/// A game as far as its moves were legal.
pub(super) struct Played {
    /// The position before any move, and who was to move in it.
    pub(super) start: Board,
    pub(super) first_turn: Color,
    pub(super) game: Game,
    pub(super) fault: Option<Fault<Code>>,
    /// Where the move at fault was aimed.
    refused: Option<Point>,
    pub(super) record: GameRecord,
    pub(super) text_lines: Option<TextLines>,
    /// The field that sets the board's size.
    pub(super) size_pointer: &'static str,
    pub(super) coordinates: Coordinates,
}

impl Played {
    /// The side to move, unless the game is over.
    pub(super) fn turn(&self) -> Option<Color> {
        if let Status::Playing { turn, .. } = self.game.status() { Some(turn) } else { None }
    }

    pub(super) fn picture(&self) -> picture::Reversi<'_> {
        picture::Reversi::new(self.game.board()).turn(self.turn()).fault(self.refused)
    }

    /// The searches play for the most discs, so they have nothing to say about anti-Othello.
    pub(super) fn refuse_anti_othello(&self) -> Result<(), Problem> {
        if self.record.variant == Variant::Anti {
            let detail = "This is a game of anti-Othello, which is neither solved nor reviewed.";
            return Err(Problem::invalid(self.size_pointer, detail));
        }
        Ok(())
    }
}

impl GameFields {
    fn size_pointer(&self) -> &'static str {
        match (&self.board, &self.text) {
            (Some(_), _) => "/board",
            _ if self.size.is_sent => self.size.longer().pointer,
            (_, Some(_)) => "/text",
            (None, None) => "/moves",
        }
    }

    /// Plays the game, and tells `on_move` of each disc placed.
    pub(super) fn play(
        mut self,
        options: &Options,
        budget: &mut Budget,
        on_move: impl FnMut(Move),
    ) -> Result<Played, Failure> {
        const FILE: Advice =
            Advice::new("text", "If each line is a game, send them to /reversi-game/file.");
        let legend = self.legend.take().map(|LegendInput(legend)| legend);
        let legend = legend.as_ref();
        let turn = self.turn.as_ref().map(|it| it.0.color(legend, "/turn")).transpose()?;
        let is_pasted = self.text.is_some();
        let size = self.size.sent().ok().flatten();
        let has_board = self.board.is_some();
        let setup = Setup { legend, turn, size, has_board, has_only_moves: !is_pasted };
        let size_pointer = self.size_pointer();
        let field = self.moves.as_ref().map_or(Field::TEXT, |moves| moves.field("/moves"));
        let (listed, record) = self.take_moves(setup, budget)?;
        let (start, first_turn) = self.start(&record, setup, budget)?;

        let mut coordinates = Coordinates::reversi(options, start.size());
        let squares =
            listed.iter().enumerate().filter_map(|(step, square)| Some((step, square.0?)));
        coordinates.check_numbers(squares.clone(), field)?;
        let names = record.transcript.moves().iter().flatten().map(|&name| Written::Named(name));
        coordinates.note(squares.map(|(_, square)| square).chain(names));
        let turn = |MoveInput(square): &MoveInput| Turn {
            point: square.map(|it| coordinates.point(it)),
            color: None,
        };
        let turns = || listed.iter().map(turn).chain(record.transcript.turns());

        let new_game = || Game::new(start.clone(), first_turn);
        let mut game = new_game();
        let mut fault = None;
        let mut refused = None;
        if let Some((step, broken)) = game.replay(turns(), budget, on_move).map_err(refuse)? {
            if let Some(doubt) = record.doubt {
                return Err(Problem::from(doubt).at(field.pointer).into());
            }
            refused = turns().nth(step).and_then(|turn| turn.point);
            let advice =
                game_advice(&new_game(), turns(), step, &coordinates, budget).map_err(refuse)?;
            fault = Some(
                Fault::of_move(&broken, refused, &coordinates)
                    .in_game(step, game.move_count() + 1, refused.map(|it| coordinates.name(it)))
                    .with_advice(record.has_game_on_each_line.then_some(FILE).or(advice)),
            );
        }
        let text_lines = record.lines.clone().filter(|_| is_pasted).map(TextLines::from);
        Ok(Played {
            start,
            first_turn,
            game,
            fault,
            refused,
            record,
            text_lines,
            size_pointer,
            coordinates,
        })
    }

    /// The moves, which are either listed or those of a record.
    fn take_moves(
        &mut self,
        setup: Setup<'_>,
        budget: &mut Budget,
    ) -> Result<(Vec<MoveInput>, GameRecord), Failure> {
        let read = |text: Excerpt<'_>, pointer, budget| {
            GameRecord::read(text, setup, budget).map_err(|failure| match setup.turn {
                Some(_) => reading(pointer)(failure),
                None => reading_without_turn(pointer)(failure),
            })
        };
        let listed = |moves| Ok((moves, GameRecord::default()));
        let (text, pointer) = match (self.moves.take(), self.text.take()) {
            (None, None) => {
                return Ok((Vec::new(), self.record.take().map(|it| *it).unwrap_or_default()));
            }
            (Some(ListOrText::List(moves)), None) => return listed(moves),
            (Some(ListOrText::Text(text)), None) => {
                (Text::from(Excerpt::from(text.as_str())), "/moves")
            }
            (None, Some(text)) if self.board.is_none() => (text, "/text"),
            (_, Some(_)) => {
                let detail = r#"Send "text" in place of "board" and "moves", not beside them."#;
                return Err(Problem::invalid("/text", detail).into());
            }
        };
        match parse_places(text.excerpt().text).filter(|_| setup.has_only_moves) {
            Some(places) if places.len() > MAX_ITEMS => {
                Err(Problem::too_many("moves", MAX_ITEMS).at(pointer).into())
            }
            Some(places) => listed(
                places.into_iter().map(|place| MoveInput(Some(Written::Index(place)))).collect(),
            ),
            None => Ok((Vec::new(), read(text.excerpt(), pointer, budget)?)),
        }
    }

    /// The board, and the side to move.
    fn start(
        &self,
        record: &GameRecord,
        setup: Setup<'_>,
        budget: &mut Budget,
    ) -> Result<(Board, Color), Failure> {
        let (board, turn) = match (&self.board, record.own_turn) {
            (Some(board), None) => {
                let (board, stated) = board.read(setup.legend, budget)?;
                let unnamed =
                    || Problem::from(ParseError::from(ErrorKind::NoSideToMove)).at("/turn");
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
            (None, None) => return Ok((opening(self.size)?, Color::Black)),
        };
        if let Some(side) = self.size.mismatch(board.size()) {
            let [rows, cols] = self.size.sides.map(|side| side.length);
            let detail = format!(
                "The size asked for is {rows} × {cols}, but the board that was sent is {}.",
                board.size()
            );
            return Err(Problem::invalid(side.pointer, detail).into());
        }
        Ok((board, turn))
    }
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
