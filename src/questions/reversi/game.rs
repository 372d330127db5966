//! `POST /reversi-game`, and its `/file`

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::board::board_rows;
use super::fault::Code;
use super::marks::Side;
use super::replay::{Played, game_request, refuse_anti_othello};
use super::review::GameReview;
use crate::notation::{self, Entry, GameRecord, Name, Transcript, Variant};
use crate::picture;
use crate::questions::fault::Fault;
use crate::questions::file::FileQuestion;
use crate::questions::json::{Coordinates, Flag, Options, Pair, Text, TextLines};
use crate::questions::limits::{BATCH_ITEMS, GAME_BYTES, MAX_SIDE, too_many};
use crate::questions::{self, Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::reversi::{self, Color, Game, Move, Status};

/// What it costs to split a file into its games.
const STEPS_PER_SPLIT_BYTE: u64 = 2;

game_request! {
    /// A Reversi game: from `board` with `turn` to move, or else from the usual opening with black to
    /// move. A side with no move passes by itself. A reply's `board` and `turn` can be sent back with
    /// the next move.
    struct GameRequest (sides up to MAX_SIDE) {
        /// Whether to return the position before any move as `from`, each move in `history`, and the `transcript`.
        history: Option<Flag>,
        /// Whether to add `review`: what each move gave away, and which lost the game. The board may
        /// be up to 8 × 8. A whole game takes about a second.
        review: Option<Flag>,
    }
}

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

impl Question for GameRequest {
    type Reply = GameVerdict;
    const TABLE_BYTES: usize = reversi::MAX_SOLVE_BYTES;

    fn answer(mut self, options: &Options, budget: &mut Budget) -> Result<GameVerdict, Failure> {
        let fields = self.take_game()?;
        let size_pointer = fields.size_pointer();
        let wants_history = Flag::is_set(self.history);
        let wants_review = Flag::is_set(self.review);
        let mut moves = Vec::new();
        let keep = |played| moves.extend((wants_history || wants_review).then_some(played));
        let Played {
            start,
            first_turn,
            game,
            fault,
            refused,
            result,
            variant,
            text_lines,
            coordinates,
        } = fields.play(options, budget, keep)?;
        let size = game.board().size();
        let format = options.picture(size.rows(), size.cols(), budget)?;

        if wants_review {
            refuse_anti_othello(variant, size_pointer)?;
        }
        let squares = || moves.iter().map(|played| played.square());
        let review = wants_review
            .then(|| reversi::review(&Game::new(start.clone(), first_turn), squares(), budget))
            .transpose()
            .map_err(|failure| failure.map(|error| Problem::over_limit(size_pointer, error)))?;

        let position = GameVerdict::new(&game, variant, &coordinates);
        let draw = |format| {
            let turn = position.turn.as_ref().map(|side| side.0);
            let picture = picture::Reversi::new(game.board()).turn(turn).fault(refused);
            picture.mark_move(game.last_move()).history(squares()).review(&review).draw(format)
        };
        let history = moves.iter().map(|&played| LastMove::new(played, &coordinates));
        Ok(GameVerdict {
            legal: fault.is_none(),
            result: result.map(|result| RecordedResult {
                written: result.written().into(),
                agrees: result.agrees(&game).filter(|_| fault.is_none()),
            }),
            fault,
            from: wants_history
                .then(|| GamePosition { board: board_rows(&start), turn: Side(first_turn) }),
            history: wants_history.then(|| history.collect()),
            transcript: wants_history.then(|| {
                Transcript::from_iter(squares().map(Name::from_reversi_point)).to_string()
            }),
            text_lines,
            picture: format.map(draw).transpose()?,
            review: review.map(|review| GameReview::new(&review, &coordinates)),
            ..position
        })
    }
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
}

impl Counts {
    pub(super) fn of(count: impl Fn(Color) -> usize) -> Self {
        Self { black: count(Color::Black), white: count(Color::White) }
    }
}

impl FileQuestion for GameRequest {
    const CONTENT: &[&str] = &["moves", "board", "text"];
    const IS_OF_GAMES: bool = true;

    fn split<'a>(
        &self,
        file: &'a str,
        _: &Options,
        budget: &mut Budget,
    ) -> Result<Vec<Entry<'a>>, Failure> {
        let refuse = |detail| Err(Problem::new(questions::Code::InvalidRequest, detail).into());
        if file.contains("\"][") && !file.contains(['\n', '\r']) {
            return refuse(
                "This PGN has no line ends: curl removes them with -d, and keeps them with --data-binary.",
            );
        }
        budget.spend(STEPS_PER_SPLIT_BYTE * file.len() as u64)?;
        let games = notation::games(file).map_err(Problem::from)?.take(BATCH_ITEMS + 1);
        match games.map(|game| budget.spend(0).map(|()| game)).collect::<Result<Vec<_>, _>>()? {
            games if games.is_empty() => refuse("The body holds no game, only comments."),
            games => Ok(games),
        }
    }

    fn with_text(self, text: Text) -> Result<Self, Problem> {
        if text.excerpt().text.len() > GAME_BYTES {
            return Err(Problem::new(
                questions::Code::LimitExceeded,
                too_many("bytes in one game", GAME_BYTES),
            ));
        }
        Ok(Self { text: Some(text), ..self })
    }

    fn with_game(self, record: GameRecord) -> Self {
        Self { record: Some(record.into()), ..self }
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
