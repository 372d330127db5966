//! `POST /peaceful-board/replay`

use schemars::JsonSchema;
use serde::de::{MapAccess, SeqAccess};
use serde::{Deserialize, Serialize};

use crate::api::json::{self, Reader, deserialize_with, raise};
use crate::api::limits::ITEMS;
use crate::api::problem::Failure;
use crate::api::question::Question;
use crate::api::wire::Options;
use crate::api::wire::{self, Fault, LenientInt, Pair, RookCode, Squares, WrittenSquare, pairs};
use crate::notation::invalid;
use crate::solver::Budget;
use crate::solver::rooks::Replay;

/// Rooks, and the slides that a player made with them. A `plan` can be sent as it came.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct ReplayRequest {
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
    rook: Option<LenientInt>,
    from: Option<WrittenSquare>,
    to: WrittenSquare,
}

/// Where the slides lead; after a fault, where they led before that move.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReplayVerdict {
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

impl Question for ReplayRequest {
    type Reply = ReplayVerdict;

    fn answer(self, _: &Options, _: &mut Budget) -> Result<ReplayVerdict, Failure> {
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
        // A negative index names no rook, and neither does the highest.
        let rook = self.rook.map(|LenientInt(index)| index.try_into().unwrap_or(usize::MAX));
        let to = self.to.0.resolve(ranks);
        Ok(match self.from {
            Some(from) => replay.slide_from(from.0.resolve(ranks), rook, to),
            None => replay.slide(rook.unwrap_or(usize::MAX), to),
        }?)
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
        match json::object(fields)? {
            RookMove { rook: None, from: None, .. } => Err(raise(invalid!(
                r#"This move does not say which rook; send "rook", "from" or both."#
            ))),
            slide => Ok(slide),
        }
    }
}
