//! A file's games lie in order, on the lines that they name, and are read or refused like any game.
#![no_main]

use boardcheck::notation::{GameRecord, Setup, games};
use boardcheck::solver::Budget;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut end = 0;
    for entry in games(text).into_iter().flatten() {
        assert!(end <= entry.range.start && !entry.range.is_empty());
        let before = text[..entry.range.start].replace("\r\n", "\n");
        assert_eq!(entry.line, 1 + before.matches(['\n', '\r']).count());
        assert!(entry.tags().len() <= text.len());
        if let Ok(excerpt) = entry.excerpt()
            && let Ok(game) = GameRecord::read(excerpt, Setup::default(), &mut Budget::unlimited())
        {
            assert!(game.lines.is_none_or(|lines| *lines.start() as usize >= entry.line));
        }
        end = entry.range.end;
    }
});
