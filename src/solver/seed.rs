//! Random choices that are the same on every machine and in every release.
//!
//! A seed's puzzle is promised for good, so nothing here may change. The numbers are ChaCha8's,
//! whose stream is fixed, and they are turned into choices here and not by a library.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// What a puzzle is made from: any text, or a whole number, which stands for its digits.
///
/// ```
/// use boardcheck::solver::Seed;
///
/// assert_eq!(Seed::from(7), Seed::from("7"));
/// assert_ne!(Seed::from("2027-01-01"), Seed::from("2027-01-02"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed(u128);

impl From<&str> for Seed {
    /// The text's 128-bit FNV-1a hash.
    fn from(text: &str) -> Self {
        const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
        const PRIME: u128 = 0x0000_0000_0100_0000_0000_0000_0000_013b;
        Self(text.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME)))
    }
}

impl From<i64> for Seed {
    fn from(number: i64) -> Self {
        number.to_string().as_str().into()
    }
}

/// A seed's sequence of choices.
pub(crate) struct Random(ChaCha8Rng);

impl Random {
    /// Each `stream` of a seed is a sequence of its own.
    pub(crate) fn new(Seed(hash): Seed, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&hash.to_le_bytes());
        key[16..24].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `count - 1`, or 0 if `count` is 0.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }
}
