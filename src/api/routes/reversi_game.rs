//! `POST /reversi-game`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::problem::Failure;
use crate::api::problem::Problem;
use crate::api::question::Question;
use crate::api::wire::Options;
use crate::api::wire::{
    self, Fault, LenientInt, Pair, ReversiCode, Side, Turns, WrittenBoard, pairs,
};
use crate::notation::board::{self, Diagram, MAX_SIDE};
use crate::notation::moves::Turn;
use crate::notation::square::Ranks;
use crate::solver::Budget;
use crate::solver::reversi::{Board, Color, Game, Move, Status};

/// A Reversi game: from `board` with `turn` to move, or else from the usual opening with black to
/// move. A side with no move passes by itself. A reply's `board` and `turn` can be sent back with
/// the next move.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct GameRequest {
    moves: Option<Turns>,
    board: Option<WrittenBoard>,
    /// Who moves first on `board`. Required with it, unless its run names the side to move.
    turn: Option<Side>,
    /// The opening's rows, an even number. Defaults to `cols`, or 8.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    rows: Option<LenientInt>,
    /// The opening's columns, an even number. Defaults to `rows`, or 8.
    #[schemars(range(min = 1, max = MAX_SIDE))]
    cols: Option<LenientInt>,
}

/// Where the game stands; after a fault, where it stood before that move.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameVerdict {
    /// Whether no move broke a rule.
    legal: bool,
    /// The discs placed.
    move_count: usize,
    over: bool,
    /// The side to move, unless the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<Side>,
    /// Whether the other side has just had to pass.
    passed: bool,
    /// The discs on the board.
    discs: Counts,
    /// Who won, once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Winner>,
    /// The tournament score, once the game is over: empty squares go to the winner, or half each.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Counts>,
    /// The rows from the top, with `B`, `W` and `.` for cells.
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last: Option<LastMove>,
    /// What `turn` can play, in row order.
    legal_moves: Vec<LegalMove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault<ReversiCode>>,
}

/// A number for each side.
#[derive(Serialize, JsonSchema)]
struct Counts {
    #[serde(rename = "B")]
    black: usize,
    #[serde(rename = "W")]
    white: usize,
}

#[derive(Serialize, JsonSchema)]
#[schemars(inline)]
enum Winner {
    B,
    W,
    #[serde(rename = "draw")]
    Draw,
}

/// The last disc placed, and those that it flipped.
#[derive(Serialize, JsonSchema)]
struct LastMove {
    square: Pair,
    color: Side,
    flips: Vec<Pair>,
}

/// A square that can be played, and the discs that would flip.
#[derive(Serialize, JsonSchema)]
struct LegalMove {
    square: Pair,
    flips: Vec<Pair>,
}

impl Question for GameRequest {
    type Reply = GameVerdict;

    fn answer(mut self, _: &Options, budget: &mut Budget) -> Result<GameVerdict, Failure> {
        let mut game = match self.board.take() {
            Some(WrittenBoard(diagram)) => self.resumed(diagram)?,
            None => self.opened()?,
        };
        let Turns(turns) = self.moves.unwrap_or_default();
        let turns = turns.iter().map(|turn| match turn {
            Turn::Place(square) => Some(square.resolve(Ranks::FromTop)),
            Turn::Pass => None,
        });
        let fault = game
            .replay(turns, budget, |_| {})?
            .map(|(step, fault)| Fault::from(fault).at_step(step));
        Ok(GameVerdict::new(&game, fault))
    }
}

impl GameRequest {
    fn resumed(&self, Diagram { board, turn }: Diagram) -> Result<Game, Problem> {
        if let Some((side, pointer)) = wire::mismatch(board.size(), self.rows, self.cols)? {
            let detail = format!("Found {side}, but the board that was sent is {}.", board.size());
            return Err(Problem::invalid(pointer, detail));
        }
        let turn = self.turn.map(|Side(color)| color).or(turn).ok_or_else(|| {
            Problem::invalid("/turn", r#"A "board" needs the "turn": who moves, "B" or "W"."#)
        })?;
        Ok(Game::new(board, turn))
    }

    fn opened(&self) -> Result<Game, Problem> {
        if let Some(Side(Color::White)) = self.turn {
            let detail = r#"Black moves first in the opening; "turn" goes with a "board"."#;
            return Err(Problem::invalid("/turn", detail));
        }
        let sides = wire::sides_or_default(self.rows, self.cols)?;
        if let Some((_, pointer)) = sides.into_iter().find(|&(side, _)| side > MAX_SIDE as i64) {
            return Err(Problem::from(board::too_large()).at(pointer));
        }
        let size = wire::board_size(self.rows, self.cols)?;
        let opening = Board::opening(size).ok_or_else(|| {
            let (side, pointer) = sides[usize::from(size.rows() % 2 == 0)];
            let detail = format!(
                r#"Found {side}, but the opening needs even sides; for others, send a "board"."#
            );
            Problem::invalid(pointer, detail)
        })?;
        Ok(Game::new(opening, Color::Black))
    }
}

impl GameVerdict {
    fn new(game: &Game, fault: Option<Fault<ReversiCode>>) -> Self {
        let board = game.board();
        let (turn, passed, winner, score) = match game.status() {
            Status::Playing { turn, passed } => (Some(turn), passed, None, None),
            Status::Over { winner, black, white } => {
                (None, false, Some(winner.into()), Some(Counts { black, white }))
            }
        };
        Self {
            legal: fault.is_none(),
            move_count: game.move_count(),
            over: turn.is_none(),
            turn: turn.map(Side),
            passed,
            discs: Counts { black: board.count(Color::Black), white: board.count(Color::White) },
            winner,
            score,
            board: board.rows().map(|row| row.map(board::letter).collect()).collect(),
            last: game.last_move().map(LastMove::from),
            legal_moves: turn.iter().flat_map(|&turn| board.moves(turn)).map(Into::into).collect(),
            fault,
        }
    }
}

impl From<Option<Color>> for Winner {
    fn from(winner: Option<Color>) -> Self {
        match winner {
            Some(Color::Black) => Self::B,
            Some(Color::White) => Self::W,
            None => Self::Draw,
        }
    }
}

impl From<Move> for LastMove {
    fn from(last: Move) -> Self {
        Self { square: Pair(last.square()), color: Side(last.color()), flips: pairs(last.flips()) }
    }
}

impl From<Move> for LegalMove {
    fn from(legal: Move) -> Self {
        Self { square: Pair(legal.square()), flips: pairs(legal.flips()) }
    }
}
