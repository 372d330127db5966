//! Rooks on their starting squares, with their slides as numbered arrows.

use std::collections::VecDeque;

use super::arrow::Arrow;
use super::format::{Format, TooLarge};
use super::frame::{Frame, Ranks};
use super::svg::{INK, PAPER, RED, Svg};
use super::text;
use crate::solver::rooks::{Fault, Position, Slide, shared_lines};
use crate::solver::{Point, Size, Square};

/// Enough for the longest plan on the largest board.
const MAX_ARROWS: usize = 2 * Format::Svg.max_side();
/// Joins the rooks that share a row or a column.
const VIOLET: &str = "#8a4fd6";
/// A rook's outline, from the middle of its square.
const ROOK: &str = "m-10-13h4v4h4v-4h4v4h4v-4h4v7l-3 3v9l4 4v3h-22v-3l4-4v-9l-3-3z";

/// A picture of some rooks: black where they start, white where they end. Rank 1 is the bottom row.
///
/// It marks the rooks that share a row or a column: after any slides, or before a plan.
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
/// assert_eq!(text, "2  R .\n1  R 1\n   a b\n   ^\n1.a1->b1\nRooks share the marked lines.\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rooks {
    /// Where the rooks stand before the first of `arrows`, and after the last.
    before: Vec<Square>,
    after: Vec<Square>,
    arrows: VecDeque<Slide>,
    /// Whether the slides are a plan, which ends with no line shared.
    is_plan: bool,
    /// How many slides came before `arrows`.
    skipped: usize,
    fault: Option<Fault>,
}

impl Rooks {
    /// The rooks alone.
    pub fn new(position: &Position) -> Self {
        let (before, after) = (position.rooks().to_vec(), position.rooks().to_vec());
        Self { before, after, arrows: VecDeque::new(), is_plan: false, skipped: 0, fault: None }
    }

    /// Adds an arrow for each slide of `plan`.
    pub fn plan(self, plan: &[Slide]) -> Self {
        Self { is_plan: true, ..self.slides(plan.iter().map(|slide| (slide.rook, slide.to))) }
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

    /// The rooks that are marked if they share a line.
    fn marked(&self) -> &[Square] {
        if self.is_plan { &self.before } else { &self.after }
    }

    /// Where the rooks end that have moved.
    fn ends(&self) -> impl Iterator<Item = Square> + Clone {
        self.before.iter().zip(&self.after).filter(|(from, to)| from != to).map(|(_, &to)| to)
    }

    fn svg(&self, frame: Frame) -> String {
        let mut svg = Svg::chequered(frame);
        let [rows, cols] = shared_lines(self.marked());
        let in_rows = rows.iter().map(|&row| self.marked().iter().filter(move |at| at.row == row));
        let in_cols = cols.iter().map(|&col| self.marked().iter().filter(move |at| at.col == col));
        for rooks in in_rows.map(Vec::from_iter).chain(in_cols.map(Vec::from_iter)) {
            let places = Vec::from_iter(rooks.into_iter().map(|&at| svg.centre(at)));
            svg.line(&places, VIOLET, r#"stroke-width="30" stroke-linecap="round" opacity="0.4""#);
        }

        let starts = self.before.iter().map(|&square| (square, INK, -1));
        for (square, fill, side) in starts.chain(self.ends().map(|square| (square, PAPER, 1))) {
            // One rook may end where another began. They then stand side by side.
            let is_shared = self.before.contains(&square) && self.ends().any(|end| end == square);
            let (x, y) = svg.centre(square);
            let x = x + if is_shared { 7 * side } else { 0 };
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
            Vec::from_iter(self.ends().next().map(|_| "Black rooks start, white ones end.".into()));
        caption.extend(self.remarks(frame));
        svg.finish(&format!("Peaceful rooks, {}", frame.size), &caption)
    }

    /// `R` for a rook, and the number of the last slide that ends on a square. `<` and `^` point at the
    /// lines that rooks share.
    fn text(&self, frame: Frame) -> String {
        let table = text::table(frame, |square| {
            let rook = if self.before.contains(&square) { "R" } else { "" };
            match self.numbered_arrows().filter(|(_, slide)| slide.to == square).last() {
                Some((number, _)) => format!("{rook}{number}"),
                None if rook.is_empty() => ".".into(),
                None => rook.into(),
            }
        });
        let [rows, cols] = shared_lines(self.marked());
        let mut picture = String::new();
        for (row, line) in (0..).zip(table.lines()) {
            picture.extend([line, if rows.contains(&row) { " <\n" } else { "\n" }]);
        }
        if !cols.is_empty() {
            let is_shared = |file: char| cols.iter().any(|&col| frame.file(col).starts_with(file));
            let files = table.lines().last().unwrap_or_default().chars();
            let marks = String::from_iter(files.map(|it| if is_shared(it) { '^' } else { ' ' }));
            picture.extend([marks.trim_end(), "\n"]);
        }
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
        let is_shared = shared_lines(self.marked()).iter().any(|lines| !lines.is_empty());
        let sharing = is_shared.then(|| "Rooks share the marked lines.".into());
        start.into_iter().chain(sharing).chain(refusal).collect()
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
