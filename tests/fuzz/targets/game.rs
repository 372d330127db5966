//! A game's moves read the same once they are written plainly, and its result can be compared.
#![no_main]

use boardcheck::notation::GameRecord;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(record) = text.parse::<GameRecord>() else { return };
    // Rank 0 is refused among moves that run together.
    if record.transcript.moves().iter().flatten().all(|name| name.reversi_point().row >= 0) {
        let plain: GameRecord = record.transcript.to_string().parse().unwrap();
        assert_eq!(plain.transcript.moves(), record.transcript.moves());
    }
    if let (Ok(game), Some(result)) = (record.replay(), &record.result) {
        result.agrees(&game);
    }
});
