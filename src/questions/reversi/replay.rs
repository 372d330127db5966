//! What the routes that take a Reversi game share: from its fields to the game, played out.

use super::board::BoardInput;
use super::fault::{Code, game_advice};
use super::marks::{ColorInput, LegendInput};
use super::moves::MovesInput;
use crate::notation::RecordedResult;
use crate::notation::board::{self, Legend};
use crate::notation::game::{self, Record};
use crate::notation::moves::Turn as MoveInput;
use crate::questions::fault::{Advice, Fault};
use crate::questions::json::{Coordinates, Field, ListOrText, Options, SizeInput, Text};
use crate::questions::limits::{MAX_ITEMS, MAX_SIDE};
use crate::questions::problem::refuse;
use crate::questions::{Failure, Problem};
use crate::solver::reversi::{Board, Color, Game, Move, Turn};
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
            /// Whatever was pasted, in place of `board` and `moves`: a transcript, PGN, GGF, or a
            /// position with perhaps moves after it.
            text: Option<$crate::questions::json::Text>,
            /// Who moves first. Required with a position, unless its text names the side to move.
            turn: Option<super::marks::ColorInput>,
            /// The marks of the board's cells, if they are your program's own.
            legend: Option<super::marks::LegendInput>,
            /// The opening's rows, an even number. Defaults to `cols`, or 8.
            #[schemars(range(min = 1, max = $max_side))]
            rows: Option<$crate::questions::json::WholeNumber>,
            /// The opening's columns, an even number. Defaults to `rows`, or 8.
            #[schemars(range(min = 1, max = $max_side))]
            cols: Option<$crate::questions::json::WholeNumber>,
            $($own)*
        }

        impl $name {
            fn take_game(&mut self) -> Result<super::replay::GameFields, $crate::questions::Problem> {
                Ok(super::replay::GameFields {
                    moves: self.moves.take(),
                    board: self.board.take(),
                    text: self.text.take(),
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
    pub(super) refused: Option<Point>,
    pub(super) result: Option<RecordedResult>,
    pub(super) coordinates: Coordinates,
}

impl GameFields {
    /// The field that sets the board's size.
    pub(super) fn size_pointer(&self) -> &'static str {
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
        let (mut record, field) = self.record(legend.as_ref())?;
        let (start, first_turn) = self.start(&mut record, legend.as_ref())?;

        let mut coordinates = Coordinates::reversi(options, start.size());
        let square = |turn: &MoveInput| match *turn {
            MoveInput::Place(square) => Some(square),
            MoveInput::Pass => None,
        };
        let squares =
            record.turns.iter().enumerate().filter_map(|(step, turn)| Some((step, square(turn)?)));
        coordinates.check_numbers(squares.clone(), field)?;
        coordinates.note(squares.map(|(_, square)| square));
        let turns = record
            .turns
            .iter()
            .map(|turn| Turn { point: square(turn).map(|it| coordinates.point(it)), color: None });

        let new_game = || Game::new(start.clone(), first_turn);
        let mut game = new_game();
        let mut fault = None;
        let mut refused = None;
        if let Some((step, broken)) = game.replay(turns.clone(), budget, on_move).map_err(refuse)? {
            refused = turns.clone().nth(step).and_then(|turn| turn.point);
            let advice =
                game_advice(&new_game(), turns, step, &coordinates, budget).map_err(refuse)?;
            fault = Some(
                Fault::of_move(&broken, refused, &coordinates)
                    .in_game(step, game.move_count() + 1, refused.map(|it| coordinates.name(it)))
                    .with_advice(record.has_game_on_each_line.then_some(FILE).or(advice)),
            );
        }
        Ok(Played { start, first_turn, game, fault, refused, result: record.result, coordinates })
    }

    fn record(&mut self, legend: Option<&Legend>) -> Result<(Record, Field), Problem> {
        let field = self.moves.as_ref().map_or(Field::TEXT, |moves| moves.field("/moves"));
        let record = match (self.moves.take(), self.text.take()) {
            (None, None) => Ok(Record::default()),
            (Some(ListOrText::List(turns)), None) => Ok(Record { turns, ..Record::default() }),
            (Some(ListOrText::Text(text)), None) => game::moves(&text, MAX_ITEMS),
            (None, Some(Text(text))) if self.board.is_none() => {
                game::read(&text, legend, MAX_ITEMS)
            }
            (_, Some(_)) => {
                let detail = r#"Send "text" in place of "board" and "moves", not beside them."#;
                return Err(Problem::invalid("/text", detail));
            }
        };
        Ok((record.map_err(Problem::reading(field.pointer))?, field))
    }

    /// The board, and the side to move.
    fn start(
        &self,
        record: &mut Record,
        legend: Option<&Legend>,
    ) -> Result<(Board, Color), Problem> {
        const TURN: Advice = Advice::new("turn", r#"Send "turn": "B" or "W"."#);
        let sent_turn = self.turn.as_ref().map(|it| it.0.color(legend, "/turn")).transpose()?;
        let (turn, board) = match (&self.board, record.start.take()) {
            (Some(board), None) => {
                let position = board.read(legend)?;
                (sent_turn.or(position.turn), position.board)
            }
            (None, Some(position)) => {
                let evident = || position.board.evident_turn();
                (position.turn.or(sent_turn).or_else(evident), position.board)
            }
            (Some(_), Some(_)) => {
                let detail = r#"The record in "moves" has its own start; leave "board" out."#;
                return Err(Problem::invalid("/board", detail));
            }
            (None, None) if sent_turn == Some(Color::White) => {
                let detail = r#"Black moves first in the opening; "turn" goes with a "board"."#;
                return Err(Problem::invalid("/turn", detail));
            }
            (None, None) if record.has_other_fen => {
                return Err(Problem::invalid(
                    "/moves",
                    "The FEN tag sets up a position, which is not read.",
                ));
            }
            (None, None) => return Ok((opening(self.size)?, Color::Black)),
        };
        let unnamed = || Problem::invalid("/turn", "The position does not say who is to move.");
        let turn = turn.ok_or_else(|| unnamed().with_advice(TURN))?;
        if let Some(side) = self.size.mismatch(board.size()) {
            let [rows, cols] = self.size.sides.map(|side| side.length);
            let detail = format!(
                "The size asked for is {rows} × {cols}, but the board that was sent is {}.",
                board.size()
            );
            return Err(Problem::invalid(side.pointer, detail));
        }
        Ok((board, turn))
    }
}

fn opening(sent: SizeInput) -> Result<Board, Problem> {
    if sent.longer().length > MAX_SIDE as i64 {
        return Err(Problem::reading(sent.longer().pointer)(board::too_large()));
    }
    let size = sent.size()?;
    Board::opening(size).ok_or_else(|| {
        let odd = sent.sides[usize::from(size.rows() % 2 == 0)];
        let detail = format!("Found {}, but the opening needs even sides.", odd.length);
        let advice = Advice::new("board", r#"For other sizes, send a "board"."#);
        Problem::invalid(odd.pointer, detail).with_advice(advice)
    })
}
