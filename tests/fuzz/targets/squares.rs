//! A list of squares reads the same once it is written as pairs.
#![no_main]

use boardcheck::notation::parse_squares;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Numbers too far from 0 for any board all become the same.
    if let Ok(points) = parse_squares(text, 8)
        && points.iter().all(|point| point.row.abs() < 1 << 30)
    {
        let pairs: String = points.iter().map(ToString::to_string).collect();
        assert_eq!(parse_squares(&pairs, 8), Ok(points));
    }
});
