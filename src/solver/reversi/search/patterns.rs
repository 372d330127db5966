//! What the evaluation of an 8 × 8 position looks at.
//!
//! A pattern is a few squares, such as an edge. Its table has a weight for each way to fill them,
//! whose index has a base-3 digit for each square: 0 if it is empty, 1 for the mover's disc and 2
//! for the opponent's. Patterns that are images of each other under the board's symmetries share a
//! table. Patterns cannot see who can play where, so a few more tables go by counts of moves.
//!
//! The file of weights has one set of tables for each phase of the game. A weight is a signed byte,
//! in eighths of a disc. A change here needs new weights: `cargo run --release --example train`.

use std::array;
use std::sync::LazyLock;

use super::bitboard::{Bitboard, CORNERS, count, images, squares};
use super::parity::quarters_of;

/// A pattern at the top left, and how many of its [`images`] lie on different squares.
struct Shape {
    squares: u64,
    images: usize,
}

const SHAPES: [Shape; 11] = [
    // An edge with its two X-squares, then a corner's 2 × 5 and 3 × 3.
    Shape { squares: 0x42ff, images: 4 },
    Shape { squares: 0x1f1f, images: 8 },
    Shape { squares: 0x07_0707, images: 4 },
    // Rows 2 to 4. Without the ends of the last, the file stays under a megabyte.
    Shape { squares: 0xff00, images: 4 },
    Shape { squares: 0xff_0000, images: 4 },
    Shape { squares: 0x7e00_0000, images: 4 },
    // The diagonals of 8 to 4 squares.
    Shape { squares: 0x8040_2010_0804_0201, images: 2 },
    Shape { squares: 0x0001_0204_0810_2040, images: 4 },
    Shape { squares: 0x0102_0408_1020, images: 4 },
    Shape { squares: 0x01_0204_0810, images: 4 },
    Shape { squares: 0x0102_0408, images: 4 },
];

/// The 46 patterns, rounded up to fill whole vectors.
const LANES: usize = 48;
const PATTERNS: usize = 46;
/// The tables that go by two counts, each of up to 15. They come first.
const COUNT_TABLES: usize = 6;

/// Where each pattern's table starts, and lastly where the tables end.
const STARTS: [usize; PATTERNS + 1] = {
    let mut starts = [256 * COUNT_TABLES; PATTERNS + 1];
    let mut pattern = 0;
    let mut shape = 0;
    while shape < SHAPES.len() {
        let Shape { squares, images } = SHAPES[shape];
        let start = starts[pattern];
        let next_shape = pattern + images;
        while pattern < next_shape {
            starts[pattern] = start;
            pattern += 1;
        }
        starts[pattern] = start + 3_usize.pow(squares.count_ones());
        shape += 1;
    }
    starts
};

/// The weights in one phase.
pub const PHASE_LENGTH: usize = STARTS[PATTERNS];
pub const PHASES: usize = 6;

pub type Weights = [u8; PHASES * PHASE_LENGTH];

/// The phase of a game with so many empty squares: 0 up to 13, then one for each seven more.
#[inline]
pub fn phase(empties: i32) -> usize {
    (empties / 7 - 1).clamp(0, PHASES as i32 - 1) as usize
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Indexes([u16; LANES]);

/// What the mover's discs in one row add to the index of every pattern, by the row and its byte.
static DIGITS: LazyLock<Vec<[Indexes; 256]>> = LazyLock::new(|| {
    let mut rows = vec![[Indexes([0; LANES]); 256]; 8];
    let patterns = SHAPES.iter().flat_map(|shape| (0..shape.images).map(|it| (shape.squares, it)));
    for (pattern, (shape, image)) in patterns.enumerate() {
        for (digit, square) in (0..).zip(squares(shape)) {
            let square = images(1 << square)[image].trailing_zeros() as usize;
            for discs in (0..256).filter(|discs| discs >> (square % 8) & 1 == 1) {
                rows[square / 8][discs].0[pattern] += 3_u16.pow(digit);
            }
        }
    }
    rows
});

/// Tells `visit` the place, within its phase, of each weight that counts for `position`. The mover
/// has `moves`, and the opponent would have `replies`.
#[inline(always)]
pub fn visit_weights(position: Bitboard, moves: u64, replies: u64, mut visit: impl FnMut(usize)) {
    let holes = position.holes();
    let counts: [[i32; 2]; COUNT_TABLES] = [
        [count(moves), count(replies)],
        [count(moves & CORNERS), count(replies & CORNERS)],
        // Moves that only one side has can be saved for later: singly, in holes and by quarters.
        [count(moves & !replies), count(replies & !moves)],
        [count(moves & !replies & holes), count(replies & !moves & holes)],
        [count(quarters_of(moves)), count(quarters_of(replies))],
        // These decide who gets the last move.
        [count(moves & replies & holes), count(position.empty) % 16],
    ];
    for (table, [first, second]) in counts.into_iter().enumerate() {
        visit(256 * table + (16 * first.min(15) + second.min(15)) as usize);
    }

    let rows = &DIGITS[..8];
    let mut indexes = [0; LANES];
    // The opponent's discs come first, so that the second pass doubles their digits.
    for discs in [position.other, position.own] {
        indexes = array::from_fn(|lane| 2 * indexes[lane]);
        for (row, byte) in rows.iter().zip(discs.to_le_bytes()) {
            let Indexes(digits) = &row[usize::from(byte)];
            indexes = array::from_fn(|lane| indexes[lane] + digits[lane]);
        }
    }
    for (start, index) in STARTS[..PATTERNS].iter().zip(indexes) {
        visit(start + usize::from(index));
    }
}
