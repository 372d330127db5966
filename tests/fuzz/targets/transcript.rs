//! A transcript reads the same once it is written plainly, if it has no run of dashes for passes.
#![no_main]

use boardcheck::notation::Transcript;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(transcript) = text.parse::<Transcript>()
        && transcript.moves().iter().all(Option::is_some)
    {
        assert_eq!(
            transcript.to_string().parse::<Transcript>().unwrap().moves(),
            transcript.moves()
        );
    }
});
