//! A transcript reads the same once it is written plainly.
#![no_main]

use boardcheck::notation::Transcript;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(transcript) = text.parse::<Transcript>() {
        assert_eq!(
            transcript.to_string().parse::<Transcript>().unwrap().moves(),
            transcript.moves()
        );
    }
});
