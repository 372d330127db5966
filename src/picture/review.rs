//! What a [`Reversi`](super::Reversi) picture shows of a game's review.

use std::cmp::Reverse;

use super::disc::{AMBER, CLOTH, colour, discs, draw_disc, side};
use super::frame::Frame;
use super::svg::{INK, Svg};
use crate::solver::reversi::{Color, Review, ReviewedMove};

const WIDTH: i64 = 320;
/// The height of the graph on either side of a draw.
const HALF_HEIGHT: i64 = 64;
/// The room for a line of labels, above the graph and below it.
const LABEL_HEIGHT: i64 = 20;
/// The room for the scale, beyond the picture's margin.
const INDENT: i64 = 16;
const LABEL_SIZE: i64 = 11;
/// The graph's background where values are only estimates.
const PALE_CLOTH: &str = "#7fb497";
/// How many moves a text picture lists.
const COSTLIEST: usize = 5;

/// Each disc in the colour of the side that played it, with the graph below.
pub(super) fn draw(svg: &mut Svg, review: &Review) {
    for square in review.start.size().squares() {
        if let Some(disc) = review.start.disc(square) {
            draw_disc(svg, square, disc, None);
        }
    }
    for (number, played) in (1..).zip(&review.moves) {
        draw_disc(svg, played.square, played.color, Some(number));
    }
    if let Some(played) = review.turning_point.and_then(|index| review.moves.get(index)) {
        let ring = format!(r#"fill="none" stroke="{AMBER}" stroke-width="4""#);
        svg.circle(svg.centre(played.square), 17, &ring);
    }
    if !review.moves.is_empty() {
        draw_graph(svg, review);
    }
}

/// A bar for the value after each move: black and upwards for black's lead, white and downwards
/// for white's.
fn draw_graph(svg: &mut Svg, Review { moves, turning_point, .. }: &Review) {
    let (corner, top) = svg.panel(WIDTH + 2 * INDENT, 2 * (HALF_HEIGHT + LABEL_HEIGHT) + 8);
    let left = corner + INDENT;
    let widest = moves.iter().map(|played| played.value.unsigned_abs()).max().unwrap_or(0);
    let scale = i64::from(widest.max(1).next_multiple_of(8));
    let x = |index: usize| left + WIDTH * index as i64 / moves.len() as i64;
    let middle = |index: usize| x(index).midpoint(x(index + 1));
    let y = |value: i64| top + LABEL_HEIGHT + HALF_HEIGHT - HALF_HEIGHT * value / scale;
    let bar = |start: usize, end: usize, from: i64, to: i64, fill: &str| {
        format!(r#"<path d="M{} {}H{}V{}H{0}z" fill="{fill}"/>"#, x(start), y(from), x(end), y(to))
    };

    let proven = moves.iter().position(|played| played.exact).unwrap_or(moves.len());
    for (range, fill, label) in
        [(0..proven, PALE_CLOTH, "estimated"), (proven..moves.len(), CLOTH, "proven")]
    {
        if !range.is_empty() {
            svg.add(&bar(range.start, range.end, -scale, scale, fill));
            let centre = x(range.start).midpoint(x(range.end));
            svg.text((centre, y(scale) - LABEL_HEIGHT / 2), LABEL_SIZE, INK, label);
        }
    }
    for (index, played) in moves.iter().enumerate() {
        let leader = if played.value > 0 { Color::Black } else { Color::White };
        svg.add(&bar(index, index + 1, 0, played.value.into(), colour(leader)));
    }
    for edge in [y(scale), y(-scale)] {
        let outline =
            [(left, y(0)), (left, edge), (left + WIDTH, edge), (left + WIDTH, y(0)), (left, y(0))];
        svg.line(&outline, INK, "");
    }
    for (value, label) in
        [(scale, format!("B+{scale}")), (0, "0".into()), (-scale, format!("W+{scale}"))]
    {
        svg.text((left - 22, y(value)), LABEL_SIZE, INK, &label);
    }
    let stride = if moves.len() > 20 { 10 } else { 1 };
    for number in (stride..=moves.len()).step_by(stride) {
        let place = (middle(number - 1), y(-scale) + LABEL_HEIGHT / 2);
        svg.text(place, LABEL_SIZE, INK, &number.to_string());
    }
    if let Some(index) = *turning_point {
        let ends = [(middle(index), y(scale)), (middle(index), y(-scale))];
        svg.line(&ends, AMBER, r#"stroke-width="2""#);
    }
}

/// What each side gave away, and which move lost the game.
pub(super) fn summary(review: &Review, frame: Frame) -> impl Iterator<Item = String> {
    let [black, white] = [Color::Black, Color::White].map(|side| review.loss(side));
    let totals = format!("Black gave away {}, white {white}.", discs(black as usize));
    let turning_point = review.turning_point.and_then(|index| {
        let played = review.moves.get(index)?;
        Some(format!("{} lost with {}.", side(played.color), compared(index, played, frame)))
    });
    [Some(totals), turning_point].into_iter().flatten()
}

/// A sentence for each of the moves that gave most away, the worst first.
pub(super) fn costliest_moves(review: &Review, frame: Frame) -> impl Iterator<Item = String> {
    let mut mistakes =
        Vec::from_iter(review.moves.iter().enumerate().filter(|(_, it)| it.loss > 0));
    mistakes.sort_by_key(|(_, played)| Reverse(played.loss));
    mistakes.into_iter().take(COSTLIEST).map(move |(index, played)| {
        let about = if played.exact { "" } else { "about " };
        let loss = discs(played.loss as usize);
        format!(
            "{} gave away {about}{loss} with {}.",
            side(played.color),
            compared(index, played, frame)
        )
    })
}

fn compared(index: usize, played: &ReviewedMove, frame: Frame) -> String {
    format!(
        "move {}, {}; {} was best",
        index + 1,
        frame.name(played.square),
        frame.name(played.best)
    )
}
