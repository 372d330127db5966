//! The fields that both knight routes take: `path`, `start` and `holes`.

use serde::de::{MapAccess, SeqAccess};

use super::square::{SquareReader, WrittenSquare};
use super::squares::{Squares, SquaresReader};
use super::{Flag, schema};
use crate::api::json::{Reader, deserialize_with};
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::notation::square::{Ranks, Written};
use crate::notation::{ParseError, moves, quote};
use crate::solver::knight::{Board, BoardError, Rules};
use crate::solver::{Point, Size};

/// How square names are read on a knight's board.
pub(crate) fn ranks(size: Size) -> Ranks {
    Ranks::FromBottom(size.rows() as usize)
}

/// The squares that a knight visits, in order.
#[derive(Default)]
pub(crate) struct Path(pub(crate) Squares);

deserialize_with!(Path, PathReader);
schema!(Path as "KnightPath", |generator| {
    "description": "Squares in order, or text such as `a8 b6`, `a8 -> b6` or `1. a8, 2. b6`.",
    "anyOf": [generator.subschema_for::<Squares>(), { "type": "string" }],
});

struct PathReader;

impl<'de> Reader<'de> for PathReader {
    type Value = Path;
    const EXPECTED: &'static str = r#"a list of squares, or text such as "a8 b6""#;

    fn text(self, text: &str) -> Result<Path, ParseError> {
        moves::path(text, ITEMS).map(|squares| Path(squares.into()))
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Path, A::Error> {
        SquaresReader.list(items).map(Path)
    }
}

/// Where a tour must start.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Any,
    On(WrittenSquare),
}

deserialize_with!(Start, StartReader);
schema!(Start, |generator| {
    "anyOf": [generator.subschema_for::<WrittenSquare>(), { "type": "string", "enum": ["any"] }],
});

struct StartReader;

impl<'de> Reader<'de> for StartReader {
    type Value = Start;
    const EXPECTED: &'static str = r#"a square such as [0, 0] or "a8", or "any""#;

    fn text(self, text: &str) -> Result<Start, ParseError> {
        match Written::from_name(text) {
            Some(square) => Ok(Start::On(WrittenSquare(square))),
            None if text.trim().eq_ignore_ascii_case("any") => Ok(Start::Any),
            None => Err(Self::unexpected(quote(text))),
        }
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Start, A::Error> {
        SquareReader.list(items).map(Start::On)
    }

    fn object<A: MapAccess<'de>>(self, fields: A) -> Result<Start, A::Error> {
        SquareReader.object(fields).map(Start::On)
    }
}

/// The squares that are not part of the board.
pub(crate) enum Holes {
    Blanks,
    Listed(Squares),
}

deserialize_with!(Holes, HolesReader);
schema!(Holes, |generator| {
    "anyOf": [generator.subschema_for::<Squares>(), { "type": "string", "enum": ["blanks"] }],
});

struct HolesReader;

impl<'de> Reader<'de> for HolesReader {
    type Value = Holes;
    const EXPECTED: &'static str = r#"a list of squares, or "blanks""#;

    fn text(self, text: &str) -> Result<Holes, ParseError> {
        let is_blanks = text.trim().eq_ignore_ascii_case("blanks");
        if is_blanks { Ok(Holes::Blanks) } else { Err(Self::unexpected(quote(text))) }
    }

    fn list<A: SeqAccess<'de>>(self, items: A) -> Result<Holes, A::Error> {
        SquaresReader.list(items).map(Holes::Listed)
    }
}

/// The board of `size` without `holes`.
pub(crate) fn board(
    size: Size,
    holes: impl IntoIterator<Item: Into<Point>>,
) -> Result<Board, Problem> {
    Board::with_holes(size, holes).map_err(|error| match error {
        BoardError::HoleOffBoard { hole, .. } => Problem::invalid(format!("/holes/{hole}"), error),
        BoardError::OnlyHoles => Problem::invalid("/holes", error),
    })
}

/// What `start` and `closed` ask of a tour of `board`.
pub(crate) fn rules(
    board: &Board,
    start: Option<Start>,
    closed: Option<Flag>,
) -> Result<Rules, Problem> {
    let rules = if Flag::is_set(closed) { Rules::CLOSED } else { Rules::OPEN };
    let Some(Start::On(WrittenSquare(start))) = start else { return Ok(rules) };
    let (size, point) = (board.size(), start.resolve(ranks(board.size())));
    let detail = match size.locate(point) {
        Some(square) if board.contains(square) => return Ok(rules.starting_on(square)),
        Some(square) => format!("The start, {square}, is a hole."),
        None => {
            format!("The start, {point}, is off the {size} board, whose top left is [0, 0].")
        }
    };
    Err(Problem::invalid("/start", detail))
}
