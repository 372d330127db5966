//! Every reader stops at its limit, and when its budget says so.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use boardcheck::notation::MAX_ITEMS;
use boardcheck::solver::{Budget, Failure};

use crate::shown::{attempt, read};

#[test]
fn text_past_a_limit_is_refused() {
    let names = "a1b3".repeat(MAX_ITEMS / 2 + 1);
    let table = format!("{}\n", "1 ".repeat(1500)).repeat(1500);
    let board = format!("{}\n", "XO".repeat(14)).repeat(8);
    let blocks = "a1\nthen\n".repeat(10_001);
    let texts = [
        ("path", &names),
        ("game", &names),
        ("grid", &table),
        ("board", &board),
        ("rooks", &blocks),
    ];
    for (reader, text) in texts {
        assert!(read(reader, text).is_err_and(|error| error.kind.is_over_limit()), "{reader}");
    }
}

#[test]
fn a_stopped_budget_stops_every_reader() {
    for reader in ["grid:3,3", "path", "tour", "tours", "rooks", "slides", "board", "game"] {
        let mut budget = Budget::unlimited().with_stop_flag(Arc::new(AtomicBool::new(true)));
        let outcome = attempt(reader, &"a1 b3\n".repeat(1000), &mut budget);
        assert!(matches!(outcome, Err(Failure::Interrupted(_))), "{reader}");
    }
}
