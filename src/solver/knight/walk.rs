//! A knight that takes one step after another, for as long as they are legal.

use fixedbitset::FixedBitSet;

use super::board::{Board, is_leap};
use super::fault::Fault;
use super::rules::Rules;
use super::whole::tour_ends;
use crate::solver::{Grid, Point, Square};

pub(super) struct Walk<'a> {
    pub(super) board: &'a Board,
    first_step: usize,
    pub(super) visited: usize,
    pub(super) start: Option<Square>,
    pub(super) end: Option<Square>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(board: &'a Board, first_step: usize) -> Self {
        Self { board, first_step, visited: 0, start: None, end: None }
    }

    /// Takes the steps of `path`, and tells `on_step` of each good one. Gives the squares visited,
    /// by their index.
    pub(super) fn follow_path(
        &mut self,
        path: impl IntoIterator<Item: Into<Point>>,
        mut on_step: impl FnMut(Square),
    ) -> Result<FixedBitSet, Fault> {
        let size = self.board.size();
        let mut seen = FixedBitSet::with_capacity(size.area());
        let mut path = path.into_iter().map(Into::into).peekable();
        while let Some(point) = path.next() {
            let square = self.locate(point)?;
            if self.is_complete() && self.start == Some(square) && path.peek().is_none() {
                self.check_leap(square)?; // The return to the start is a step, but no new square.
                break;
            }
            if seen.put(size.index(square)) {
                return Err(Fault::Revisited { step: self.step(), square });
            }
            self.leap_to(square)?;
            on_step(square);
        }
        Ok(seen)
    }

    /// Takes the steps that `grid` numbers.
    pub(super) fn follow_numbers(&mut self, grid: &Grid<i32>) -> Result<(), Fault> {
        const MISSING: u32 = u32::MAX;
        const REPEATED: u32 = u32::MAX - 1;

        if self.board.size() == grid.size()
            && !self.board.has_holes()
            && let Some((start, end)) = tour_ends(grid, self.first_step as i32)
        {
            self.visited = grid.size().area();
            self.start = Some(start);
            self.end = Some(end);
            return Ok(());
        }

        // Each step's square, packed into one number, which halves the memory and needs no division.
        let cols = grid.size().cols();
        let col_bits = cols.next_power_of_two().ilog2();
        let mut places = vec![MISSING; grid.cells().len()];
        for (row, numbers) in (0_u32..).zip(grid.cells().chunks(cols as usize)) {
            for (place, &number) in (row << col_bits..).zip(numbers) {
                // A number too high to have a slot leaves an earlier step missing.
                if let Some(slot) = places.get_mut((number as usize).wrapping_sub(self.first_step))
                {
                    *slot = if *slot == MISSING { place } else { REPEATED };
                }
            }
        }
        for place in places {
            if place >= REPEATED {
                return misnumbered(grid, self.step()).map_or(Ok(()), Err);
            }
            let square = Square::new(place >> col_bits, place & !(u32::MAX << col_bits));
            self.leap_to(self.locate(square.into())?)?;
        }
        Ok(())
    }

    /// The number of the step to be taken.
    fn step(&self) -> usize {
        self.first_step + self.visited
    }

    #[inline]
    fn locate(&self, point: Point) -> Result<Square, Fault> {
        let step = self.step();
        let size = self.board.size();
        match size.locate(point) {
            None => Err(Fault::OffBoard { step, point, size }),
            Some(square) if self.board.is_hole(square) => Err(Fault::OnHole { step, square }),
            Some(square) => Ok(square),
        }
    }

    fn check_leap(&self, to: Square) -> Result<(), Fault> {
        match self.end {
            Some(from) if !is_leap(from, to) => {
                Err(Fault::NotAKnightMove { step: self.step(), from, to })
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn leap_to(&mut self, to: Square) -> Result<(), Fault> {
        self.check_leap(to)?;
        self.start.get_or_insert(to);
        self.visited += 1;
        self.end = Some(to);
        Ok(())
    }

    pub(super) fn is_complete(&self) -> bool {
        self.visited == self.board.square_count()
    }

    /// What legal steps still lack to be a tour under `rules`.
    pub(super) fn shortfall(&self, rules: Rules) -> Option<Fault> {
        let visited = self.visited;
        let total = self.board.square_count();
        let size = self.board.size();
        match self.start.zip(self.end).filter(|_| self.is_complete()) {
            None => Some(Fault::Incomplete { visited, total, size }),
            Some((start, end)) if rules.closed && !is_leap(end, start) => {
                Some(Fault::NotClosed { start, end })
            }
            Some(_) => self.wrong_start(rules),
        }
    }

    pub(super) fn wrong_start(&self, rules: Rules) -> Option<Fault> {
        let start = self.start?;
        let first_step = self.first_step;
        match (rules.start, rules.top_left.map(usize::from)) {
            (Some(required), _) => {
                (start != required).then_some(Fault::WrongStart { start, required })
            }
            (None, Some(required)) if (start, first_step) != (Square::new(0, 0), required) => {
                Some(Fault::WrongTopLeft { start, first_step, required })
            }
            _ => None,
        }
    }
}

/// The fault of a step that is not on exactly one square, unless the numbers just end before it.
fn misnumbered(grid: &Grid<i32>, step: usize) -> Option<Fault> {
    let mut holders = grid.iter().filter(|&(_, &number)| i64::from(number) == step as i64);
    match (holders.next(), holders.next()) {
        (Some((first, _)), Some((second, _))) => Some(Fault::RepeatedStep { step, first, second }),
        _ => {
            let goes_on = grid.cells().iter().any(|&number| i64::from(number) > step as i64);
            goes_on.then_some(Fault::MissingStep { step })
        }
    }
}
