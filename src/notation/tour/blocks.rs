//! The tables and the lists that may be a tour, and which of them is taken.
//!
//! A whole tour comes first: one of the size expected before others, and a table before a list.
//! Failing that, the block with the most steps is taken. Another whole tour, or a block with more than
//! half as many steps, must be the same tour or a beginning of it.

use std::ops::RangeInclusive;

use super::prefix::begins;
use super::steps::{StepNumbers, refuse_thousands};
use super::{Expected, Form, Holes, Steps};
use crate::notation::block::{self, Block};
use crate::notation::grid::{self, Table};
use crate::notation::list::{self, LEAST_SQUARES, List, Purpose};
use crate::notation::text::{Line, Lines};
use crate::notation::{ErrorKind, ParseError};
use crate::solver::knight::likely_first_step;
use crate::solver::{Grid, Size};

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

/// How good a claim a block has to be the tour. A later variant beats an earlier one, and its fields
/// break ties in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// A count or a size that stands alone, which is likelier chatter than a square is.
    FewNumbers {
        count: usize,
    },
    /// On a tie, a board beats a block that cannot be read, and that beats the rest.
    Partial {
        count: usize,
        is_board: bool,
        is_unreadable: bool,
    },
    Whole {
        is_expected_size: bool,
        is_table: bool,
        count: usize,
        last_step: Option<i32>,
    },
    OverLimit {
        count: usize,
    },
}

fn rank(&Block { count, ref content, .. }: &Block<Candidate>) -> Rank {
    let partial =
        |count, is_board| Rank::Partial { count, is_board, is_unreadable: content.is_err() };
    let candidate = match content {
        Ok(candidate) => candidate,
        Err(error) if error.kind.is_over_limit() => return Rank::OverLimit { count },
        Err(_) => return partial(count, false),
    };
    match table(&candidate.steps) {
        grid if candidate.is_whole => Rank::Whole {
            is_expected_size: candidate.is_expected_size,
            is_table: grid.is_some(),
            count,
            last_step: grid.and_then(|grid| grid.cells().iter().max().copied()),
        },
        Some(grid) if grid.size().area() < LEAST_SQUARES => Rank::FewNumbers { count },
        // A board with one step on it, or none yet, outranks a lone square.
        Some(_) if count < 2 => partial(1, true),
        _ => partial(count, false),
    }
}

/// Why `other` cannot be skipped beside `chosen`, on a board of `size` if that is known.
fn conflict(
    other: &Block<Candidate>,
    chosen: &Block<Candidate>,
    size: Option<Size>,
) -> Option<ErrorKind> {
    let tour = chosen.content.as_ref().ok()?;
    if other.count == 1 && chosen.count < 4 && table(&tour.steps).is_some() {
        return None; // One square is a remark on the board.
    }
    let Ok(rival) = &other.content else {
        let is_within = chosen.lines.contains(other.lines.start());
        let is_large =
            other.is_over_half_of(chosen) || (!is_within && 4 * other.count > chosen.count);
        return is_large.then(|| other.differs_from(chosen, "tours"));
    };
    // Rows that a blank line has cut off may be the table's own.
    let width = |it: &Candidate| table(&it.steps).map(|grid| grid.size().cols());
    if rival.is_scrap && other.count > 0 && width(rival) == width(tour) && !tour.is_expected_size {
        let [first, second] = other.first_lines(chosen);
        return Some(ErrorKind::CutApart { first, second });
    }
    let is_other_size = rival.is_whole && !rival.is_expected_size && tour.is_expected_size;
    let is_large = rival.is_whole
        || (other.is_over_half_of(chosen) && !matches!(rank(other), Rank::FewNumbers { .. }));
    (is_large && !is_other_size && !begins(&rival.steps, &tour.steps, tour.own_size.or(size)))
        .then(|| other.differs_from(chosen, "tours"))
}

/// The block that holds the tour, or `None` for a path with no steps.
pub(super) fn choose(
    lines: Lines<'_>,
    expected: &Expected,
) -> Result<Option<Block<Candidate>>, ParseError> {
    let conflict = |other: &_, chosen: &_| conflict(other, chosen, expected.size);
    let chosen = block::choose(|visit| find(lines, expected, visit), rank, conflict)?;
    let is_empty_path =
        || expected.form != Form::Table && lines.flat_map(Line::words).next().is_none();
    if chosen.is_some() || is_empty_path() {
        return Ok(chosen);
    }
    let sought = match expected.form {
        Form::Any => r#"table of step numbers, and no squares such as "a8" or (0, 0)"#,
        Form::Table => "table of step numbers",
        Form::Path => r#"squares such as "a8" or (0, 0)"#,
    };
    Err(lines
        .into_iter()
        .find_map(refuse_thousands)
        .unwrap_or(ErrorKind::NothingFound(sought).into()))
}

/// The lines of each whole tour, of each with some steps too many, and of each block that cannot be
/// read but may be a piece of one.
pub(super) fn whole_tours(
    lines: Lines<'_>,
    expected: &Expected,
    limit: usize,
) -> Result<Vec<RangeInclusive<u32>>, ParseError> {
    let mut found = Vec::new();
    let mut others = Vec::new();
    let mut least_whole = usize::MAX;
    let mut over_limit = None;
    find(lines, expected, &mut |Block { lines, count, content }| match content {
        Err(error) if error.kind.is_over_limit() => over_limit = Some(error),
        _ if found.len() > limit => {}
        Ok(tour) if tour.is_whole => {
            least_whole = least_whole.min(count);
            found.push((lines, usize::MAX));
        }
        Ok(_) if count > LEAST_SQUARES && others.len() < limit => others.push((lines, count)),
        Err(error) if count >= LEAST_SQUARES / 2 => {
            let line = error.line.unwrap_or(*lines.start());
            found.push((line.min(*lines.start())..=line.max(*lines.end()), count));
        }
        _ => {}
    });
    over_limit.map_or(Ok(()), Err)?;
    found.extend(
        others.into_iter().filter(|&(_, count)| count > least_whole && count / 2 < least_whole),
    );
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
            visit(block.map(|list| of_list(list, expected)));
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
