//! Which rectangles have a tour, and from which squares, without searching.
//!
//! Take the board as m × n with m ≤ n. By Schwenk's theorem it has a closed tour unless m and n are
//! both odd, m is 1, 2 or 4, or it is 3 × 4, 3 × 6 or 3 × 8. It has an open tour unless it is 1 × n
//! (n > 1), 2 × n, 3 × 3, 3 × 5, 3 × 6 or 4 × 4. An open tour can start anywhere, except:
//!
//! - when the area is odd, off the corners' colour;
//! - on 4 × n, in the two inner rows;
//! - on 3 × 4, in the two inner columns; on 3 × 7, in the centre; on 3 × 8, on `[1, 2]` or `[1, 5]`.

use super::board::{Board, shade};
use super::reason::Reason;
use crate::solver::{Size, Square};

/// Why a board without holes has no tour at all, if it has none.
pub(super) fn board_obstacle(size: Size, closed: bool) -> Option<Reason> {
    let sides = (size.rows().min(size.cols()), size.rows().max(size.cols()));
    match sides {
        (1, 1) => closed.then_some(Reason::LoneSquare),
        (1 | 2, _) => Some(Reason::TooNarrow),
        (3, 3) => Some(Reason::CutOff(Square::new(1, 1))),
        _ if closed && size.area() % 2 == 1 => Some(Reason::OddLoop),
        (4, _) | (3, 4) if closed => Some(Reason::FourWideLoop),
        (3, 8) if closed => Some(Reason::Exhausted),
        (3, 5 | 6) | (4, 4) => Some(Reason::Exhausted),
        _ => None,
    }
}

/// Why a board with holes has no tour at all, as far as counting colours can tell.
pub(super) fn holed_board_obstacle(board: &Board, closed: bool) -> Option<Reason> {
    let [light, dark] = count_shades(board.squares());
    (light.abs_diff(dark) > usize::from(!closed)).then_some(Reason::Colors(light, dark))
}

/// How many of `squares` have each [`shade`].
pub(super) fn count_shades(squares: impl Iterator<Item = Square>) -> [usize; 2] {
    let mut counts = [0, 0];
    squares.for_each(|square| counts[shade(square)] += 1);
    counts
}

/// Why a board without holes that has open tours has none from `start`, if it has none.
pub(super) fn start_obstacle(size: Size, start: Square) -> Option<Reason> {
    let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
    if size.area() % 2 == 1 && shade(start) == 1 {
        return Some(Reason::MinorityStart);
    }
    if is_inner(size.rows(), start.row) || is_inner(size.cols(), start.col) {
        return Some(Reason::FourWide);
    }
    match (size.rows(), size.cols(), start.row, start.col) {
        (3, 7, 1, 3) | (7, 3, 3, 1) | (3, 8, 1, 2 | 5) | (8, 3, 2 | 5, 1) => {
            Some(Reason::Exhausted)
        }
        _ => None,
    }
}
