//! Seeded Reversi puzzles: that each is what it claims, and that a seed's never changes.

use std::collections::HashSet;

use boardcheck::solver::reversi::{Options, Puzzle, PuzzleError};
use boardcheck::solver::{Budget, Failure, Interrupted, Seed, Square};

use crate::reversi_search::{after, assert_line, legal_moves, minimax, opening, solve, turn};

fn puzzle(seed: i64, empties: u32) -> Puzzle {
    Puzzle::new(Seed::from(seed), empties, &mut Budget::unlimited()).unwrap()
}

fn transcript(moves: &[Square]) -> String {
    let name =
        |square: &Square| format!("{}{}", char::from(b'a' + square.col as u8), square.row + 1);
    moves.iter().map(name).collect()
}

#[test]
fn exactly_one_of_three_or_more_moves_wins() {
    for (seed, empties) in (0..22).zip(Puzzle::EMPTIES.cycle()) {
        let puzzle = puzzle(seed, empties);
        let game = after(&opening(8, 8), &puzzle.moves);
        assert_eq!((game.board(), turn(&game)), (&puzzle.board, Some(puzzle.turn)));
        assert_eq!(puzzle.moves.len(), 60 - empties as usize);
        let mut margins: Vec<i32> = if empties <= 8 {
            let margin = |square| minimax(&after(&game, &[square]), puzzle.turn);
            legal_moves(&game).into_iter().map(margin).collect()
        } else {
            let options = solve(&game, Options::default().with_all(true)).options;
            options.iter().map(|option| option.margin).collect()
        };
        assert!(margins.len() >= 3);
        margins.retain(|&margin| margin > 0);
        assert_eq!(margins, [puzzle.margin]);
        assert_line(&puzzle.game(), &puzzle.solution, puzzle.margin);
    }
}

#[test]
fn seeds_give_different_puzzles() {
    let boards: HashSet<_> = (0..20).map(|seed| puzzle(seed, 8).board).collect();
    assert_eq!(boards.len(), 20);
}

/// These are promised for good. If this fails, mend the code and not the test.
#[test]
fn a_seed_keeps_its_puzzle() {
    let pinned = [
        (
            4,
            "c4c3d3c5d6e3f3f4g3f5c6g4b5e2f2d2b4a4b3g1h4g5f1e1c2c1d1a3h1g2\
             h3h2b1e6h5a5f7a6a2a1b2b6a7a8b7b8c8c7d7e7f6g8f8e8d8h6",
            8,
            "h7g7g6h8",
        ),
        (
            10,
            "d3c5e6f7b5c4b4f5g5g4g3h3g6h5h7f3e7d7e8c6d6d2b6f6f4c7d1e3d8h6\
             h4h8e2c8b8f8g8a8g7b3c3a4a6c2b7c1f2a5a7f1",
            14,
            "b1b2a1a2e1h2h1a3g2g1",
        ),
        (
            14,
            "e6f6f5d6e7g5g4f4g6h5h4f7h6e8d7c7h7h3h2g7e3f3d3e2c4d2c6g3h8g8\
             b8b3f8d8c8c5f2g1c3c2d1c1e1f1a2a4",
            8,
            "a3a1b1g2h1b7a7b2b5a5b4b6a6a8",
        ),
    ];
    for (empties, moves, margin, solution) in pinned {
        let puzzle = puzzle(1, empties);
        assert_eq!(transcript(&puzzle.moves), moves);
        assert_eq!((puzzle.margin, transcript(&puzzle.solution).as_str()), (margin, solution));
    }
}

#[test]
fn what_cannot_be_made_is_an_error() {
    let make = |empties, steps| Puzzle::new(Seed::from(1), empties, &mut Budget::new(steps));
    assert_eq!(make(3, u64::MAX), Err(Failure::Refused(PuzzleError::Empties(3))));
    assert_eq!(make(15, u64::MAX), Err(Failure::Refused(PuzzleError::Empties(15))));
    assert_eq!(make(14, 1_000), Err(Failure::Interrupted(Interrupted::OutOfSteps)));
}
