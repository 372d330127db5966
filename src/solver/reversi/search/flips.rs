//! Which discs a move flips.
//!
//! Along a ray towards the higher bits, the first square without an opposing disc is the lowest set
//! bit, which a subtraction finds. If the mover holds it, the ray flips up to there. That serves
//! the three rays that run down the board, and the same on the board's mirror image serves the
//! three that run up. The row fits in a byte, so it is looked up in tables.

pub(super) const FILE_A: u64 = 0x0101_0101_0101_0101;

/// `set` and its mirror image, top to bottom.
#[inline]
pub(super) const fn with_mirror(set: u64) -> [u64; 2] {
    [set, set.swap_bytes()]
}

/// The union of a set found on the board and one found on its mirror image.
#[inline]
pub(super) fn merge_mirror([plain, mirrored]: [u64; 2]) -> u64 {
    plain | mirrored.swap_bytes()
}

/// The diagonal through `square` that runs down to the right if `slope` is 1, or to the left if -1.
const fn diagonal(square: usize, slope: isize) -> u64 {
    let (mut line, mut row) = (0, 0);
    while row < 8 {
        let col = (square % 8) as isize + slope * (row - (square / 8) as isize);
        if 0 <= col && col < 8 {
            line |= 1 << (8 * row + col);
        }
        row += 1;
    }
    line
}

/// The lines through a square, other than its row.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lines {
    /// For the column and each diagonal: the part below the square, and the part above, mirrored.
    rays: [[u64; 2]; 3],
    diagonals: [u64; 2],
}

impl Lines {
    const fn through(square: usize) -> Self {
        const fn rays(line: u64, square: usize) -> [u64; 2] {
            [line & !1 << square, (line & !(!0 << square)).swap_bytes()]
        }
        let (falling, rising) = (diagonal(square, 1), diagonal(square, -1));
        let column = FILE_A << (square % 8);
        Self {
            rays: [rays(column, square), rays(falling, square), rays(rising, square)],
            diagonals: [falling, rising],
        }
    }
}

static LINES: [Lines; 64] = {
    let (mut lines, mut square) = ([Lines::through(0); 64], 1);
    while square < 64 {
        lines[square] = Lines::through(square);
        square += 1;
    }
    lines
};

/// What a move at one place in a row does, by a byte of the row's squares.
#[derive(Clone, Copy)]
struct RowTables {
    /// By the opposing discs: the first square beyond their run, on either side of the move.
    ends: [u8; 256],
    /// By those of the `ends` that hold the mover's discs: the squares between them and the move.
    between: [u8; 256],
    /// By the mover's discs, where all others are opposing: how many flip.
    counts: [u8; 256],
}

static ROWS: [RowTables; 8] = {
    let mut tables = [RowTables { ends: [0; 256], between: [0; 256], counts: [0; 256] }; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, discs) = (entry / 256, entry % 256);
        let (run, between) = (run_from(place, discs as u8), closed_run(place, discs as u8));
        tables[place].ends[discs] = (run << 1 | run >> 1) & !run;
        tables[place].between[discs] = between;
        tables[place].counts[discs] = between.count_ones() as u8;
        entry += 1;
    }
    tables
};

/// `place`, and the `discs` that join it without a gap.
const fn run_from(place: usize, discs: u8) -> u8 {
    let mut run: u8 = 1 << place;
    while (run << 1 | run >> 1) & discs & !run != 0 {
        run |= (run << 1 | run >> 1) & discs;
    }
    run
}

/// The squares between `place` and the nearest of `ends` on either side.
const fn closed_run(place: usize, ends: u8) -> u8 {
    let (left, right) = ((1 << place) - 1, 0xfe << place);
    let closed_left = if ends & left == 0 { 0 } else { left };
    let closed_right = if ends & right == 0 { 0 } else { right };
    run_from(place, !ends) & (closed_left | closed_right)
}

/// The discs of `other` that flip when the owner of `own` plays on `square`.
#[inline]
pub(super) fn flips(own: u64, other: u64, square: u32) -> u64 {
    let square = square as usize % 64;
    let (owns, others) = (with_mirror(own), with_mirror(other));
    let mut flipped = [0; 2];
    for rays in &LINES[square].rays {
        for lane in 0..2 {
            let stops = rays[lane] & !others[lane];
            let end = stops & stops.wrapping_neg() & owns[lane];
            // Every bit below `end`. With no `end` that is all 64, which adding 1 clears.
            let before = end.wrapping_sub(1);
            flipped[lane] |= before.wrapping_add(before >> 63) & rays[lane];
        }
    }
    let (row, shift) = (&ROWS[square % 8], square / 8 * 8);
    let ends = row.ends[usize::from((other >> shift) as u8)] & (own >> shift) as u8;
    merge_mirror(flipped) | u64::from(row.between[usize::from(ends)]) << shift
}

/// How many discs flip when the owner of `own` plays on `square`, the last empty one.
#[inline]
pub(super) fn count_last_flips(own: u64, square: u32) -> i32 {
    let square = square as usize % 64;
    let (row, col) = (square / 8, square % 8);
    // A multiplication gathers a line's squares in the top byte, where they can pass for a row.
    let column = (own >> col & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let diagonal = |line: usize| (own & LINES[square].diagonals[line]).wrapping_mul(FILE_A) >> 56;
    let count = |place: usize, line: u64| ROWS[place].counts[usize::from(line as u8)];
    let straight = count(col, own >> (8 * row)) + count(row, column);
    i32::from(straight + count(col, diagonal(0)) + count(col, diagonal(1)))
}
