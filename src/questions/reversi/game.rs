//! `POST /reversi-game`, and its `/file`

use super::replay::game_request;
use super::review::GameReview;
use super::verdict::GameVerdict;
use crate::notation::{self, Entry, GameRecord};
use crate::questions::file::FileQuestion;
use crate::questions::json::{Flag, Options, Text};
use crate::questions::limits::{BATCH_ITEMS, GAME_BYTES, MAX_SIDE};
use crate::questions::{Code, Failure, Problem, Question};
use crate::solver::Budget;
use crate::solver::reversi::{self, Game};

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

impl Question for GameRequest {
    type Reply = GameVerdict;
    const TABLE_BYTES: usize = reversi::MAX_SOLVE_BYTES;

    fn answer(mut self, options: &Options, budget: &mut Budget) -> Result<GameVerdict, Failure> {
        let wants_history = Flag::is_set(self.history);
        let wants_review = Flag::is_set(self.review);
        let mut moves = Vec::new();
        let keep = |it| moves.extend((wants_history || wants_review).then_some(it));
        let played = self.take_game()?.play(options, budget, keep)?;
        let size = played.start.size();
        let format = options.picture(size.rows(), size.cols(), budget)?;
        let squares = || moves.iter().map(|it| it.square());

        let review = wants_review.then(|| {
            played.refuse_anti_othello()?;
            let start = Game::new(played.start.clone(), played.first_turn);
            let too_large = |error| Problem::over_limit(played.size_pointer, error);
            reversi::review(&start, squares(), budget).map_err(|failure| failure.map(too_large))
        });
        let review = review.transpose()?;

        let draw = |format| {
            let picture = played.picture().mark_move(played.game.last_move());
            picture.history(squares()).review(&review).draw(format)
        };
        let picture = format.map(draw).transpose()?;
        let review = review.map(|review| GameReview::new(&review, &played.coordinates));
        let mut verdict = GameVerdict::of_played(played, wants_history.then_some(&moves));
        verdict.review = review;
        verdict.picture = picture;
        Ok(verdict)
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
        let refuse = |detail| Err(Problem::new(Code::InvalidRequest, detail).into());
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
            return Err(Problem::too_many("bytes in one game", GAME_BYTES));
        }
        Ok(Self { text: Some(text), ..self })
    }

    fn with_game(self, record: GameRecord) -> Self {
        Self { record: Some(record.into()), ..self }
    }
}
