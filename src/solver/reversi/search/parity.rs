//! Who gets the last move in each part of the board.
//!
//! Whoever moves last in a region of empty squares tends to keep what they flip, so it pays to
//! start in a region of odd size. The four quarters of the board stand in for the true regions,
//! which would cost too much to find.

/// The top left square of each quarter.
const ORIGINS: u64 = 0x0000_0011_0000_0011;
const FIRST_QUARTER: u64 = 0x0f0f_0f0f;

/// Every square of the quarters that have an odd number of squares in `set`.
#[inline]
pub(super) fn odd_quarters(set: u64) -> u64 {
    ([16, 8, 2, 1].iter().fold(set, |set, step| set ^ set >> step) & ORIGINS) * FIRST_QUARTER
}

/// One square for each quarter that has any in `set`.
#[inline]
pub(super) fn quarters_of(set: u64) -> u64 {
    [16, 8, 2, 1].iter().fold(set, |set, step| set | set >> step) & ORIGINS
}
