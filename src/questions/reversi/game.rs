//! `POST /reversi-game`

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::board::board_rows;
use super::fault::Code;
use super::marks::Side;
use super::replay::{Played, game_request};
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::json::{Coordinates, Flag, Options, Pair, Text};
use crate::questions::limits::MAX_SIDE;
use crate::questions::{Failure, Question};
use crate::solver::Budget;
use crate::solver::reversi::{Color, Move, Status};

game_request! {
    /// A Reversi game: from `board` with `turn` to move, or else from the usual opening with black to
    /// move. A side with no move passes by itself. A reply's `board` and `turn` can be sent back with
    /// the next move.
    struct GameRequest (sides up to MAX_SIDE) {
        /// Whether to return the position before any move as `from`, and each move in `history`.
        history: Option<Flag>,
    }
}

/// Where the game stands; after a fault, where it stood before that move.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameVerdict {
    /// Whether no move broke a rule.
    legal: bool,
    /// The discs placed.
    move_count: usize,
    /// Whether neither side can move.
    over: bool,
    /// The side to move, unless the game is over.
    turn: Option<Side>,
    /// Whether the other side has just had to pass.
    passed: bool,
    /// The discs on the board.
    discs: Counts,
    /// Who won, once the game is over.
    winner: Option<Winner>,
    /// The tournament score, once the game is over: empty squares go to the winner, or half each.
    score: Option<Counts>,
    /// The rows from the top, with `B`, `W` and `.` for cells.
    board: Vec<String>,
    /// The last disc placed, if any.
    last: Option<LastMove>,
    /// What `turn` can play, in row order.
    legal_moves: Vec<LegalMove>,
    /// The first rule that was broken, if any.
    fault: Option<Fault<Code>>,
    /// The result that the record states, if it states one.
    result: Option<RecordedResult>,
    /// With `history`, the position before any move.
    from: Option<GamePosition>,
    /// With `history`, each disc placed.
    history: Option<Vec<LastMove>>,
    /// The board as it was asked for with `picture`.
    picture: Option<String>,
}

/// A position, which can be sent back as it is.
#[derive(Serialize, JsonSchema)]
struct GamePosition {
    /// The rows from the top, with `B`, `W` and `.` for cells.
    board: Vec<String>,
    /// The side to move.
    turn: Side,
}

/// The result that the record states. It does not change `legal`.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
struct RecordedResult {
    /// The result as the record writes it.
    written: String,
    /// Whether it is the tournament score, the disc count, black's margin, or just the right winner.
    /// Left out unless the game is over, legal, and not given up or lost on time.
    agrees: Option<bool>,
}

/// A number for each side.
#[derive(Serialize, JsonSchema)]
struct Counts {
    /// Black's number.
    #[serde(rename = "B")]
    black: usize,
    /// White's number.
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

/// A disc that was placed, and those that it flipped.
#[derive(Serialize, JsonSchema)]
struct LastMove {
    /// Where it was placed.
    square: Pair,
    /// The side that placed it.
    color: Side,
    /// The discs that it flipped.
    flips: Vec<Pair>,
}

/// A square that can be played, and the discs that would flip.
#[derive(Serialize, JsonSchema)]
struct LegalMove {
    /// Where the disc would go.
    square: Pair,
    /// The discs that it would flip.
    flips: Vec<Pair>,
}

impl Question for GameRequest {
    type Reply = GameVerdict;

    fn answer(mut self, options: &Options, budget: &mut Budget) -> Result<GameVerdict, Failure> {
        let fields = self.take_game()?;
        let mut history = Flag::is_set(self.history).then(Vec::new);

        let played =
            fields.play(options, budget, |it| history.iter_mut().for_each(|all| all.push(it)))?;

        let Played { start, first_turn, game, fault, refused, result, coordinates } = played;
        let board = game.board();
        let size = board.size();
        let (turn, passed, winner, score) = match game.status() {
            Status::Playing { turn, passed } => (Some(turn), passed, None, None),
            Status::Over { winner, black, white } => {
                (None, false, Some(winner.into()), Some(Counts { black, white }))
            }
        };
        let draw = |format| {
            let numbered = history.iter().flatten().map(|it| it.square());
            let picture = picture::Reversi::new(board).turn(turn).mark_move(game.last_move());
            picture.fault(refused).history(numbered).draw(format)
        };
        let legal_moves = turn.iter().flat_map(|&turn| board.moves(turn)).map(|legal| LegalMove {
            square: coordinates.pair(legal.square()),
            flips: coordinates.pairs(legal.flips()),
        });
        Ok(GameVerdict {
            legal: fault.is_none(),
            move_count: game.move_count(),
            over: turn.is_none(),
            turn: turn.map(Side),
            passed,
            discs: Counts { black: board.count(Color::Black), white: board.count(Color::White) },
            winner,
            score,
            board: board_rows(board),
            last: game.last_move().map(|last| LastMove::new(last, &coordinates)),
            legal_moves: legal_moves.collect(),
            result: result.map(|result| RecordedResult {
                written: result.written().into(),
                agrees: result.agrees(&game).filter(|_| fault.is_none()),
            }),
            fault,
            picture: options.picture(size.rows(), size.cols(), budget)?.map(draw).transpose()?,
            from: history
                .is_some()
                .then(|| GamePosition { board: board_rows(&start), turn: Side(first_turn) }),
            history: history
                .map(|all| all.into_iter().map(|it| LastMove::new(it, &coordinates)).collect()),
        })
    }
}

impl GameRequest {
    pub(super) fn of_text(text: &str) -> Self {
        Self { text: Some(Text(text.into())), ..Self::default() }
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

impl LastMove {
    fn new(played: Move, coordinates: &Coordinates) -> Self {
        Self {
            square: coordinates.pair(played.square()),
            color: Side(played.color()),
            flips: coordinates.pairs(played.flips()),
        }
    }
}
