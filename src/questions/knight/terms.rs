//! What a request asks of a tour beside its size: its `start`, its `holes`, and whether it is `closed`.

use serde::de::{MapAccess, SeqAccess};

use super::path::Path;
use crate::notation::{self, Written};
use crate::questions::Problem;
use crate::questions::json::{
    Atom, Coordinates, Flag, FromJson, Options, SquareInput, SquareList, deserialize, schema,
};
use crate::solver::explain::board_extent;
use crate::solver::knight::{Board, BoardError, Rules};
use crate::solver::{Point, Size, Square};

deserialize!(Start, Holes);

/// Where a tour must start.
#[derive(Clone, Copy)]
pub(super) enum Start {
    Any,
    On(Written),
}

schema!(Start, |generator| {
    "anyOf": [generator.subschema_for::<SquareInput>(), { "type": "string", "enum": ["any"] }],
});

impl FromJson for Start {
    const EXPECTED: &str = r#"a square such as [0, 0] or "a8", or "any""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        let square = SquareInput::from_atom(atom).map(|square| Self::On(square.0));
        square.or(atom.is_word("any").then_some(Self::Any))
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        Written::from_list(items).map(Self::On)
    }

    fn from_object<'de, A: MapAccess<'de>>(fields: A) -> Result<Self, A::Error> {
        Written::from_object(fields).map(Self::On)
    }
}

/// The squares that are not part of the board.
pub(super) enum Holes {
    Blanks,
    Listed(Vec<Written>),
}

schema!(Holes, |generator| {
    "anyOf": [generator.subschema_for::<SquareList>(), { "type": "string", "enum": ["blanks"] }],
});

impl FromJson for Holes {
    const EXPECTED: &str = r#"a list of squares, or "blanks""#;

    fn from_atom(atom: Atom<'_>) -> Option<Self> {
        atom.is_word("blanks").then_some(Self::Blanks)
    }

    fn from_list<'de, A: SeqAccess<'de>>(items: A) -> Result<Self, A::Error> {
        SquareList::from_list(items).map(|squares| Self::Listed(squares.0))
    }
}

impl Holes {
    /// What a reader of text needs to know of the holes.
    pub(super) fn expected(&self) -> notation::Holes {
        match self {
            Self::Blanks => notation::Holes::Blanks,
            Self::Listed(holes) => notation::Holes::Count(holes.len()),
        }
    }

    pub(super) fn listed(&self) -> &[Written] {
        match self {
            Self::Blanks => &[],
            Self::Listed(holes) => holes,
        }
    }
}

pub(super) struct Terms {
    pub(super) start: Option<Start>,
    pub(super) closed: Option<Flag>,
    pub(super) holes: Holes,
}

impl Terms {
    /// The coordinates of a request with these terms and `path`.
    pub(super) fn coordinates(
        &self,
        size: Size,
        path: &Path,
        options: &Options,
    ) -> Result<Coordinates, Problem> {
        let mut coordinates = Coordinates::chess(options, size.rows(), size.cols());
        coordinates.check_numbers(path.squares.iter().copied().enumerate(), path.field)?;
        coordinates.note(path.squares.iter().chain(self.holes.listed()).copied());
        coordinates.note(self.start_square());
        Ok(match path.count_from {
            Some(first) => coordinates.for_path_from(first),
            None => coordinates,
        })
    }

    /// The board of `size` without its holes. A grid gives its `blanks`.
    pub(super) fn board(
        &self,
        size: Size,
        blanks: Option<&mut dyn Iterator<Item = Square>>,
        coordinates: &Coordinates,
    ) -> Result<Board, Problem> {
        let board = match (&self.holes, blanks) {
            (Holes::Listed(holes), _) if holes.is_empty() => Ok(Board::new(size)),
            (Holes::Listed(holes), _) => Board::with_holes(size, coordinates.points(holes)),
            (Holes::Blanks, Some(blanks)) => Board::with_holes(size, blanks),
            (Holes::Blanks, None) => {
                let detail = r#"Only a "grid" has blanks; with a "path", list the holes."#;
                return Err(Problem::invalid("/holes", detail));
            }
        };
        board.map_err(|error| match error {
            BoardError::HoleOffBoard { hole, .. } => {
                let advice = coordinates.off_board_advice(self.holes.listed().iter().copied());
                Problem::invalid(format!("/holes/{hole}"), coordinates.explain(&error))
                    .with_advice(advice)
            }
            BoardError::OnlyHoles => Problem::invalid("/holes", error),
        })
    }

    /// What `start` and `closed` ask of a tour of `board`.
    pub(super) fn rules(&self, board: &Board, coordinates: &Coordinates) -> Result<Rules, Problem> {
        let rules = if Flag::is_set(self.closed) { Rules::CLOSED } else { Rules::OPEN };
        let Some(point) = self.start_point(coordinates) else { return Ok(rules) };
        let refuse = |what: &str| {
            Problem::invalid(
                "/start",
                format!("The start, {}, is {what}.", coordinates.name(point)),
            )
        };
        match board.size().locate(point) {
            Some(square) if board.contains(square) => Ok(rules.starting_on(square)),
            Some(_) => Err(refuse("a hole")),
            None => {
                let extent = board_extent(board.size(), &|corner| coordinates.name(corner));
                let advice = coordinates.off_board_advice(self.start_square());
                Err(refuse(&format!("off {extent}")).with_advice(advice))
            }
        }
    }

    fn start_square(&self) -> Option<Written> {
        let Start::On(start) = self.start? else { return None };
        Some(start)
    }

    pub(super) fn start_point(&self, coordinates: &Coordinates) -> Option<Point> {
        self.start_square().map(|start| coordinates.point(start))
    }
}
