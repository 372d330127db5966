//! Chatter never changes a verdict, and damage to a block never turns a no into a yes.

use boardcheck::notation::{GameRecord, Rooks, Tour};
use boardcheck::solver::knight::Rules;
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

const FORMS: usize = 6;

fn printed(path: &[(usize, usize)], form: usize) -> Vec<String> {
    let step = |square| path.iter().position(|&it| it == square).unwrap();
    let row = |row| Vec::from_iter((0..5).map(|col| format!("{:2}", step((row, col)))));
    let name = |&(row, col): &(usize, usize)| format!("{}{}", b"abcde"[col] as char, 5 - row);
    match form {
        0 => (0..5).map(|index| row(index).join(" ")).collect(),
        1 => (0..5).map(|index| format!("| {} |", row(index).join(" | "))).collect(),
        2 => (0..5).map(|index| format!("[{}]", row(index).join(", "))).collect(),
        3 => (1..).zip(path).map(|(step, square)| format!("Step {step}: {square:?}")).collect(),
        4 => vec![format!("Path: {path:?}")],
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
    fn damage_never_turns_a_no_into_a_yes(
        path in paths().prop_filter("a wrong tour", |path| !is_tour(path)),
        form in 0..FORMS,
        place: Index,
        length in 0..12_usize,
        patch in select(&["", " ", "x", "?", "\n", "\n\n", " oops ", "\nTime: 3 s\n", "1", ",", "]"]),
    ) {
        let mut text = printed(&path, form).join("\n");
        let start = place.index(text.len());
        text.replace_range(start..text.len().min(start + length), patch);
        prop_assert_ne!(is_accepted(&text), Some(true), "{}", text);
    }
}
