//! Whether one block of a text only repeats the beginning of another.

use super::Steps;
use crate::notation::{BLANK, Ranks, Written};
use crate::solver::knight::is_leap;
use crate::solver::{Point, Size};

/// Whether every step of `part` is the same step of `tour`, which is on a board of `size`.
pub(super) fn begins(part: &Steps, tour: &Steps, size: Option<Size>) -> bool {
    let size = size.unwrap_or_default();
    let resolve = |square: &Written, first| {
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
