//! `POST /peaceful-board`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::admission::Meter;
use crate::api::endpoint::Endpoint;
use crate::api::limits::PLANNED_ROOKS;
use crate::api::problem::Problem;
use crate::api::wire::{self, Flag, Pair, Squares};
use crate::notation::ParseError;
use crate::solver::rooks;

/// n rooks on an n × n board. A move takes one rook one square up, down, left or right, never onto
/// another. The board is peaceful with one rook in each row and column.
#[derive(Deserialize, JsonSchema)]
pub(super) struct RooksRequest {
    /// Where the rooks stand, each on a square of its own.
    #[schemars(extend("minItems" = 1))]
    rooks: Squares,
    /// Whether to list the moves, for up to 100,000 rooks.
    plan: Option<Flag>,
}

/// The fewest moves to a peaceful board.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct RooksVerdict {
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

impl Endpoint for RooksRequest {
    const PATH: &str = "/peaceful-board";
    const OPERATION: &str = "pacifyRooks";
    const SUMMARY: &str = "How few moves make these rooks peaceful, and which?";
    const EXAMPLE: &str = r#"{"rooks": [[0, 0], [1, 0], [1, 1]], "plan": true}"#;
    type Reply = RooksVerdict;

    fn answer(self, _: &mut Meter) -> Result<RooksVerdict, Problem> {
        let wants_plan = Flag::is_set(self.plan);
        if wants_plan && self.rooks.len() > PLANNED_ROOKS {
            let refusal = ParseError::too_many(r#"rooks with "plan""#, PLANNED_ROOKS);
            return Err(Problem::from(refusal).at("/rooks"));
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
