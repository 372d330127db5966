//! What the knight routes share: a tour in any form, its `start` and its `holes`.

use serde::de::{MapAccess, SeqAccess};

use super::coordinates::Coordinates;
use super::list::{Field, Input};
use super::misreading::pairs_advice;
use super::options::Options;
use super::scalar::{Flag, Text};
use super::schema::schema;
use super::size::SizeInput;
use super::square::{SquareInput, SquareReader};
use super::squares::{Path, PathInput, Squares, SquaresReader};
use super::step_grid::GridInput;
use crate::api::json::{Reader, deserialize_with};
use crate::api::limits::ITEMS;
use crate::api::problem::Problem;
use crate::notation::square::Written;
use crate::notation::{self, ParseError, quote};
use crate::solver::explain::board_extent;
use crate::solver::knight::{Board, BoardError, Rules};
use crate::solver::{Grid, Point, Size, Square};

/// A tour, whole or begun, as it was sent.
pub(crate) enum Tour {
    Path(SentPath),
    Grid(Grid<i32>),
}

impl Tour {
    /// Reads whichever of the fields was sent. Gives also the holes that pasted text lists.
    pub(crate) fn new(
        grid: Option<GridInput>,
        path: Option<PathInput>,
        text: Option<Text>,
        size: SizeInput,
    ) -> Result<(Self, Option<Holes>), Problem> {
        const SEND_ONE: &str = r#"Send a "grid" or a "path", or either as "text""#;
        match (grid, path, text) {
            (Some(grid), None, None) => Ok((Self::Grid(grid.into_grid(size.into())?), None)),
            (None, Some(path), None) => Ok((Self::Path(SentPath::new(path)?), None)),
            (None, None, Some(Text(text))) => {
                Self::pasted(&text, size).map_err(Problem::reading("/text"))
            }
            (None, None, None) => Err(Problem::invalid("/grid", format!("{SEND_ONE}."))),
            (_, _, text) => {
                let pointer = if text.is_some() { "/text" } else { "/path" };
                Err(Problem::invalid(pointer, format!("{SEND_ONE}; not both.")))
            }
        }
    }

    fn pasted(text: &str, size: SizeInput) -> Result<(Self, Option<Holes>), ParseError> {
        let (text, holes) = notation::tour::split_holes(text, ITEMS)?;
        let tour = match notation::tour::read(text, size.into(), ITEMS)? {
            notation::tour::Tour::Grid(grid) => Self::Grid(grid),
            notation::tour::Tour::Path(path) => {
                Self::Path(SentPath { squares: path.into(), field: Field::TEXT })
            }
        };
        Ok((tour, Some(Holes::Listed(holes.into()))))
    }
}

pub(crate) struct SentPath {
    pub(crate) squares: Squares,
    field: Field,
}

impl Default for SentPath {
    fn default() -> Self {
        Self { squares: Squares::default(), field: Field::TEXT }
    }
}

impl SentPath {
    pub(crate) fn new(path: PathInput) -> Result<Self, Problem> {
        let field = path.field("/path");
        let squares = match path {
            Input::List(Path(squares)) => squares,
            Input::Text(text) => {
                notation::squares::path(&text, ITEMS).map_err(Problem::reading("/path"))?.into()
            }
        };
        Ok(Self { squares, field })
    }

    /// The board of a pasted path: the one that was sent, else one that the path fills, else 8 × 8.
    pub(crate) fn pasted_size(&self, sent: SizeInput, options: &Options) -> Result<Size, Problem> {
        let first = options.count_from.map_or(0, |first| first.0.into());
        let filled = sent.is_unsent().then(|| self.squares.filled_board(first)).flatten();
        filled.map_or_else(|| sent.size(), Ok)
    }
}

/// Where a tour must start.
#[derive(Clone, Copy)]
pub(crate) enum Start {
    Any,
    On(Written),
}

deserialize_with!(Start, StartReader);
schema!(Start, |generator| {
    "anyOf": [generator.subschema_for::<SquareInput>(), { "type": "string", "enum": ["any"] }],
});

struct StartReader;

impl<'de> Reader<'de> for StartReader {
    type Value = Start;
    const EXPECTED: &'static str = r#"a square such as [0, 0] or "a8", or "any""#;

    fn text(self, text: &str) -> Result<Start, ParseError> {
        match Written::from_name(text) {
            Some(square) => Ok(Start::On(square)),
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

/// What a request says of the tour's board and rules, beside its size.
pub(crate) struct Terms {
    pub(crate) start: Option<Start>,
    pub(crate) closed: Option<Flag>,
    pub(crate) holes: Option<Holes>,
}

impl Terms {
    /// The coordinates of a request with these terms and `path`.
    pub(crate) fn coordinates(
        &self,
        size: Size,
        path: &SentPath,
        options: &Options,
    ) -> Result<Coordinates, Problem> {
        let mut coordinates = Coordinates::chess(options, size.rows(), size.cols());
        coordinates.check_numbers(path.squares.irregular(), path.field)?;
        path.squares.note_in(&mut coordinates);
        if let Some(Holes::Listed(holes)) = &self.holes {
            holes.note_in(&mut coordinates);
        }
        if let Some(Start::On(start)) = self.start {
            coordinates.note([start]);
        }
        Ok(coordinates)
    }

    /// The board of `size` without its holes. A grid gives its `blanks`.
    pub(crate) fn board(
        &self,
        size: Size,
        blanks: Option<&mut dyn Iterator<Item = Square>>,
        coordinates: &Coordinates,
    ) -> Result<Board, Problem> {
        let board = match (&self.holes, blanks) {
            (None, _) => Ok(Board::new(size)),
            (Some(Holes::Listed(holes)), _) => Board::with_holes(size, holes.points(coordinates)),
            (Some(Holes::Blanks), Some(blanks)) => Board::with_holes(size, blanks),
            (Some(Holes::Blanks), None) => {
                let detail = r#"Only a "grid" has blanks; with a "path", list the holes."#;
                return Err(Problem::invalid("/holes", detail));
            }
        };
        board.map_err(|error| match error {
            BoardError::HoleOffBoard { hole, point, .. } => off_board(
                format!("/holes/{hole}"),
                coordinates.explain(&error),
                point,
                size,
                coordinates,
            ),
            BoardError::OnlyHoles => Problem::invalid("/holes", error),
        })
    }

    /// What `start` and `closed` ask of a tour of `board`.
    pub(crate) fn rules(&self, board: &Board, coordinates: &Coordinates) -> Result<Rules, Problem> {
        let rules = if Flag::is_set(self.closed) { Rules::CLOSED } else { Rules::OPEN };
        let Some(point) = self.start_point(coordinates) else { return Ok(rules) };
        let (size, name) = (board.size(), || coordinates.name(point));
        match size.locate(point) {
            Some(square) if board.contains(square) => Ok(rules.starting_on(square)),
            Some(_) => {
                Err(Problem::invalid("/start", format!("The start, {}, is a hole.", name())))
            }
            None => {
                let extent = board_extent(size, &|corner| coordinates.name(corner));
                let detail = format!("The start, {}, is off {extent}.", name());
                Err(off_board("/start".into(), detail, point, size, coordinates))
            }
        }
    }

    pub(crate) fn start_point(&self, coordinates: &Coordinates) -> Option<Point> {
        let Start::On(start) = self.start? else { return None };
        Some(coordinates.point(start))
    }
}

fn off_board(
    pointer: String,
    detail: String,
    point: Point,
    size: Size,
    coordinates: &Coordinates,
) -> Problem {
    match pairs_advice([point], size.rows(), size.cols(), coordinates) {
        Some(advice) => Problem::invalid(pointer, format!("{detail} {advice}")),
        None => Problem::invalid(pointer, detail),
    }
}
