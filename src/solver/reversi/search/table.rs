//! The transposition table: what the exact search has proven about the positions that it has met.
//!
//! Each number of empty squares has a part of its own, in which a position's hash picks one entry
//! and the newest position takes it. So the many cheap positions near the end never push out the
//! few costly ones near the root, and their small parts stay in the processor's cache. An entry
//! holds the whole position, so that a collision cannot spoil a proof.

use std::array;
use std::ops::Range;

use super::bitboard::Bitboard;

/// What is known of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    own: u64,
    other: u64,
    /// The margin is at least this.
    lower: i8,
    /// The margin is at most this.
    upper: i8,
    /// The move that reached `lower`.
    best: Option<u8>,
}

impl Bounds {
    const UNKNOWN: Self = Self { own: 0, other: 0, lower: -64, upper: 64, best: None };

    /// A bound that tells whether the margin reaches `goal`, if one is known.
    #[inline]
    pub(super) fn answer(self, goal: i32) -> Option<i32> {
        let lower = i32::from(self.lower);
        let upper = i32::from(self.upper);
        if lower >= goal { Some(lower) } else { (upper < goal).then_some(upper) }
    }

    /// The move that did best in an earlier search.
    #[inline]
    pub(super) fn best(self) -> Option<u32> {
        self.best.map(u32::from)
    }

    /// This entry, once a search for `goal` has returned `margin` by the move `best`.
    #[inline]
    pub(super) fn updated(self, goal: i32, margin: i32, best: u32) -> Self {
        if margin >= goal {
            Self { lower: margin as i8, best: Some(best as u8), ..self }
        } else {
            Self { upper: margin as i8, ..self }
        }
    }
}

pub(super) struct Table {
    entries: Vec<Bounds>,
    /// For each number of empty squares, its part of the entries.
    parts: [Range<usize>; 65],
}

impl Table {
    /// The bytes in a table that suits an ending with `root_empties`.
    pub(super) fn bytes(root_empties: i32) -> usize {
        (0..=64).map(|empties| part_length(empties, root_empties) * size_of::<Bounds>()).sum()
    }

    pub(super) fn new(root_empties: i32) -> Self {
        let mut end = 0;
        let parts = array::from_fn(|empties| {
            let start = end;
            end += part_length(empties as i32, root_empties);
            start..end
        });
        Self { entries: vec![Bounds::UNKNOWN; end], parts }
    }

    #[inline]
    pub(super) fn get(&self, position: Bitboard, empties: i32) -> Bounds {
        let entry = &self.entries[self.index(position, empties)];
        let is_same = (entry.own ^ position.own) | (entry.other ^ position.other) == 0;
        if is_same { *entry } else { Bounds::UNKNOWN }
    }

    #[inline]
    pub(super) fn set(&mut self, position: Bitboard, empties: i32, entry: Bounds) {
        let index = self.index(position, empties);
        self.entries[index] = Bounds { own: position.own, other: position.other, ..entry };
    }

    #[inline]
    fn index(&self, position: Bitboard, empties: i32) -> usize {
        let Range { start, end } = self.parts[empties as usize];
        start + position.slot(end - start)
    }
}

/// There are about twice as many positions with each move from the root, but towards the end they
/// are soon of no further use.
fn part_length(empties: i32, root_empties: i32) -> usize {
    let to_hold_all = root_empties - empties + 7;
    let worth_keeping = 2 * empties - 4;
    1 << to_hold_all.min(worth_keeping).clamp(0, 15)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_stay_within_the_memory_that_is_promised() {
        assert!(Table::bytes(18) < 3 << 20);
        let two_look_aheads = 900 << 10;
        assert!(Table::bytes(22) + two_look_aheads < crate::solver::reversi::MAX_SOLVE_BYTES);
    }
}
