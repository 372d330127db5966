//! Rooks and slides read the same once they are written plainly.
#![no_main]

use boardcheck::notation::{Rooks, Written, read_slides};
use boardcheck::solver::Budget;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rooks) = text.parse::<Rooks>()
        && rooks.squares.iter().all(|square| matches!(square, Written::At(_)))
    {
        let pairs: String = rooks.points().map(|point| point.to_string()).collect();
        assert_eq!(pairs.parse::<Rooks>().unwrap().squares, rooks.squares);
    }
    let read = |text: &str| read_slides(text, &mut Budget::unlimited()).ok();
    let line = |slide: &[Written; 2]| match slide {
        [Written::At(from), Written::At(to)] => Some(format!("{from} -> {to}\n")),
        [Written::Named(from), Written::Named(to)] => Some(format!("{from} -> {to}\n")),
        _ => None,
    };
    if let Some(slides) = read(text)
        && let Some(plain) = slides.iter().map(line).collect::<Option<String>>()
    {
        assert_eq!(read(&plain), Some(slides));
    }
});
