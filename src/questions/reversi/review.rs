//! The `review` of `POST /reversi-game`.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::marks::{Counts, Side};
use crate::questions::coordinates::Coordinates;
use crate::questions::json::Pair;
use crate::solver::reversi::Review;

/// What each move of a game gave away.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameReview {
    /// Each disc placed, in playing order.
    moves: Vec<ReviewedMove>,
    /// The discs that each side gave away in all.
    loss: Counts,
    /// In a finished game with a winner, the index in `moves` of the loser's last move that turned
    /// a value of a draw or better into a lost one, if that is `exact` or lost more than 4. Otherwise it is the
    /// loser's costliest move after any such, among those that lost more than 4 from a value of −8 or better.
    /// Left out if there is none, or the game has komi.
    turning_point: Option<usize>,
}

/// A move, beside the best one.
#[derive(Serialize, JsonSchema)]
struct ReviewedMove {
    /// Where the disc was placed.
    square: Pair,
    /// The side that placed it.
    color: Side,
    /// A move that loses nothing: the one played, if `loss` is 0.
    best: Pair,
    /// The discs that the move gave away. `value` changes by exactly this, against the mover.
    loss: u32,
    /// Black's tournament score less white's, under best play after the move.
    value: i32,
    /// Whether `best`, `loss` and `value` are proven, and not estimates. They always are for a move
    /// made with up to 18 empty squares.
    exact: bool,
}

impl GameReview {
    pub(super) fn new(review: &Review, coordinates: &Coordinates) -> Self {
        let moves = review.moves.iter().map(|played| ReviewedMove {
            square: coordinates.pair(played.square),
            color: Side(played.color),
            best: coordinates.pair(played.best),
            loss: played.loss,
            value: played.value,
            exact: played.exact,
        });
        Self {
            moves: moves.collect(),
            loss: Counts::of(|side| review.loss(side) as usize),
            turning_point: review.turning_point,
        }
    }
}
