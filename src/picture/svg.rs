//! A board as an SVG document, and the shapes that every puzzle draws on it.
//!
//! The board's top left corner is the origin. Shapes carry their own attributes, with no style
//! sheet and no ids, so that any number of pictures can stand in one page. All text comes from this
//! crate, and needs no escaping.

use super::frame::Frame;
use crate::solver::{Point, Square};

/// The side of a square.
pub(super) const CELL: i64 = 40;
/// Room for the labels, and for a mark that is off the board.
const MARGIN: i64 = 32;
const CAPTION_HEIGHT: i64 = 24;
/// A generous width for one character of the caption.
const CAPTION_ADVANCE: i64 = 8;

pub(super) const PAPER: &str = "#fffdf8";
pub(super) const INK: &str = "#1f2328";
/// For faults, and nothing else.
pub(super) const RED: &str = "#d11a2a";
pub(super) const BLUE: &str = "#1d4f91";
const LIGHT_SQUARE: &str = "#f3e6cb";
const DARK_SQUARE: &str = "#d9bd91";

/// A place in the picture, as `(x, y)`.
pub(super) type Place = (i64, i64);

/// A picture being drawn. Later shapes cover earlier ones.
pub(super) struct Svg {
    frame: Frame,
    shapes: String,
    /// The width and height of what is drawn between the board and the caption.
    panel: (i64, i64),
}

impl Svg {
    /// A board of one colour, ruled into squares.
    pub(super) fn ruled(frame: Frame, fill: &str, rule: &str) -> Self {
        let mut svg = Self::plain(frame, fill);
        let (width, height) = svg.extent();
        let across = (0..=height / CELL).map(|row| format!("M0 {}h{width}", row * CELL));
        let down = (0..=width / CELL).map(|col| format!("M{} 0v{height}", col * CELL));
        let rules: String = across.chain(down).collect();
        svg.add(&format!(r#"<path d="{rules}" stroke="{rule}" stroke-linecap="square"/>"#));
        svg
    }

    /// A chessboard, whose bottom left square is dark.
    pub(super) fn chequered(frame: Frame) -> Self {
        let mut svg = Self::plain(frame, LIGHT_SQUARE);
        let is_dark = |square: &Square| (frame.size.rows() - square.row + square.col) % 2 == 1;
        svg.fill(frame.size.squares().filter(is_dark), DARK_SQUARE);
        let (width, height) = svg.extent();
        svg.add(&format!(r#"<path d="M0 0h{width}v{height}H0z" fill="none" stroke="{INK}"/>"#));
        svg
    }

    fn plain(frame: Frame, fill: &str) -> Self {
        let mut svg = Self { frame, shapes: String::new(), panel: (0, 0) };
        let (width, height) = svg.extent();
        svg.add(&format!(r#"<rect width="{width}" height="{height}" fill="{fill}"/>"#));
        for row in 0..i64::from(frame.size.rows()) {
            for col in [-1, width / CELL] {
                svg.text(svg.centre((row, col)), 13, INK, &frame.rank(row).to_string());
            }
        }
        for col in 0..frame.size.cols() {
            for row in [-1, height / CELL] {
                svg.text(svg.centre((row, col.into())), 13, INK, &frame.file(col));
            }
        }
        svg
    }

    fn extent(&self) -> (i64, i64) {
        let size = self.frame.size;
        (i64::from(size.cols()) * CELL, i64::from(size.rows()) * CELL)
    }

    /// The middle of a square; for a point off the board, the nearest place in the margin.
    pub(super) fn centre(&self, point: impl Into<Point>) -> Place {
        let point = point.into();
        let (width, height) = self.extent();
        let along = |line: i64, length: i64| {
            let middle = line.saturating_mul(CELL).saturating_add(CELL / 2);
            middle.clamp(-MARGIN / 2, length + MARGIN / 2)
        };
        (along(point.col, width), along(point.row, height))
    }

    pub(super) fn add(&mut self, element: &str) {
        self.shapes.extend([element, "\n"]);
    }

    /// Paints whole squares.
    pub(super) fn fill(&mut self, squares: impl IntoIterator<Item = Square>, colour: &str) {
        let outline = |square: Square| {
            let (x, y) = (i64::from(square.col) * CELL, i64::from(square.row) * CELL);
            format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z")
        };
        let outlines: String = squares.into_iter().map(outline).collect();
        if !outlines.is_empty() {
            self.add(&format!(r#"<path d="{outlines}" fill="{colour}"/>"#));
        }
    }

    /// A circle, painted as the `paint` attributes say.
    pub(super) fn circle(&mut self, (x, y): Place, radius: i64, paint: &str) {
        self.add(&format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }

    /// A line through `places`, with any further attributes in `paint`.
    pub(super) fn line(&mut self, places: &[Place], colour: &str, paint: &str) {
        let points: Vec<_> = places.iter().map(|(x, y)| format!("{x},{y}")).collect();
        let points = points.join(" ");
        self.add(&format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" {paint}/>"#
        ));
    }

    /// Text centred on a place.
    pub(super) fn text(&mut self, (x, y): Place, size: i64, colour: &str, text: &str) {
        // Not every viewer knows `dominant-baseline`. Digits are about 0.7 of the font's size tall.
        let y = y + (size * 35 + 50) / 100;
        self.add(&format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#
        ));
    }

    /// A number, as large as fits in a circle of `radius`.
    pub(super) fn number(&mut self, place: Place, radius: i64, colour: &str, number: usize) {
        let digits = number.to_string();
        let size = (radius * 14 / 5 / digits.len().max(2) as i64).min(14);
        self.text(place, size, colour, &digits);
    }

    /// A red ring with a cross at its shoulder, which hides nothing that stands on the square.
    pub(super) fn fault(&mut self, point: impl Into<Point>) {
        let point = point.into();
        let (x, y) = self.centre(point);
        if self.frame.size.locate(point).is_none() {
            return self.cross((x, y), 12);
        }
        self.circle((x, y), 17, &format!(r#"fill="none" stroke="{PAPER}" stroke-width="6""#));
        self.circle((x, y), 17, &format!(r#"fill="none" stroke="{RED}" stroke-width="4""#));
        self.cross((x + 13, y - 13), 7);
    }

    /// A white cross on red, so that a fault is told by its shape as well as by its colour.
    fn cross(&mut self, (x, y): Place, radius: i64) {
        self.circle((x, y), radius, &format!(r#"fill="{RED}" stroke="{PAPER}""#));
        let arm = radius * 3 / 7;
        for slope in [arm, -arm] {
            self.line(&[(x - arm, y - slope), (x + arm, y + slope)], PAPER, r#"stroke-width="2""#);
        }
    }

    /// Makes room under the board, and gives the top left corner of that room.
    pub(super) fn panel(&mut self, width: i64, height: i64) -> Place {
        let (board_width, board_height) = self.extent();
        self.panel = (width, height);
        ((board_width - width) / 2, board_height + MARGIN)
    }

    /// The document. Each line of `caption` is written under the board.
    pub(super) fn finish(mut self, title: &str, caption: &[String]) -> String {
        let (board_width, board_height) = self.extent();
        let (panel_width, panel_height) = self.panel;
        let mut bottom = board_height + MARGIN + panel_height;
        for line in caption {
            self.text((board_width / 2, bottom + CAPTION_HEIGHT / 3), 13, INK, line);
            bottom += CAPTION_HEIGHT;
        }
        let longest = caption.iter().map(|line| line.len() as i64).max().unwrap_or(0);
        let width = (board_width.max(panel_width) + 2 * MARGIN).max(longest * CAPTION_ADVANCE);
        let left = (board_width - width) / 2;
        let top = -MARGIN;
        let height = bottom + MARGIN;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}">
<title>{title}</title>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{PAPER}"/>
<g font-family="Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linejoin="round">
{}</g>
</svg>
"#,
            self.shapes
        )
    }
}
