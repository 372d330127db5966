//! A board as lines of text: right-aligned cells, with ranks on the left and a line of files.

use super::frame::{Frame, Ranks};
use crate::solver::Square;

/// How long a line of prose may grow.
const LINE_WIDTH: usize = 72;

/// The board, with its files next to rank 1. Every line ends in a newline.
pub(super) fn table(frame: Frame, cell: impl Fn(Square) -> String) -> String {
    let cells: Vec<_> = frame.size.squares().map(cell).collect();
    let width = cells.iter().map(String::len).max().unwrap_or(1);
    let rank_width = frame.size.rows().to_string().len();
    let line = |label: String, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>width$}")).collect();
        format!("{label:>rank_width$} {cells}\n")
    };

    let files: Vec<_> = (0..frame.size.cols()).map(|col| frame.file(col)).collect();
    let rows = (0..).zip(cells.chunks(files.len()));
    let rows: String = rows.map(|(row, cells)| line(frame.rank(row).to_string(), cells)).collect();
    match frame.ranks {
        Ranks::FromTop => line(String::new(), &files) + &rows,
        Ranks::FromBottom => rows + &line(String::new(), &files),
    }
}

/// `items`, parted by spaces, on as many lines as they need. Each line begins with `prefix`.
pub(super) fn wrapped(prefix: &str, items: impl IntoIterator<Item: AsRef<str>>) -> String {
    let mut lines = Vec::<String>::new();
    for item in items {
        let item = item.as_ref();
        match lines.last_mut().filter(|line| line.len() + item.len() < LINE_WIDTH) {
            Some(line) => line.extend([" ", item]),
            None => lines.push(format!("{prefix}{item}")),
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
