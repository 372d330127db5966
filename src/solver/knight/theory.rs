//! Which rectangles have a tour, and from which squares, without searching.
//!
//! Take the board as m × n with m ≤ n. By Schwenk's theorem it has a closed tour unless m and n are
//! both odd, m is 1, 2 or 4, or it is 3 × 4, 3 × 6 or 3 × 8. It has an open tour unless it is 1 × n
//! (n > 1), 2 × n, 3 × 3, 3 × 5, 3 × 6 or 4 × 4. An open tour can start anywhere, except:
//!
//! - when the area is odd, off the corners' colour;
//! - on 4 × n, in the two inner rows;
//! - on 3 × 4, in the two inner columns; on 3 × 7, in the centre; on 3 × 8, on `[1, 2]` or `[1, 5]`.

use std::fmt;

use thiserror::Error;

use super::board::{Board, shade};
use crate::solver::{Size, Square};

/// Why no tour exists. Its text is a clause, without a capital or a full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason(pub(super) Why);

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(super) enum Why {
    #[error("a knight cannot reach every square of a board that is only one or two squares wide")]
    TooNarrow,
    #[error("a knight cannot return to its start without a second square to leave it for")]
    LoneSquare,
    #[error(
        "a knight changes colour with every move, so a closed tour needs as many light squares as \
         dark ones, and an odd number of squares does not balance"
    )]
    OddLoop,
    #[error(
        "a knight changes colour with every move, so a tour of an odd number of squares must start \
         on the colour that has one square more, that of the corners"
    )]
    MinorityStart,
    #[error(
        "a knight changes colour with every move, and the squares to visit, {0} of one colour and \
         {1} of the other, cannot be taken in that order"
    )]
    Colors(usize, usize),
    #[error(
        "on a board four squares wide the two outer lines lead only to the two inner ones, so a \
         closed tour would alternate between them and reach outer squares of just one colour"
    )]
    FourWideLoop,
    #[error(
        "on a board four squares wide the two outer lines lead only to the two inner ones, so a \
         tour must start and end in the outer lines, and cross between the inner ones just once, \
         halfway"
    )]
    FourWide,
    #[error("the knight has no move left")]
    Stuck,
    #[error("{0} is cut off from most of the other squares to visit")]
    CutOff(Square),
    #[error("no free square is left from which to return to the start")]
    NoWayHome,
    #[error("every possible route strands the knight somewhere, as trying them all shows")]
    Exhausted,
}

/// Why a board without holes has no tour at all, if it has none.
pub(super) fn board_obstacle(size: Size, closed: bool) -> Option<Why> {
    let sides = (size.rows().min(size.cols()), size.rows().max(size.cols()));
    match sides {
        (1, 1) => closed.then_some(Why::LoneSquare),
        (1 | 2, _) => Some(Why::TooNarrow),
        (3, 3) => Some(Why::CutOff(Square::new(1, 1))),
        _ if closed && size.area() % 2 == 1 => Some(Why::OddLoop),
        (4, _) | (3, 4) if closed => Some(Why::FourWideLoop),
        (3, 8) if closed => Some(Why::Exhausted),
        (3, 5 | 6) | (4, 4) => Some(Why::Exhausted),
        _ => None,
    }
}

/// Why a board with holes has no tour at all, as far as counting colours can tell.
pub(super) fn holed_board_obstacle(board: &Board, closed: bool) -> Option<Why> {
    let [light, dark] = count_shades(board.squares());
    (light.abs_diff(dark) > usize::from(!closed)).then_some(Why::Colors(light, dark))
}

/// How many of `squares` have each [`shade`].
pub(super) fn count_shades(squares: impl Iterator<Item = Square>) -> [usize; 2] {
    let mut counts = [0, 0];
    squares.for_each(|square| counts[shade(square)] += 1);
    counts
}

/// Why a board without holes that has open tours has none from `start`, if it has none.
pub(super) fn start_obstacle(size: Size, start: Square) -> Option<Why> {
    let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
    if size.area() % 2 == 1 && shade(start) == 1 {
        return Some(Why::MinorityStart);
    }
    if is_inner(size.rows(), start.row) || is_inner(size.cols(), start.col) {
        return Some(Why::FourWide);
    }
    match (size.rows(), size.cols(), start.row, start.col) {
        (3, 7, 1, 3) | (7, 3, 3, 1) | (3, 8, 1, 2 | 5) | (8, 3, 2 | 5, 1) => Some(Why::Exhausted),
        _ => None,
    }
}
