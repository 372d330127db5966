//! `POST /peaceful-board/replay`

use schemars::JsonSchema;
use serde::de::{MapAccess, SeqAccess};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::api::json::{self, Reader, deserialize_with, raise};
use crate::api::limits::ITEMS;
use crate::api::problem::Failure;
use crate::api::question::Question;
use crate::api::wire::rooks::{Rooks, Slide};
use crate::api::wire::{
    self, Coordinates, Fault, Flag, LenientInt, Options, Pair, RookCode, RooksInput, SquareInput,
    Text,
};
use crate::notation::invalid;
use crate::picture;
use crate::solver::Budget;
use crate::solver::rooks::{self, Replay};

/// Rooks, and the slides that a player made with them. A `plan` can be sent as it came.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct ReplayRequest {
    /// Whatever was pasted, in place of `rooks`: names or pairs.
    text: Option<Text>,
    rooks: Option<RooksInput>,
    /// The slides, in playing order.
    #[schemars(with = "Option<Vec<RookMove>>", length(max = ITEMS))]
    moves: Option<Moves>,
    /// Whether to add `reach` and `next`, for up to 100,000 rooks.
    hint: Option<Flag>,
}

#[derive(Default)]
struct Moves(Vec<RookMove>);

/// A straight slide to `to`, by the rook that `rook`, `from` or both name.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct RookMove {
    /// An index into `rooks`.
    rook: Option<LenientInt>,
    from: Option<SquareInput>,
    to: SquareInput,
}

/// Where the slides lead; after a fault, where they led before that move.
#[skip_serializing_none]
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
    fault: Option<Fault<RookCode>>,
    /// With `hint`, how far each rook can slide.
    reach: Option<Vec<Reach>>,
    /// With `hint`, a slide that lowers `remaining` by its whole length, unless the board is peaceful.
    next: Option<Slide>,
    /// The rooks and their slides, as they were asked for with `picture`.
    picture: Option<String>,
}

/// How many squares a rook can slide each way.
#[derive(Serialize, JsonSchema)]
struct Reach {
    up: u32,
    down: u32,
    left: u32,
    right: u32,
}

impl Question for ReplayRequest {
    type Reply = ReplayVerdict;

    fn answer(self, options: &Options, budget: &mut Budget) -> Result<ReplayVerdict, Failure> {
        let (rooks, wants_hint) = (Rooks::new(self.rooks, self.text)?, Flag::is_set(self.hint));
        if wants_hint {
            rooks.check_plannable("hint")?;
        }
        let format = options.picture(rooks.count(), rooks.count(), budget)?;
        let Moves(moves) = self.moves.unwrap_or_default();
        let squares = moves.iter().flat_map(|it| it.from.into_iter().chain([it.to])).map(|it| it.0);
        let mut coordinates = rooks.coordinates(options);
        coordinates.note(squares.clone());
        let (position, coordinates) = (rooks.into_position(&coordinates)?, &coordinates);

        let min_moves = position.min_moves().total();
        let picture = format.map(|format| (format, picture::Rooks::new(&position)));
        let (mut replay, mut drawn) = (Replay::new(position), Vec::new());
        let fault = moves.iter().enumerate().find_map(|(step, slide)| {
            match slide.play(&mut replay, coordinates) {
                Ok(played) if format.is_some() => drawn.push((played.rook, played.to)),
                Ok(_) => {}
                Err(fault) => return Some((step, fault)),
            }
            None
        });

        let (distance, position) = (replay.distance(), replay.into_position());
        let remaining = position.min_moves().total();
        let draw = |(format, picture): (_, picture::Rooks)| {
            picture.slides(drawn).fault(fault.clone().map(|(_, fault)| fault)).draw(format)
        };
        Ok(ReplayVerdict {
            legal: fault.is_none(),
            peaceful: remaining == 0,
            distance,
            min_moves,
            remaining,
            optimal: fault.is_none() && remaining == 0 && distance == min_moves,
            rooks: coordinates.pairs(position.rooks().iter().copied()),
            picture: picture.map(draw).transpose()?,
            fault: fault.map(|(step, fault)| {
                let advice = wire::slides_advice(
                    &fault,
                    squares.map(|it| coordinates.point(it)),
                    coordinates,
                );
                Fault::of_slide(step, &fault, coordinates).with_advice(advice)
            }),
            reach: wants_hint.then(|| position.reach().into_iter().map(Reach::from).collect()),
            next: wants_hint
                .then(|| position.next_slide())
                .flatten()
                .map(|it| Slide::new(it, coordinates)),
        })
    }
}

impl RookMove {
    fn play(
        &self,
        replay: &mut Replay,
        coordinates: &Coordinates,
    ) -> Result<rooks::Slide, rooks::Fault> {
        // A negative index names no rook, and neither does the highest.
        let rook = self.rook.map(|LenientInt(index)| index.try_into().unwrap_or(usize::MAX));
        let from = self.from.map(|SquareInput(from)| coordinates.point(from));
        replay.play(rook, from, coordinates.point(self.to.0))
    }
}

impl From<rooks::Reach> for Reach {
    fn from(rooks::Reach { up, down, left, right }: rooks::Reach) -> Self {
        Self { up, down, left, right }
    }
}

deserialize_with!(Moves, MovesReader);

struct MovesReader;

impl<'de> Reader<'de> for MovesReader {
    type Value = Moves;
    const EXPECTED: &'static str = r#"a list of moves, such as [{"rook": 2, "to": [2, 1]}]"#;

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Moves, A::Error> {
        wire::read_list(items, MoveReader).map(Moves)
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
