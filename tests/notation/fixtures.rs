//! Runs the files of `tests/fixtures`.
//!
//! A line `@@ readers => outcome` says what the cases below it read as, or after `!` what their
//! error says. Each case begins with a line `@`, which may go on to say where it comes from. `⇥`, `␍`,
//! `␛`, `␀` and `␣` stand for a tab, a carriage return, an escape, a zero byte and a space.

use crate::shown;

fn check(file: &str) {
    let path = format!("{}/tests/fixtures/{file}.txt", env!("CARGO_MANIFEST_DIR"));
    let fixture = format!("\n{}", std::fs::read_to_string(path).unwrap().replace("\r\n", "\n"));
    let mut failures = String::new();
    for group in fixture.split("\n@@ ").skip(1) {
        let mut cases = group.trim_end_matches('\n').split("\n@");
        let (readers, expected) = cases.next().unwrap().split_once(" => ").unwrap();
        for case in cases {
            let escapes = [('⇥', "\t"), ('␍', "\r"), ('␛', "\x1b"), ('␀', "\0"), ('␣', " ")];
            let text = case.split_once('\n').unwrap().1.to_owned();
            let text = escapes.iter().fold(text, |text, (from, to)| text.replace(*from, to));
            for reader in readers.split(' ') {
                match (shown::read(reader, &text), expected.strip_prefix("! ")) {
                    (Ok(read), None) if read == expected => {}
                    (Err(error), Some(cause)) if error.to_string().contains(cause) => {}
                    (got, _) => {
                        failures += &format!("{case}\n{reader}: {got:?}, not {expected}\n\n")
                    }
                }
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn tables() {
    check("tables");
}

#[test]
fn squares() {
    check("squares");
}

#[test]
fn boards() {
    check("boards");
}

#[test]
fn games() {
    check("games");
}

#[test]
fn files() {
    check("files");
}
