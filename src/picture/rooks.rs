//! Rooks on their starting squares, with their slides as numbered arrows.

use std::collections::VecDeque;

use super::arrow::Arrow;
use super::format::{Format, TooLarge};
use super::frame::{Frame, Ranks};
use super::svg::{INK, PAPER, RED, Svg};
use super::text;
use crate::solver::rooks::{Fault, Position, Slide};
use crate::solver::{Point, Size, Square};

/// Enough for the longest plan on the largest board.
const MAX_ARROWS: usize = 2 * Format::Svg.max_side();
/// A rook's outline, from the middle of its square.
const ROOK: &str = "m-10-13h4v4h4v-4h4v4h4v-4h4v7l-3 3v9l4 4v3h-22v-3l4-4v-9l-3-3z";

/// A picture of some rooks: black where they start, white where they end. Rank 1 is the bottom row.
///
/// It holds at most 200 arrows. With more slides than that it shows the last 200, and the rooks as
/// they stood before them.
///
/// ```
/// use boardcheck::picture::{Format, Rooks};
/// use boardcheck::solver::Square;
/// use boardcheck::solver::rooks::Position;
///
/// let position = Position::new(vec![Square::new(0, 0), Square::new(1, 0)]).unwrap();
/// let text = Rooks::new(&position).plan(&position.plan()).draw(Format::Text).unwrap();
/// assert_eq!(text, "2  R .\n1  R 1\n   a b\n1.a1->b1\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rooks {
    /// Where the rooks stand before the first of `arrows`, and after the last.
    before: Vec<Square>,
    after: Vec<Square>,
    arrows: VecDeque<Slide>,
    /// How many slides came before `arrows`.
    skipped: usize,
    fault: Option<Fault>,
}

impl Rooks {
    /// The rooks alone.
    pub fn new(position: &Position) -> Self {
        let (before, after) = (position.rooks().to_vec(), position.rooks().to_vec());
        Self { before, after, arrows: VecDeque::new(), skipped: 0, fault: None }
    }

    /// Adds an arrow for each slide of `plan`.
    pub fn plan(self, plan: &[Slide]) -> Self {
        self.slides(plan.iter().map(|slide| (slide.rook, slide.to)))
    }

    /// Adds an arrow for each slide, given as a rook's index and where it goes.
    pub fn slides(mut self, slides: impl IntoIterator<Item = (usize, Square)>) -> Self {
        let side = self.after.len();
        for (rook, to) in slides {
            if rook >= side || to.row.max(to.col) as usize >= side {
                break;
            }
            let from = std::mem::replace(&mut self.after[rook], to);
            self.arrows.push_back(Slide { rook, from, to });
            if self.arrows.len() > MAX_ARROWS
                && let Some(oldest) = self.arrows.pop_front()
            {
                self.before[oldest.rook] = oldest.to;
                self.skipped += 1;
            }
        }
        self
    }

    /// Shows in red the slide that was refused after the others.
    pub fn fault(self, fault: impl Into<Option<Fault>>) -> Self {
        Self { fault: fault.into(), ..self }
    }

    /// The picture.
    pub fn draw(&self, format: Format) -> Result<String, TooLarge> {
        let side = self.before.len();
        format.check(side, side)?;
        let size = Size::new(side as u32, side as u32);
        let size = size.ok_or(TooLarge { format, rows: side, cols: side })?;
        let frame = Frame { size, ranks: Ranks::FromBottom };
        Ok(match format {
            Format::Svg => self.svg(frame),
            Format::Text => self.text(frame),
        })
    }

    fn numbered_arrows(&self) -> impl Iterator<Item = (usize, &Slide)> {
        (self.skipped + 1..).zip(&self.arrows)
    }

    fn svg(&self, frame: Frame) -> String {
        let mut svg = Svg::chequered(frame);
        let moved = self.after.iter().filter(|square| !self.before.contains(square));
        let has_moved = moved.clone().next().is_some();
        let outlines = moved.map(|&square| (square, PAPER));
        for (square, fill) in outlines.chain(self.before.iter().map(|&square| (square, INK))) {
            let (x, y) = svg.centre(square);
            svg.add(&format!(r#"<path d="M{x} {y}{ROOK}" fill="{fill}" stroke="{INK}"/>"#));
        }

        let mut arrows = Vec::new();
        for (number, slide) in self.numbered_arrows() {
            arrows.push(Arrow::beside(
                &arrows,
                svg.centre(slide.from),
                svg.centre(slide.to),
                number,
            ));
        }
        let (refused, culprit) = self.fault.as_ref().map_or((None, None), marks);
        if let Some((from, to)) = refused {
            let number = self.skipped + self.arrows.len() + 1;
            let arrow = Arrow::beside(&arrows, svg.centre(from), svg.centre(to), number);
            arrows.push(arrow.coloured(RED));
        }
        arrows.iter().for_each(|arrow| arrow.draw(&mut svg));
        arrows.iter().for_each(|arrow| arrow.draw_number(&mut svg));
        if let Some(point) = culprit {
            svg.fault(point);
        }
        let mut caption =
            Vec::from_iter(has_moved.then(|| "Black rooks start, white ones end.".into()));
        caption.extend(self.remarks(frame));
        svg.finish(&format!("Peaceful rooks, {}", frame.size), &caption)
    }

    /// `R` for a rook; on any other square, the number of the last slide that ends there.
    fn text(&self, frame: Frame) -> String {
        let mut picture = text::table(frame, |square| {
            match self.numbered_arrows().filter(|(_, slide)| slide.to == square).last() {
                _ if self.before.contains(&square) => "R".into(),
                Some((number, _)) => number.to_string(),
                None => ".".into(),
            }
        });
        let slides = self.numbered_arrows().map(|(number, slide)| {
            format!("{number}.{}->{}", frame.name(slide.from), frame.name(slide.to))
        });
        picture += &text::wrapped("", slides);
        picture.extend(self.remarks(frame).iter().flat_map(|remark| [remark, "\n"]));
        picture
    }

    fn remarks(&self, frame: Frame) -> Vec<String> {
        let skipped = self.skipped;
        let start = (skipped > 0).then(|| format!("The rooks stand as after slide {skipped}."));
        let refusal = self.fault.as_ref().map(|fault| {
            let why = match *fault {
                Fault::NoSuchRook { .. } | Fault::OtherRookThere { .. } => {
                    "names the wrong rook".into()
                }
                Fault::NoRookThere { from } => format!("finds no rook on {}", frame.name(from)),
                Fault::OffBoard { .. } => "leaves the board".into(),
                Fault::NotStraight { to, .. } => format!("is no rook's move to {}", frame.name(to)),
                Fault::Blocked { blocker, .. } => format!("is blocked on {}", frame.name(blocker)),
            };
            format!("Slide {} {why}.", skipped + self.arrows.len() + 1)
        });
        start.into_iter().chain(refusal).collect()
    }
}

/// The slide that was tried, if the fault knows both of its ends, and the place to blame.
fn marks(fault: &Fault) -> (Option<(Square, Square)>, Option<Point>) {
    match *fault {
        Fault::NoSuchRook { .. } => (None, None),
        Fault::NoRookThere { from } | Fault::OtherRookThere { from, .. } => (None, Some(from)),
        Fault::OffBoard { to, .. } => (None, Some(to)),
        Fault::NotStraight { from, to } => (Some((from, to)), Some(to.into())),
        Fault::Blocked { from, to, blocker } => (Some((from, to)), Some(blocker.into())),
    }
}
