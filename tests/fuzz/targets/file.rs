//! A file's games lie in order, on the lines that they name.
#![no_main]

use boardcheck::notation::{GameRecord, games};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut end = 0;
    for entry in games(text).into_iter().flatten() {
        assert!(end <= entry.range.start && !entry.range.is_empty());
        let before = text[..entry.range.start].replace("\r\n", "\n");
        assert_eq!(entry.line, 1 + before.matches(['\n', '\r']).count());
        let _ = (entry.tags().count(), entry.text.parse::<GameRecord>());
        end = entry.range.end;
    }
});
