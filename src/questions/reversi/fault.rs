//! A Reversi fault in the request's terms, and advice where a likely misreading explains it.

use schemars::JsonSchema;
use serde::Serialize;

use super::input::GameInput;
use crate::questions::advice::Advice;
use crate::questions::coordinates::Coordinates;
use crate::questions::fault::Fault;
use crate::solver::reversi::{self, Board, Color, Game, Turn};
use crate::solver::{Budget, Failure, Point, Size};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline, rename = "Reversi")]
pub(super) enum Code {
    /// The move is off the board.
    OffBoard,
    /// The move lands on a disc.
    Occupied,
    /// The move flips nothing.
    NoGoodLine,
    /// The move comes after the end of the game.
    GameOver,
    /// A side passes, though it can move.
    IllegalPass,
    /// The record gives the move to the side that is not to move.
    WrongTurn,
    /// The move is legal, but the board that is shown after it is not its result.
    WrongBoard,
}

impl Fault<Code> {
    /// The fault of a move at `point`, or of a pass.
    pub(super) fn of_move(
        fault: &reversi::Fault,
        point: Option<Point>,
        coordinates: &Coordinates,
    ) -> Self {
        let code = match fault {
            reversi::Fault::OffBoard { .. } => Code::OffBoard,
            reversi::Fault::Occupied { .. } => Code::Occupied,
            reversi::Fault::NoGoodLine { .. } => Code::NoGoodLine,
            reversi::Fault::GameOver => Code::GameOver,
            reversi::Fault::IllegalPass { .. } => Code::IllegalPass,
            reversi::Fault::WrongTurn { .. } => Code::WrongTurn,
            reversi::Fault::WrongBoard { mismatches, .. } => {
                let first = mismatches.first().map(|it| it.square.into());
                return Self::of(Code::WrongBoard, fault, first, coordinates);
            }
        };
        Self::of(code, fault, point, coordinates)
    }

    /// The same fault in a game: at `step` of the moves as written, where disc `number` was due,
    /// and perhaps shown by the board on a `line`.
    pub(super) fn in_game(
        self,
        step: usize,
        number: usize,
        square: Option<String>,
        line: Option<u32>,
    ) -> Self {
        let place = match (square, &self.code) {
            (None, _) => format!("The pass before move {number}"),
            (Some(square), Code::GameOver | Code::WrongTurn) => format!("Move {number}, {square}"),
            (Some(_), _) => format!("Move {number}"), // The sentence names the square itself.
        };
        let board = line.map(|line| format!(" (the board on line {line})")).unwrap_or_default();
        Self { step: Some(step), message: format!("{place}{board}: {}", self.message), ..self }
    }
}

/// Advice for the game of `input`, which breaks a rule at `step`.
pub(super) fn game_advice(
    input: &GameInput,
    step: usize,
    budget: &mut Budget,
) -> Result<Option<Advice>, Failure> {
    const FILE: Advice =
        Advice::new("text", "If each line is a game, send them to /reversi-game/file.")
            .for_file("If each line is a game, part them with blank lines.");
    const SMALL: Advice =
        Advice::new("rows", r#"These moves fit a 4 × 4 board. If that is meant, send "rows": 4."#)
            .for_file("These moves fit a 4 × 4 board. If that is meant, add ?rows=4 to the query.");
    const MIRRORED: Advice = Advice::new(
        "board",
        "The first move fits the mirrored opening, with black at the top left of the four discs. If \
         the game began so, send that position as \"board\".",
    );
    let (start, turns) = (&input.record.start, input.turns());
    if input.record.has_game_on_each_line {
        return Ok(Some(FILE));
    }
    if input.coordinates.is_unstated() && turns.clone().any(|turn| turn.point.is_some()) {
        let from_one = |at: Point| Point::new(at.row - 1, at.col - 1);
        let shifted = turns.clone().map(|turn| Turn { point: turn.point.map(from_one), ..turn });
        if start.clone().replay(shifted, budget, |_| {})?.is_none() {
            return Ok(Some(Coordinates::FROM_ONE));
        }
    }
    if step == 0 && *start == Game::default() && input.size_pointer == input.pointer {
        let small = Size::new(4, 4).and_then(Board::opening).map(|it| Game::new(it, Color::Black));
        if let Some(mut small) = small
            && turns.clone().nth(1).is_some()
            && small.replay(turns.clone(), budget, |_| {})?.is_none()
        {
            return Ok(Some(SMALL));
        }
    }
    // Mirroring the opening only swaps its colours.
    let board = start.board();
    let is_mirrored = |first: Point| {
        Board::opening(board.size()).as_ref() == Some(board)
            && board.check(first, Color::White).is_ok()
    };
    let first = turns.clone().next().and_then(|turn| turn.point);
    Ok((step == 0 && first.is_some_and(is_mirrored)).then_some(MIRRORED))
}
