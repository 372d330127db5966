//! Which discs a move flips, by table.
//!
//! Four lines pass through a square. A mask and a multiplication pack each into a byte, two small
//! tables give the flips within that byte, and the result is spread back over the line.

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        if from / 8 + to % 8 == to / 8 + from % 8 {
            diagonals[from][0] |= 1 << to;
        }
        if from / 8 + from % 8 == to / 8 + to % 8 {
            diagonals[from][1] |= 1 << to;
        }
        pair += 1;
    }
    diagonals
};

/// What a move does within one line, for each place that it can have in the line.
struct LineTables {
    /// By the opposing discs: the first square beyond their run, on either side of the move.
    ends: [[u8; 256]; 8],
    /// By those of the `ends` that hold the mover's discs: the squares between them and the move.
    between: [[u8; 256]; 8],
    /// By the mover's discs, where all others are opposing: how many flip.
    counts: [[u8; 256]; 8],
}

static LINES: LineTables = {
    let mut tables =
        LineTables { ends: [[0; 256]; 8], between: [[0; 256]; 8], counts: [[0; 256]; 8] };
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, discs) = (entry / 256, entry % 256);
        let (run, between) = (run_from(place, discs as u8), closed_run(place, discs as u8));
        tables.ends[place][discs] = (run << 1 | run >> 1) & !run;
        tables.between[place][discs] = between;
        tables.counts[place][discs] = between.count_ones() as u8;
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
    let (below, above) = ((1 << place) - 1, 0xfe << place);
    let closed_below = if ends & below == 0 { 0 } else { below };
    let closed_above = if ends & above == 0 { 0 } else { above };
    run_from(place, !ends) & (closed_below | closed_above)
}

/// Column A as a byte, by the byte: the inverse of [`pack_column`].
static COLUMNS: [u64; 256] = {
    let mut columns = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        columns[byte] = columns[byte / 2] << 8 | (byte as u64 & 1);
        byte += 1;
    }
    columns
};

/// The discs of a column, with the top one in the lowest bit.
#[inline]
pub(super) fn pack_column(discs: u64, col: usize) -> u8 {
    ((discs >> col & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// The row, the column and the two diagonals through `square`, each as a byte.
#[inline]
fn pack_lines(discs: u64, square: usize) -> [u8; 4] {
    let pack = |diagonal: u64| ((discs & diagonal).wrapping_mul(FILE_A) >> 56) as u8;
    let [falling, rising] = DIAGONALS[square];
    [(discs >> (square & 56)) as u8, pack_column(discs, square % 8), pack(falling), pack(rising)]
}

/// The discs of `other` that flip when the owner of `own` plays at `place` in a line.
#[inline]
pub(super) fn line_flips(own: u8, other: u8, place: usize) -> u8 {
    LINES.between[place][usize::from(LINES.ends[place][usize::from(other)] & own)]
}

/// The discs of `other` that flip when the owner of `own` plays on `square`.
#[inline(always)]
pub(super) fn flips(own: u64, other: u64, square: u32) -> u64 {
    let square = square as usize % 64;
    let (row, col) = (square / 8, square % 8);
    let (own, other) = (pack_lines(own, square), pack_lines(other, square));
    let line = |line: usize, place| line_flips(own[line], other[line], place);
    let [falling, rising] = DIAGONALS[square];
    u64::from(line(0, col)) << (8 * row)
        | COLUMNS[usize::from(line(1, row))] << col
        | (u64::from(line(2, col)) * FILE_A) & falling
        | (u64::from(line(3, col)) * FILE_A) & rising
}

/// How many discs flip when the owner of `own` plays on `square`, the last empty one.
#[inline]
pub(super) fn count_last_flips(own: u64, square: u32) -> i32 {
    let square = square as usize % 64;
    let (row, col) = (square / 8, square % 8);
    let own = pack_lines(own, square);
    let line = |line: usize, place: usize| LINES.counts[place][usize::from(own[line])];
    i32::from(line(0, col) + line(1, row) + line(2, col) + line(3, col))
}
