//! A board reads the same once it is written plainly.
#![no_main]

use boardcheck::solver::reversi::Board;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(board) = text.parse::<Board>() {
        assert_eq!(board.to_string().parse(), Ok(board));
    }
});
