//! The tour in a text.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::candidate::Candidate;
use super::place::place;
use super::steps::{Expected, Form, Holes, LEAST_SQUARES, Steps};
use crate::notation::account::{self, Answer, Block, Extent};
use crate::notation::alphabet::Alphabet;
use crate::notation::blocks::Shape;
use crate::notation::error::{Doubt, ErrorKind, ParseError};
use crate::notation::list::List;
use crate::notation::scan::Collection;
use crate::notation::square::{Ranks, Written};
use crate::notation::text::{self, Excerpt, Text, steps_to_scan};
use crate::notation::token::{Item, Token, lead};
use crate::solver::knight::{self, Board, Rules, Verdict};
use crate::solver::{Budget, Failure, Grid, Point, Size};

/// A knight's tour, whole or begun, and the board that it is on.
///
/// ```
/// use boardcheck::notation::Tour;
/// use boardcheck::solver::knight::Rules;
///
/// let output = "Enter the size: 3 4\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\nTime: 0.003 s";
/// let tour: Tour = output.parse()?;
/// assert_eq!(tour.lines, Some(2..=4));
/// assert_eq!(tour.check(Rules::OPEN)?.fault, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tour {
    /// The steps as they were written.
    pub steps: Steps,
    /// The size that was expected. Failing that it is a table's own, the rectangle that a path fills, or 8 × 8.
    pub size: Size,
    /// The squares of a `Holes:` line, if [`Holes::FromText`] was expected.
    pub holes: Vec<Written>,
    /// The first and last line that hold the steps or their labels, unless there are none.
    pub lines: Option<RangeInclusive<u32>>,
    /// Why a fault in these steps may come from the way that the text was read. If they have one,
    /// this is the answer instead.
    pub doubt: Option<ParseError>,
}

impl Tour {
    /// The tour of `steps` on a board of `size` with no holes.
    pub fn new(steps: Steps, size: Size) -> Self {
        Self { steps, size, holes: Vec::new(), lines: None, doubt: None }
    }

    /// Reads the tour in `text`.
    pub fn read<'a>(
        text: impl Into<Excerpt<'a>>,
        expected: Expected,
        budget: &mut Budget,
    ) -> Result<Self, Failure<ParseError>> {
        text::read(text.into(), steps_to_scan, budget, |text| Self::from_text(text, expected))
    }

    fn from_text(text: Text<'_>, expected: Expected) -> Result<Self, ParseError> {
        let tour = Self::of_any_size(text, expected)?;
        let (left, is_size_from_text) = match (&tour.steps, expected.holes) {
            (Steps::Table { grid, first_step }, Holes::Blanks) => {
                (grid.cells().iter().filter(|&&step| step >= (*first_step).into()).count(), true)
            }
            (steps, _) => (
                tour.size.area().saturating_sub(expected.hole_count() + tour.holes.len()),
                matches!(steps, Steps::Table { .. }) || !tour.holes.is_empty(),
            ),
        };
        // Otherwise a program that prints `0`, or lists nearly every square as a hole, has found a tour.
        if expected.size.is_none() && is_size_from_text && left < LEAST_SQUARES {
            let line = tour.lines.map(|lines| *lines.start());
            return Err(ParseError { line, kind: ErrorKind::TooFewSquares(left) });
        }
        Ok(tour)
    }

    fn of_any_size(text: Text<'_>, mut expected: Expected) -> Result<Self, ParseError> {
        let alphabet = if expected.form == Form::Table { Alphabet::Grid } else { Alphabet::Tour };
        let Collection { mut blocks, has_words, .. } =
            Collection::of(text, alphabet, expected.size)?;
        let mut holes = take_holes(&mut blocks);
        match expected.holes {
            Holes::FromText => expected.holes = Holes::Count(holes.len()),
            _ => holes.clear(),
        }
        let has_more = has_words || blocks.len() > 1;
        let Some(Block { lines, content }) = choose(blocks, &expected)? else {
            if has_more || expected.form == Form::Table {
                return Err(ErrorKind::NothingFound(expected.form.sought()).into());
            }
            let steps = Steps::Path { squares: Vec::new(), count_from: 0, first_step: 0 };
            return Ok(Self { holes, ..Self::new(steps, expected.size.unwrap_or_default()) });
        };
        let small = (has_more && content.is_small()).then(|| Doubt::Small.on(*lines.start()));
        Ok(Self {
            size: expected.size.unwrap_or(content.size),
            steps: content.steps,
            holes,
            lines: Some(lines),
            doubt: content.doubt.or(small),
        })
    }

    /// The verdict on the tour, on a board of its `size` without its `holes`. It fails if those leave no
    /// board, or as [`Self::check_on`] does.
    pub fn check(&self, rules: Rules) -> Result<Verdict, ParseError> {
        let holes = self.holes.iter().map(|hole| hole.on_chessboard(self.size, 0));
        self.check_on(&Board::with_holes(self.size, holes).map_err(ErrorKind::Holes)?, rules)
    }

    /// The verdict on the tour, on `board`. It fails if there is a fault and a `doubt`.
    pub fn check_on(&self, board: &Board, rules: Rules) -> Result<Verdict, ParseError> {
        let verdict = match &self.steps {
            Steps::Table { grid, first_step } => {
                knight::check_grid(board, grid, *first_step, rules)
            }
            Steps::Path { .. } => knight::check_path(board, self.points(), rules),
        };
        self.doubt.clone().filter(|_| verdict.fault.is_some()).map_or(Ok(verdict), Err)
    }

    /// Where the squares of a path are, counted from 0. A table has none.
    pub fn points(&self) -> impl Iterator<Item = Point> + Clone {
        let first = if let Steps::Path { count_from, .. } = self.steps { count_from } else { 0 };
        self.steps.squares().iter().map(move |square| square.on_chessboard(self.size, first))
    }
}

impl FromStr for Tour {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text::parse(text, |text| Self::from_text(text, Expected::default()))
    }
}

/// Takes the lines such as `Holes: b2 c3` out of `blocks`, and gives the squares of the last.
fn take_holes(blocks: &mut Vec<Block<Shape>>) -> Vec<Written> {
    let is_holes =
        |list: &List| [&list.title, lead(&list.wording)].concat() == [Token::word("holes")];
    let mut holes = Vec::new();
    blocks.retain(|block| match &block.content {
        Shape::List(list) if list.starts.len() == 1 && is_holes(list) => {
            holes = list.items.iter().copied().filter_map(Item::written).collect();
            false
        }
        _ => true,
    });
    holes
}

/// The block that is the tour, if there is one of the form expected.
fn choose(
    blocks: Vec<Block<Shape>>,
    expected: &Expected,
) -> Result<Option<Block<Candidate>>, ParseError> {
    let mut tours: Vec<Block<Candidate>> = Vec::new();
    for block in blocks {
        let placed = place(block, tours.last(), expected)?;
        tours.pop_if(|_| placed.took_start);
        tours.extend(placed.tours);
    }
    // A table that the next whole tour completes was not whole itself.
    let mut next_whole: Option<&Candidate> = None;
    for tour in tours.iter_mut().rev().filter(|tour| tour.content.extent != Extent::Part) {
        match next_whole {
            Some(next) if tour.content.grows_into(next) => tour.content.extent = Extent::Part,
            _ => next_whole = Some(&tour.content),
        }
    }
    let Some(chosen) = account::choose(&tours)? else { return Ok(None) };
    let is_same = |&index: &usize| {
        index == chosen || tours[index].content.says_the_same(&tours[chosen].content)
    };
    let is_table = |&index: &usize| tours[index].content.steps.grid().is_some();
    let equals = (0..tours.len()).filter(is_same);
    let first_table = equals.clone().find(is_table).filter(|_| expected.form != Form::Path);
    let last_list = || equals.clone().rfind(|it| !is_table(it) && expected.form != Form::Table);
    match first_table.or_else(last_list) {
        Some(index) => Ok(Some(tours.swap_remove(index))),
        None => Err(ErrorKind::NothingFound(expected.form.sought()).on(tours[chosen].first_line())),
    }
}

/// Reads a tour's step numbers as programs print them: one row a line, as nested lists, or n² in
/// one line. A blank, such as `.` or `None`, becomes -1.
///
/// ```
/// use boardcheck::notation::parse_table;
///
/// let grid = parse_table("[[0, 3, 6], [5, None, 1], [2, 7, 4]]")?;
/// assert_eq!(grid.cells(), [0, 3, 6, 5, -1, 1, 2, 7, 4]);
/// assert_eq!(parse_table("0 3 6\n5 . 1\n2 7 4")?, grid);
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub fn parse_table(text: &str) -> Result<Grid<i32>, ParseError> {
    match parse_steps(text, Form::Table)? {
        Steps::Table { grid, .. } => Ok(grid),
        Steps::Path { .. } => Err(ErrorKind::NothingFound("table").into()),
    }
}

/// Reads a list of squares, such as a knight's path, as names or as pairs of row and column. Names
/// are on a board of `rows` with `a1` at the bottom left.
///
/// ```
/// use boardcheck::notation::parse_squares;
/// use boardcheck::solver::Point;
///
/// let path = [Point::new(0, 0), Point::new(2, 1)];
/// assert_eq!(parse_squares("a8 -> b6", 8)?, path);
/// assert_eq!(parse_squares("[(0, 0), (2, 1)]", 8)?, path);
/// # Ok::<(), boardcheck::notation::ParseError>(())
/// ```
pub fn parse_squares(text: &str, rows: u32) -> Result<Vec<Point>, ParseError> {
    let resolve = |square: &Written| square.resolve(Ranks::FromBottom(rows as usize), rows, 0);
    Ok(parse_steps(text, Form::Path)?.squares().iter().map(resolve).collect())
}

fn parse_steps(text: &str, form: Form) -> Result<Steps, ParseError> {
    let expected = Expected { form, ..Expected::default() };
    Ok(text::parse(text, |text| Tour::of_any_size(text, expected))?.steps)
}
