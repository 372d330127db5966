//! The three puzzles as they are usually answered: derived serde types, no checks, a bare result.

use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Move {
    board: Vec<Vec<char>>,
    r_move: i32,
    c_move: i32,
    color: char,
}

pub fn move_legal(Move { board, r_move, c_move, color }: Move) -> Value {
    let is_good_line = |(down, right): (i32, i32)| {
        let cell =
            |n: i32| board.get((r_move + n * down) as usize)?.get((c_move + n * right) as usize);
        let run =
            (1..).take_while(|&n| cell(n).is_some_and(|&it| it != '.' && it != color)).count();
        run > 0 && cell(run as i32 + 1) == Some(&color)
    };
    let directions = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
    json!({ "legal": directions.into_iter().any(is_good_line) })
}

#[derive(Deserialize)]
pub struct Tour {
    grid: Vec<Vec<u32>>,
}

pub fn knight_tour(Tour { grid }: Tour) -> Value {
    let mut path = vec![(0, 0); grid.len() * grid.len()];
    for (row, steps) in grid.iter().enumerate() {
        for (col, &step) in steps.iter().enumerate() {
            path[step as usize] = (row, col);
        }
    }
    let leaps = path.array_windows().all(|[a, b]| a.0.abs_diff(b.0) * a.1.abs_diff(b.1) == 2);
    json!({ "valid": grid[0][0] == 0 && leaps })
}

#[derive(Deserialize)]
pub struct Rooks {
    rooks: Vec<[u32; 2]>,
}

pub fn peaceful_board(Rooks { rooks }: Rooks) -> Value {
    let moves_along = |axis: usize| -> u64 {
        let mut lines = Vec::from_iter(rooks.iter().map(|rook| rook[axis]));
        lines.sort_unstable();
        lines.into_iter().zip(0..).map(|(from, to)| u64::from(from.abs_diff(to))).sum()
    };
    json!({ "minMoves": moves_along(0) + moves_along(1) })
}
