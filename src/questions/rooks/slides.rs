//! A rook's slide: as a player sends it, as a reply shows it, and the rule that it may break.

use schemars::JsonSchema;
use serde::de::MapAccess;
use serde::{Deserialize, Serialize};

use crate::notation::{ParseError, Slides, Written};
use crate::questions::Failure;
use crate::questions::coordinates::Coordinates;
use crate::questions::fault::Fault;
use crate::questions::json::{
    self, FromJson, Item, ListOrText, Pair, SquareInput, WholeNumber, deserialize, invalid, schema,
};
use crate::questions::limits::MAX_ITEMS;
use crate::questions::problem::reading;
use crate::solver::Budget;
use crate::solver::rooks::{self, Replay};

pub(super) type SlidesInput = ListOrText<SlideInput>;

schema!(SlidesInput, |generator| {
    "anyOf": [
        { "type": "array", "items": generator.subschema_for::<RookMove>(), "maxItems": MAX_ITEMS },
        { "type": "string" },
    ],
});

impl SlidesInput {
    /// The slides, and any doubt that a fault in them would raise.
    pub(super) fn read(
        self,
        budget: &mut Budget,
    ) -> Result<(Vec<SlideInput>, Option<ParseError>), Failure> {
        let slide = |[from, to]: [Written; 2]| SlideInput { rook: None, from: Some(from), to };
        match self {
            Self::List(slides) => Ok((slides, None)),
            Self::Text(text) => {
                let slides = Slides::read(&text, budget).map_err(reading("/moves"))?;
                Ok((slides.squares.into_iter().map(slide).collect(), slides.doubt))
            }
        }
    }
}

/// A straight slide to `to`, by the rook that `rook`, `from` or both name.
#[derive(Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct RookMove {
    /// An index into `rooks`.
    rook: Option<WholeNumber>,
    /// Where the rook stands.
    from: Option<SquareInput>,
    /// Where it stops.
    to: SquareInput,
}

pub(super) struct SlideInput {
    rook: Option<usize>,
    from: Option<Written>,
    to: Written,
}

deserialize!(SlideInput);

impl FromJson for SlideInput {
    const EXPECTED: &str = r#"a move, such as {"rook": 2, "to": [2, 1]}"#;

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        let RookMove { rook, from, to } = json::object(fields)?;
        if rook.is_none() && from.is_none() {
            return Err(invalid(
                r#"This move does not say which rook; send "rook", "from" or both."#,
            ));
        }
        // Map a negative index to `usize::MAX`, which is never a rook.
        let rook = rook.map(|WholeNumber(index)| index.try_into().unwrap_or(usize::MAX));
        Ok(Self { rook, from: from.map(|from| from.0), to: to.0 })
    }
}

impl Item for SlideInput {
    const LIST: &str =
        r#"a list of moves, such as [{"rook": 2, "to": [2, 1]}], or text such as "b2-b1""#;
    const PLURAL: &str = "moves";
}

impl SlideInput {
    pub(super) fn squares(&self) -> impl Iterator<Item = Written> + Clone + use<> {
        self.from.into_iter().chain([self.to])
    }

    pub(super) fn play(
        &self,
        replay: &mut Replay,
        coordinates: &Coordinates,
    ) -> Result<rooks::Slide, rooks::Fault> {
        let from = self.from.map(|from| coordinates.point(from));
        replay.play(self.rook, from, coordinates.point(self.to))
    }
}

/// One rook's straight move, which passes through no other.
#[derive(Serialize, JsonSchema)]
pub(super) struct Slide {
    /// An index into `rooks`.
    rook: usize,
    /// Where the rook stands.
    from: Pair,
    /// Where it stops.
    to: Pair,
}

impl Slide {
    pub(super) fn new(slide: rooks::Slide, coordinates: &Coordinates) -> Self {
        let rooks::Slide { rook, from, to } = slide;
        Self { rook, from: coordinates.pair(from), to: coordinates.pair(to) }
    }

    pub(super) fn list(plan: Vec<rooks::Slide>, coordinates: &Coordinates) -> Vec<Self> {
        plan.into_iter().map(|slide| Self::new(slide, coordinates)).collect()
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline, rename = "Rook")]
pub(super) enum Code {
    /// The slide names a rook that is not there, or `rook` and `from` disagree.
    NoSuchRook,
    /// The slide leaves the board.
    OffBoard,
    /// The slide leaves both its row and its column, or goes nowhere.
    NotStraight,
    /// The slide meets another rook, which is on `square`.
    Blocked,
}

impl Fault<Code> {
    /// The fault at `step` of `slides`.
    pub(super) fn of_slide(
        fault: &rooks::Fault,
        step: usize,
        slides: &[SlideInput],
        coordinates: &Coordinates,
    ) -> Self {
        use rooks::Fault::*;
        let (code, square) = match *fault {
            NoSuchRook { .. } | NoRookThere { .. } | OtherRookThere { .. } => {
                (Code::NoSuchRook, None)
            }
            OffBoard { to, .. } => (Code::OffBoard, Some(to)),
            NotStraight { to, .. } => (Code::NotStraight, Some(to.into())),
            Blocked { blocker, .. } => (Code::Blocked, Some(blocker.into())),
        };
        let squares = slides.iter().flat_map(SlideInput::squares);
        let advice = matches!(code, Code::OffBoard).then(|| coordinates.off_board_advice(squares));
        Self { step: Some(step), ..Self::of(code, fault, square, coordinates) }
            .with_advice(advice.flatten())
    }
}
