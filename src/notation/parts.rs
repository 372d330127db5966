//! A file that is cut between lines.

use super::record::Entry;
use super::text::split_line;

pub(super) struct Part {
    /// The line on which its answer begins, and its own last line.
    pub(super) line: u32,
    pub(super) end: u32,
}

/// The text of each of `parts`, from the end of the one before. The last runs to the end of `file`.
pub(super) fn entries(file: &str, mut parts: Vec<Part>) -> Vec<Entry<'_>> {
    if let Some(last) = parts.last_mut() {
        last.end = u32::MAX;
    }
    let (mut rest, mut number) = (file, 1);
    let entry = |Part { line, end }| {
        let (start, first_line) = (file.len() - rest.len(), number);
        while number <= end && !rest.is_empty() {
            rest = split_line(rest).1;
            number += 1;
        }
        Entry::new(file, first_line, start..file.len() - rest.len()).with_answer_on(line)
    };
    parts.into_iter().map(entry).collect()
}
