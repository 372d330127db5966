//! A knight's board: its holes, a numbered path, and the step at which that goes wrong.
//!
//! In text, the table holds only the good steps, so that it can be read again as the same path.
//! Holes and faults are explained under it.

use super::format::{Format, TooLarge};
use super::frame::{Frame, Ranks};
use super::svg::{BLUE, PAPER, RED, Svg};
use super::text;
use crate::solver::knight::{Board, Fault};
use crate::solver::{Point, Square};

const HOLE: &str = "#4b4f57";
const GREEN: &str = "#1a7343";
const SOLID: &str = r#"stroke-width="2""#;
const DASHED: &str = r#"stroke-width="3" stroke-dasharray="6 4""#;

/// A picture of a knight's board. Rank 1 is the bottom row.
///
/// ```
/// use boardcheck::picture::{Format, Knight};
/// use boardcheck::solver::knight::{Board, Rules, check_path};
/// use boardcheck::solver::{Size, Square};
///
/// let board = Board::new(Size::new(5, 5).unwrap());
/// let path = [Square::new(0, 0), Square::new(2, 1), Square::new(2, 2)];
/// let verdict = check_path(&board, path, Rules::OPEN);
/// let good_steps = path.into_iter().take(verdict.visited);
/// let picture = Knight::new(&board).path(good_steps).fault(verdict.fault);
/// assert!(picture.draw(Format::Text).unwrap().ends_with("The first bad step is to c3.\n"));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Knight<'a> {
    board: &'a Board,
    path: Vec<Square>,
    first_step: usize,
    closed: bool,
    start: Option<Square>,
    fault: Option<Fault>,
}

impl<'a> Knight<'a> {
    /// The board and its holes alone.
    pub fn new(board: &'a Board) -> Self {
        Self { board, path: Vec::new(), first_step: 0, closed: false, start: None, fault: None }
    }

    /// Draws the good steps, as far as they stay on the board.
    pub fn path(self, steps: impl IntoIterator<Item = Square>) -> Self {
        let steps = steps.into_iter().take(self.board.square_count());
        Self { path: steps.take_while(|&square| self.board.contains(square)).collect(), ..self }
    }

    /// Numbers the path from `first_step`, instead of from 0.
    pub fn first_step(self, first_step: u8) -> Self {
        Self { first_step: first_step.into(), ..self }
    }

    /// Whether to draw the move from the path's end back to its start.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Marks where a knight must start. It shows while there is no path.
    pub fn start(self, square: impl Into<Option<Square>>) -> Self {
        Self { start: square.into().filter(|&square| self.board.contains(square)), ..self }
    }

    /// Marks in red what is wrong with the path.
    pub fn fault(self, fault: impl Into<Option<Fault>>) -> Self {
        Self { fault: fault.into(), ..self }
    }

    /// The picture.
    pub fn draw(&self, format: Format) -> Result<String, TooLarge> {
        format.check_size(self.board.size())?;
        Ok(match format {
            Format::Svg => self.svg(),
            Format::Text => self.text(),
        })
    }

    fn frame(&self) -> Frame {
        Frame { size: self.board.size(), ranks: Ranks::FromBottom }
    }

    /// The path, or else the start as a path of one square.
    fn steps(&self) -> &[Square] {
        if self.path.is_empty() { self.start.as_slice() } else { &self.path }
    }

    fn svg(&self) -> String {
        let size = self.board.size();
        let mut svg = Svg::chequered(self.frame());
        svg.fill(size.squares().filter(|&square| !self.board.contains(square)), HOLE);

        let places: Vec<_> = self.steps().iter().map(|&square| svg.centre(square)).collect();
        if let [first, .., last] = places[..] {
            svg.line(&places, BLUE, SOLID);
            if self.closed {
                svg.line(&[last, first], GREEN, DASHED);
            }
        }
        let mistake = self.fault.and_then(|fault| Mistake::new(fault, self.frame()));
        if let Some(Mistake { points, is_move: true, .. }) = &mistake
            && let Some(&end) = places.last()
        {
            points.iter().for_each(|&point| svg.line(&[end, svg.centre(point)], RED, DASHED));
        }

        let radius = if places.len() < 1000 { 12 } else { 15 };
        for (index, &place) in places.iter().enumerate() {
            let (fill, ink) = match index {
                0 => (GREEN, PAPER),
                _ if index + 1 == places.len() => (BLUE, PAPER),
                _ => (PAPER, BLUE),
            };
            svg.circle(place, radius, &format!(r#"fill="{fill}" stroke="{BLUE}""#));
            svg.number(place, radius - 1, ink, self.first_step + index);
        }
        mistake.iter().flat_map(|mistake| &mistake.points).for_each(|&point| svg.fault(point));

        let visited = self.path.len();
        let total = self.board.square_count();
        let progress = match self.start {
            Some(start) if visited == 0 => {
                format!("Visit all {total} squares, from {}.", self.frame().name(start))
            }
            _ => format!("Squares visited: {visited} of {total}."),
        };
        let mut caption = vec![progress];
        caption.extend(mistake.map(|mistake| mistake.sentence));
        svg.finish(&format!("Knight's tour, {size}"), &caption)
    }

    fn text(&self) -> String {
        let size = self.board.size();
        let mut numbers = vec![None; size.area()];
        for (&square, number) in self.steps().iter().zip(self.first_step..) {
            numbers[size.index(square)] = Some(number);
        }
        let mut picture = text::table(self.frame(), |square| match numbers[size.index(square)] {
            Some(number) => number.to_string(),
            None if self.board.contains(square) => ".".into(),
            None => "-".into(),
        });
        if self.closed {
            picture += "The tour is closed.\n";
        }
        let mistake = self.fault.and_then(|fault| Mistake::new(fault, self.frame()));
        picture.extend(mistake.map(|mistake| mistake.sentence + "\n"));
        let holes = Vec::from_iter(self.board.holes().map(|hole| self.frame().name(hole)));
        if !holes.is_empty() {
            picture += &format!("Holes: {}\n", holes.join(" "));
        }
        picture
    }
}

/// What a picture shows of a [`Fault`].
struct Mistake {
    points: Vec<Point>,
    /// Whether the knight went to `points` from the end of its path.
    is_move: bool,
    sentence: String,
}

impl Mistake {
    /// `None` for a path that is only unfinished.
    fn new(fault: Fault, frame: Frame) -> Option<Self> {
        let bad_step = |point: Point| {
            (vec![point], true, format!("The first bad step is to {}.", frame.name(point)))
        };
        let (points, is_move, sentence) = match fault {
            Fault::Incomplete { .. } => return None,
            Fault::OffBoard { point, .. } => bad_step(point),
            Fault::OnHole { square, .. }
            | Fault::Revisited { square, .. }
            | Fault::NotAKnightMove { to: square, .. } => bad_step(square.into()),
            Fault::MissingStep { .. } => (vec![], false, "The next number is missing.".into()),
            Fault::RepeatedStep { first, second, .. } => {
                let names = [first, second].map(|square| frame.name(square)).join(" and on ");
                (vec![first.into(), second.into()], true, format!("The next number is on {names}."))
            }
            Fault::NotClosed { start, .. } => {
                (vec![start.into()], true, "The tour is not closed.".into())
            }
            Fault::WrongStart { required, .. } => {
                let sentence = format!("The tour must start on {}.", frame.name(required));
                (vec![required.into()], false, sentence)
            }
            Fault::WrongTopLeft { required, .. } => {
                let sentence = format!("The top left must hold {required}.");
                (vec![Point::new(0, 0)], false, sentence)
            }
        };
        Some(Self { points, is_move, sentence })
    }
}
