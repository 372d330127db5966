//! Why no tour exists.

use crate::solver::explain::display_by_explain;
use crate::solver::{Explain, Namer, Square};

/// Why no tour exists. Its text is a clause, without a capital or a full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The board is one or two squares wide.
    TooNarrow,
    /// A closed tour was asked of a single square.
    LoneSquare,
    /// A closed tour was asked of an odd number of squares.
    OddLoop,
    /// The start has the colour of which there are fewer squares.
    MinorityStart,
    /// The squares to visit cannot alternate: so many have the top left's colour, and so many the
    /// other.
    Colors(usize, usize),
    /// A closed tour was asked of a board four squares wide.
    FourWideLoop,
    /// On a board four squares wide, the path starts in an inner line or crosses between them early.
    FourWide,
    /// The knight has no move.
    Stuck,
    /// No moves connect this square to most of the others.
    CutOff(Square),
    /// No free square is a knight's move from the start of a closed tour.
    NoWayHome,
    /// A search tried every possibility.
    Exhausted,
}

impl Explain for Reason {
    fn explain(&self, name: Namer<'_>) -> String {
        const COLORS: &str = "a knight changes colour with every move";
        const FOUR_WIDE: &str =
            "on a board four squares wide the two outer lines lead only to the two inner ones";
        match *self {
            Self::TooNarrow => {
                "a knight cannot reach every square of a board that is only one or two squares wide"
                    .into()
            }
            Self::LoneSquare => {
                "a knight cannot return to its start without a second square to leave it for".into()
            }
            Self::OddLoop => format!(
                "{COLORS}, so a closed tour needs as many light squares as dark ones, and an odd \
                 number of squares does not balance"
            ),
            Self::MinorityStart => format!(
                "{COLORS}, so a tour of an odd number of squares must start on the colour that has \
                 one square more, that of the corners"
            ),
            Self::Colors(one, other) => format!(
                "{COLORS}, and the squares to visit, {one} of one colour and {other} of the other, \
                 cannot be taken in that order"
            ),
            Self::FourWideLoop => format!(
                "{FOUR_WIDE}, so a closed tour would alternate between them and reach outer \
                 squares of just one colour"
            ),
            Self::FourWide => format!(
                "{FOUR_WIDE}, so a tour must start and end in the outer lines, and cross between \
                 the inner ones just once, halfway"
            ),
            Self::Stuck => "the knight has no move left".into(),
            Self::CutOff(square) => {
                format!(
                    "{} is cut off from most of the other squares to visit",
                    name(square.into())
                )
            }
            Self::NoWayHome => "no free square is left from which to return to the start".into(),
            Self::Exhausted => {
                "every possible route strands the knight somewhere, as trying them all shows".into()
            }
        }
    }
}

display_by_explain!(Reason);
