//! The readers, held to the cases in `tests/fixtures` and to seeded properties.
#![cfg(test)]

mod any_text;
mod chatter;
mod fixtures;
mod limits;
mod pictures;
mod round_trips;
mod shown;

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
