//! A knight's fault in the request's terms, and advice where a likely misreading explains it. The
//! verdict stays as it is: where programs disagree, the request must say what it means.

use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::{Steps, Written, filled_board};
use crate::questions::advice::Advice;
use crate::questions::coordinates::Coordinates;
use crate::questions::fault::Fault;
use crate::solver::knight::{self, Board, Impossible, Rules, Verdict};
use crate::solver::{Grid, Size};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline, rename = "Knight")]
pub(super) enum Code {
    /// The table does not have the size that was sent.
    WrongSize,
    /// No square has this step, yet one has a higher number.
    MissingStep,
    /// Two squares have this step; they are in `squares`.
    RepeatedStep,
    /// The step is off the board.
    OffBoard,
    /// The step lands on a hole.
    OnHole,
    /// The step's square was visited before.
    Revisited,
    /// The step is no knight's move from the one before.
    NotAKnightMove,
    /// Every step is good, but squares are left.
    Incomplete,
    /// A closed tour was asked for, and this one is open.
    NotClosed,
    /// It does not start where it must.
    WrongStart,
    /// When solving: the board has no tour of the kind asked for.
    NoTourOnBoard,
    /// When solving: no tour starts on that square.
    NoTourFromStart,
    /// When solving: the path cannot be finished, even if moves remain.
    DeadEnd,
}

impl Fault<Code> {
    pub(super) fn of_tour(fault: knight::Fault, coordinates: &Coordinates) -> Self {
        use knight::Fault::*;
        const ANY_START: Advice =
            Advice::new("start", r#"To accept any start, send "start": "any"."#)
                .for_file("To accept any start, add ?start=any to the query.");
        let (code, square) = match fault {
            MissingStep { .. } => (Code::MissingStep, None),
            RepeatedStep { .. } => (Code::RepeatedStep, None),
            OffBoard { point, .. } => (Code::OffBoard, Some(point)),
            OnHole { square, .. } => (Code::OnHole, Some(square.into())),
            Revisited { square, .. } => (Code::Revisited, Some(square.into())),
            NotAKnightMove { to, .. } => (Code::NotAKnightMove, Some(to.into())),
            Incomplete { .. } => (Code::Incomplete, None),
            NotClosed { .. } => (Code::NotClosed, None),
            WrongStart { .. } | WrongTopLeft { .. } => (Code::WrongStart, None),
        };
        let squares = match fault {
            RepeatedStep { first, second, .. } => {
                Some([first, second].map(|it| coordinates.pair(it)))
            }
            _ => None,
        };
        let advice = matches!(code, Code::WrongStart).then_some(ANY_START);
        Self { step: fault.step(), squares, advice, ..Self::of(code, &fault, square, coordinates) }
    }

    /// The fault of `path`. Its `step` counts from 0, and its message as the path's own numbers do.
    pub(super) fn of_path(fault: knight::Fault, path: &Steps, coordinates: &Coordinates) -> Self {
        let (Steps::Path { first_step, .. } | Steps::Table { first_step, .. }) = *path;
        let message = coordinates.explain(&fault.counted_from(first_step.into()));
        let advice = path_advice(fault, path.squares(), coordinates);
        Self { message, ..Self::of_tour(fault, coordinates) }.with_advice(advice)
    }

    /// Why no tour begins with `path`.
    pub(super) fn of_search(why: Impossible, path: &Steps, coordinates: &Coordinates) -> Self {
        let (code, square) = match why {
            Impossible::Path(fault) => return Self::of_path(fault, path, coordinates),
            Impossible::Board(_) => (Code::NoTourOnBoard, None),
            Impossible::Start(square, _) => (Code::NoTourFromStart, Some(square.into())),
            Impossible::DeadEnd(_) => (Code::DeadEnd, None),
        };
        Self::of(code, &why, square, coordinates)
    }
}

fn path_advice(
    fault: knight::Fault,
    path: &[Written],
    coordinates: &Coordinates,
) -> Option<Advice> {
    // Counted from 1, a whole tour may fill a board that it was not judged on.
    let fills_board = || coordinates.is_unstated() && filled_board(path, 1).is_some();
    match fault {
        knight::Fault::OffBoard { .. } | knight::Fault::Incomplete { visited: 2.., .. }
            if fills_board() =>
        {
            Some(Coordinates::FROM_ONE)
        }
        knight::Fault::Revisited { step, .. } if path[..=step].ends_with(&[path[step]; 2]) => {
            Some(Advice::new(
                "path",
                "A square is written twice in a row; write only where each move ends, or one move a line.",
            ))
        }
        knight::Fault::OffBoard { .. } => coordinates.off_board_advice(path.iter().copied()),
        _ => None,
    }
}

/// `is_zero_assumed` if the grid's first step was taken to be 0 only because it has one.
pub(super) fn grid_advice(
    grid: &Grid<i32>,
    verdict: &Verdict,
    is_zero_assumed: bool,
) -> Option<Advice> {
    const ZERO_IS_BLANK: Advice =
        Advice::new("firstStep", r#"If 0 marks the squares not visited, send "firstStep": 1."#)
            .for_file("If 0 marks the squares not visited, add ?firstStep=1 to the query.");
    let fault = verdict.fault.filter(|fault| fault.step().is_some())?;
    let goes_further_from_one = || {
        let from_one = knight::check_grid(&Board::new(grid.size()), grid, 1, Rules::OPEN);
        from_one.visited > verdict.visited
    };
    let has_two_zeros = matches!(fault, knight::Fault::RepeatedStep { step: 0, .. });
    shape_advice(grid.size()).or_else(|| {
        (has_two_zeros || (is_zero_assumed && goes_further_from_one())).then_some(ZERO_IS_BLANK)
    })
}

/// For a grid of `size` that is no tour.
pub(super) fn shape_advice(size: Size) -> Option<Advice> {
    match (size.rows(), size.cols()) {
        (3.., 2) => Some(Advice::new(
            "path",
            r#"If each row is a pair of row and column, send them as "path"."#,
        ).for_file("If each row is a pair of row and column, write it as (row, col).")),
        (1, 4..) => Some(Advice::new(
            "rows",
            r#"If this is more than one row, send "rows" and "cols"; if it lists squares, send it as "path"."#,
        ).for_file("If this is more than one row, add its size to the query, as in ?rows=4&cols=6.")),
        _ => None,
    }
}
