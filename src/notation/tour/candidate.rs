//! A block that may be the tour, and how it compares with the one that is.

use super::steps::Steps;
use crate::notation::account::{Answer, Extent};
use crate::notation::error::ParseError;
use crate::solver::{Grid, Point, Size};

pub(super) struct Candidate {
    pub(super) steps: Steps,
    /// The board that it fills, or else the one sent, or else 8 × 8.
    pub(super) size: Size,
    pub(super) extent: Extent,
    /// How many steps it has, and how many different numbers or squares.
    pub(super) count: usize,
    pub(super) distinct: usize,
    /// Whether it is a lone square on a line that speaks of a start.
    pub(super) is_start: bool,
    pub(super) doubt: Option<ParseError>,
}

impl Candidate {
    /// Whether it is a lone square, or a table of fewer than three rows or columns.
    pub(super) fn is_small(&self) -> bool {
        let is_narrow = |grid: &Grid<i32>| grid.size().rows().min(grid.size().cols()) < 3;
        self.steps.squares().len() == 1 || self.steps.grid().is_some_and(is_narrow)
    }

    pub(super) fn mostly_repeats(&self) -> bool {
        self.count > 2 && 2 * self.distinct <= self.count
    }

    /// Whether its first pair, which is then off the board, is the board's rows and columns.
    pub(super) fn begins_with_its_size(&self) -> bool {
        let size = Point::new(self.size.rows().into(), self.size.cols().into());
        self.count > 1 && self.point(0, self) == Some(size)
    }

    /// Whether it has just two squares: the first and the last of `tour`.
    pub(super) fn is_both_ends_of(&self, tour: &Self) -> bool {
        self.steps.squares().len() == 2
            && self.is_step(0, 0, tour)
            && self.is_step(1, tour.count - 1, tour)
    }

    /// Whether it is a table that `later` continues. With one square left, a table that has 0 for
    /// blanks looks like a whole one that counts from 0.
    pub(super) fn grows_into(&self, later: &Self) -> bool {
        self.steps.grid().is_some() && !self.says_the_same(later) && self.begins(later)
    }

    /// Where the square at `index` of a list is. A part of a tour is on the board of the `answer`.
    fn point(&self, index: usize, answer: &Self) -> Option<Point> {
        let Steps::Path { squares, count_from, .. } = &self.steps else { return None };
        let size = if self.extent == Extent::Part { answer.size } else { self.size };
        Some(squares.get(index)?.on_chessboard(size, *count_from))
    }

    /// Whether its step at `index`, from 0, is on `point`.
    fn has_step(&self, index: usize, point: Point) -> bool {
        let Steps::Table { grid, first_step } = &self.steps else {
            return self.point(index, self) == Some(point);
        };
        let number = point.to_square().and_then(|square| grid.get(square));
        number.is_some_and(|&number| i64::from(number) - i64::from(*first_step) == index as i64)
    }

    /// Whether the square at `index` of this list is the step at `step` of `answer`.
    fn is_step(&self, index: usize, step: usize, answer: &Self) -> bool {
        answer.steps.squares().get(step) == self.steps.squares().get(index)
            || self.point(index, answer).is_some_and(|point| answer.has_step(step, point))
    }

    fn has_only_steps_of(&self, answer: &Self) -> bool {
        let Steps::Table { grid, first_step } = &self.steps else {
            return (0..self.count).all(|index| self.is_step(index, index, answer));
        };
        grid.iter().all(|(square, &number)| {
            let index = usize::try_from(i64::from(number) - i64::from(*first_step)).ok();
            index.is_none_or(|index| answer.has_step(index, square.into()))
        })
    }
}

impl Answer for Candidate {
    fn distinct_steps(&self) -> usize {
        if self.steps.grid().is_some() { self.distinct } else { self.count }
    }

    fn begins(&self, answer: &Self) -> bool {
        let grids = self.steps.grid().zip(answer.steps.grid()).filter(|_| self.size == answer.size);
        let has_zeros_for_the_rest = |(grid, other): (&Grid<i32>, &Grid<i32>)| {
            grid.cells().iter().zip(other.cells()).all(|(&own, &other)| own <= 0 || own == other)
        };
        grids.is_some_and(has_zeros_for_the_rest) || self.has_only_steps_of(answer)
    }

    fn says_the_same(&self, answer: &Self) -> bool {
        (self.count, self.distinct) == (answer.count, answer.distinct)
            && (self.size == answer.size
                || self.steps.grid().is_none()
                || answer.steps.grid().is_none())
            && self.has_only_steps_of(answer)
    }

    fn extent(&self) -> Extent {
        self.extent
    }

    fn is_last_square(&self, answer: &Self) -> bool {
        self.steps.squares().len() == 1
            && answer.count > 0
            && self.is_step(0, answer.count - 1, answer)
    }

    fn is_square_beside_table(&self, answer: &Self) -> bool {
        self.steps.squares().len() == 1 && answer.steps.grid().is_some()
    }

    fn is_lesser(&self, answer: &Self) -> bool {
        self.count < answer.count || self.mostly_repeats()
    }
}
