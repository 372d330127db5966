//! A quick proof that a grid is a whole tour, without following it.
//!
//! Suppose that some square has the first step, and that every step but the last has the next one a
//! knight's move away. A knight can then go on from the first step until it comes to the last. Its
//! squares have different numbers, and there are as many of them as the board has.
//!
//! That compares the grid with itself, shifted by each move, many numbers at a time, where a walk
//! would jump about in memory. It cannot say what is wrong with a grid. The benchmark
//! `knight/check grid` takes this way, and is five times as fast as `knight/check spoilt grid`.

use super::board::LEAPS;
use crate::solver::{Grid, Square};

/// What the frame around the grid holds: no step.
const OUTSIDE: i32 = -1;

/// The first and the last square of the tour that covers `grid`, or `None` if it takes a walk to tell.
pub(super) fn tour_ends(grid: &Grid<i32>, first_step: i32) -> Option<(Square, Square)> {
    let size = grid.size();
    if size.rows().min(size.cols()) < 3 {
        return None; // It would be mostly frame.
    }
    let last_step = first_step + (size.area() - 1) as i32;
    let ends = (square_of(grid, first_step)?, square_of(grid, last_step)?);
    leads_on_everywhere(grid, last_step).then_some(ends)
}

fn square_of(grid: &Grid<i32>, step: i32) -> Option<Square> {
    let rows = grid.cells().chunks(grid.size().cols() as usize);
    let (row, steps) = (0..).zip(rows).find(|(_, steps)| steps.contains(&step))?;
    Some(Square::new(row, steps.iter().position(|&other| other == step)? as u32))
}

fn leads_on_everywhere(grid: &Grid<i32>, last_step: i32) -> bool {
    // In a frame two squares wide, a move adds the same to every index, and never wraps round.
    let (rows, cols) = (grid.size().rows() as usize, grid.size().cols() as usize);
    let stride = cols + 2;
    let margin = 2 * (cols + 2) + 1;
    let mut framed = vec![OUTSIDE; margin + rows * stride + margin];
    for (row, steps) in framed[margin..].chunks_mut(stride).zip(grid.cells().chunks(cols)) {
        row[..cols].copy_from_slice(steps);
    }
    let shifted = |(down, right): (i8, i8)| {
        let shift = isize::from(down) * stride as isize + isize::from(right);
        &framed[margin.wrapping_add_signed(shift)..][..rows * stride]
    };
    let steps = shifted((0, 0));
    let targets = LEAPS.map(shifted);
    // Neither loop stops early, which would keep the compiler from taking several numbers at once.
    steps.iter().enumerate().fold(true, |all, (at, &step)| {
        let next = step.wrapping_add(1);
        let is_exempt = (step == OUTSIDE) | (step == last_step);
        all & targets.iter().fold(is_exempt, |found, target| found | (target[at] == next))
    })
}
