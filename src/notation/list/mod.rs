//! Finding lists of squares: a knight's path, where rooks stand, or their slides.
//!
//! Each line is scanned for squares, and lines of one shape join, across blank lines and chatter.
//! Lines have one shape if they write squares in the same style and have the same words. It forgives:
//! - other words on a line that has the next step's number, or none on one that goes on from a heading;
//! - a first square that stands alone on the line above, as in `Starting at (0, 0)`;
//! - moves in place of squares, each beginning where the one before ended, as in `a8-b6 b6-c4 c4-d2`.

mod chain;
mod finder;
mod gap;
mod line;
mod neighbours;
mod pair;
mod places;
mod span;

use std::ops::RangeInclusive;

pub(super) use self::finder::find;
use self::line::{Scan, StepNumber, Style};
pub use self::places::parse_places;
pub(super) use self::span::{LEAST_SQUARES, Span};
use super::block::Shape;
use super::grid::Table;
use super::square::Written;
use super::text::Line;
use super::{BLANK, ErrorKind, ParseError};
use crate::solver::Size;

/// What a list is of.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// A path, on a board of this size if that is known, with so many holes.
    Path(Option<Size>, usize),
    Rooks,
    Slides,
}

impl Purpose {
    fn is_whole(self, span: Span) -> bool {
        match self {
            Self::Path(size, holes) => span.is_whole(size, holes),
            Self::Rooks => span.holds_rooks(),
            Self::Slides => false,
        }
    }
}

pub(super) struct List {
    pub(super) squares: Vec<Written>,
    pub(super) span: Span,
    /// The number that the text gives the first square, if it numbers them all.
    pub(super) first_number: Option<i64>,
    /// Whether every line has two squares or, of slides, arrows between them.
    pub(super) is_in_twos: bool,
    lines: RangeInclusive<u32>,
    style: Style,
    last_step: Option<StepNumber>,
    /// The words of its latest line, and those before that line's first square.
    words: Shape,
    heading: Shape,
    is_chain: bool,
    /// Whether other lines stand between its own.
    has_breaks: bool,
    /// A square that stood alone before it, and on which line.
    lone: Option<(Written, u32)>,
    error: Option<ParseError>,
    /// A list that came before it in the same shape, and may have ended there.
    held: Option<Box<List>>,
}

/// Whether `table` is rather a list of pairs, perhaps each after its step's number.
pub(super) fn is_list(table: &Table<'_>) -> bool {
    let scan = Scan::of(table.last_row, 1);
    let count = scan.squares.len();
    let has_pairs = scan.error.is_none() && count > 0;
    // Blanks may cut a row of comma-separated cells into what look like pairs.
    let has_blanks = || table.cells.as_ref().is_ok_and(|grid| grid.cells().contains(&BLANK));
    let is_cut_row = || 3 * count < table.width || (table.height > 1 && has_blanks());
    match scan.style {
        _ if table.header.is_some_and(|header| header.has_letters) => false,
        // No tour fills two columns, so these are pairs, even in a form that is not read.
        _ if table.width == 2 && table.height > 3 && !has_blanks() => true,
        Style::Numbered => table.height > 3 && table.is_numbered,
        Style::Pairs | Style::Bare if table.width == 2 => count > 0,
        Style::Bare if table.width > 2 * count && is_cut_row() => false,
        Style::Pairs | Style::Bare => has_pairs,
        Style::Names => false,
    }
}

/// The squares of a line that begins with `Holes:`, as text pictures have.
pub(super) fn holes(line: Line<'_>) -> Option<Result<Vec<Written>, ParseError>> {
    let scan = Scan::of(line.part(line.text.trim_ascii_start().strip_prefix("Holes:")?), 1);
    Some(scan.error.map_or(Ok(scan.squares), Err))
}

impl List {
    fn new(style: Style, line: u32) -> Self {
        Self {
            squares: Vec::new(),
            span: Span::default(),
            first_number: None,
            is_in_twos: true,
            lines: line..=line,
            style,
            last_step: None,
            words: Shape::WORDLESS,
            heading: Shape::WORDLESS,
            is_chain: false,
            has_breaks: false,
            lone: None,
            error: None,
            held: None,
        }
    }

    fn is_whole(&self, purpose: Purpose) -> bool {
        purpose.is_whole(self.span)
    }

    /// Whether it is over half a tour.
    fn is_most_of_tour(&self, purpose: Purpose) -> bool {
        matches!(purpose, Purpose::Path(size, _) if self.span.is_over_half(size))
    }

    /// Whether `line` may begin another list, being set apart, long, or numbered anew. A list that is
    /// not whole ends only if it is most of a tour, and this is the first break in it.
    fn may_end_before(&self, line: Line<'_>, scan: &Scan<'_>, purpose: Purpose) -> bool {
        let restarts = scan
            .steps
            .zip(self.last_step)
            .is_some_and(|([step, _], last)| step.number < last.number);
        let is_break = restarts || line.number > self.lines.end() + 1;
        if self.is_whole(purpose) {
            is_break || scan.squares.len() >= 8.min(self.squares.len())
        } else {
            (is_break || 2 * scan.squares.len() > self.squares.len())
                && !self.has_breaks
                && !(self.is_chain && scan.squares.first() == self.squares.last())
                && self.is_most_of_tour(purpose)
        }
    }

    /// Whether this and the `earlier` list are two: both whole or, unless they are whole together,
    /// each most of a tour.
    fn is_apart_from(&self, earlier: &Self, purpose: Purpose) -> bool {
        let both = [earlier, self];
        both.iter().all(|list| list.is_whole(purpose))
            || (both.iter().all(|list| list.is_most_of_tour(purpose))
                && !purpose.is_whole(earlier.span.join(self.span)))
    }

    fn fail(&mut self, error: impl Into<Option<ParseError>>) {
        self.error = self.error.take().or(error.into());
    }

    fn add(&mut self, line: Line<'_>, mut scan: Scan<'_>, purpose: Purpose) {
        let [first, last] = scan.ends.unwrap_or([line.text; 2]).map(|end| line.number_of(end));
        let before = self.squares.len();
        self.has_breaks |= before > 0 && first > self.lines.end() + 1;
        // A remark on one rook may say that it is none, as `rejected` does.
        let is_worded_apart = scan.heading == self.heading && scan.words != self.words;
        if matches!(purpose, Purpose::Rooks)
            && is_worded_apart
            && scan.heading != Shape::WORDLESS
            && scan.squares.len() == 1
        {
            self.fail(ErrorKind::StrayRook.on(first));
        }
        self.lines = if before == 0 { first } else { *self.lines.start() }..=last;
        (self.words, self.heading) = (scan.words, scan.heading);
        self.is_in_twos &=
            scan.squares.len() == 2 || (scan.is_joined && matches!(purpose, Purpose::Slides));
        self.fail(scan.error);
        // Arrows between all of several squares make them a route, and not pairs.
        let is_route = scan.squares.len() > 2 && scan.arrows == scan.squares.len() - 1;
        if matches!(purpose, Purpose::Slides) && (scan.squares.len() % 2 == 1 || is_route) {
            self.fail(
                ErrorKind::unexpected(
                    line.text.trim_ascii(),
                    "two squares for each slide, from and to",
                )
                .on(first),
            );
        }
        if matches!(purpose, Purpose::Path(..)) || self.style == Style::Numbered {
            self.fail(scan.step_error);
            self.check_steps(scan.steps, first);
        }
        if matches!(purpose, Purpose::Path(..)) {
            self.follow_chain(&mut scan.squares, first);
        }
        self.span =
            scan.squares.iter().fold(self.span, |span, &square| span.join(Span::of(square)));
        if self.squares.is_empty() {
            self.squares = scan.squares;
        } else {
            self.squares.append(&mut scan.squares);
        }
    }

    /// Steps must be numbered in order, or the squares may be in another order than they seem.
    fn check_steps(&mut self, steps: Option<[StepNumber; 2]>, line: u32) {
        let in_list =
            |step: StepNumber| StepNumber { index: self.squares.len() + step.index, ..step };
        let Some([first, last]) = steps.map(|steps| steps.map(in_list)) else { return };
        let first_number = |step: StepNumber| step.number - step.index as i64;
        match self.last_step.replace(last) {
            None => self.first_number = Some(first_number(first)),
            Some(before) => self.fail(
                (!first.follows(before)).then(|| ErrorKind::StepOutOfOrder(first.number).on(line)),
            ),
        }
        self.first_number.take_if(|&mut number| number != first_number(last));
    }
}
