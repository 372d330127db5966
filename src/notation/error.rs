//! Why text was refused.

use std::fmt;

use thiserror::Error;

use super::limits::{MAX_ITEMS, MAX_SIDE};
use crate::solver::Size;
use crate::solver::knight::BoardError;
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
    #[error("Found {found}; expected {expected}.")]
    Unexpected { found: String, expected: &'static str },
    #[error("{0} is not closed.")]
    NotClosed(&'static str),

    #[error(
        "This may add to the answer on line {answer}, or change it. If it is a part of it, write it like the rest, with no other lines between; if not, leave it out."
    )]
    Unexcused { answer: u32 },
    #[error("This tour differs from the one on line {other}.")]
    SecondTour { other: u32 },
    #[error("The answer is wrong as it was read, but {0}")]
    Doubt(Doubt),

    #[error("This row has {}, but others have {expected}.", counted(*found, "cell"))]
    Ragged { found: usize, expected: usize },
    #[error(r#"This row has {}, but its neighbour has {expected}. If a space stands for a blank, write "." there."#, counted(*found, "cell"))]
    UnlikeRow { found: usize, expected: usize },
    #[error("This looks like a row of the table, but {0} is no cell. Mend it or leave it out.")]
    NotACell(String),
    #[error("This may be a row of the table. Write it like the others, or leave it out.")]
    StrayRow,
    #[error(
        "A square or more cells stand beside this row. Leave them out, or give each row a line of its own."
    )]
    BesideRow,
    #[error(
        "These numbers are no row and no squares. If they are a remark, leave it out. A row has only whole numbers, parted by spaces or commas."
    )]
    UnknownForm,
    #[error("A number in these brackets is not whole. Write it as 4 or 4.0.")]
    NotWhole,
    #[error("The rows have {}, but {labels} columns are labelled.", counted(*cells, "cell"))]
    ColumnLabels { cells: usize, labels: usize },
    #[error(r#"The labels from here do not number each row once, in order. If a space stands for a blank, write "." there."#)]
    RowLabels,
    #[error(r#"This may be a rule or a row of blanks. Give a rule three dashes or more, or write blanks as "."."#)]
    RuleOrRow,
    #[error(r#"The dash before each row may be a bullet. Remove it, or write blanks as "."."#)]
    BulletOrCell,
    #[error(r#"A cell seems to be left out, or written as a space; write "." for a blank."#)]
    MissingCell,
    #[error(r#"Found "...", where the program left a part out; print all of it."#)]
    Abridged,

    #[error(
        "These squares are not written alike, or have other words between or after them. Remove those."
    )]
    UnlikeItems,
    #[error("This begins like the lines of the list, but has no square. Mend it or leave it out.")]
    DamagedItem,
    #[error("The numbers of these steps do not rise by one. Write the steps in order.")]
    StepOutOfOrder,
    #[error("The moves from here do not each begin where the one before ended.")]
    BrokenChain,
    #[error(transparent)]
    Holes(BoardError),
    #[error("Found a flat list of {}, which fills neither a square board of 3 × 3 or more nor the size given.", counted(*.0, "number"))]
    FlatList(usize),
    #[error("This leaves {} to visit, which is too few to tell the board's size from.", counted(*.0, "square"))]
    TooFewSquares(usize),
    #[error("The count above this line is {stated}, but the list holds {}.", counted(*found, "rook"))]
    RookCount { stated: i64, found: usize },
    #[error(
        "These squares do not make slides. Write each slide as \"b2-b1\" or \"(1, 1) -> (2, 1)\"."
    )]
    NoSlides,
    #[error("This diagram is {rows} × {cols} and has {}, but n rooks need an n × n board.", counted(*rooks, "rook"))]
    RookDiagram { rows: usize, cols: usize, rooks: usize },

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
    #[error("This diagram is {0}, so it may be a part of a board, or several. Label its rows.")]
    NotSquare(Size),
    #[error("All these discs have one mark. They must differ in more than the terminal's colours.")]
    OneMark,
    #[error("This gives the move to {0}, but another line, or the turn that was sent, does not.")]
    TwoSidesToMove(Color),
    #[error(
        r#"These squares may be moves. Leave them out or, if they are yet to be played, put them below the board after "Moves:"."#
    )]
    SquaresBesideBoard,
    #[error(
        "These moves are all on the board above, so they may be its history. Send the moves or the board, not both."
    )]
    History,
    #[error(
        r#"Pairs are not read as moves, since their order is unknown. Write names such as "f5"."#
    )]
    PairsAsMoves,
    #[error(
        "This board has another size than the one on line {other}. Send the boards of one game alone."
    )]
    OtherSize { other: u32 },
    #[error(
        "This board has fewer discs than the one on line {other}. If another game begins here, send them as a file."
    )]
    FewerDiscs { other: u32 },
    #[error(
        "This board differs from the one on line {other}, but has no new disc. Print a board only once a move is complete."
    )]
    NoNewDisc { other: u32 },
    #[error(
        "This board has {count} new discs since line {other}, and the moves between are not as many, or are unclear. Print a board after each move."
    )]
    MovesNotWritten { count: usize, other: u32 },
    #[error("White places the first disc, but black begins.")]
    WhiteBegins,
    #[error(
        "These moves do not begin with black in the usual opening, or white was said to begin. Print the first board above them."
    )]
    UnknownOpening,
    #[error("The position leaves in doubt who is to move.")]
    NoSideToMove,
    #[error("Found moves after the board.")]
    MovesAfterBoard,
    #[error("Found a position, where only moves are expected.")]
    BoardBeforeMoves,
    #[error("Found a FEN position, which is not read, because programs disagree on its colours.")]
    Fen,
    #[error("Found a second game.")]
    SecondGame,
    #[error(
        "This row has more columns than the header. Put a cell that holds the delimiter in double quotes, with no space before them."
    )]
    ExtraColumns,
    #[error(r#"Another column has more moves than the one that is read. Name the right one "Moves" in the header."#)]
    OtherColumn,
    #[error("This continues the game above, but a file of bare moves has one game a line.")]
    GameGoesOn,
    #[error("Found a variation, which is not read. Leave it out.")]
    Variation,
    #[error(
        "Moves such as P@f4 are not read, because they count ranks from the bottom; write squares such as \"f5\", with a1 at the top left."
    )]
    DropNotation,
    #[error("This game is played on {0}, which is not supported.")]
    UnsupportedBoard(String),
    #[error("This WTHOR file holds {0}, which are not read. Send one of games on 8 × 8.")]
    WthorKind(&'static str),
    #[error("The file has {found} bytes, but its header announces {}, which take {expected}.", counted(*games, "game"))]
    WthorLength { found: usize, games: usize, expected: usize },
}

/// Why a fault in an answer may come from the way that its text was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the variants mean")]
pub enum Doubt {
    #[error("this line interrupts it, and may take a step back. Print the final steps together.")]
    Interrupted,
    #[error("it may not begin with the start on this line. Leave out that line.")]
    OtherStart,
    #[error(
        "it is a tour without its edges, which may be a size, a count or a prefix. Remove those."
    )]
    Edges,
    #[error("its first two numbers may be the board's size. Leave out that line.")]
    Size,
    #[error(r#"its words do not say which square a rook leaves. Write "from b2 to b1"."#)]
    Direction,
    #[error("its numbers are a tour as places in row order. Write the squares as (row, col).")]
    Places,
    #[error("most of it repeats, so it may be something else. Print one tour alone.")]
    Repeats,
    #[error("it is so small that the real one may be in a form that is not read. Print it alone.")]
    Small,
}

impl Doubt {
    pub(super) fn on(self, line: u32) -> ParseError {
        ErrorKind::Doubt(self).on(line)
    }
}

impl ErrorKind {
    pub(super) const TOO_MANY_MOVES: Self = Self::TooMany { things: "moves", limit: MAX_ITEMS };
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
