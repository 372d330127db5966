//! The order in which the exact search tries moves.

use super::bitboard::{CORNERS, Position, count, squares, surround};
use super::last_moves::odd_quarters;

#[derive(Clone, Copy, Default)]
pub(super) struct Child {
    pub(super) position: Position,
    pub(super) replies: u64,
    pub(super) square: u32,
    pub(super) cost: i32,
}

#[inline]
pub(super) fn children(position: Position, moves: u64) -> impl Iterator<Item = Child> {
    let odd = odd_quarters(position.empty);
    squares(moves).map(move |square| {
        let position = position.play(square);
        let replies = position.moves();
        let cost = 16 * (count(replies) + count(replies & CORNERS))
            + 4 * count(surround(position.other) & position.empty)
            - 8 * (odd >> square & 1) as i32
            - 16 * (CORNERS >> square & 1) as i32;
        Child { position, replies, square, cost }
    })
}
