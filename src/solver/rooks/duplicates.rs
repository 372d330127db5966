//! Finding two rooks on one square, in linear time and mostly within the processor's cache.
//!
//! A set of all the squares would be far too large for that. So a Bloom filter of two bytes a rook
//! picks out the few squares in a thousand that may have come before, and only the rooks on those
//! squares go into an exact set. Squares chosen to fool the filter only make that set larger.

use std::collections::HashSet;

use crate::solver::Square;

const ROOKS_PER_WORD: usize = 4;

/// The first rook that stands where an earlier one does, and that earlier one.
pub(super) fn first_duplicate(rooks: &[Square]) -> Option<(usize, usize)> {
    let words = rooks.len().div_ceil(ROOKS_PER_WORD);
    let mut seen = BloomFilter::new(words);
    let repeats = Vec::from_iter(rooks.iter().copied().filter(|&at| seen.insert(at)));
    if repeats.is_empty() {
        return None;
    }
    let mut suspects = BloomFilter::new(words.min(2 * repeats.len()));
    for &at in &repeats {
        suspects.insert(at);
    }
    let mut exact = HashSet::with_capacity(words.min(2 * repeats.len()));
    let rook = rooks.iter().position(|&at| suspects.contains(at) && !exact.insert(at))?;
    Some((rook, rooks.iter().position(|&at| at == rooks[rook])?))
}

/// A set that may wrongly claim to hold a square. A square's four bits are all in one word, so that
/// it costs one memory access.
struct BloomFilter(Vec<u64>);

impl BloomFilter {
    fn new(words: usize) -> Self {
        Self(vec![0; words])
    }

    fn contains(&self, square: Square) -> bool {
        let (word, bits) = self.locate(square);
        self.0[word] & bits == bits
    }

    /// Adds `square`, and says whether it seemed to be there already.
    fn insert(&mut self, square: Square) -> bool {
        let (word, bits) = self.locate(square);
        let before = self.0[word];
        self.0[word] |= bits;
        before & bits == bits
    }

    fn locate(&self, square: Square) -> (usize, u64) {
        const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
        let product = (u128::from(square.col) << 32 | u128::from(square.row)) * GOLDEN_RATIO;
        let hash = product as u64 ^ (product >> 64) as u64;
        let word = ((hash >> 32) * self.0.len() as u64) >> 32;
        // Two pairs of bits take half the shifts of four single ones, and filter about as well.
        let bits = 0b11_u64.rotate_left(hash as u32) | 0b10_0001_u64.rotate_left(hash as u32 >> 6);
        (word as usize, bits)
    }
}
