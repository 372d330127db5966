//! `POST /peaceful-board`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::limits::PLANNED_ROOKS;
use crate::api::problem::Failure;
use crate::api::problem::Problem;
use crate::api::question::Question;
use crate::api::wire::Options;
use crate::api::wire::{self, Flag, Pair, Squares};
use crate::notation::ParseError;
use crate::solver::Budget;
use crate::solver::rooks;

/// n rooks on an n × n board. A move takes one rook one square up, down, left or right, never onto
/// another. The board is peaceful with one rook in each row and column.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct RooksRequest {
    /// Where the rooks stand, each on a square of its own.
    #[schemars(extend("minItems" = 1))]
    rooks: Squares,
    /// Whether to list the moves, for up to 100,000 rooks.
    plan: Option<Flag>,
}

/// The fewest moves to a peaceful board.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RooksVerdict {
    min_moves: u64,
    /// Whether the board is peaceful as it stands.
    peaceful: bool,
    /// How many of the moves go up or down.
    vertical_moves: u64,
    /// How many of the moves go left or right.
    horizontal_moves: u64,
    /// On request, at most 2n slides in playing order, `minMoves` squares long in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    plan: Option<Vec<Slide>>,
}

/// One rook's straight move, which passes through no other.
#[derive(Serialize, JsonSchema)]
struct Slide {
    /// An index into `rooks`.
    rook: usize,
    from: Pair,
    to: Pair,
}

impl Question for RooksRequest {
    type Reply = RooksVerdict;

    fn answer(self, _: &Options, _: &mut Budget) -> Result<RooksVerdict, Failure> {
        let wants_plan = Flag::is_set(self.plan);
        if wants_plan && self.rooks.len() > PLANNED_ROOKS {
            let error = ParseError::too_many(r#"rooks with "plan""#, PLANNED_ROOKS);
            return Err(Problem::from(error).at("/rooks").into());
        }
        let position = wire::rooks::position(self.rooks)?;
        let moves = position.min_moves();
        Ok(RooksVerdict {
            min_moves: moves.total(),
            peaceful: moves.total() == 0,
            vertical_moves: moves.vertical,
            horizontal_moves: moves.horizontal,
            plan: wants_plan.then(|| position.plan().into_iter().map(Slide::from).collect()),
        })
    }
}

impl From<rooks::Slide> for Slide {
    fn from(slide: rooks::Slide) -> Self {
        Self { rook: slide.rook, from: Pair(slide.from), to: Pair(slide.to) }
    }
}
