//! The solvers, held to slow and plain versions of the rules, and to published counts.
#![cfg(test)]

mod knight_check;
mod knight_hint;
mod knight_puzzle;
mod knight_solve;
mod reversi;
mod reversi_puzzle;
mod reversi_review;
mod reversi_search;
mod rooks;
mod rooks_puzzle;

use boardcheck::solver::{Size, Square};

/// A row and a column, as the slow versions hold them.
type Place = (i64, i64);

fn size(rows: u32, cols: u32) -> Size {
    Size::new(rows, cols).unwrap()
}

fn place(square: Square) -> Place {
    (square.row.into(), square.col.into())
}

/// Every place of a board, in row order.
fn places(size: Size) -> Vec<Place> {
    size.squares().map(place).collect()
}

fn is_leap(from: Place, to: Place) -> bool {
    matches!(((from.0 - to.0).abs(), (from.1 - to.1).abs()), (1, 2) | (2, 1))
}

/// A random legal knight's path over `squares`, of at most `length`.
fn wander(squares: &[Place], length: usize, rng: &mut fastrand::Rng) -> Vec<Place> {
    let mut path: Vec<Place> = Vec::new();
    while path.len() < length {
        let is_next = |to: &Place| path.last().is_none_or(|&at| is_leap(at, *to));
        let onward = squares.iter().filter(|to| is_next(to) && !path.contains(to));
        let Some(&next) = rng.choice(onward.collect::<Vec<_>>()) else { break };
        path.push(next);
    }
    path
}
