//! A transcript reads the same once it is written plainly.
#![no_main]

use boardcheck::notation::Transcript;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Rank 0 is refused among moves that run together.
    if let Ok(transcript) = text.parse::<Transcript>()
        && transcript.moves().iter().flatten().all(|name| name.reversi_point().row >= 0)
    {
        assert_eq!(
            transcript.to_string().parse::<Transcript>().unwrap().moves(),
            transcript.moves()
        );
    }
});
