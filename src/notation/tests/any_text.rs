//! Whatever the text, a reader keeps to its limit or refuses briefly.

use proptest::prelude::*;
use proptest::sample::select;

use super::shown::{READERS, read};
use crate::notation::{ParseError, games, seeded};

/// Pieces of every notation, which reach further into the readers than random characters do.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " ", " ", "\n", "\n", "\r", "\t", ",", ";", ":", "|", "/", "-", "--", ".", "*", "=", "%", "\"", "'", "[", "]",
    "(", ")", "{", "}", "0", "1", "2", "8", "1.", "34-30", "a", "b", "X", "O", "●", "é", "Ｆ", "f5", "pass", "None",
    "Move", "a b c", "--------", "---OX---", "(;", ";)", "GM[Othello]", "B[f5]", "BO[", "[Event \"", " to move",
];

fn texts() -> impl Strategy<Value = String> {
    let pieces = prop::collection::vec(select(PIECES), 0..24).prop_map(|pieces| pieces.concat());
    prop_oneof![4 => pieces, 1 => "\\PC{0,200}"]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_briefly(text in texts()) {
        for reader in READERS.into_iter().chain(["board:1,-1", "game:X,O,", "grid:2,3"]) {
            if let Err(error) = read(reader, &text, 6) {
                prop_assert!(error.to_string().len() < 700, "{}: {}", reader, error);
            }
        }
    }

    #[test]
    fn games_lie_in_order_on_the_lines_that_they_name(text in texts()) {
        let mut end = 0;
        for entry in games(&text).into_iter().flatten() {
            prop_assert!(end <= entry.range.start && !entry.range.is_empty());
            let before = text[..entry.range.start].replace("\r\n", "\n");
            prop_assert_eq!(entry.line, 1 + before.matches(['\n', '\r']).count());
            end = entry.range.end;
        }
    }
}

#[test]
fn every_reader_stops_at_its_limit() {
    for (readers, text) in [
        ("grid tour", "1 4 7\n5 8 2"),
        ("grid tour", "[[1, 4, 7], [5, 8, 2]]"),
        ("grid tour", "[1 4 7; 5 8 2]"),
        ("path rooks tour moves game", "a1 a2 a3 a4 a5 a6"),
        ("path rooks tour", "(0,0) (0,1) (0,2) (0,3) (0,4) (0,5)"),
        ("path rooks tour", "0 0\n0 1\n0 2\n0 3\n0 4\n0 5"),
        ("path moves game", "11 12 13 14 15 16"),
        ("moves game", "(;GM[Othello]B[a1]W[a2]B[a3]W[a4]B[a5]W[a6];)"),
    ] {
        for reader in readers.split(' ') {
            assert!(read(reader, text, 6).is_ok(), "{reader}: {text}");
            assert!(
                matches!(read(reader, text, 5), Err(ParseError::OverLimit(_))),
                "{reader}: {text}"
            );
        }
    }
    let labelled = |rows| (1..=rows).map(|rank| format!("{rank} X O\n")).collect::<String>();
    let nested = format!("[{}]", "['X', 'O'], ".repeat(27));
    for text in ["XO\n".repeat(27), "XO".repeat(365), "X ".repeat(27) + "\n", labelled(27), nested]
    {
        for reader in ["board", "game"] {
            assert!(read(reader, &text, 6).is_err(), "{reader}: {text}");
        }
    }
}
