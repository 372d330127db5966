//! The readers, held to the cases in `tests/fixtures` and to seeded properties.

mod any_text;
mod fixtures;
mod round_trips;
mod shown;
