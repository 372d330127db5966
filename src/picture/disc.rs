//! Reversi's discs and colours, as a position and a review both show them.

use super::svg::{INK, PAPER, Svg};
use crate::solver::Square;
use crate::solver::reversi::Color;

pub(super) const CLOTH: &str = "#2f8457";
pub(super) const AMBER: &str = "#ffc53d";
pub(super) const DISC_RADIUS: i64 = 16;

pub(super) fn draw_disc(svg: &mut Svg, square: Square, disc: Color, number: Option<usize>) {
    let place = svg.centre(square);
    svg.circle(place, DISC_RADIUS, &paint(disc));
    if let Some(number) = number {
        svg.number(place, DISC_RADIUS - 3, colour(disc.opponent()), number);
    }
}

pub(super) fn discs(count: usize) -> String {
    if count == 1 { "1 disc".into() } else { format!("{count} discs") }
}

pub(super) fn side(color: Color) -> &'static str {
    match color {
        Color::Black => "Black",
        Color::White => "White",
    }
}

pub(super) fn colour(disc: Color) -> &'static str {
    match disc {
        Color::Black => INK,
        Color::White => PAPER,
    }
}

pub(super) fn paint(disc: Color) -> String {
    format!(r#"fill="{}" stroke="{INK}""#, colour(disc))
}
