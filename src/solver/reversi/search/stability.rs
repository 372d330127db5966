//! Discs that can never be flipped.
//!
//! A disc is safe along a line if the line is full, or if the disc has the board's rim or a stable
//! disc of its own colour beside it on that line. It is stable if it is safe along all four. Each
//! stable disc may make its neighbours stable, so the set is grown until it stops.

use super::bitboard::{Bitboard, FILE_A, FILE_H, count};

const SIDES: u64 = FILE_A | FILE_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// The most that the side to move can reach, if the opponent's stable discs keep it below `goal`.
#[inline(always)]
pub(super) fn ceiling(position: Bitboard, goal: i32) -> Option<i32> {
    let area = count(position.board());
    let without = |lost: u64| Some(area - 2 * count(lost)).filter(|&most| most < goal);
    // Few discs are stable while many squares are empty, so only a high goal is worth the look.
    if goal <= 2 * count(position.empty) - 8 {
        return None;
    }
    without(position.other)?;
    without(stable_discs(position.other, position.empty))
}

/// The stable ones among one side's `discs`. It may miss some.
#[inline(always)]
pub(super) fn stable_discs(discs: u64, empty: u64) -> u64 {
    let across = !rows_of(empty) | SIDES;
    let down = !columns_of(empty) | ENDS;
    let falling = !diagonals_of(empty, 9, FILE_H, FILE_A) | SIDES | ENDS;
    let rising = !diagonals_of(empty, 7, FILE_A, FILE_H) | SIDES | ENDS;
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
#[inline(always)]
fn rows_of(set: u64) -> u64 {
    ([4, 2, 1].iter().fold(set, |set, step| set | set >> step) & FILE_A) * 0xff
}

/// The columns that have a square in `set`.
#[inline(always)]
fn columns_of(set: u64) -> u64 {
    [32, 16, 8].iter().fold(set, |set, &step| set | set.rotate_left(step))
}

/// The diagonals that have a square in `set`. Their squares are `step` bits apart, and they leave
/// the board by the column `last` on the way down, and by `first` on the way up.
#[inline(always)]
fn diagonals_of(set: u64, step: u32, last: u64, first: u64) -> u64 {
    let mut down = set;
    let mut up = set;
    let mut may_fall = !last;
    let mut may_rise = !first;
    for leap in [step, 2 * step, 4 * step] {
        down |= (down & may_fall) << leap;
        up |= (up & may_rise) >> leap;
        may_fall &= may_fall >> leap;
        may_rise &= may_rise << leap;
    }
    down | up
}
