//! What the routes that take a Reversi game share: from its fields to the game, played out.

use super::coordinates::Coordinates;
use super::diagram::{BoardInput, Warning};
use super::fault::{Fault, ReversiCode};
use super::list::{Field, Input};
use super::marks::{ColorInput, LegendInput};
use super::misreading::game_advice;
use super::options::Options;
use super::scalar::Text;
use super::size::SizeInput;
use super::turns::MovesInput;
use crate::api::limits::ITEMS;
use crate::api::problem::{Failure, Problem, never};
use crate::notation::board::{self, Legend, MAX_SIDE, Position};
use crate::notation::game::{self, Record};
use crate::notation::moves::Turn;
use crate::notation::{RecordedResult, warning};
use crate::solver::reversi::{self, Board, Color, Game, Move};
use crate::solver::{Budget, Point};

/// The fields that give a game.
pub(crate) struct GameFields {
    pub(crate) moves: Option<MovesInput>,
    pub(crate) board: Option<BoardInput>,
    pub(crate) text: Option<Text>,
    pub(crate) turn: Option<ColorInput>,
    pub(crate) legend: Option<LegendInput>,
    pub(crate) size: SizeInput,
}

/// A game as far as its moves were legal.
pub(crate) struct Played {
    /// The position before any move.
    pub(crate) start: (Board, Color),
    pub(crate) game: Game,
    pub(crate) fault: Option<Fault<ReversiCode>>,
    /// Where the move at fault was aimed.
    pub(crate) refused: Option<Point>,
    pub(crate) result: Option<RecordedResult>,
    pub(crate) warnings: Option<Vec<Warning>>,
    pub(crate) coordinates: Coordinates,
}

impl GameFields {
    /// The field that sets the board's size.
    pub(crate) fn size_pointer(&self) -> &'static str {
        let [(rows, rows_pointer), (cols, cols_pointer)] = self.size.or_default();
        match (&self.board, &self.text) {
            (Some(_), _) => "/board",
            _ if !self.size.is_unsent() => {
                if cols > rows {
                    cols_pointer
                } else {
                    rows_pointer
                }
            }
            (_, Some(_)) => "/text",
            (None, None) => "/moves",
        }
    }

    /// Plays the game, and tells `on_move` of each disc placed.
    pub(crate) fn play(
        mut self,
        options: &Options,
        budget: &mut Budget,
        on_move: impl FnMut(Move),
    ) -> Result<Played, Failure> {
        let legend = self.legend.take().map(|LegendInput(legend)| legend);
        let (mut record, field) = self.record(legend.as_ref())?;
        let (board, turn, warnings) = self.start(&mut record, legend.as_ref())?;

        let mut coordinates = Coordinates::reversi(options, board.size());
        let squares = record.turns.iter().enumerate().filter_map(|(step, turn)| match *turn {
            Turn::Place(square) => Some((step, square)),
            Turn::Pass => None,
        });
        coordinates.check_numbers(squares.clone(), field)?;
        coordinates.note(squares.map(|(_, square)| square));
        let points = record.turns.iter().map(|turn| match *turn {
            Turn::Place(square) => Some(coordinates.point(square)),
            Turn::Pass => None,
        });

        let mut game = Game::new(board.clone(), turn);
        let (mut fault, mut refused) = (None, None);
        if let Some((step, broken)) = game
            .replay(
                points.clone().map(|point| reversi::Turn { point, color: None }),
                budget,
                on_move,
            )
            .map_err(never)?
        {
            refused = points.clone().nth(step).flatten();
            let advice =
                game_advice(&Game::new(board.clone(), turn), points, step, &coordinates, budget)
                    .map_err(never)?;
            let is_file = record.has_game_on_each_line;
            fault = Some(
                Fault::of_move(&broken, refused, &coordinates)
                    .in_game(step, game.move_count() + 1, refused.map(|it| coordinates.name(it)))
                    .with_advice(advice)
                    .with_advice(
                        is_file
                            .then_some("If each line is a game, send them to /reversi-game/file."),
                    ),
            );
        }
        let (result, warnings) = (record.result, Warning::list(&warnings));
        Ok(Played { start: (board, turn), game, fault, refused, result, warnings, coordinates })
    }

    fn record(&mut self, legend: Option<&Legend>) -> Result<(Record, Field), Problem> {
        let field = self.moves.as_ref().map_or(Field::TEXT, |moves| moves.field("/moves"));
        let record = match (self.moves.take(), self.text.take()) {
            (None, None) => Ok(Record::default()),
            (Some(Input::List(turns)), None) => Ok(Record { turns, ..Record::default() }),
            (Some(Input::Text(text)), None) => game::moves(&text, ITEMS),
            (None, Some(Text(text))) if self.board.is_none() => game::read(&text, legend, ITEMS),
            (_, Some(_)) => {
                let detail = r#"Send "text" in place of "board" and "moves", not beside them."#;
                return Err(Problem::invalid("/text", detail));
            }
        };
        Ok((record.map_err(Problem::reading(field.pointer))?, field))
    }

    /// The board, the side to move, and what to warn of.
    fn start(
        &self,
        record: &mut Record,
        legend: Option<&Legend>,
    ) -> Result<(Board, Color, Vec<warning::Warning>), Problem> {
        let sent_turn = self.turn.as_ref().map(|it| it.0.color(legend, "/turn")).transpose()?;
        let (Position { board, warnings, .. }, turn) = match (&self.board, record.start.take()) {
            (Some(board), None) => {
                let position = board.read(legend)?;
                let turn = sent_turn.or(position.turn).ok_or_else(|| {
                    Problem::invalid(
                        "/turn",
                        r#"A "board" needs the "turn": who moves, "B" or "W"."#,
                    )
                })?;
                (position, turn)
            }
            (None, Some(position)) => {
                let turn = position.turn.or(sent_turn).unwrap_or(Color::Black);
                (position, turn)
            }
            (Some(_), Some(_)) => {
                let detail = r#"The record in "moves" has its own start; leave "board" out."#;
                return Err(Problem::invalid("/board", detail));
            }
            (None, None) if sent_turn == Some(Color::White) => {
                let detail = r#"Black moves first in the opening; "turn" goes with a "board"."#;
                return Err(Problem::invalid("/turn", detail));
            }
            (None, None) => {
                let ignored = record.has_other_fen.then_some(warning::Warning::PositionIgnored);
                return Ok((opening(self.size)?, Color::Black, Vec::from_iter(ignored)));
            }
        };
        if let Some((side, pointer)) = self.size.mismatch(board.size()) {
            let detail = format!("Found {side}, but the board that was sent is {}.", board.size());
            return Err(Problem::invalid(pointer, detail));
        }
        Ok((board, turn, warnings))
    }
}

fn opening(sent: SizeInput) -> Result<Board, Problem> {
    let sides = sent.or_default();
    if let Some((_, pointer)) = sides.into_iter().find(|&(side, _)| side > MAX_SIDE as i64) {
        return Err(Problem::from(board::too_large()).at(pointer));
    }
    let size = sent.size()?;
    Board::opening(size).ok_or_else(|| {
        let (side, pointer) = sides[usize::from(size.rows() % 2 == 0)];
        let detail = format!(
            r#"Found {side}, but the opening needs even sides; for others, send a "board"."#
        );
        Problem::invalid(pointer, detail)
    })
}
