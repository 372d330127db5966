//! `POST /peaceful-board/replay`

use schemars::JsonSchema;
use serde::de::{MapAccess, SeqAccess};
use serde::{Deserialize, Serialize};

use crate::api::admission::Meter;
use crate::api::endpoint::Endpoint;
use crate::api::json::{self, Reader, deserialize_with, raise};
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::api::wire::{self, Fault, Pair, RookCode, Squares, Whole, WrittenSquare, pairs};
use crate::notation::invalid;
use crate::solver::rooks::Replay;

/// Rooks, and the slides that a player made with them. A `plan` can be sent as it came.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ReplayRequest {
    /// Where the rooks start, each on a square of its own.
    #[schemars(extend("minItems" = 1))]
    rooks: Squares,
    /// The slides, in playing order.
    #[schemars(with = "Vec<RookMove>", length(max = ITEMS))]
    moves: Moves,
}

struct Moves(Vec<RookMove>);

/// A straight slide to `to`, by the rook that `rook`, `from` or both name.
#[derive(Deserialize, JsonSchema)]
struct RookMove {
    /// An index into `rooks`.
    rook: Option<Whole>,
    from: Option<WrittenSquare>,
    to: WrittenSquare,
}

/// Where the slides lead; after a fault, where they led before that move.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ReplayVerdict {
    /// Whether no slide broke a rule.
    legal: bool,
    /// Whether each row and column now has one rook.
    peaceful: bool,
    /// The squares travelled.
    distance: u64,
    /// The fewest moves from the start.
    min_moves: u64,
    /// The fewest moves still needed.
    remaining: u64,
    /// Whether the slides are legal, reach peace, and are no longer than `minMoves`.
    optimal: bool,
    /// Where the rooks stand now.
    rooks: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault<RookCode>>,
}

impl Endpoint for ReplayRequest {
    const PATH: &str = "/peaceful-board/replay";
    const OPERATION: &str = "replayRooks";
    const SUMMARY: &str = "Were these rook moves legal, and the fewest?";
    const EXAMPLE: &str =
        r#"{"rooks": [[0, 0], [1, 0], [1, 1]], "moves": [{"rook": 2, "to": [2, 1]}]}"#;
    type Reply = ReplayVerdict;

    fn answer(self, _: &mut Meter) -> Result<ReplayVerdict, Problem> {
        let position = wire::rooks::position(self.rooks)?;
        let min_moves = position.min_moves().total();
        let mut replay = Replay::new(position);
        let mut moves = self.moves.0.into_iter().enumerate();
        let fault =
            moves.find_map(|(step, slide)| Some(slide.play(&mut replay).err()?.at_step(step)));
        let (distance, remaining) = (replay.distance(), replay.position().min_moves().total());
        Ok(ReplayVerdict {
            legal: fault.is_none(),
            peaceful: remaining == 0,
            distance,
            min_moves,
            remaining,
            optimal: fault.is_none() && remaining == 0 && distance == min_moves,
            rooks: pairs(replay.position().rooks().iter().copied()),
            fault,
        })
    }
}

impl RookMove {
    fn play(self, replay: &mut Replay) -> Result<(), Fault<RookCode>> {
        let ranks = wire::rooks::ranks(replay.position().rooks().len());
        let no_such_rook = |message: String| Fault::new(RookCode::NoSuchRook, message);
        let mut rook = self.rook.and_then(|Whole(index)| usize::try_from(index).ok());
        if let Some(from) = self.from.map(|from| from.0.resolve(ranks)) {
            let there = replay.rook_at(from);
            let there = there.ok_or_else(|| no_such_rook(format!("No rook stands on {from}.")))?;
            if let Some(Whole(named)) = self.rook.filter(|_| rook != Some(there)) {
                return Err(no_such_rook(format!(
                    "The rook on {from} is rook {there}, not rook {named}."
                )));
            }
            rook = Some(there);
        }
        // A negative index names no rook, and neither does the highest.
        Ok(replay.slide(rook.unwrap_or(usize::MAX), self.to.0.resolve(ranks))?)
    }
}

deserialize_with!(Moves, MovesReader);

struct MovesReader;

impl<'de> Reader<'de> for MovesReader {
    type Value = Moves;
    const EXPECTED: &'static str = r#"a list of moves, such as [{"rook": 2, "to": [2, 1]}]"#;

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Moves, A::Error> {
        wire::read_moves(items, MoveReader).map(Moves)
    }
}

#[derive(Clone, Copy)]
struct MoveReader;

impl<'de> Reader<'de> for MoveReader {
    type Value = RookMove;
    const EXPECTED: &'static str = r#"a move, such as {"rook": 2, "to": [2, 1]}"#;

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<RookMove, A::Error> {
        match json::object(fields, None)? {
            RookMove { rook: None, from: None, .. } => Err(raise(invalid!(
                r#"This move does not say which rook; send "rook", "from" or both."#
            ))),
            slide => Ok(slide),
        }
    }
}
