//! The verdict on a Reversi game.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::board::board_rows;
use super::fault::Code;
use super::input::GameInput;
use super::marks::{Counts, Side};
use super::played::{Played, refuse_anti_othello};
use super::review::GameReview;
use crate::notation::{Name, Transcript};
use crate::questions::coordinates::Coordinates;
use crate::questions::fault::Fault;
use crate::questions::json::{Options, Pair, TextLines};
use crate::questions::{Failure, Problem};
use crate::solver::Budget;
use crate::solver::reversi::{self, Color, Game, Move, Status, Variant};

/// Where the game stands; after a fault, where it stood before that move.
#[skip_serializing_none]
#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameVerdict {
    /// Whether no move broke a rule, and every board in the text follows from the one before.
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
    pub(super) fault: Option<Fault<Code>>,
    /// With the fault `wrong_board`, the move and the board that the text shows after it.
    wrong_board: Option<WrongBoard>,
    /// The rules by which a GGF game is won, unless they are the usual ones.
    variant: Option<OtherRules>,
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
    review: Option<GameReview>,
    /// The board as it was asked for with `picture`. With `review`, an SVG is the game's record
    /// above a graph of its values, and text also lists the costliest moves.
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

/// A legal move, and a board that is not its result.
#[derive(Serialize, JsonSchema)]
struct WrongBoard {
    /// Where the disc was placed.
    square: Pair,
    /// The rows that the text shows, with `B`, `W` and `.` for cells.
    board: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
enum OtherRules {
    Anti,
    Komi,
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
            variant: match variant {
                Variant::Plain => None,
                Variant::Anti => Some(OtherRules::Anti),
                Variant::Komi => Some(OtherRules::Komi),
            },
            board: board_rows(board),
            last: game.last_move().map(|last| LastMove::new(last, coordinates)),
            legal_moves: legal_moves.collect(),
            ..Self::default()
        }
    }
}

/// What a request wants beside the verdict.
#[derive(Clone, Copy)]
pub(super) struct Show {
    pub(super) history: bool,
    pub(super) review: bool,
}

pub(super) fn judge(
    input: &GameInput,
    show: Show,
    options: &Options,
    budget: &mut Budget,
) -> Result<GameVerdict, Failure> {
    let GameInput { record, coordinates, .. } = input;
    let mut moves = Vec::new();
    let played =
        Played::new(input, budget, |it| moves.extend((show.history || show.review).then_some(it)))?;
    let size = played.game.board().size();
    let format = options.picture(size.rows(), size.cols(), budget)?;
    let squares = || moves.iter().map(|it| it.square());

    let review = show.review.then(|| {
        refuse_anti_othello(input)?;
        let too_large = |error| Problem::over_limit(input.size_pointer, error);
        reversi::review(&record.start, squares(), budget).map_err(|failure| failure.map(too_large))
    });
    let mut review = review.transpose()?;
    // The discs do not tell who lost a game with komi.
    if let Some(review) = review.as_mut().filter(|_| record.variant == Variant::Komi) {
        review.turning_point = None;
    }

    let draw = |format| {
        let picture = played.picture(played.game.last_move());
        picture.history(squares()).review(&review).draw(format)
    };
    let from = |turn| GamePosition { board: board_rows(record.start.board()), turn: Side(turn) };
    let transcript = || Transcript::from_iter(squares().map(Name::from_reversi_point)).to_string();
    Ok(GameVerdict {
        legal: played.fault.is_none(),
        result: record.result.as_ref().map(|result| RecordedResult {
            written: result.written().into(),
            agrees: result.agrees(&played.game).filter(|_| played.fault.is_none()),
        }),
        from: record.own_turn.filter(|_| show.history).map(from),
        history: show
            .history
            .then(|| moves.iter().map(|&it| LastMove::new(it, coordinates)).collect()),
        transcript: show.history.then(transcript),
        text_lines: record.lines.clone().map(TextLines::from),
        picture: format.map(draw).transpose()?,
        review: review.map(|review| GameReview::new(&review, coordinates)),
        wrong_board: played.wrong_board().map(|(square, board)| WrongBoard {
            square: coordinates.pair(square),
            board: board_rows(&board),
        }),
        fault: played.fault,
        ..GameVerdict::new(&played.game, record.variant, coordinates)
    })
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
