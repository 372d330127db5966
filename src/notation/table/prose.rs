//! Telling titles and captions, which are skipped, from rows with words or unknown marks in them.

use super::line::Line;
use super::token::Token;
use crate::notation::text::has_digit;

/// Whether a line with a `stray` word reads as prose, such as `My tour`, `N = 8` or `8 x 8`.
pub(super) fn is_prose(line: Line<'_>, stray: &str) -> bool {
    let has_word = line.words().any(|(word, token)| {
        token == Token::Word && word.text.len() > 1 && word.text.contains(char::is_alphanumeric)
    });
    let is_equation =
        || line.letter().is_some() && line.words().nth(1).is_some_and(|(word, _)| word.text == "=");
    let is_size = || {
        matches!(stray, "x" | "X" | "×" | "*")
            && line.tokens().count() == 3
            && line.tokens().filter(|token| matches!(token, Token::Number(_))).count() == 2
    };
    has_word || is_equation() || is_size()
}

/// Whether a line begins with two cells, as a row does that has a remark after it.
pub(super) fn begins_as_row(line: Line<'_>) -> bool {
    line.tokens().take(2).filter(|token| token.is_surely_cell()).count() == 2
}

/// Whether prose might rather be a row of a table that is `width` wide.
pub(super) fn may_be_row(line: Line<'_>, width: usize) -> bool {
    let Census { tokens, cells, marked_numbers, has_digits, longest_run } = Census::of(line);
    let is_mostly_numbers = has_digits && 2 * (cells + marked_numbers) >= tokens;
    let cells_among_words = if is_mostly_numbers { cells + marked_numbers } else { longest_run };
    let is_all_cells =
        || cells + longest_run >= tokens || (tokens > 1 && has_one_unknown_mark(line));
    cells_among_words >= width.max(2) || (tokens == width && !has_heading(line) && is_all_cells())
}

/// Whether prose is rather a row in which two cells have run together, as in `2-7 4`.
pub(super) fn is_garbled_row(line: Line<'_>, width: usize) -> bool {
    let Census { tokens, cells, marked_numbers, .. } = Census::of(line);
    cells > 0 && cells + marked_numbers == tokens && tokens + 1 >= width
}

#[derive(Default)]
struct Census {
    tokens: usize,
    cells: usize,
    /// Words with a digit in them, such as `*12*`.
    marked_numbers: usize,
    has_digits: bool,
    /// The most numbers and dots that follow each other.
    longest_run: usize,
}

impl Census {
    fn of(line: Line<'_>) -> Self {
        let (mut census, mut run) = (Self::default(), 0);
        for (word, token) in line.words() {
            run = if token.is_surely_cell() { run + 1 } else { 0 };
            census.tokens += 1;
            census.cells += usize::from(token.cell().is_some());
            census.marked_numbers += usize::from(token == Token::Word && has_digit(word.text));
            census.has_digits |= has_digit(word.text);
            census.longest_run = census.longest_run.max(run);
        }
        census
    }
}

/// Whether all that is no cell is one word, which may be the program's own mark for a blank.
fn has_one_unknown_mark(line: Line<'_>) -> bool {
    let mut strays = line.strays();
    let first = strays.next();
    line.letter().is_none() && strays.all(|stray| Some(stray) == first)
}

/// Whether a line begins with words and a colon, as `Size: 3 4` does.
fn has_heading(line: Line<'_>) -> bool {
    let heading = line.tokens().take_while(|token| token.cell().is_none()).count();
    line.words().skip(1).take(heading).any(|(word, _)| word.gap.starts_with(':'))
}
