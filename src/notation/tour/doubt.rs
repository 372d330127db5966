//! Other readings that would make a tour of a block. They never make a yes, only a refusal.

use std::ops::Range;

use super::steps::{Expected, LEAST_SQUARES, is_filled, spanned_board};
use crate::notation::square::{Ranks, Written};
use crate::solver::knight::{self, Board, Rules};
use crate::solver::{Grid, Point};

/// What is left of `len` lines without up to two at the start, and perhaps the last.
fn cores(len: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let ends = move |start| [len, len.saturating_sub(1)].map(|end| start..end);
    (0..3).flat_map(ends).filter(|core| !core.is_empty())
}

fn are_leaps(points: impl Iterator<Item = Point> + Clone) -> bool {
    let is_leap = |(from, to): (Point, Point)| {
        from.row.abs_diff(to.row).saturating_mul(from.col.abs_diff(to.col)) == 2
    };
    points.clone().zip(points.skip(1)).all(is_leap)
}

/// Whether the cells of `grid`, as places in row order, are knight's moves.
pub(super) fn is_tour_of_places(grid: &Grid<i32>, first: u8) -> bool {
    let point = |&place: &i32| {
        Written::Index(place.into()).resolve(Ranks::FromTop, grid.size().cols(), first.into())
    };
    grid.cells().len() >= LEAST_SQUARES && are_leaps(grid.cells().iter().map(point))
}

/// Whether `squares` are a tour without some lines at their ends. `starts` has each line's first index.
pub(super) fn has_tour_inside_list(
    squares: &[Written],
    starts: &[(u32, u32)],
    expected: &Expected,
) -> bool {
    let index =
        |line: usize| starts.get(line).map_or(squares.len(), |it| (it.1 - starts[0].1) as usize);
    cores(starts.len()).skip(1).any(|lines| {
        let core = &squares[index(lines.start)..index(lines.end)];
        let mut sizes = [0, 1]
            .into_iter()
            .filter_map(|first| expected.size.or_else(|| spanned_board(core, first)));
        are_leaps(core.iter().map(|square| square.resolve(Ranks::FromTop, 1, 0)))
            && sizes.any(|size| is_filled(size, core.len(), expected.hole_count()))
    })
}

/// Whether `grid` is a tour, with no holes, without some rows or columns at its edges.
pub(super) fn has_tour_inside_grid(grid: &Grid<i32>, expected: &Expected) -> bool {
    let [height, width] = [grid.size().rows(), grid.size().cols()].map(|side| side as usize);
    let areas = cores(height).flat_map(|rows| cores(width).map(move |cols| (rows.clone(), cols)));
    let is_tour = |core: Grid<i32>| {
        let (board, first) = (Board::new(core.size()), knight::likely_first_step(&core));
        knight::check_grid(&board, &core, first, Rules::OPEN).fault.is_none()
    };
    areas.skip(1).any(|(rows, cols)| {
        let lines = grid.cells().chunks(width).skip(rows.start).take(rows.len());
        let cells = lines.flat_map(|row| &row[cols.clone()]).copied();
        let area = rows.len() * cols.len();
        // Most cores fail at once, on a number that is too high for them.
        expected.size.is_none_or(|size| size.area() == area)
            && area >= LEAST_SQUARES
            && cells.clone().all(|number| (0..=area as i64).contains(&number.into()))
            && Grid::new(cols.len(), cells.collect()).is_some_and(is_tour)
    })
}
