//! Prose never changes a verdict, and a square or a row is never skipped without an excuse.

use boardcheck::notation::{GameRecord, Rooks, Tour};
use boardcheck::solver::knight::Rules;
use boardcheck::solver::rooks::Position;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::seeded;

#[rustfmt::skip]
const TOUR: [[usize; 5]; 5] = [
    [0, 13, 8, 19, 2], [23, 18, 1, 14, 9], [12, 7, 24, 3, 20], [17, 22, 5, 10, 15], [6, 11, 16, 21, 4],
];

const CHATTER: &[&str] = &[
    "",
    "Enter the size of the board: 5",
    "Time: 0.003 s",
    "Solved after 1234 tries in 12 ms",
    "=== Output ===",
    "$ ./a.out 5",
    "Process finished with exit code 0",
    "\u{1b}[32mDone!\u{1b}[0m",
    "Copyright (c) 2024, version 1.2",
];

/// The squares of the tour, with two steps swapped. Those may be one and the same.
fn paths() -> impl Strategy<Value = Vec<(usize, usize)>> {
    (0..25_usize, 0..25_usize, any::<bool>()).prop_map(|(one, other, is_right)| {
        let mut path = Vec::from_iter((0..25).map(|index| (index / 5, index % 5)));
        path.sort_by_key(|&(row, col)| TOUR[row][col]);
        path.swap(one, if is_right { one } else { other });
        path
    })
}

fn is_tour(path: &[(usize, usize)]) -> bool {
    path.windows(2).all(|step| step[0].0.abs_diff(step[1].0) * step[0].1.abs_diff(step[1].1) == 2)
}

const FORMS: usize = 8;

fn name(&(row, col): &(usize, usize)) -> String {
    format!("{}{}", b"abcde"[col] as char, 5 - row)
}

fn printed(path: &[(usize, usize)], form: usize) -> Vec<String> {
    let step = |square| path.iter().position(|&it| it == square).unwrap();
    let row = |row| Vec::from_iter((0..5).map(|col| format!("{:2}", step((row, col)))));
    match form {
        0 => (0..5).map(|index| row(index).join(" ")).collect(),
        1 => (0..5).map(|index| format!("| {} |", row(index).join(" | "))).collect(),
        2 => (0..5).map(|index| format!("[{}]", row(index).join(", "))).collect(),
        3 => (1..).zip(path).map(|(step, square)| format!("Step {step}: {square:?}")).collect(),
        4 => vec![format!("Path: {path:?}")],
        5 => path.iter().map(|(row, col)| format!("{row} {col}")).collect(),
        6 => path.iter().map(|square| format!("Move to {}", name(square))).collect(),
        _ => vec![Vec::from_iter(path.iter().map(name)).join(" -> ")],
    }
}

fn is_accepted(text: &str) -> Option<bool> {
    Some(text.parse::<Tour>().ok()?.check(Rules::OPEN).ok()?.fault.is_none())
}

/// The chatter above a block, and below it.
fn chatter() -> impl Strategy<Value = [String; 2]> {
    let lines = || vec(select(CHATTER), 0..4).prop_map(|lines| lines.join("\n"));
    [lines(), lines()]
}

/// Ways to word one more square or row, which stands at `@`.
const WORDINGS: &[&str] = &[
    "@",
    "Then @",
    "Step 26: @",
    "Jump to @ instead",
    "@ (forced)",
    "Not visited: @",
    "Starting at @",
    "# @",
    "\n@",
    "Thinking\n@",
    "-----\n@",
    "[@]",
    "Black plays @",
    "Final answer: @",
    "12:00:01 INFO @",
];

/// `lines` with `extra` after the one at `place`.
fn with_line(lines: &[impl AsRef<str>], place: Index, extra: &str) -> String {
    let mut lines = Vec::from_iter(lines.iter().map(AsRef::as_ref));
    lines.insert(place.index(lines.len()) + 1, extra);
    lines.join("\n")
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn chatter_never_changes_a_tours_verdict(
        path in paths(),
        form in 0..FORMS,
        [above, below] in chatter(),
    ) {
        let text = format!("{above}\n{}\n{below}", printed(&path, form).join("\n"));
        prop_assert_eq!(is_accepted(&text), Some(is_tour(&path)), "{}", text);
    }

    #[test]
    fn chatter_never_changes_a_game_or_rooks(
        game in select(&["f5 d6 c3 d3 c4", "1. f5 d6\n2. c3 c3", "....\nBBB.\n.BW.\n....\nWhite to move"]),
        rooks in select(&["(0, 0) (1, 0) (1, 1)", "R . .\nR R .\n. . .", "a3, a2, b2"]),
        [above, below] in chatter(),
    ) {
        let wrapped = |block| format!("{above}\n{block}\n{below}");
        let played = |text: &str| text.parse::<GameRecord>().map(|it| (it.start, it.transcript));
        prop_assert_eq!(played(&wrapped(game)), played(game), "{}", wrapped(game));
        let squares = |text: &str| text.parse::<Rooks>().map(|it| it.squares);
        prop_assert_eq!(squares(&wrapped(rooks)), squares(rooks), "{}", wrapped(rooks));
    }

    #[test]
    fn an_added_square_is_never_skipped_without_an_excuse(
        path in paths().prop_filter("a right tour", |path| is_tour(path)),
        (form, place, wording) in (0..FORMS, any::<Index>(), select(WORDINGS)),
        (step, is_name) in (0..25_usize, any::<bool>()),
    ) {
        let lines = printed(&path, form);
        let square = if is_name { name(&path[step]) } else { format!("{:?}", path[step]) };
        let text = with_line(&lines, place, &wording.replace('@', &square));
        let lines_above = place.index(lines.len()) + 1;
        let is_last_square = step == 24 && lines_above == lines.len();
        // The first step is then a beginning, above a list that takes the start as its own.
        let is_start = step == 0 && lines_above == 1 && wording.starts_with("Starting");
        prop_assert!(is_accepted(&text) != Some(true) || is_last_square || is_start, "{}", text);
    }

    #[test]
    fn an_added_row_is_never_skipped(
        path in paths().prop_filter("a right tour", |path| is_tour(path)),
        (form, place, wording) in (0..FORMS, any::<Index>(), select(WORDINGS)),
        row in vec(6..40_usize, 3..8),
    ) {
        let row = Vec::from_iter(row.iter().map(usize::to_string)).join(" ");
        let text = with_line(&printed(&path, form), place, &wording.replace('@', &row));
        prop_assert_ne!(is_accepted(&text), Some(true), "{}", text);
    }

    #[test]
    fn an_added_rook_or_move_is_never_skipped(
        rooks in select(&["(0, 0)\n(1, 1)\n(2, 2)", "Rook at a3\nRook at b2\nRook at c1", "R . .\n. R .\n. . R"]),
        rook in select(&["(2, 1)", "b1", "row 0, col 2"]),
        game in select(&["f5 d6\nc3 d3", "1. f5 d6\n2. c3", "Black plays f5\nWhite plays d6", "....\n.OX.\n.XO.\n...."]),
        (place, wording) in (any::<Index>(), select(WORDINGS)),
    ) {
        let added = |text: &str, square| with_line(&Vec::from_iter(text.lines()), place, &wording.replace('@', square));
        let text = added(rooks, rook);
        let position = text.parse::<Rooks>().ok().and_then(|rooks| Position::new(rooks.points()).ok());
        prop_assert!(position.is_none_or(|it| it.min_moves().total() > 0), "{}", text);
        let text = added(game, "a1");
        prop_assert!(text.parse::<GameRecord>().ok().is_none_or(|it| it.replay().is_err()), "{}", text);
    }
}
