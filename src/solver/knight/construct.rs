//! A tour of any rectangle that has one, in linear time.
//!
//! Each axis is cut into bands, and so the board into small blocks. The *core* block holds the start
//! and takes up the slack, so that it has a tour from there whenever the board does. It is searched,
//! and its tour kept as a link from each square to the next.
//!
//! The other blocks are visited outward. For each, some move a → b of the tour so far passes close
//! by, and a search finds a *detour* from a through the whole block to b. Detours are remembered by
//! the block's shape and the places of a and b, so only the first few blocks cost a search.
//!
//! A board four squares wide has no path that covers a block and leaves near where it entered.
//! There a block takes two detours: one through its outer squares of one colour and inner squares of
//! the other, and one through the rest.
//!
//! That a detour always exists is not proven. The tests try every start on boards with each kind of
//! core and block.

use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;

use super::four_wide::half;
use super::hamiltonian::{NoPath, PathSearch};
use crate::solver::{Budget, Size, Square};

/// The steps after which a detour is given up for one from another move.
const DETOUR_STEPS: u64 = 50_000;
/// How far a knight reaches beyond a block.
const MARGIN: u32 = 2;
/// The link of a square that the tour does not hold yet, or that ends it.
const UNLINKED: u32 = u32::MAX;

/// A tour from `start` of a board that [`theory`](super::theory) has no objection to.
pub(super) fn construct(
    size: Size,
    start: Square,
    closed: bool,
    budget: &mut Budget,
) -> Result<Vec<Square>, NoPath> {
    budget.spend(4 * size.area() as u64)?;
    let rows = bands(size.rows(), size.cols(), start.row);
    let cols = bands(size.cols(), size.rows(), start.col);
    let mut blocks = rows.iter().flat_map(|rows| cols.iter().map(move |cols| Block { rows, cols }));
    let mut tour = Tour { size, links: vec![UNLINKED; size.area()], detours: HashMap::new() };
    if let Some(core) = blocks.next() {
        tour.begin(core, start, closed, budget)?;
    }
    let parts: &[Part] = match (size.rows(), size.cols()) {
        (4, _) => &[Part::RowHalf(0), Part::RowHalf(1)],
        (_, 4) => &[Part::ColHalf(0), Part::ColHalf(1)],
        _ => &[Part::Whole],
    };
    for block in blocks {
        parts.iter().try_for_each(|&part| tour.absorb(block, part, budget))?;
    }
    Ok(tour.squares_from(start))
}

/// Cuts an axis of length `side`: first the core band, which holds `start`, then the others outward.
fn bands(side: u32, other_side: u32, start: u32) -> Vec<Range<u32>> {
    let (step, least) = match other_side {
        3 => (4, 9),
        4 => (3, 5),
        _ => (6, 6),
    };
    let length = side.checked_sub(least).map_or(side, |spare| least + spare % step);
    let offset = (start / step * step).min(side - length);
    let before = (0..offset).step_by(step as usize).rev();
    let after = (offset + length..side).step_by(step as usize);
    let others = before.chain(after).map(|from| from..from + step);
    std::iter::once(offset..offset + length).chain(others).collect()
}

/// A rectangle of the board. Its *frame* is the block with a [`MARGIN`] all round, as a small board
/// of its own.
#[derive(Clone, Copy)]
struct Block<'a> {
    rows: &'a Range<u32>,
    cols: &'a Range<u32>,
}

impl Block<'_> {
    fn frame(self) -> Option<Size> {
        Size::new(self.rows.len() as u32 + 2 * MARGIN, self.cols.len() as u32 + 2 * MARGIN)
    }

    fn to_frame(self, square: Square) -> Option<Square> {
        let row = (square.row + MARGIN).checked_sub(self.rows.start)?;
        let col = (square.col + MARGIN).checked_sub(self.cols.start)?;
        self.frame()?.locate(Square::new(row, col))
    }

    fn to_board(self, framed: Square) -> Square {
        Square::new(framed.row + self.rows.start - MARGIN, framed.col + self.cols.start - MARGIN)
    }

    /// The squares of the board within `margin` of the block.
    fn squares_within(self, margin: u32, board: Size) -> impl Iterator<Item = Square> {
        let widen = |band: &Range<u32>, side: u32| {
            band.start.saturating_sub(margin)..side.min(band.end + margin)
        };
        let (rows, cols) = (widen(self.rows, board.rows()), widen(self.cols, board.cols()));
        rows.flat_map(move |row| cols.clone().map(move |col| Square::new(row, col)))
    }

    /// Searches the frame for a path through the squares of the block that `wanted` accepts.
    fn search(
        self,
        wanted: impl Fn(Square) -> bool,
        from: Option<Square>,
        to: Option<Square>,
        budget: &mut Budget,
    ) -> Result<Vec<Square>, NoPath> {
        let size = self.frame().ok_or(NoPath::Undecided)?;
        let inside = |line: u32, side: u32| (MARGIN..side - MARGIN).contains(&line);
        let block = size.squares().filter(|at| inside(at.row, size.rows()));
        let block = block.filter(|at| inside(at.col, size.cols()));
        let squares: Vec<_> = block.filter(|&at| wanted(at)).collect();
        PathSearch { size, squares: &squares, from, to }.find(budget)
    }
}

/// The squares of a block that one detour covers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Whole,
    /// One of the two halves, on a board of four rows.
    RowHalf(usize),
    /// One of the two halves, on a board of four columns.
    ColHalf(usize),
}

impl Part {
    fn holds(self, framed: Square) -> bool {
        let in_block = Square::new(framed.row - MARGIN, framed.col - MARGIN);
        match self {
            Self::Whole => true,
            Self::RowHalf(which) => half(in_block) == which,
            Self::ColHalf(which) => half(in_block.transposed()) == which,
        }
    }
}

/// All that a detour depends on, with its ends in the block's frame.
#[derive(PartialEq, Eq, Hash)]
struct Detour {
    frame: Option<Size>,
    part: Part,
    from: Square,
    to: Square,
}

struct Tour {
    size: Size,
    /// For each square, the index of the next.
    links: Vec<u32>,
    /// The paths found so far, in their frames, and `None` where there was none.
    detours: HashMap<Detour, Option<Vec<Square>>>,
}

impl Tour {
    fn begin(
        &mut self,
        core: Block<'_>,
        start: Square,
        closed: bool,
        budget: &mut Budget,
    ) -> Result<(), NoPath> {
        let from = core.to_frame(start);
        let path = core.search(|at| Some(at) != from, from, from.filter(|_| closed), budget)?;
        let onward = path.iter().map(|&framed| core.to_board(framed));
        link(&mut self.links, self.size, start, onward);
        Ok(())
    }

    fn absorb(&mut self, block: Block<'_>, part: Part, budget: &mut Budget) -> Result<(), NoPath> {
        for a in block.squares_within(MARGIN, self.size) {
            let next = self.links[self.size.index(a)];
            if next == UNLINKED {
                continue;
            }
            let b = self.size.square(next as usize);
            let Some((from, to)) = block.to_frame(a).zip(block.to_frame(b)) else { continue };
            let path = match self.detours.entry(Detour { frame: block.frame(), part, from, to }) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(unknown) => unknown.insert(budget.share(DETOUR_STEPS, |share| {
                    block.search(|at| part.holds(at), Some(from), Some(to), share).ok()
                })?),
            };
            if let Some(path) = path {
                let onward = path.iter().map(|&framed| block.to_board(framed));
                link(&mut self.links, self.size, a, onward.chain([b]));
                return Ok(());
            }
        }
        Err(NoPath::Undecided)
    }

    fn squares_from(&self, start: Square) -> Vec<Square> {
        let mut squares = Vec::with_capacity(self.size.area());
        let mut at = self.size.index(start) as u32;
        while at != UNLINKED {
            squares.push(self.size.square(at as usize));
            at = self.links[at as usize];
        }
        squares
    }
}

/// Leads the tour from `from` through the squares of `onward`.
fn link(links: &mut [u32], size: Size, from: Square, onward: impl Iterator<Item = Square>) {
    onward.fold(size.index(from), |from, to| {
        links[from] = size.index(to) as u32;
        size.index(to)
    });
}
