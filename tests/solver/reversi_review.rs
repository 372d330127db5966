//! Reviews of Reversi games, held to a plain minimax and to their own arithmetic.

use boardcheck::solver::reversi::{self, Color, Game, Options, Review, ReviewError};
use boardcheck::solver::{Budget, Failure, Interrupted, Square};
use fastrand::Rng;

use crate::reversi_search::{after, legal_moves, minimax, opening, solve, strewn, turn};
use crate::size;

fn review(start: &Game, moves: &[Square]) -> Review {
    reversi::review(start, moves.iter().copied(), &mut Budget::unlimited()).unwrap()
}

/// Random moves from `start`, until there are `most` or the game ends.
fn random_moves(start: &Game, most: usize, rng: &mut Rng) -> Vec<Square> {
    let mut game = start.clone();
    let mut play = || Some(game.play(rng.choice(legal_moves(&game))?).unwrap().square());
    (0..most).map_while(|_| play()).collect()
}

fn squares(transcript: &str) -> Vec<Square> {
    let square = |name: &[u8]| Square::new((name[1] - b'1').into(), (name[0] - b'a').into());
    transcript.as_bytes().chunks(2).map(square).collect()
}

/// Checks what holds of every review, proven or not.
fn assert_adds_up(start: &Game, moves: &[Square], review: &Review) {
    assert_eq!(review.moves.len(), moves.len());
    for (index, reviewed) in review.moves.iter().enumerate() {
        let before = after(start, &moves[..index]);
        assert_eq!((reviewed.square, Some(reviewed.color)), (moves[index], turn(&before)));
        assert!(legal_moves(&before).contains(&reviewed.best));
        assert_eq!(reviewed.best == reviewed.square, reviewed.loss == 0);
    }
    for pair in review.moves.windows(2) {
        assert_eq!(pair[0].value, pair[1].value_before());
        assert!(pair[1].exact || !pair[0].exact);
    }
}

#[test]
fn endings_match_minimax_on_every_size_finished_or_not() {
    let mut rng = Rng::with_seed(1);
    let mut turning_points = 0;
    for _ in 0..300 {
        let start = strewn(rng.u32(1..=8), rng.u32(1..=8), rng.usize(1..=7), &mut rng);
        let moves = random_moves(&start, rng.usize(..12), &mut rng);
        let review = review(&start, &moves);
        assert_adds_up(&start, &moves, &review);

        let end = after(&start, &moves);
        let (mut turning_point, mut costliest) = (None, (4, None));
        for (index, reviewed) in review.moves.iter().enumerate() {
            let before = after(&start, &moves[..index]);
            let margin = |game: &Game| minimax(game, reviewed.color);
            let played = after(&before, &[reviewed.square]);
            assert!(reviewed.exact);
            assert_eq!(reviewed.value, minimax(&played, Color::Black));
            assert_eq!(reviewed.loss as i32, margin(&before) - margin(&played));
            assert_eq!(margin(&after(&before, &[reviewed.best])), margin(&before));
            if turn(&end).is_none()
                && margin(&end) < 0
                && margin(&before) >= 0
                && margin(&played) < 0
            {
                turning_point = Some(index);
            }
            let is_mistake = margin(&before) >= -8 && reviewed.loss > costliest.0;
            if turn(&end).is_none() && margin(&end) < 0 && is_mistake {
                costliest = (reviewed.loss, Some(index));
            }
        }
        let turning_point = turning_point.or(costliest.1);
        assert_eq!(review.turning_point, turning_point, "{start:?} {moves:?}");
        turning_points += usize::from(turning_point.is_some());
    }
    assert!(turning_points > 10);
}

#[test]
fn a_whole_game_adds_up_and_its_last_eighteen_moves_are_proven() {
    let start = opening(6, 6);
    let moves = random_moves(&start, 32, &mut Rng::with_seed(2));
    let review = review(&start, &moves);
    assert_adds_up(&start, &moves, &review);
    assert!(!review.moves[0].exact && review.moves[32 - 18].exact);

    let result = minimax(&after(&start, &moves), Color::Black);
    let given_away = review.loss(Color::White) as i32 - review.loss(Color::Black) as i32;
    assert_eq!(review.moves[0].value_before() + given_away, result);
    let solution = solve(&after(&start, &moves[..16]), Options::default());
    assert_eq!(solution.margin.map(i32::abs), Some(review.moves[15].value.abs()));
}

#[test]
fn the_shortest_game_is_lost_by_white_and_its_end_is_proven() {
    let moves = squares("e6f4e3f6g5d6e7f5c5");
    let review = review(&opening(8, 8), &moves);
    assert_adds_up(&opening(8, 8), &moves, &review);
    assert_eq!((review.moves[8].value, review.moves[8].exact), (64, true));
    assert!(review.moves[7].loss > 30 && !review.moves[7].exact);
    assert!(review.turning_point.is_some_and(|index| review.moves[index].color == Color::White));
}

#[test]
fn the_first_move_loses_nothing_since_the_others_are_its_mirror_images() {
    for start in [opening(8, 8), opening(6, 6)] {
        for first in legal_moves(&start) {
            assert_eq!(review(&start, &[first]).moves[0].loss, 0);
        }
    }
}

#[test]
fn a_smaller_budget_gives_the_same_review_or_none() {
    let mut rng = Rng::with_seed(3);
    for start in [opening(8, 8), opening(4, 4)] {
        let moves = random_moves(&start, 3, &mut rng);
        let within = |budget: &mut Budget| reversi::review(&start, moves.iter().copied(), budget);
        let mut ample = Budget::unlimited();
        let expected = within(&mut ample);
        for steps in [0, ample.spent() / 2, ample.spent() - 1] {
            assert_eq!(within(&mut Budget::new(steps)), Err(Interrupted::OutOfSteps.into()));
        }
        assert_eq!(within(&mut Budget::new(2 * ample.spent())), expected);
    }
}

#[test]
fn a_whole_game_spends_nothing_of_a_small_budget() {
    let moves = random_moves(&opening(8, 8), 60, &mut Rng::with_seed(4));
    let mut budget = Budget::new(12_000_000);
    let cut_short = reversi::review(&opening(8, 8), moves, &mut budget);
    assert_eq!((cut_short, budget.spent()), (Err(Interrupted::OutOfSteps.into()), 0));
}

#[test]
fn larger_boards_and_illegal_moves_are_refused() {
    let refusal = |start: Game| reversi::review(&start, squares("a1"), &mut Budget::unlimited());
    assert_eq!(refusal(opening(10, 8)), Err(Failure::Refused(ReviewError::TooLarge(size(10, 8)))));
    let fault = opening(8, 8).play((0, 0)).unwrap_err();
    assert_eq!(refusal(opening(8, 8)), Err(Failure::Refused(ReviewError::Illegal(fault))));
}
