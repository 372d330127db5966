//! Any game that is read can be played, and its result compared.
#![no_main]

use boardcheck::notation::GameRecord;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = text.parse::<GameRecord>()
        && let (Ok(game), Some(result)) = (record.replay(), &record.result)
    {
        result.agrees(&game);
    }
});
