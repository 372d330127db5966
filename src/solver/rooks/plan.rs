//! A shortest way to peace in which no rook meets another.
//!
//! Sort the rooks by row and send the i-th to row i. That keeps the order of the rooks within each
//! column, so none is in another's way if those that go up are played from the top down, and those
//! that go down from the bottom up. Every rook then has a row of its own, and the same is done by
//! column.
//!
//! A seeded puzzle has this plan as its solution, so the order of the slides is promised for good.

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
        let mut plan = Vec::from_iter(spread_rows(&self.rooks));
        let mut rooks = self.rooks.clone();
        for slide in &plan {
            rooks[slide.rook] = slide.to;
        }
        plan.extend(spread_cols(&rooks));
        plan
    }
}

/// The slides that give each rook a row of its own, in playing order.
pub(super) fn spread_rows(rooks: &[Square]) -> impl Iterator<Item = Slide> {
    spread(rooks, |at| at.row, |at, row| Square { row, ..at })
}

/// The slides that give each rook a column of its own, in playing order.
pub(super) fn spread_cols(rooks: &[Square]) -> impl Iterator<Item = Slide> {
    spread(rooks, |at| at.col, |at, col| Square { col, ..at })
}

fn spread(
    rooks: &[Square],
    line: impl Fn(Square) -> u32 + Copy,
    moved_to: impl Fn(Square, u32) -> Square + Copy,
) -> impl Iterator<Item = Slide> {
    let slides = order_by(rooks, line).into_iter().enumerate().map(move |(target, rook)| {
        let from = rooks[rook as usize];
        Slide { rook: rook as usize, from, to: moved_to(from, target as u32) }
    });
    let backward = slides.clone().filter(move |slide| line(slide.to) < line(slide.from));
    backward.chain(slides.rev().filter(move |slide| line(slide.to) > line(slide.from)))
}

/// The rooks' indexes, ordered by line and then by index: a counting sort.
pub(super) fn order_by(rooks: &[Square], line: impl Fn(Square) -> u32) -> Vec<u32> {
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
