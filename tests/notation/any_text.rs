//! Whatever the text, a reader keeps to its limit or refuses briefly.

use proptest::prelude::*;
use proptest::sample::select;

use boardcheck::notation::games;

use crate::seeded;
use crate::shown::{READERS, read};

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
            if let Err(error) = read(reader, &text) {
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
