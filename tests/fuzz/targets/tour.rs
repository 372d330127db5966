//! A tour that is accepted has eight squares or more, and lies on lines that the text has.
#![no_main]

use boardcheck::notation::{Expected, Tour, tours};
use boardcheck::solver::Budget;
use boardcheck::solver::knight::Rules;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tour) = text.parse::<Tour>()
        && tour.check(Rules::OPEN).is_ok_and(|verdict| verdict.fault.is_none())
    {
        assert!(tour.size.area() >= 8 + tour.holes.len());
        assert!(*tour.lines.unwrap().end() as usize <= text.split(['\n', '\r']).count());
    }
    let entries =
        tours(text, Expected::default(), 100, &mut Budget::unlimited()).unwrap_or_default();
    assert!(entries.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start));
});
