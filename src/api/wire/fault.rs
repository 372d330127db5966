//! Faults: the rule that a player broke, as a code and a sentence.

use schemars::JsonSchema;
use serde::Serialize;

use super::Pair;
use crate::solver::{Point, knight, reversi, rooks};

/// The rule that was broken.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{C}Fault")]
pub(crate) struct Fault<C> {
    pub(crate) code: C,
    /// A sentence that a player can act on.
    pub(crate) message: String,
    /// The step or move at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) step: Option<usize>,
    /// The square at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<Pair>")]
    square: Option<Pair<Point>>,
}

impl<C> Fault<C> {
    pub(crate) fn new(code: C, message: impl ToString) -> Self {
        Self { code, message: message.to_string(), step: None, square: None }
    }

    pub(crate) fn at_step(self, step: usize) -> Self {
        Self { step: Some(step), ..self }
    }

    fn on(self, square: Option<Point>) -> Self {
        Self { square: square.map(Pair), ..self }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline, rename = "Reversi")]
pub(crate) enum ReversiCode {
    OffBoard,
    Occupied,
    NoGoodLine,
    GameOver,
    IllegalPass,
}

impl From<reversi::Fault> for Fault<ReversiCode> {
    fn from(fault: reversi::Fault) -> Self {
        use reversi::Fault::*;
        let (code, square) = match fault {
            OffBoard { point, .. } => (ReversiCode::OffBoard, Some(point)),
            Occupied { square, .. } => (ReversiCode::Occupied, Some(square.into())),
            NoGoodLine { square, .. } => (ReversiCode::NoGoodLine, Some(square.into())),
            GameOver => (ReversiCode::GameOver, None),
            IllegalPass { .. } => (ReversiCode::IllegalPass, None),
        };
        Self::new(code, fault).on(square)
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline, rename = "Knight")]
pub(crate) enum KnightCode {
    WrongSize,
    MissingStep,
    RepeatedStep,
    OffBoard,
    OnHole,
    Revisited,
    NotAKnightMove,
    Incomplete,
    NotClosed,
    WrongStart,
    NoTourOnBoard,
    NoTourFromStart,
    DeadEnd,
}

impl From<knight::Fault> for Fault<KnightCode> {
    fn from(fault: knight::Fault) -> Self {
        use knight::Fault::*;
        let (code, square) = match fault {
            MissingStep { .. } => (KnightCode::MissingStep, None),
            RepeatedStep { .. } => (KnightCode::RepeatedStep, None),
            OffBoard { point, .. } => (KnightCode::OffBoard, Some(point)),
            OnHole { square, .. } => (KnightCode::OnHole, Some(square.into())),
            Revisited { square, .. } => (KnightCode::Revisited, Some(square.into())),
            NotAKnightMove { to, .. } => (KnightCode::NotAKnightMove, Some(to.into())),
            Incomplete { .. } => (KnightCode::Incomplete, None),
            NotClosed { .. } => (KnightCode::NotClosed, None),
            WrongStart { .. } | WrongTopLeft { .. } => (KnightCode::WrongStart, None),
        };
        let advice = match fault {
            WrongStart { .. } | WrongTopLeft { .. } => {
                r#" To accept any start, send "start": "any"."#
            }
            _ => "",
        };
        Self { step: fault.step(), ..Self::new(code, format_args!("{fault}{advice}")).on(square) }
    }
}

impl From<knight::Impossible> for Fault<KnightCode> {
    fn from(impossible: knight::Impossible) -> Self {
        use knight::Impossible::*;
        match impossible {
            Path(fault) => fault.into(),
            Board(_) => Self::new(KnightCode::NoTourOnBoard, impossible),
            Start(square, _) => {
                Self::new(KnightCode::NoTourFromStart, impossible).on(Some(square.into()))
            }
            DeadEnd(_) => Self::new(KnightCode::DeadEnd, impossible),
        }
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline, rename = "Rook")]
pub(crate) enum RookCode {
    NoSuchRook,
    OffBoard,
    NotStraight,
    Blocked,
}

impl From<rooks::Fault> for Fault<RookCode> {
    fn from(fault: rooks::Fault) -> Self {
        use rooks::Fault::*;
        let (code, square) = match fault {
            NoSuchRook { .. } | NoRookThere { .. } | OtherRookThere { .. } => {
                (RookCode::NoSuchRook, None)
            }
            OffBoard { to, .. } => (RookCode::OffBoard, Some(to)),
            NotStraight { to, .. } => (RookCode::NotStraight, Some(to.into())),
            Blocked { blocker, .. } => (RookCode::Blocked, Some(blocker.into())),
        };
        Self::new(code, fault).on(square)
    }
}
