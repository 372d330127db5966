//! Which moves are legal, and which discs they flip.
//!
//! A step along a row, a column or a diagonal is a shift by 1, 8, 7 or 9 bits. Each of those has a
//! lane of one vector, so that all four lines are followed at once.
//!
//! The vector code is `#[simd]`, and never forced inline: in a build without optimisation, each copy
//! would add kilobytes to the stack frame of a recursive search.

use fearless_simd::{Level, dispatch, prelude::*, u64x4};
use fearless_simd_macros::simd;

use super::bitboard::{Bitboard, FILE_A, FILE_H};

/// The bits in a step along each lane's line.
const STEPS: [u64; 4] = [1, 8, 7, 9];
/// Where a run of discs can lie on each line. Leaving out the sides stops it from wrapping round.
const INSIDE: [u64; 4] = [!(FILE_A | FILE_H), !0, !(FILE_A | FILE_H), !(FILE_A | FILE_H)];

impl Bitboard {
    /// The legal moves. A search calls [`legal_moves`], to choose its instructions only once.
    pub fn moves(self) -> u64 {
        dispatch!(Level::new(), simd => legal_moves(simd, self))
    }

    /// The position after a legal move. A search calls [`play`].
    pub fn play(self, square: u32) -> Self {
        dispatch!(Level::new(), simd => play(simd, self, square))
    }
}

/// The empty squares that end a run of opposing discs from one of the mover's.
#[simd]
pub fn legal_moves<S: Simd>(simd: S, position: Bitboard) -> u64 {
    let step = u64x4::simd_from(simd, STEPS);
    let leap = step + step;
    let own = u64x4::splat(simd, position.own);
    let other = u64x4::simd_from(simd, INSIDE) & position.other;
    // A run is at most six long: two steps, then two leaps over a pair of discs.
    let pairs = other & other << step;
    let mut down = other & own << step;
    down |= other & down << step;
    down |= pairs & down << leap;
    down |= pairs & down << leap;
    let pairs = pairs >> step;
    let mut up = other & own >> step;
    up |= other & up >> step;
    up |= pairs & up >> leap;
    up |= pairs & up >> leap;
    union(down << step | up >> step) & position.empty
}

/// The discs that a move on the empty `square` flips: none, if it is not legal.
#[simd]
pub(super) fn flips<S: Simd>(simd: S, position: Bitboard, square: u32) -> u64 {
    let rays = &RAYS[square as usize % 64];
    let none = u64x4::splat(simd, 0);

    // Down the board, the square that stops a run is the lowest bit, which a subtraction finds.
    let ray = u64x4::simd_from(simd, rays.down);
    let stops = ray & !position.other;
    let before = stops - 1;
    let down = (stops & !before & position.own).simd_eq(none).select(none, ray & before & !stops);

    // Up the board it is the highest, so each stop is spread over the squares beyond it.
    let step = u64x4::simd_from(simd, STEPS);
    let ray = u64x4::simd_from(simd, rays.up);
    let mut beyond = ray & !position.other;
    beyond |= beyond >> step;
    beyond |= beyond >> (step << 1);
    beyond |= beyond >> (step << 2);
    let up = (beyond & !(beyond >> step) & position.own).simd_eq(none).select(none, ray & !beyond);
    union(down | up)
}

/// The position after a legal move.
#[inline(always)]
pub fn play<S: Simd>(simd: S, position: Bitboard, square: u32) -> Bitboard {
    position.play_flipping(square, flips(simd, position, square))
}

/// How many discs flip when the owner of `own` plays on `square`, the last empty one.
#[inline(always)]
pub(super) fn count_last_flips(own: u64, square: u32) -> i32 {
    let square = square as usize % 64;
    let row = square / 8;
    let col = square % 8;
    // A multiplication gathers a line's squares in the top byte, where they can pass for a row.
    let column = (own >> col & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let Rays { down, up } = &RAYS[square];
    let diagonal = |lane: usize| (own & (down[lane] | up[lane])).wrapping_mul(FILE_A) >> 56;
    let count = |place: usize, line: u64| LAST_FLIPS[place][usize::from(line as u8)];
    let straight = count(col, own >> (8 * row)) + count(row, column);
    i32::from(straight + count(col, diagonal(2)) + count(col, diagonal(3)))
}

#[inline(always)]
fn union<S: Simd>(lanes: u64x4<S>) -> u64 {
    let (low, high) = lanes.split();
    let halves = low | high;
    (halves | halves.rotate_elements_left::<1>())[0]
}

/// The squares on each lane's line from one square, towards the higher bits and the lower.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    down: [u64; 4],
    up: [u64; 4],
}

static RAYS: [Rays; 64] = {
    let mut rays = [Rays { down: [0; 4], up: [0; 4] }; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let square = entry / 4;
        let lane = entry % 4;
        let step = STEPS[lane] as usize;
        let mut next = square + step;
        // A step that changes the column by more than one has wrapped round the board.
        while next < 64 && (next % 8).abs_diff((next - step) % 8) <= 1 {
            rays[square].down[lane] |= 1 << next;
            rays[next].up[lane] |= 1 << square;
            next += step;
        }
        entry += 1;
    }
    rays
};

/// How many discs flip in a full row, by the place of the move and the mover's discs.
static LAST_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut entry: usize = 0;
    while entry < 8 * 256 {
        let place = entry / 256;
        let own = entry % 256;
        if let Some(nearest) = (own % (1 << place)).checked_ilog2() {
            counts[place][own] += (place - 1) as u8 - nearest as u8;
        }
        if own >> (place + 1) != 0 {
            counts[place][own] += (own >> (place + 1)).trailing_zeros() as u8;
        }
        entry += 1;
    }
    counts
};

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;
    use crate::solver::reversi::search::{square_at, squares};
    use crate::solver::reversi::{Board, Color};
    use crate::solver::{Grid, Square};

    #[test]
    fn moves_and_flips_match_the_referee_on_every_size_with_old_and_new_instructions() {
        let mut rng = fastrand::Rng::with_seed(1);
        let discs = [None, Some(Color::Black), Some(Color::White), Some(Color::White)];
        let bit = |square: Square| 1 << (8 * square.row + square.col);
        for level in [Level::baseline(), Level::new()].repeat(5000) {
            let cols = rng.usize(1..=8);
            let cells = (0..rng.usize(1..=8) * cols).map(|_| discs[rng.usize(..4)]).collect();
            let board = Board::from(&Grid::new(cols, cells).unwrap());
            let position = Bitboard::new(&board, Color::Black).unwrap();
            let moves: u64 = board.moves(Color::Black).map(|legal| bit(legal.square())).sum();
            assert_eq!(dispatch!(level, simd => legal_moves(simd, position)), moves, "{board:?}");
            for square in squares(position.empty) {
                let legal = board.check(square_at(square), Color::Black);
                let expected: u64 = legal.map_or(0, |legal| legal.flips().map(bit).sum());
                assert_eq!(dispatch!(level, simd => flips(simd, position, square)), expected);
            }
        }
    }

    /// The leaves `depth` plies on, where a pass is a ply and a finished game is one leaf.
    fn perft(position: Bitboard, depth: u32) -> u64 {
        match position.moves() {
            _ if depth == 0 => 1,
            0 if position.pass().moves() == 0 => 1,
            0 => perft(position.pass(), depth - 1),
            moves => squares(moves).map(|square| perft(position.play(square), depth - 1)).sum(),
        }
    }

    #[test]
    fn the_opening_has_the_known_numbers_of_lines() {
        let counts = Vec::from_iter((1..=9).map(|depth| perft(Bitboard::OPENING, depth)));
        assert_eq!(counts, [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216, 3_005_288]);
    }
}
