//! Notes on text that was read, but was perhaps meant otherwise.

use std::fmt;

use crate::solver::reversi::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// A board has two marks for one colour.
    MixedMarks { color: Color, marks: [char; 2] },
    /// A board's notes have squares run together.
    MovesIgnored,
    /// A `FEN` tag sets up a position that was not used.
    PositionIgnored,
}

impl Warning {
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::MixedMarks { .. } => "mixed_marks",
            Self::MovesIgnored => "moves_ignored",
            Self::PositionIgnored => "position_ignored",
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MixedMarks { color, marks: [one, other] } => write!(
                f,
                "Both \"{one}\" and \"{other}\" were read as {color} discs. If one marks a wall or \
                 a possible move, write \".\" in its place."
            ),
            Self::MovesIgnored => f.write_str(
                "The notes after \";\" look like moves, and were not played. To play them, send \
                 the line as \"text\" to /reversi-game.",
            ),
            Self::PositionIgnored => f.write_str(
                "The FEN tag was skipped, and the moves were played from the usual opening. Send \
                 the position as \"board\".",
            ),
        }
    }
}
