//! A table reads the same once it is written as nested lists.
#![no_main]

use boardcheck::notation::parse_table;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(grid) = parse_table(text)
        && grid.size().rows() > 1
        && grid.size().cols() > 1
    {
        let rows = grid.cells().chunks(grid.size().cols() as usize);
        let lines: Vec<_> = rows.map(|row| format!("{row:?}")).collect();
        assert_eq!(parse_table(&format!("[{}]", lines.join(", "))), Ok(grid));
    }
});
