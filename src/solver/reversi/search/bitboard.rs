//! A position as three sets of squares, each the bits of a `u64`.
//!
//! Square `8 × row + col` is the bit of that number, so a shift moves every disc one step at once.
//! A smaller board lies in the top left corner, and the squares beyond it are in none of the sets.

use std::iter;

use super::flips::{flips, merge_mirror, with_mirror};
use crate::solver::Square;
use crate::solver::reversi::{Board, Color};

/// The corners of an 8 × 8 board.
pub(crate) const CORNERS: u64 = 0x8100_0000_0000_0081;
const NOT_FILE_A: u64 = 0xfefe_fefe_fefe_fefe;
const NOT_FILE_H: u64 = 0x7f7f_7f7f_7f7f_7f7f;
/// A run that is not vertical lies within these columns, so it cannot wrap round the board.
const INNER_FILES: u64 = NOT_FILE_A & NOT_FILE_H;

/// The discs, as the side to move sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) own: u64,
    pub(crate) other: u64,
    pub(crate) empty: u64,
}

impl Position {
    /// The usual 8 × 8 opening, with black to move.
    pub(crate) const OPENING: Self = {
        let (own, other) = (1 << 28 | 1 << 35, 1 << 27 | 1 << 36);
        Self { own, other, empty: !(own | other) }
    };

    /// `board` with `turn` to move, or `None` if it has a side of more than 8 squares.
    pub(crate) fn new(board: &Board, turn: Color) -> Option<Self> {
        let size = board.size();
        let holding = |disc| {
            let squares = size.squares().filter(|&square| board.disc(square) == disc);
            squares.map(|square| 1 << (8 * square.row + square.col)).sum()
        };
        (size.rows() <= 8 && size.cols() <= 8).then(|| Self {
            own: holding(Some(turn)),
            other: holding(Some(turn.opponent())),
            empty: holding(None),
        })
    }

    /// Every square of the board.
    #[inline]
    pub(super) fn board(self) -> u64 {
        self.own | self.other | self.empty
    }

    /// The empty squares that touch no other.
    #[inline]
    pub(super) fn holes(self) -> u64 {
        self.empty & !neighbours(self.empty)
    }

    /// The legal moves: the empty squares that end a run of opposing discs from one of the mover's.
    #[inline]
    pub(crate) fn moves(self) -> u64 {
        let Self { own, other, empty } = self;
        let (owns, others) = (with_mirror(own), with_mirror(other));
        let mut ends = [0; 2];
        for lane in 0..2 {
            let (own, other) = (owns[lane], others[lane]);
            ends[lane] = run_ends(own, other, |set, steps| set << (8 * steps))
                | run_ends(own, other & INNER_FILES, |set, steps| set << (7 * steps))
                | run_ends(own, other & INNER_FILES, |set, steps| set << (9 * steps));
        }
        let inner = other & INNER_FILES;
        let left = run_ends(own, inner, |set, steps| set >> steps);
        // To the right, the carry of an addition runs along the discs by itself.
        let right = (inner & own << 1) + inner;
        (merge_mirror(ends) | left | right) & empty
    }

    /// The discs that a move on the empty `square` flips: none, if it is not legal.
    #[inline]
    pub(crate) fn flips(self, square: u32) -> u64 {
        flips(self.own, self.other, square)
    }

    /// The position after a legal move.
    #[inline]
    pub(crate) fn play(self, square: u32) -> Self {
        self.play_flipping(square, self.flips(square))
    }

    /// The position after a move whose flips are already known.
    #[inline]
    pub(super) fn play_flipping(self, square: u32, flips: u64) -> Self {
        let disc = 1 << square;
        Self { own: self.other ^ flips, other: self.own ^ flips ^ disc, empty: self.empty ^ disc }
    }

    #[inline]
    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own, empty: self.empty }
    }

    /// The margin of the side to move if the game ends here. Empty squares go to the winner.
    pub(super) fn final_margin(self) -> i32 {
        let lead = count(self.own) - count(self.other);
        lead + lead.signum() * count(self.empty)
    }

    /// A number whose high bits depend on every disc.
    #[inline]
    pub(crate) fn hash(self) -> u64 {
        let mixed = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32) ^ self.other;
        (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    }
}

/// The square just beyond each run of `through` that starts next to one of `from`, in the direction
/// in which `shift` moves a set by some steps. A run is at most six long: 1 + 1 + 2 + 2.
#[inline]
fn run_ends(from: u64, through: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = through & shift(through, 1);
    let mut run = through & shift(from, 1);
    run |= through & shift(run, 1);
    run |= pairs & shift(run, 2);
    run |= pairs & shift(run, 2);
    shift(run, 1)
}

/// The squares to the left and right of those in `set`.
#[inline]
pub(super) const fn beside(set: u64) -> u64 {
    (set << 1 & NOT_FILE_A) | (set >> 1 & NOT_FILE_H)
}

/// The squares above and below those in `set`.
#[inline]
pub(super) const fn above_and_below(set: u64) -> u64 {
    set << 8 | set >> 8
}

/// The squares that touch one in `set`, by a side or a corner.
#[inline]
pub(super) const fn neighbours(set: u64) -> u64 {
    beside(set) | above_and_below(set | beside(set))
}

#[inline]
pub(crate) const fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

/// The squares of `set` that are `preferred`, or all of `set` if none is.
#[inline]
pub(super) fn prefer(set: u64, preferred: u64) -> u64 {
    if set & preferred != 0 { set & preferred } else { set }
}

/// The squares of `set`, in row order.
#[inline]
pub(crate) fn squares(mut set: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(square)
    })
}

/// The row and column of a square's number.
pub(crate) const fn square_at(square: u32) -> Square {
    Square::new(square / 8, square % 8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Grid;

    #[test]
    fn moves_and_flips_match_the_referee_on_every_size() {
        let mut rng = fastrand::Rng::with_seed(1);
        let discs = [None, Some(Color::Black), Some(Color::White), Some(Color::White)];
        let bit = |square: Square| 1 << (8 * square.row + square.col);
        for (rows, cols) in (0..64).cycle().take(64 * 100).map(|size| (size / 8 + 1, size % 8 + 1))
        {
            let cells = (0..rows * cols).map(|_| discs[rng.usize(..4)]).collect();
            let board = Board::from(&Grid::new(cols, cells).unwrap());
            let position = Position::new(&board, Color::Black).unwrap();
            let moves = board.moves(Color::Black).map(|legal| bit(legal.square()));
            assert_eq!(position.moves(), moves.sum::<u64>(), "{board:?}");
            for square in squares(position.empty) {
                let legal = board.check(square_at(square), Color::Black);
                let flips: u64 = legal.map_or(0, |legal| legal.flips().map(bit).sum());
                assert_eq!(position.flips(square), flips, "{board:?}");
            }
        }
    }

    /// The leaves `depth` plies on, where a pass is a ply and a finished game is one leaf.
    fn perft(position: Position, depth: u32) -> u64 {
        match position.moves() {
            _ if depth == 0 => 1,
            0 if position.pass().moves() == 0 => 1,
            0 => perft(position.pass(), depth - 1),
            moves => squares(moves).map(|square| perft(position.play(square), depth - 1)).sum(),
        }
    }

    #[test]
    fn the_opening_has_the_known_numbers_of_lines() {
        let counts = Vec::from_iter((1..=9).map(|depth| perft(Position::OPENING, depth)));
        assert_eq!(counts, [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216, 3_005_288]);
    }
}
