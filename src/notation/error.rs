//! Why text was refused.

use std::fmt;

use thiserror::Error;

use super::{MAX_ITEMS, MAX_SIDE};
use crate::solver::reversi::Color;

/// Why text was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
pub struct ParseError {
    /// The line at fault, from 1, if one is.
    pub line: Option<u32>,
    /// The cause.
    pub kind: ErrorKind,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "Line {line}: {}", self.kind),
            None => self.kind.fmt(f),
        }
    }
}

/// The causes of a [`ParseError`]. A piece of the text, such as `found`, is quoted and cut short.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the variants mean")]
pub enum ErrorKind {
    #[error("Found more than {limit} {things}, which is the limit.")]
    TooMany { things: &'static str, limit: usize },
    #[error("A Reversi board may be at most {MAX_SIDE} × {MAX_SIDE}.")]
    BoardTooLarge,
    #[error("This is a binary file, such as an archive; unpack it, or export it as text.")]
    Binary,
    #[error("Found no {0}.")]
    NothingFound(&'static str),
    #[error("Found two different {things}, from line {first} and from line {second}.")]
    Several { things: &'static str, first: u32, second: u32 },
    #[error("Found two different {things} on line {line}.")]
    SeveralOnLine { things: &'static str, line: u32 },
    #[error("Found {found}; expected {expected}.")]
    Unexpected { found: String, expected: &'static str },
    #[error("{0} is not closed.")]
    NotClosed(&'static str),

    #[error("This row has {}, but others have {expected}.", counted(*found, "cell"))]
    Ragged { found: usize, expected: usize },
    #[error(
        "The rows from line {first} and those from line {second} may be one board; if they are, write them together, with nothing between them."
    )]
    CutApart { first: u32, second: u32 },
    #[error("This line may be a row of the table beside it; if it is not, remove it.")]
    StrayRow,
    #[error("The rows have {}, but {labels} columns are labelled.", counted(*cells, "cell"))]
    ColumnLabels { cells: usize, labels: usize },
    #[error("The labels from here do not number each row once, in order.")]
    RowLabels,
    #[error(
        "The numbers that count along the table's edge may be labels or steps; remove the labels."
    )]
    LabelsOrSteps,
    #[error(
        "This line may be a rule or a row of blanks; remove the rule, or write a blank as \".\"."
    )]
    RuleOrRow,
    #[error(
        "The dash that begins each row may be a bullet or a blank; remove the bullets, or write a blank as \".\"."
    )]
    BulletOrCell,
    #[error("A cell seems to be left out, or written as a space; write \".\" for a blank.")]
    MissingCell,
    #[error(
        "These rows are not set apart alike; write one row a line, or each in its own brackets."
    )]
    UnevenRows,
    #[error("Found \"...\", where the program left a part out; print all of it.")]
    Abridged,
    #[error("Found {0}, in which the point may mark thousands; print whole numbers.")]
    Thousands(String),

    #[error("Found {0}, which is not the number of the next step.")]
    StepOutOfOrder(i64),
    #[error("A move here does not begin where the one before it ended.")]
    BrokenChain,
    #[error("Found a flat list of {}, which fills neither a square board of 3 × 3 or more nor the size given.", counted(*.0, "number"))]
    FlatList(usize),
    #[error("This leaves {} to visit, which is too few to tell the board's size from.", counted(*.0, "square"))]
    TooFewSquares(usize),
    #[error("This line says {stated}, but the lines after it hold {}.", counted(*found, "rook"))]
    RookCount { stated: i64, found: usize },
    #[error(
        "It is unclear whether the square on this line is a rook; write all the rooks alike, with no other square among them."
    )]
    StrayRook,
    #[error("This diagram is {rows} × {cols} and has {}, but n rooks need an n × n board.", counted(*rooks, "rook"))]
    RookDiagram { rows: u32, cols: u32, rooks: usize },

    #[error(r#"Found {0}; expected "B", "X" or "*" for black, "W" or "O" for white, "." or "-" for empty."#)]
    UnknownMark(String),
    #[error("Found {0}, but programs disagree on whether 1 is black.")]
    NumberAsMark(String),
    #[error("Found {found}; expected a mark of the legend: {legend}.")]
    NotInLegend { found: String, legend: Box<str> },
    #[error(
        "Both \"{one}\" and \"{other}\" are marks for {color}, and one of them may mean something else."
    )]
    TwoMarks { color: Color, one: char, other: char },
    #[error("This gives {0} the mark that is read as {other}.", other = .0.opponent())]
    SwappedMarks(Color),
    #[error("{0}")]
    BadLegend(String),
    #[error("Found one run of {}, but a run must fill a square board of 6 × 6 or more; for other sizes, part the rows with \"/\".", counted(*.0, "cell"))]
    RunLength(usize),
    #[error("The position does not say who is to move.")]
    NoSideToMove,
    #[error("Found moves after the board.")]
    MovesAfterBoard,
    #[error("Found a position before the moves; read it as a whole game.")]
    BoardBeforeMoves,
    #[error("Found a FEN position, which is not read, because programs disagree on its colours.")]
    Fen,
    #[error("Found a second game.")]
    SecondGame,
    #[error(
        "Found {0}; expected a move. Variations in PGN are not read, and neither are pairs of numbers."
    )]
    Variation(String),
    #[error(
        "Moves such as P@f4 are not read, because they count ranks from the bottom; write squares such as \"f5\", with a1 at the top left."
    )]
    DropNotation,
    #[error("This game is played on {0}, which is not supported.")]
    UnsupportedBoard(String),
    #[error("The file has {found} bytes, but its header announces {}, which take {expected}.", counted(*games, "game"))]
    WthorLength { found: usize, games: usize, expected: usize },
}

impl ErrorKind {
    pub(super) const TOO_MANY_SQUARES: Self = Self::TooMany { things: "squares", limit: MAX_ITEMS };

    pub(super) fn unexpected(found: &str, expected: &'static str) -> Self {
        Self::Unexpected { found: quote(found), expected }
    }

    pub(super) fn on(self, line: u32) -> ParseError {
        ParseError { line: Some(line), kind: self }
    }

    /// Whether the text is too large, and not malformed.
    pub fn is_over_limit(&self) -> bool {
        matches!(self, Self::TooMany { .. } | Self::BoardTooLarge)
    }
}

impl From<ErrorKind> for ParseError {
    fn from(kind: ErrorKind) -> Self {
        Self { line: None, kind }
    }
}

/// The start of `text` in quotes, with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `1 cell`, or `2 cells`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
