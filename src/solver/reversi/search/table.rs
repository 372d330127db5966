//! The transposition table: what the exact search has proven about the positions that it has met.
//!
//! A position's hash picks a bucket of three entries, which fills one cache line. An entry holds
//! the whole position, so that a collision cannot spoil a proof. In a full bucket the entry with
//! the fewest empty squares gives way, being the cheapest to prove again.

use super::bitboard::{Position, count};

/// The size of the largest table.
pub(crate) const MAX_BYTES: usize = 8 << 20;

/// What is known of a position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The margin is at least this.
    pub(super) lower: i8,
    /// The margin is at most this.
    pub(super) upper: i8,
    /// The move that did best, or [`Self::NO_MOVE`].
    pub(super) best: u8,
    empties: u8,
}

impl Entry {
    pub(super) const NO_MOVE: u8 = 64;
    const UNKNOWN: Self = Self { lower: -64, upper: 64, best: Self::NO_MOVE, empties: 0 };
}

#[derive(Clone)]
#[repr(align(64))]
struct Bucket {
    discs: [(u64, u64); 3],
    entries: [Entry; 3],
}

impl Bucket {
    #[inline]
    fn find(&self, position: Position) -> Option<usize> {
        let differs = |(own, other): (u64, u64)| (own ^ position.own) | (other ^ position.other);
        self.discs.iter().position(|&discs| differs(discs) == 0)
    }
}

pub(super) struct Table {
    buckets: Vec<Bucket>,
}

impl Table {
    /// The bytes that suit an ending with so many empty squares.
    pub(super) fn bytes_for(empties: i32) -> usize {
        MAX_BYTES >> (21 - empties).clamp(0, 13)
    }

    pub(super) fn new(bytes: usize) -> Self {
        let bucket = Bucket { discs: [(0, 0); 3], entries: [Entry::UNKNOWN; 3] };
        Self { buckets: vec![bucket; bytes / size_of::<Bucket>()] }
    }

    #[inline]
    pub(super) fn get(&self, position: Position) -> Entry {
        let bucket = &self.buckets[self.index(position)];
        bucket.find(position).map_or(Entry::UNKNOWN, |way| bucket.entries[way])
    }

    /// Records that a search for `goal` returned `margin`, by the move `best`.
    #[inline]
    pub(super) fn record(&mut self, position: Position, goal: i32, margin: i32, best: u32) {
        let index = self.index(position);
        let bucket = &mut self.buckets[index];
        let way = bucket.find(position).unwrap_or_else(|| {
            let way = (0..3).min_by_key(|&way| bucket.entries[way].empties).unwrap_or(0);
            bucket.discs[way] = (position.own, position.other);
            bucket.entries[way] = Entry { empties: count(position.empty) as u8, ..Entry::UNKNOWN };
            way
        });
        let entry = &mut bucket.entries[way];
        if margin >= goal {
            (entry.lower, entry.best) = (margin as i8, best as u8);
        } else {
            entry.upper = margin as i8;
        }
    }

    #[inline]
    fn index(&self, position: Position) -> usize {
        (((position.hash() >> 32) * self.buckets.len() as u64) >> 32) as usize
    }
}
