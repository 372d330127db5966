//! The verdict on a Reversi game.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::board::board_rows;
use super::fault::Code;
use super::marks::Side;
use super::replay::Played;
use super::review::GameReview;
use crate::notation::{Name, Transcript, Variant};
use crate::questions::fault::Fault;
use crate::questions::json::{Coordinates, Pair, TextLines};
use crate::solver::reversi::{Color, Game, Move, Status};

/// Where the game stands; after a fault, where it stood before that move.
#[skip_serializing_none]
#[derive(Default, Serialize, JsonSchema)]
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
    /// Who won, once the game is over. A record of anti-Othello or with komi has no winner and no score.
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
    /// With `history`, the good moves run together in lower case, as Othello programs import them.
    transcript: Option<String>,
    /// The lines of `text`, or of the file, that were read. The others were skipped.
    text_lines: Option<TextLines>,
    /// With `review`, what each disc placed gave away.
    pub(super) review: Option<GameReview>,
    /// The board as it was asked for with `picture`. With `review`, an SVG is the game's record
    /// above a graph of its values, and text also lists the costliest moves.
    pub(super) picture: Option<String>,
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
    /// Left out unless the game is legal, was played out, and is over or has a result that no game on its
    /// board can have.
    agrees: Option<bool>,
}

/// A number for each side.
#[derive(Default, Serialize, JsonSchema)]
pub(super) struct Counts {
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

impl GameVerdict {
    /// Where `game` stands, without what only its record or the request can add.
    pub(super) fn new(game: &Game, variant: Variant, coordinates: &Coordinates) -> Self {
        let board = game.board();
        let (turn, passed, winner, score) = match game.status() {
            Status::Playing { turn, passed } => (Some(turn), passed, None, None),
            Status::Over { .. } if variant != Variant::Plain => (None, false, None, None),
            Status::Over { winner, black, white } => {
                (None, false, Some(winner.into()), Some(Counts { black, white }))
            }
        };
        let legal_moves = turn.iter().flat_map(|&turn| board.moves(turn)).map(|legal| LegalMove {
            square: coordinates.pair(legal.square()),
            flips: coordinates.pairs(legal.flips()),
        });
        Self {
            legal: true,
            move_count: game.move_count(),
            over: turn.is_none(),
            turn: turn.map(Side),
            passed,
            discs: Counts::of(|side| board.count(side)),
            winner,
            score,
            board: board_rows(board),
            last: game.last_move().map(|last| LastMove::new(last, coordinates)),
            legal_moves: legal_moves.collect(),
            ..Self::default()
        }
    }

    /// The verdict on a game as it was sent. If its `history` is wanted, that has each disc placed.
    pub(super) fn of_played(played: Played, history: Option<&[Move]>) -> Self {
        let Played { game, fault, record, coordinates, .. } = played;
        let from =
            || GamePosition { board: board_rows(&played.start), turn: Side(played.first_turn) };
        let names = |moves: &[Move]| {
            Transcript::from_iter(moves.iter().map(|it| Name::from_reversi_point(it.square())))
        };
        Self {
            legal: fault.is_none(),
            result: record.result.map(|result| RecordedResult {
                written: result.written().into(),
                agrees: result.agrees(&game).filter(|_| fault.is_none()),
            }),
            fault,
            from: history.map(|_| from()),
            history: history
                .map(|it| it.iter().map(|&it| LastMove::new(it, &coordinates)).collect()),
            transcript: history.map(|moves| names(moves).to_string()),
            text_lines: played.text_lines,
            ..Self::new(&game, record.variant, &coordinates)
        }
    }
}

impl Counts {
    pub(super) fn of(count: impl Fn(Color) -> usize) -> Self {
        Self { black: count(Color::Black), white: count(Color::White) }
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
