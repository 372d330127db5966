//! The tables and the lists that may be a tour, and which of them is taken.
//!
//! A whole tour comes first: one of the size expected before others, and a table before a list.
//! Failing that, the block with the most steps is taken. Another whole tour, or a block with more than
//! half as many steps, must be the same tour or a beginning of it.

use std::ops::RangeInclusive;

use super::steps::StepNumbers;
use super::{Expected, Form, Holes, Steps};
use crate::notation::block::{self, Block};
use crate::notation::grid::{self, Table};
use crate::notation::list::{self, LEAST_SQUARES, List, Purpose};
use crate::notation::square::Ranks;
use crate::notation::text::Lines;
use crate::notation::{BLANK, ErrorKind, ParseError};
use crate::solver::knight::{is_leap, likely_first_step};
use crate::solver::{Grid, Point, Size};

pub(super) struct Candidate {
    pub(super) steps: Steps,
    /// The size of a table, or of the rectangle that a list fills.
    pub(super) own_size: Option<Size>,
    /// Whether it has a step for each square of its own board, or of the one expected.
    is_whole: bool,
    is_expected_size: bool,
    /// Whether it is a table too small to be a tour, with no heading that sets it apart from a larger one.
    is_scrap: bool,
}

/// The block that holds the tour, or `None` for a path with no steps.
pub(super) fn choose(
    lines: Lines<'_>,
    expected: &Expected,
) -> Result<Option<Block<Candidate>>, ParseError> {
    let rank = |block: &Block<Candidate>| match &block.content {
        Ok(Candidate { is_whole: true, is_expected_size, steps, .. }) => {
            let last_step = table(steps).and_then(|grid| grid.cells().iter().max().copied());
            (
                2 + usize::from(*is_expected_size),
                usize::from(last_step.is_some()),
                block.count,
                last_step,
            )
        }
        // A count or a size that stands alone is likelier chatter than a square is.
        Ok(Candidate { steps: Steps::Table { grid, .. }, .. })
            if grid.size().area() < LEAST_SQUARES =>
        {
            (0, 0, block.count, None)
        }
        // A board with one step on it, or none yet, outranks a lone square.
        Ok(Candidate { steps: Steps::Table { .. }, .. }) if block.count < 2 => (1, 0, 1, Some(1)),
        Ok(_) => (1, 0, block.count, None),
        Err(error) => (if error.kind.is_over_limit() { 4 } else { 1 }, 0, block.count, Some(0)),
    };
    let contradicts = |other: &Block<Candidate>, chosen: &Block<Candidate>| {
        let Ok(tour) = &chosen.content else { return false };
        if other.count == 1 && chosen.count < 4 && table(&tour.steps).is_some() {
            return false; // One square is a remark on the board.
        }
        let Ok(rival) = &other.content else {
            let is_within = chosen.lines.contains(other.lines.start());
            return other.is_over_half_of(chosen) || (!is_within && 4 * other.count > chosen.count);
        };
        let is_other_size = rival.is_whole && !rival.is_expected_size && tour.is_expected_size;
        // Rows that a blank line has cut off may be the table's own.
        let width = |it: &Candidate| table(&it.steps).map(|grid| grid.size().cols());
        let is_cut_off = rival.is_scrap
            && other.count > 0
            && width(rival) == width(tour)
            && !tour.is_expected_size;
        let is_large = rival.is_whole || (other.is_over_half_of(chosen) && rank(other).0 > 0);
        is_cut_off
            || (is_large
                && !is_other_size
                && !begins(&rival.steps, &tour.steps, tour.own_size.or(expected.size)))
    };
    let chosen = block::choose(|visit| find(lines, expected, visit), rank, contradicts, "tours")?;
    if chosen.is_none()
        && (expected.form == Form::Table || lines.flat_map(|line| line.words()).next().is_some())
    {
        let sought = match expected.form {
            Form::Any => r#"table of step numbers, and no squares such as "a8" or (0, 0)"#,
            Form::Table => "table of step numbers",
            Form::Path => r#"squares such as "a8" or (0, 0)"#,
        };
        return Err(ErrorKind::NothingFound(sought).into());
    }
    Ok(chosen)
}

/// The lines of each whole tour, and of each block that cannot be read but may be a piece of one.
pub(super) fn whole_tours(
    lines: Lines<'_>,
    expected: &Expected,
    limit: usize,
) -> Result<Vec<RangeInclusive<u32>>, ParseError> {
    let mut found = Vec::new();
    let mut least_whole = usize::MAX;
    let mut over_limit = None;
    find(lines, expected, &mut |Block { lines, count, content }| match content {
        Err(error) if error.kind.is_over_limit() => over_limit = Some(error),
        _ if found.len() > limit => {}
        Ok(tour) if tour.is_whole => {
            least_whole = least_whole.min(count);
            found.push((lines, usize::MAX));
        }
        Err(error) if count >= LEAST_SQUARES / 2 => {
            let line = error.line.unwrap_or(*lines.start());
            found.push((line.min(*lines.start())..=line.max(*lines.end()), count));
        }
        _ => {}
    });
    over_limit.map_or(Ok(()), Err)?;
    found.retain(|&(_, count)| count > least_whole / 4);
    found.sort_by_key(|(lines, _)| *lines.start());
    let mut tours: Vec<RangeInclusive<u32>> = Vec::new();
    for (lines, _) in found {
        // Blocks that share lines, such as the pieces of a damaged table, are read together.
        match tours.last_mut().filter(|last| last.contains(lines.start())) {
            Some(last) => *last = *last.start()..=*last.end().max(lines.end()),
            None => tours.push(lines),
        }
    }
    Ok(tours)
}

fn find(lines: Lines<'_>, expected: &Expected, visit: &mut dyn FnMut(Block<Candidate>)) {
    if expected.form != Form::Path {
        grid::find(lines, &StepNumbers(expected.size), &mut |table| {
            if expected.form == Form::Table || !list::is_list(&table) {
                visit(of_table(table, expected));
            }
        });
    }
    if expected.form != Form::Table {
        list::find(lines, Purpose::Path(expected.size, expected.hole_count()), &mut |block| {
            let Block { lines, count, content } = block;
            visit(Block { lines, count, content: content.map(|list| of_list(list, expected)) });
        });
    }
}

fn of_table(mut table: Table<'_>, expected: &Expected) -> Block<Candidate> {
    let size = table.cells.as_ref().ok().map(Grid::size);
    let is_expected_size = size.is_some() && size == expected.size;
    table.damage.take_if(|_| is_expected_size);
    let lines = table.lines.clone();
    let is_narrow = table.height.min(table.width) < 3;
    let is_scrap = table.height < 3 && !table.has_heading;
    let mut count = table.height * table.width;
    let content = table.into_cells().map(|grid| {
        let has = |number, least: usize| {
            grid.cells().iter().filter(|&&cell| cell == number).nth(least - 1).is_some()
        };
        let has_zero_for_blanks = expected.form == Form::Any && has(1, 1) && has(0, 2);
        let first_step = expected
            .first_step
            .unwrap_or_else(|| likely_first_step(&grid).max(has_zero_for_blanks.into()));
        let is_one_number = count > 1 && grid.cells().iter().all(|&cell| cell == grid.cells()[0]);
        let squares = count.saturating_sub(expected.hole_count());
        count = grid
            .cells()
            .iter()
            .filter(|&&cell| cell >= first_step.into() && !is_one_number)
            .count();
        let is_full =
            count >= squares || (expected.holes == Holes::Blanks && count >= LEAST_SQUARES);
        let is_whole = is_full && (is_expected_size || !is_narrow);
        Candidate {
            steps: Steps::Table { grid, first_step },
            own_size: size,
            is_whole,
            is_expected_size,
            is_scrap,
        }
    });
    Block { lines, count, content }
}

fn of_list(List { squares, span, first_number, .. }: List, expected: &Expected) -> Candidate {
    let holes = expected.hole_count();
    let may_count_from_one = expected.form == Form::Any && expected.count_from.is_none();
    let from_one = span
        .board_from_one(holes)
        .filter(|&size| may_count_from_one && expected.size.is_none_or(|it| it == size));
    let count_from = expected.count_from.unwrap_or(from_one.is_some().into());
    let own_size = span.filled_board(count_from, holes);
    Candidate {
        steps: Steps::Path { squares, count_from, first_step: (first_number == Some(1)).into() },
        own_size,
        is_whole: span.is_whole(expected.size, holes),
        is_expected_size: span.fills(expected.size, holes),
        is_scrap: false,
    }
}

fn table(steps: &Steps) -> Option<&Grid<i32>> {
    if let Steps::Table { grid, .. } = steps { Some(grid) } else { None }
}

/// Whether every step of `part` is the same step of `tour`, which is on a board of `size`.
fn begins(part: &Steps, tour: &Steps, size: Option<Size>) -> bool {
    let size = size.unwrap_or_default();
    let resolve = |square: &crate::notation::Written, first| {
        square.resolve(Ranks::FromBottom(size.rows() as usize), size.cols(), first)
    };
    let has_step = |index: usize, point: Point| match tour {
        Steps::Table { grid, first_step } => {
            let number = point.to_square().and_then(|square| grid.get(square));
            number.is_some_and(|&number| i64::from(number) - i64::from(*first_step) == index as i64)
        }
        Steps::Path { squares, count_from, .. } => {
            squares.get(index).is_some_and(|square| resolve(square, *count_from) == point)
        }
    };
    match part {
        // A board with one square left to fill has a single 0, as one that counts from 0 has.
        Steps::Table { grid, first_step } => [i32::from(*first_step), 1].into_iter().any(|first| {
            let mut steps = grid.iter().filter(|&(_, &number)| number >= first && number != BLANK);
            steps.all(|(square, &number)| has_step((number - first) as usize, square.into()))
        }),
        Steps::Path { squares, count_from, .. } => {
            let point = |index: usize| resolve(&squares[index], *count_from);
            let closes = |index: usize| {
                let ends = point(index - 1).to_square().zip(point(0).to_square());
                point(index) == point(0) && ends.is_some_and(|(last, first)| is_leap(last, first))
            };
            (0..squares.len()).all(|index| {
                has_step(index, point(index))
                    || (index > 0 && index + 1 == squares.len() && closes(index))
            })
        }
    }
}
