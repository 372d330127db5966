//! A WTHOR file has no more games than its length allows, and none of more than 60 moves.
#![no_main]

use boardcheck::notation::Wthor;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(file) = Wthor::new(bytes) else { return };
    assert!(file.count() <= bytes.len() / 68 + 1);
    for index in 0..file.count() {
        if let Ok(game) = file.game(index) {
            assert!(game.transcript.moves().len() <= 60);
            assert_eq!(file.tags(index).count(), 5);
        }
    }
});
