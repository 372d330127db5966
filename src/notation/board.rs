//! Reversi boards: cells, rows, and a whole board in one string.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{ParseError, counted, invalid, is_space, numbered_lines, quote};
use crate::solver::Grid;
use crate::solver::reversi::{Board, Color};

/// The most rows or columns: one letter names a column.
pub(crate) const MAX_SIDE: usize = 26;
/// The least side of a board written as one run. Shorter runs are likelier to be a single row.
const MIN_RUN_SIDE: usize = 6;

pub(crate) const CELLS: &str =
    r#""B", "X" or "*" for black, "W" or "O" for white, "." or "-" for empty"#;

/// A square's disc, if it has one.
pub(crate) type Cell = Option<Color>;

/// A board as it was written.
#[derive(Debug, PartialEq)]
pub(crate) struct Diagram {
    pub(crate) board: Board,
    /// The side to move, if the text names it.
    pub(crate) turn: Option<Color>,
}

/// Reads a board of up to 26 × 26. A side to move that follows it is left out.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        diagram(text).map(|diagram| diagram.board)
    }
}

/// Writes one row a line, with `B`, `W` and `.`. A lone row ends in `/`, which tells it from a run.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, mut row) in self.rows().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            row.try_for_each(|cell| f.write_char(letter(cell)))?;
        }
        f.write_str(if self.size().rows() == 1 { "/" } else { "" })
    }
}

/// The cell that each ASCII character marks. A `match` would be a jump that is hard to predict.
const MARKS: [Option<Cell>; 128] = {
    let (mut marks, mut code) = ([None; 128], 0);
    while code < marks.len() {
        marks[code] = match code as u8 {
            b'B' | b'b' | b'X' | b'x' | b'*' => Some(Some(Color::Black)),
            b'W' | b'w' | b'O' | b'o' => Some(Some(Color::White)),
            b'.' | b'-' => Some(None),
            _ => None,
        };
        code += 1;
    }
    marks
};

fn mark(mark: char) -> Option<Cell> {
    *MARKS.get(mark as usize)?
}

/// Reads a cell that is given alone: a mark, a word, or nothing.
#[inline(always)]
pub(crate) fn cell(text: &str) -> Option<Cell> {
    match text.as_bytes() {
        &[only @ b'!'..=b'~'] => mark(only.into()),
        _ => spelt_cell(text),
    }
}

fn spelt_cell(text: &str) -> Option<Cell> {
    let text = text.trim_matches(is_space);
    match text.as_bytes() {
        [] => Some(None),
        &[only] => mark(only.into()),
        _ if text.eq_ignore_ascii_case("black") => Some(Some(Color::Black)),
        _ if text.eq_ignore_ascii_case("white") => Some(Some(Color::White)),
        _ => None,
    }
}

/// The refusal of something `found` where a cell belongs.
pub(crate) fn not_a_cell(found: &str) -> ParseError {
    if found.trim_matches('"').parse::<f64>().is_ok() {
        return invalid!(
            "Found {found}, but numbers are refused as cells, because programs disagree on whether \
             1 is black; use {CELLS}."
        );
    }
    invalid!("Found {found}; expected a cell: {CELLS}.")
}

/// The letter that replies use for a cell.
pub(crate) fn letter(cell: Cell) -> char {
    char::from(b"BW."[cell.map_or(2, |color| color as usize)])
}

/// A board being read, row by row.
pub(crate) struct Rows {
    cells: Vec<Cell>,
    rows: usize,
    cols: usize,
}

impl Rows {
    pub(crate) fn new() -> Self {
        Self { cells: Vec::with_capacity(64), rows: 0, cols: 0 }
    }

    fn open_row_len(&self) -> usize {
        self.cells.len() - self.rows * self.cols
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: Cell) -> Result<(), ParseError> {
        if self.rows == MAX_SIDE {
            return Err(too_large());
        }
        if self.open_row_len() == MAX_SIDE {
            return Err(too_wide());
        }
        self.cells.push(cell);
        Ok(())
    }

    pub(crate) fn end_row(&mut self) -> Result<(), ParseError> {
        match (self.open_row_len(), self.cols) {
            (0, _) => return Err(invalid!("Found a row without cells.")),
            (found, 0) => self.cols = found,
            (found, cols) if found != cols => {
                return Err(invalid!(
                    "This row has {}, but the first has {cols}.",
                    counted(found, "cell")
                ));
            }
            _ => {}
        }
        self.rows += 1;
        Ok(())
    }

    /// Adds a whole row written as text.
    pub(crate) fn push_row(&mut self, text: &str) -> Result<(), ParseError> {
        each_cell(text.trim_matches(['\r', '\n']), |cell| self.push(cell))?;
        self.end_row()
    }

    pub(crate) fn finish(self) -> Result<Diagram, ParseError> {
        let grid = Grid::new(self.cols, self.cells);
        let grid =
            grid.ok_or_else(|| invalid!("The board is empty; it needs at least one row."))?;
        Ok(Diagram { board: Board::from(&grid), turn: None })
    }
}

pub(crate) fn too_large() -> ParseError {
    ParseError::OverLimit(format!("A Reversi board may be at most {MAX_SIDE} × {MAX_SIDE}."))
}

#[cold]
fn too_wide() -> ParseError {
    ParseError::OverLimit(format!(
        "Found a row of more than {MAX_SIDE} cells, but a Reversi board may be at most {MAX_SIDE} × \
         {MAX_SIDE}. If that is a whole board in one run, send it alone, as one string."
    ))
}

fn stray_space(row: &str) -> ParseError {
    invalid!(
        "The row {} has a space that may mean an empty square; write \".\" for one, and put spaces \
         between all cells or none.",
        quote(row)
    )
}

/// Reads the cells of a row. The same spaces may part them all; any other may mean an empty square.
fn each_cell(
    row: &str,
    mut keep: impl FnMut(Cell) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let (mut spaces, mut gap, mut is_first) = (0, None, true);
    for c in row.chars() {
        if is_space(c) {
            spaces += 1;
            continue;
        }
        let cell = mark(c).ok_or_else(|| not_a_cell(&quote(c.encode_utf8(&mut [0; 4]))))?;
        if spaces != if is_first { 0 } else { *gap.get_or_insert(spaces) } {
            return Err(stray_space(row));
        }
        keep(cell)?;
        (spaces, is_first) = (0, false);
    }
    if spaces == 0 { Ok(()) } else { Err(stray_space(row)) }
}

/// Reads a board from one string: rows parted by newlines or `/`, or n² cells in one run.
pub(crate) fn diagram(text: &str) -> Result<Diagram, ParseError> {
    let (before_notes, notes) = text.split_once(';').unwrap_or((text, ""));
    let (cells, turn) = split_turn(before_notes.trim_matches(is_space));
    if !cells.is_empty() && !cells.contains(['\n', '\r', '/']) {
        if notes.trim_end_matches(is_space).contains(['\n', '\r']) {
            return Err(invalid!(
                "Found another line after the notes; send one position at a time."
            ));
        }
        return run(cells).map(|board| Diagram { board, turn });
    }
    let mut rows = Rows::new();
    for (number, line) in numbered_lines(text) {
        for written in line.split('/') {
            let added = match written.trim_matches(is_space) {
                "" => Ok(()),
                // A spreadsheet's empty cells would be skipped as spaces around the line.
                row if row.contains('\t') && written.contains("\t\t") => Err(stray_space(written)),
                row => rows.push_row(row),
            };
            added.map_err(|refusal| refusal.on_line(number))?;
        }
    }
    rows.finish()
}

/// Parts a run from the side to move that may follow it, as in OBF files.
fn split_turn(text: &str) -> (&str, Option<Color>) {
    // Anything shorter may be a first row, or the first of a row's spaced cells.
    let least = if text.contains(['\n', '\r']) { MAX_SIDE + 1 } else { 2 };
    let parts = text.split_once(is_space);
    let parts = parts.filter(|(cells, _)| cells.len() >= least && !cells.contains('/'));
    parts.and_then(|(cells, side)| Some((cells, Some(cell(side)??)))).unwrap_or((text, None))
}

/// Reads n² cells.
fn run(text: &str) -> Result<Board, ParseError> {
    let mut cells = Vec::with_capacity(64);
    each_cell(text, |cell| {
        cells.push(cell);
        if cells.len() > MAX_SIDE * MAX_SIDE { Err(too_large()) } else { Ok(()) }
    })?;
    let (count, side) = (cells.len(), cells.len().isqrt());
    match Grid::new(side, cells).filter(|_| side >= MIN_RUN_SIDE && side * side == count) {
        Some(grid) => Ok(Board::from(&grid)),
        None => Err(invalid!(
            "Found one run of {count} cells, but a run must fill a square board of \
             {MIN_RUN_SIDE} × {MIN_RUN_SIDE} or more, such as 64 cells for 8 × 8. For other sizes, \
             part the rows with \"/\" or send a list of rows."
        )),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    /// A board of `cols` columns, and its rows written with three `marks`.
    fn drawn(cols: usize, cells: &[usize], marks: &str, gap: &str) -> (Board, Vec<String>) {
        let discs = cells.iter().map(|&cell| [Some(Color::Black), Some(Color::White), None][cell]);
        let row =
            |row: &[usize]| row.iter().map(|&at| &marks[at..=at]).collect::<Vec<_>>().join(gap);
        (
            Board::from(&Grid::new(cols, discs.collect()).unwrap()),
            cells.chunks(cols).map(row).collect(),
        )
    }

    proptest! {
        #![proptest_config(crate::notation::seeded(300))]

        #[test]
        fn rows_round_trip(
            (rows, cols) in (2..=26_usize, 1..=26_usize),
            cells in prop::collection::vec(0..3_usize, 26 * 26),
            marks in select(&["BW.", "xo-", "*O."]),
            gap in select(&["", " ", "\t"]),
            parting in select(&["\n", "/", " \r\n\r\n  ", "\r"]),
        ) {
            let (board, rows) = drawn(cols, &cells[..rows * cols], marks, gap);
            prop_assert_eq!(diagram(&rows.join(parting)), Ok(Diagram { board, turn: None }));
        }

        #[test]
        fn runs_round_trip(
            side in 6..=26_usize,
            cells in prop::collection::vec(0..3_usize, 26 * 26),
            (ending, turn) in select(&[("\n", None), (" X", Some(Color::Black)), ("\r\nBlack", Some(Color::Black)), ("  o; a1:+2/4;\n", Some(Color::White))]),
        ) {
            let (board, rows) = drawn(side, &cells[..side * side], "XO-", "");
            prop_assert_eq!(diagram(&(rows.concat() + ending)), Ok(Diagram { board, turn }));
        }

        #[test]
        fn any_text_is_read_whole_or_refused_briefly(text in "[BW. /\n]{0,12}|[^;]{0,60}") {
            match diagram(&text) {
                Ok(read) => prop_assert_eq!(read.board.size().area(), text.chars().filter_map(mark).count()),
                Err(ParseError::Invalid(why) | ParseError::OverLimit(why)) => prop_assert!(why.len() < 600),
            }
        }
    }
}
