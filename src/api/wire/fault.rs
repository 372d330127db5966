//! Faults: the rule that a player broke, as a code and a sentence.

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::coordinates::Coordinates;
use super::square::Pair;
use crate::solver::{Explain, Point, knight, reversi, rooks};

/// The rule that was broken.
#[skip_serializing_none]
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{C}Fault")]
pub(crate) struct Fault<C> {
    code: C,
    /// A sentence that a player can act on.
    message: String,
    /// The step or move at fault.
    step: Option<usize>,
    /// The square at fault.
    #[schemars(with = "Option<Pair>")]
    square: Option<Pair<Point>>,
    /// For `repeated_step`, two squares that hold the number.
    squares: Option<[Pair; 2]>,
}

impl<C> Fault<C> {
    pub(crate) fn new(code: C, message: String) -> Self {
        Self { code, message, step: None, square: None, squares: None }
    }

    fn of(code: C, fault: &impl Explain, at: Option<Point>, coordinates: &Coordinates) -> Self {
        let square = at.map(|point| coordinates.pair_of_point(point));
        Self { square, ..Self::new(code, coordinates.explain(fault)) }
    }

    /// Adds a sentence on what may have been meant.
    pub(crate) fn with_advice(mut self, advice: Option<impl AsRef<str>>) -> Self {
        if let Some(advice) = advice {
            self.message = format!("{} {}", self.message, advice.as_ref());
        }
        self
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
    WrongTurn,
}

impl Fault<ReversiCode> {
    /// The fault of a move at `point`, or of a pass.
    pub(crate) fn of_move(
        fault: &reversi::Fault,
        point: Option<Point>,
        coordinates: &Coordinates,
    ) -> Self {
        let code = match fault {
            reversi::Fault::OffBoard { .. } => ReversiCode::OffBoard,
            reversi::Fault::Occupied { .. } => ReversiCode::Occupied,
            reversi::Fault::NoGoodLine { .. } => ReversiCode::NoGoodLine,
            reversi::Fault::GameOver => ReversiCode::GameOver,
            reversi::Fault::IllegalPass { .. } => ReversiCode::IllegalPass,
            reversi::Fault::WrongTurn { .. } => ReversiCode::WrongTurn,
        };
        Self::of(code, fault, point, coordinates)
    }

    /// The same fault in a game: at `step` of the moves as written, where disc `number` was due.
    pub(super) fn in_game(self, step: usize, number: usize, square: Option<String>) -> Self {
        let place = match (square, &self.code) {
            (None, _) => format!("The pass before move {number}"),
            (Some(square), ReversiCode::GameOver) => format!("Move {number}, {square}"),
            (Some(_), _) => format!("Move {number}"), // The sentence names the square itself.
        };
        Self { step: Some(step), message: format!("{place}: {}", self.message), ..self }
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

impl Fault<KnightCode> {
    pub(crate) fn of_path(fault: knight::Fault, coordinates: &Coordinates) -> Self {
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
        let squares = match fault {
            RepeatedStep { first, second, .. } => {
                Some([first, second].map(|it| coordinates.pair(it)))
            }
            _ => None,
        };
        let advice = matches!(code, KnightCode::WrongStart)
            .then_some(r#"To accept any start, send "start": "any"."#);
        Self { step: fault.step(), squares, ..Self::of(code, &fault, square, coordinates) }
            .with_advice(advice)
    }

    pub(crate) fn of_search(why: knight::Impossible, coordinates: &Coordinates) -> Self {
        use knight::Impossible::*;
        let (code, square) = match why {
            Path(fault) => return Self::of_path(fault, coordinates),
            Board(_) => (KnightCode::NoTourOnBoard, None),
            Start(square, _) => (KnightCode::NoTourFromStart, Some(square.into())),
            DeadEnd(_) => (KnightCode::DeadEnd, None),
        };
        Self::of(code, &why, square, coordinates)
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

impl Fault<RookCode> {
    pub(crate) fn of_slide(step: usize, fault: &rooks::Fault, coordinates: &Coordinates) -> Self {
        use rooks::Fault::*;
        let (code, square) = match *fault {
            NoSuchRook { .. } | NoRookThere { .. } | OtherRookThere { .. } => {
                (RookCode::NoSuchRook, None)
            }
            OffBoard { to, .. } => (RookCode::OffBoard, Some(to)),
            NotStraight { to, .. } => (RookCode::NotStraight, Some(to.into())),
            Blocked { blocker, .. } => (RookCode::Blocked, Some(blocker.into())),
        };
        Self { step: Some(step), ..Self::of(code, fault, square, coordinates) }
    }
}
