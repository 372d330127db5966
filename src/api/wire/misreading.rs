//! Advice for a "no" that a likely misreading explains. The verdict stays as it is: where programs
//! disagree, the request must say what it means.

use super::coordinates::Coordinates;
use super::squares::Squares;
use crate::solver::knight::{self, Board, Fault, Rules, Verdict};
use crate::solver::reversi::{self, Color, Game};
use crate::solver::{Budget, Failure, Grid, Point, Size, rooks};

const COUNTED_FROM_ONE: &str =
    r#"If rows and columns are counted from 1, as it seems, send "countFrom": 1."#;

/// For `points` of which some are off a board of `rows` × `cols`.
pub(super) fn pairs_advice(
    points: impl IntoIterator<Item = Point>,
    rows: u32,
    cols: u32,
    coordinates: &Coordinates,
) -> Option<&'static str> {
    let fits =
        |at: Point| (1..=rows.into()).contains(&at.row) && (1..=cols.into()).contains(&at.col);
    (coordinates.is_unstated() && points.into_iter().all(fits)).then_some(COUNTED_FROM_ONE)
}

/// For a single Reversi move.
pub(crate) fn move_advice(
    fault: &reversi::Fault,
    coordinates: &Coordinates,
) -> Option<&'static str> {
    let &reversi::Fault::OffBoard { point, size } = fault else { return None };
    pairs_advice([point], size.rows(), size.cols(), coordinates)
}

/// For rooks' slides between `points`.
pub(crate) fn slides_advice(
    fault: &rooks::Fault,
    points: impl IntoIterator<Item = Point>,
    coordinates: &Coordinates,
) -> Option<&'static str> {
    let &rooks::Fault::OffBoard { side, .. } = fault else { return None };
    pairs_advice(points, side as u32, side as u32, coordinates)
}

/// For a knight's `path` on a board of `size`.
pub(crate) fn path_advice(
    fault: Fault,
    path: &Squares,
    size: Size,
    coordinates: &Coordinates,
) -> Option<&'static str> {
    if let Fault::Revisited { step, square } = fault {
        let before = path.points(coordinates).nth(step.checked_sub(1)?);
        return (before == Some(square.into())).then_some(
            "It is written twice in a row; leave out a heading that repeats the start, and write \
             only where each move ends.",
        );
    }
    // Counted from 1, a whole tour may fill a board that it was not judged on.
    let size = match fault {
        Fault::OffBoard { .. } => path.filled_board(1).unwrap_or(size),
        Fault::Incomplete { visited: 2.., .. } => path.filled_board(1)?,
        _ => return None,
    };
    pairs_advice(path.points(coordinates), size.rows(), size.cols(), coordinates)
}

/// For a tour's `grid`. `is_zero_assumed` if its first step was taken to be 0 only because it has one.
pub(crate) fn grid_advice(
    grid: &Grid<i32>,
    verdict: &Verdict,
    is_zero_assumed: bool,
) -> Option<&'static str> {
    let fault = verdict.fault.filter(|fault| fault.step().is_some())?;
    if let Some(advice) = shape_advice(grid.size()) {
        return Some(advice);
    }
    let goes_further_from_one = || {
        let from_one = knight::check_grid(&Board::new(grid.size()), grid, 1, Rules::OPEN);
        from_one.visited > verdict.visited
    };
    let has_two_zeros = matches!(fault, Fault::RepeatedStep { step: 0, .. });
    (has_two_zeros || (is_zero_assumed && goes_further_from_one()))
        .then_some(r#"If 0 marks the squares not visited, send "firstStep": 1."#)
}

/// For a grid of `size` that is no tour.
pub(crate) fn shape_advice(size: Size) -> Option<&'static str> {
    match (size.rows(), size.cols()) {
        (3.., 2) => Some(r#"If each row is a pair of row and column, send them as "path"."#),
        (1, 4..) => Some(
            r#"If this is more than one row, send "rows" and "cols"; if it lists squares, send it as "path"."#,
        ),
        _ => None,
    }
}

/// For an unfinished tour, whose fault does not yet say that it began off `required`.
pub(crate) fn start_advice(
    verdict: &Verdict,
    required: Option<Point>,
    coordinates: &Coordinates,
) -> Option<String> {
    let (start, required) = (Point::from(verdict.start?), required?);
    (matches!(verdict.fault, Some(Fault::Incomplete { .. })) && start != required).then(|| {
        let [start, required] = [start, required].map(|point| coordinates.name(point));
        format!("It began on {start}, but must start on {required}.")
    })
}

/// For a game from `start`, whose `turns` break a rule at `step`.
pub(super) fn game_advice(
    start: &Game,
    turns: impl Iterator<Item = Option<Point>> + Clone,
    step: usize,
    coordinates: &Coordinates,
    budget: &mut Budget,
) -> Result<Option<&'static str>, Failure> {
    if coordinates.is_unstated() && turns.clone().any(|turn| turn.is_some()) {
        let shifted = turns.clone().map(|turn| turn.map(|at| Point::new(at.row - 1, at.col - 1)));
        if start
            .clone()
            .replay(shifted.map(|point| reversi::Turn { point, color: None }), budget, |_| {})?
            .is_none()
        {
            return Ok(Some(COUNTED_FROM_ONE));
        }
    }
    // Mirroring the opening only swaps its colours.
    let is_mirrored = |first: Point| {
        reversi::Board::opening(start.board().size()).as_ref() == Some(start.board())
            && start.board().check(first, Color::White).is_ok()
    };
    Ok((step == 0 && turns.clone().next().flatten().is_some_and(is_mirrored)).then_some(
        "It fits the mirrored opening, with black at the top left of the four discs. If the game \
         began so, send that position as \"board\".",
    ))
}
