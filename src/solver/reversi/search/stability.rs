//! Discs that can never be flipped.
//!
//! A disc is safe along a line if the line is full, or if the disc has the board's rim or a stable
//! disc of its own colour beside it on that line. It is stable if it is safe along all four. Each
//! stable disc may make its neighbours stable, so the set is grown until it stops.

use super::bitboard::{Position, count};
use super::flips::FILE_A;

const SIDES: u64 = FILE_A | FILE_A << 7;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// The most that the side to move can reach on a board of `area` squares, if the opponent's stable
/// discs show that to be short of `goal`.
#[inline]
pub(super) fn ceiling(position: Position, area: i32, empties: i32, goal: i32) -> Option<i32> {
    let without = |lost: u64| Some(area - 2 * count(lost)).filter(|&most| most < goal);
    // Few discs are stable while many squares are empty, so only a high goal is worth the look.
    if goal <= 2 * empties - 8 {
        return None;
    }
    without(position.other)?;
    without(stable_discs(position.other, position.empty))
}

/// The stable ones among one side's `discs`. It may miss some.
#[inline]
pub(super) fn stable_discs(discs: u64, empty: u64) -> u64 {
    let across = !rows_of(empty) | SIDES;
    let down = !columns_of(empty) | ENDS;
    let falling = !diagonals_of(empty, 9, FILE_A << 7, FILE_A) | SIDES | ENDS;
    let rising = !diagonals_of(empty, 7, FILE_A, FILE_A << 7) | SIDES | ENDS;
    let mut stable = 0;
    loop {
        // A shift that wraps round the board lands on the rim, which is safe along that line.
        let beside = |step: u32| stable << step | stable >> step;
        let safe = (across | beside(1)) & (rising | beside(7));
        let grown = discs & safe & (down | beside(8)) & (falling | beside(9));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The rows that have a square in `set`.
#[inline]
fn rows_of(set: u64) -> u64 {
    ([4, 2, 1].iter().fold(set, |set, step| set | set >> step) & FILE_A) * 0xff
}

/// The columns that have a square in `set`.
#[inline]
fn columns_of(set: u64) -> u64 {
    [32, 16, 8].iter().fold(set, |set, &step| set | set.rotate_left(step))
}

/// The diagonals that have a square in `set`. Their squares are `step` bits apart, and they leave
/// the board by the column `last` on the way down, and by `first` on the way up.
#[inline]
fn diagonals_of(set: u64, step: u32, last: u64, first: u64) -> u64 {
    let (mut down, mut up, mut may_fall, mut may_rise) = (set, set, !last, !first);
    for leap in [step, 2 * step, 4 * step] {
        down |= (down & may_fall) << leap;
        up |= (up & may_rise) >> leap;
        may_fall &= may_fall >> leap;
        may_rise &= may_rise << leap;
    }
    down | up
}
