//! A tour as one plain input, whichever field or file it came from.

use super::grid::{GridInput, grid_of};
use super::values::{HolesInput, PathInput, Start};
use crate::notation::{Excerpt, Expected, Form, Holes, Steps, Tour};
use crate::questions::coordinates::Coordinates;
use crate::questions::json::{Field, ListOrText, Options, read_places};
use crate::questions::problem::reading;
use crate::questions::{Failure, Problem};
use crate::solver::explain::board_extent;
use crate::solver::knight::{Board, BoardError, Rules, likely_first_step};
use crate::solver::{Budget, Size, Square};

/// The steps as they were sent.
pub(super) enum Sent<'a> {
    Grid(GridInput),
    Path(PathInput),
    Text(Excerpt<'a>),
}

/// What a request asks of a tour.
pub(super) struct Terms {
    pub(super) size: Option<Size>,
    pub(super) first_step: Option<u8>,
    pub(super) start: Option<Start>,
    pub(super) is_closed: bool,
    pub(super) holes: Option<HolesInput>,
}

impl Terms {
    /// What is known of a tour in a text of `form`.
    pub(super) fn expected(&self, form: Form, options: &Options) -> Expected {
        let holes = match &self.holes {
            Some(HolesInput::Blanks) => Holes::Blanks,
            Some(HolesInput::Listed(holes)) => Holes::Count(holes.len()),
            // Once the request describes the board, pasted text cannot change it.
            None if form != Form::Any || self.size.is_some() || self.start.is_some() => {
                Holes::Count(0)
            }
            None => Holes::FromText,
        };
        let size = self.size.or((form == Form::Path).then(Size::default));
        Expected {
            form,
            size,
            holes,
            first_step: self.first_step,
            count_from: options.count_from(),
        }
    }

    /// The tour that was `sent`.
    fn read(
        &self,
        sent: Sent<'_>,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<(Tour, Field), Failure> {
        let mut read = |text: Excerpt<'_>, form, pointer| {
            let tour = Tour::read(text, self.expected(form, options), budget);
            Ok((tour.map_err(reading(pointer))?, Field { pointer, is_list: false }))
        };
        let path = |squares, is_list| {
            let count_from = options.count_from().unwrap_or(0);
            let steps = Steps::Path { squares, count_from, first_step: 0 };
            Ok((
                Tour::new(steps, self.size.unwrap_or_default()),
                Field { pointer: "/path", is_list },
            ))
        };
        match sent {
            Sent::Text(text) => read(text, Form::Any, "/text"),
            Sent::Grid(GridInput::Text(text)) => read(text.as_str().into(), Form::Table, "/grid"),
            Sent::Grid(GridInput::List { steps, cols }) => {
                let grid = grid_of(steps, cols, self.size)?;
                let first_step = self.first_step.unwrap_or_else(|| likely_first_step(&grid));
                let size = grid.size();
                Ok((
                    Tour::new(Steps::Table { grid, first_step }, size),
                    Field { pointer: "/grid", is_list: true },
                ))
            }
            Sent::Path(ListOrText::List(squares)) => path(squares, true),
            // Two numbers alone are a pair.
            Sent::Path(ListOrText::Text(text)) => {
                match read_places(&text, "/path")?.filter(|it| it.len() != 2) {
                    Some(places) => path(places, false),
                    None => read(text.as_str().into(), Form::Path, "/path"),
                }
            }
        }
    }
}

pub(super) struct TourInput {
    /// Its `size` is a table's own, even if the terms have another.
    pub(super) tour: Tour,
    pub(super) terms: Terms,
    /// The field that the steps came from.
    pub(super) pointer: &'static str,
    pub(super) coordinates: Coordinates,
}

impl TourInput {
    pub(super) fn new(
        sent: Sent<'_>,
        mut terms: Terms,
        options: &Options,
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let is_pasted = matches!(sent, Sent::Text(_));
        let (mut tour, field) = terms.read(sent, options, budget)?;
        terms.start = terms.start.or(is_pasted.then_some(Start::Any));
        tour.lines = tour.lines.filter(|_| is_pasted);
        tour.size = tour.steps.grid().map_or(tour.size, |grid| grid.size());
        if let Some(HolesInput::Listed(holes)) = &mut terms.holes {
            tour.holes = std::mem::take(holes);
        }
        let mut coordinates = Coordinates::chess(options, tour.size.rows(), tour.size.cols());
        coordinates.check_numbers(tour.steps.squares().iter().copied().enumerate(), field)?;
        coordinates.note(tour.steps.squares().iter().chain(&tour.holes).copied());
        if let Some(Start::On(start)) = terms.start {
            coordinates.note([start]);
        }
        if let Steps::Path { count_from, .. } = tour.steps {
            coordinates = coordinates.for_path_from(count_from);
        }
        Ok(Self { tour, terms, pointer: field.pointer, coordinates })
    }

    /// The board without its holes.
    pub(super) fn board(&self) -> Result<Board, Problem> {
        let Self { tour: Tour { steps, size, holes, .. }, coordinates, .. } = self;
        let board = match (&self.terms.holes, steps) {
            (Some(HolesInput::Blanks), Steps::Table { grid, first_step }) => {
                let blanks = grid.iter().filter(|&(_, &step)| step < (*first_step).into());
                Board::with_holes(*size, blanks.map(|(square, _)| square))
            }
            (Some(HolesInput::Blanks), Steps::Path { .. }) => {
                let detail = r#"Only a "grid" has blanks; with a "path", list the holes."#;
                return Err(Problem::invalid("/holes", detail));
            }
            _ if holes.is_empty() => Ok(Board::new(*size)),
            _ => Board::with_holes(*size, holes.iter().map(|&hole| coordinates.point(hole))),
        };
        board.map_err(|error| match error {
            BoardError::HoleOffBoard { hole, .. } => {
                Problem::invalid(format!("/holes/{hole}"), coordinates.explain(&error))
                    .with_advice(coordinates.off_board_advice(holes.iter().copied()))
            }
            BoardError::OnlyHoles => Problem::invalid("/holes", error),
        })
    }

    /// What the terms ask of a tour of `board`, and the square that they name as its start.
    pub(super) fn rules(&self, board: &Board) -> Result<(Rules, Option<Square>), Problem> {
        let Self { terms, coordinates, .. } = self;
        let rules = if terms.is_closed { Rules::CLOSED } else { Rules::OPEN };
        let start = match terms.start {
            None if self.tour.steps.grid().is_some() => {
                return Ok((rules.with_default_start(terms.first_step), None));
            }
            None | Some(Start::Any) => return Ok((rules, None)),
            Some(Start::On(start)) => start,
        };
        let point = coordinates.point(start);
        let refuse = |what| {
            Problem::invalid(
                "/start",
                format!("The start, {}, is {what}.", coordinates.name(point)),
            )
        };
        match board.size().locate(point) {
            Some(square) if board.contains(square) => Ok((rules.starting_on(square), Some(square))),
            Some(_) => Err(refuse("a hole".into())),
            None => {
                let extent = board_extent(board.size(), &|corner| coordinates.name(corner));
                Err(refuse(format!("off {extent}"))
                    .with_advice(coordinates.off_board_advice([start])))
            }
        }
    }
}
