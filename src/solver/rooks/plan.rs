//! A shortest way to peace in which no rook meets another.
//!
//! Sort the rooks by row and send the i-th to row i. That keeps the order of the rooks within each
//! column, so none is in another's way if those that go up are played from the top down, and those
//! that go down from the bottom up. Every rook then has a row of its own, and the same is done by
//! column.

use super::position::{Position, count_by};
use crate::solver::Square;

/// One rook's straight move over any number of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Slide {
    /// The rook's index in the position.
    pub rook: usize,
    /// Where it stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
}

impl Position {
    /// At most 2n slides, in playing order, that reach peace in the fewest moves.
    pub fn plan(&self) -> Vec<Slide> {
        let (mut rooks, mut plan) = (self.rooks.clone(), Vec::new());
        spread(&mut rooks, &mut plan, |at| at.row, |at, row| Square { row, ..at });
        spread(&mut rooks, &mut plan, |at| at.col, |at, col| Square { col, ..at });
        plan
    }
}

/// Gives each rook a line of its own.
fn spread(
    rooks: &mut [Square],
    plan: &mut Vec<Slide>,
    line: fn(Square) -> u32,
    moved_to: fn(Square, u32) -> Square,
) {
    let order = order_by(rooks, line);
    let slides = order.iter().enumerate().map(|(target, &rook)| {
        let from = rooks[rook as usize];
        Slide { rook: rook as usize, from, to: moved_to(from, target as u32) }
    });
    let played = plan.len();
    plan.extend(slides.clone().filter(|slide| line(slide.to) < line(slide.from)));
    plan.extend(slides.rev().filter(|slide| line(slide.to) > line(slide.from)));
    for slide in &plan[played..] {
        rooks[slide.rook] = slide.to;
    }
}

/// The rooks' indexes, ordered by line and then by index: a counting sort.
fn order_by(rooks: &[Square], line: impl Fn(Square) -> u32) -> Vec<u32> {
    let mut slots = count_by(rooks, &line);
    let mut before = 0;
    for slot in &mut slots {
        before += std::mem::replace(slot, before);
    }
    let mut order = vec![0; rooks.len()];
    for (rook, &at) in (0..).zip(rooks) {
        let slot = &mut slots[line(at) as usize];
        order[*slot as usize] = rook;
        *slot += 1;
    }
    order
}
