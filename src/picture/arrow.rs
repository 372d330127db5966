//! Numbered arrows between squares, side by side where they would cover each other.

use super::svg::{BLUE, PAPER, Place, Svg};

/// How far from the middle of their row or column arrows may run.
const LANES: [i64; 3] = [0, 13, -13];

/// An arrow from the middle of one square to the middle of another.
pub(super) struct Arrow {
    from: Place,
    to: Place,
    number: usize,
    lane: i64,
    colour: &'static str,
}

impl Arrow {
    /// An arrow in the lane that the fewest of `others` use along its way.
    pub(super) fn beside(others: &[Self], from: Place, to: Place, number: usize) -> Self {
        let arrow = Self { from, to, number, lane: 0, colour: BLUE };
        let rivals = others.iter().filter(|other| other.overlaps(&arrow));
        let traffic = |lane: &i64| rivals.clone().filter(|other| other.lane == *lane).count();
        Self { lane: LANES.into_iter().min_by_key(traffic).unwrap_or(0), ..arrow }
    }

    pub(super) fn coloured(self, colour: &'static str) -> Self {
        Self { colour, ..self }
    }

    /// Whether both run along the same stretch of one row or column.
    fn overlaps(&self, other: &Self) -> bool {
        let shared = |axis: fn(Place) -> i64| {
            let [a, b, c, d] = [self.from, self.to, other.from, other.to].map(axis);
            a.max(b).min(c.max(d)) - a.min(b).max(c.min(d))
        };
        matches!((shared(|place| place.0), shared(|place| place.1)), (0, 1..) | (1.., 0))
    }

    /// The place `forward` of `origin` in the arrow's direction, and `aside` from its lane.
    fn offset(&self, origin: Place, forward: f64, aside: f64) -> Place {
        let (dx, dy) = ((self.to.0 - self.from.0) as f64, (self.to.1 - self.from.1) as f64);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        let (x, y) = ((dx * forward - dy * aside) / length, (dy * forward + dx * aside) / length);
        let (lane_x, lane_y) = if dy == 0.0 { (0, self.lane) } else { (self.lane, 0) };
        (origin.0 + lane_x + x.round() as i64, origin.1 + lane_y + y.round() as i64)
    }

    pub(super) fn draw(&self, svg: &mut Svg) {
        let shaft = [self.offset(self.from, 14.0, 0.0), self.offset(self.to, -10.0, 0.0)];
        // A pale edge keeps the shaft in sight where it crosses a rook or another arrow.
        svg.line(&shaft, PAPER, r#"stroke-width="5""#);
        svg.line(&shaft, self.colour, r#"stroke-width="3""#);
        let [(x1, y1), (x2, y2), (x3, y3)] = [(-14.0, -7.0), (-2.0, 0.0), (-14.0, 7.0)]
            .map(|(forward, aside)| self.offset(self.to, forward, aside));
        svg.add(&format!(
            r#"<path d="M{x1} {y1}L{x2} {y2}L{x3} {y3}z" fill="{}" stroke="{PAPER}"/>"#,
            self.colour
        ));
    }

    /// Apart from [`Self::draw`], so that no arrow need cover another's number.
    pub(super) fn draw_number(&self, svg: &mut Svg) {
        let place = self.offset(self.from, 17.0, 0.0);
        let radius = 6 + self.number.to_string().len().max(2) as i64;
        svg.circle(place, radius, &format!(r#"fill="{}" stroke="{PAPER}""#, self.colour));
        svg.number(place, radius, PAPER, self.number);
    }
}
