//! Putting a table or a list on its board.
//!
//! It forgives:
//! - a flat list, which is cut into the rows of the size sent or of a square;
//! - moves that join up, as in `a8-b6 b6-c4 c4-d2`;
//! - a first step that stands above its list, on a line with the word "start";
//! - several whole tours in one list, if each begins a line.

use std::ops::RangeInclusive;

use super::candidate::Candidate;
use super::doubt::{has_tour_inside_grid, has_tour_inside_list, is_tour_of_places};
use super::steps::{
    Expected, Form, Holes, LEAST_SQUARES, Steps, is_filled, spanned_board, width_of_flat,
};
use crate::notation::account::{Answer, Block, Extent};
use crate::notation::blocks::Shape;
use crate::notation::cell::BLANK;
use crate::notation::error::{Doubt, ErrorKind, ParseError};
use crate::notation::limits::MAX_ITEMS;
use crate::notation::list::List;
use crate::notation::square::Written;
use crate::notation::table::Table;
use crate::notation::token::{Item, has_any};
use crate::solver::knight::likely_first_step;
use crate::solver::{Grid, Size};

/// What a block holds.
pub(super) struct Placed {
    pub(super) tours: Vec<Block<Candidate>>,
    /// Whether the block above has become the first step.
    pub(super) took_start: bool,
}

pub(super) fn place(
    Block { lines, content }: Block<Shape>,
    above: Option<&Block<Candidate>>,
    expected: &Expected,
) -> Result<Placed, ParseError> {
    let line = *lines.start();
    let mut tours = match content {
        Shape::Table(table) => {
            let content = of_table(table, line, expected).map_err(|kind| kind.on(line))?;
            vec![Block { lines, content }]
        }
        Shape::List(list) => of_list(list, lines, expected).map_err(|kind| kind.on(line))?,
    };
    let took_start = match (above, &mut tours[..]) {
        (Some(start), [tour]) if lacks_start(&tour.content, &start.content) => {
            *tour = with_start(tour, start, expected);
            true
        }
        _ => false,
    };
    Ok(Placed { tours, took_start })
}

fn count_distinct<T: Ord>(values: impl Iterator<Item = T>) -> usize {
    let mut values = Vec::from_iter(values);
    values.sort_unstable();
    values.dedup();
    values.len()
}

fn of_table(table: Table, line: u32, expected: &Expected) -> Result<Candidate, ErrorKind> {
    if table.cells.len() > MAX_ITEMS {
        return Err(ErrorKind::TOO_MANY_SQUARES);
    }
    let is_flat = table.is_flat();
    let folded = width_of_flat(table.cells.len(), expected.size).filter(|_| is_flat);
    let cells = table.cells.into_iter().map(|cell| cell.number().unwrap_or(BLANK).max(BLANK));
    let grid = Grid::new(folded.unwrap_or(table.width), cells.collect());
    let grid = grid.ok_or(ErrorKind::NothingFound("cells"))?;
    let size = grid.size();

    let times = |number| grid.cells().iter().filter(|&&cell| cell == number).count();
    let has_zeros_for_blanks = expected.form == Form::Any && times(1) > 0 && times(0) > 1;
    let likely = if has_zeros_for_blanks { 1 } else { likely_first_step(&grid) };
    let first_step = expected.first_step.unwrap_or(likely);
    let numbers = grid.cells().iter().copied().filter(|&number| number >= first_step.into());
    let (count, distinct) = (numbers.clone().count(), count_distinct(numbers));

    let mut tour = Candidate {
        steps: Steps::Table { grid, first_step },
        size,
        extent: Extent::Part,
        count,
        distinct,
        is_start: false,
        doubt: None,
    };
    let least = match expected.holes {
        Holes::Blanks => LEAST_SQUARES,
        _ => size.area().saturating_sub(expected.hole_count()),
    };
    if count >= least && !tour.mostly_repeats() && !tour.is_small() {
        let is_sent = expected.size.is_none_or(|sent| sent == size);
        tour.extent = if is_sent { Extent::Whole } else { Extent::OtherSize };
    }
    let doubt = match tour.steps.grid() {
        _ if tour.mostly_repeats() => Some(Doubt::Repeats),
        Some(grid) if is_flat && is_tour_of_places(grid, first_step) => Some(Doubt::Places),
        Some(grid) if has_tour_inside_grid(grid, expected) => Some(Doubt::Edges),
        _ => None,
    };
    Ok(Candidate { doubt: doubt.map(|doubt| doubt.on(line)), ..tour })
}

fn of_list(
    mut list: List,
    lines: RangeInclusive<u32>,
    expected: &Expected,
) -> Result<Vec<Block<Candidate>>, ErrorKind> {
    const START: &[&str] = &["start", "starts", "starting", "started"];
    let is_chain = join_moves(&mut list)?;
    let first_step = (list.first_number == Some(1) && !is_chain).into();
    let has_start = has_any(&list.title, START) || has_any(&list.wording, START);
    let each = length_of_each_tour(&list, expected).unwrap_or(list.items.len());
    if each > MAX_ITEMS + 1 {
        return Err(ErrorKind::TOO_MANY_SQUARES);
    }
    let tours = list.items.chunks(each).enumerate().map(|(index, items)| {
        let [from, to] = [index, index + 1].map(|index| {
            list.starts.partition_point(|&(_, start)| (start as usize) < index * each)
        });
        let starts = &list.starts[from..to];
        let lines = match starts {
            [(first, _), ..] if each < list.items.len() => *first..=starts[starts.len() - 1].0,
            _ => lines.clone(),
        };
        let squares = items.iter().copied().filter_map(Item::written).collect();
        let tour = of_squares(squares, first_step, expected);
        let interruption = list.interruption.filter(|line| lines.contains(line));
        let doubt = match interruption {
            _ if tour.mostly_repeats() => Some(Doubt::Repeats.on(*lines.start())),
            Some(line) => Some(Doubt::Interrupted.on(line)),
            None if list.wording.len() > 1 => None,
            None if has_tour_inside_list(tour.steps.squares(), starts, expected) => {
                Some(Doubt::Edges.on(*lines.start()))
            }
            None => tour.begins_with_its_size().then(|| Doubt::Size.on(*lines.start())),
        };
        Block { lines, content: Candidate { is_start: has_start && each == 1, doubt, ..tour } }
    });
    Ok(tours.collect())
}

/// If `list` has moves, leaves only the first square and where each move ends.
fn join_moves(list: &mut List) -> Result<bool, ErrorKind> {
    let items = &list.items;
    let joins = |index: usize| items.get(index + 1).is_some_and(|&next| items[index] == next);
    // On one line, a square that stands twice may be a wrong step.
    let has_one_a_line = list.starts.get(1).is_some_and(|&(_, start)| start == 2);
    let has_moves = list.wording.iter().filter_map(|it| it.item()).count() == 2
        || (joins(1) && (has_one_a_line || joins(3)));
    if !has_moves || items.len() == 2 {
        return Ok(false);
    }
    if items.len() % 2 == 1 || !(1..items.len() - 1).step_by(2).all(joins) {
        return Err(ErrorKind::BrokenChain);
    }
    let mut index = 0..;
    list.items.retain(|_| index.next().is_some_and(|index| index == 0 || index % 2 == 1));
    list.starts.truncate(1);
    Ok(true)
}

/// The length of each tour, if `list` is several whole ones that each begin a line.
fn length_of_each_tour(list: &List, expected: &Expected) -> Option<usize> {
    let items = Some(&list.items)
        .filter(|items| items.len() >= 2 * LEAST_SQUARES && list.starts.len() > 1)?;
    let squares = match expected.size {
        Some(size) => size.area().saturating_sub(expected.hole_count()),
        None => count_distinct(items.iter().filter_map(|item| item.written().map(|it| key(&it)))),
    };
    let begins_line = |index| list.starts.binary_search_by_key(&index, |it| it.1 as usize).is_ok();
    [squares, squares + 1].into_iter().find(|&each| {
        (LEAST_SQUARES..items.len()).contains(&each)
            && items.len().is_multiple_of(each)
            && (0..items.len()).step_by(each).all(begins_line)
    })
}

/// The same for two squares of one list only if they are the same.
fn key(square: &Written) -> (i32, i32) {
    match *square {
        Written::At(point) => (point.row as i32, point.col as i32),
        Written::Named(name) => (name.rank as i32, name.file as i32),
        Written::Index(place) => (place as i32, 0),
    }
}

fn of_squares(squares: Vec<Written>, first_step: u8, expected: &Expected) -> Candidate {
    let (count, holes) = (squares.len(), expected.hole_count());
    let own_size = |first| spanned_board(&squares, first).filter(|&it| is_filled(it, count, holes));
    let may_count_from_one = expected.form == Form::Any && matches!(squares[0], Written::At(_));
    let fills_from_one = || own_size(1).is_some_and(|own| expected.size.is_none_or(|it| it == own));
    let count_from = expected.count_from.unwrap_or((may_count_from_one && fills_from_one()).into());
    let (size, extent) = match (expected.size, own_size(count_from)) {
        (Some(sent), _) if is_filled(sent, count, holes) => (sent, Extent::Whole),
        (Some(_), Some(own)) => (own, Extent::OtherSize),
        (None, Some(own)) => (own, Extent::Whole),
        // A wrong tour may leave the chessboard, and so fill no rectangle.
        (None, None) if is_filled(Size::default(), count, holes) => {
            (Size::default(), Extent::Whole)
        }
        (sent, None) => (sent.unwrap_or_default(), Extent::Part),
    };
    let distinct = count_distinct(squares.iter().map(key));
    let steps = Steps::Path { squares, count_from, first_step };
    Candidate { steps, size, extent, count, distinct, is_start: false, doubt: None }
}

fn lacks_start(list: &Candidate, start: &Candidate) -> bool {
    let is_name =
        |tour: &Candidate| tour.steps.squares().first().map(|it| matches!(it, Written::Named(_)));
    start.is_start && !list.is_start && is_name(start) == is_name(list) && !start.begins(list)
}

fn with_start(
    list: &Block<Candidate>,
    start: &Block<Candidate>,
    expected: &Expected,
) -> Block<Candidate> {
    let squares = [start.content.steps.squares(), list.content.steps.squares()].concat();
    let doubt = match list.content.extent {
        Extent::Part => list.content.doubt.clone(),
        _ => Some(Doubt::OtherStart.on(start.first_line())),
    };
    let content = Candidate { doubt, ..of_squares(squares, 0, expected) };
    Block { lines: start.first_line()..=*list.lines.end(), content }
}
