//! Formats that are not read, recognised so that an error can name them.

use super::error::{ParseError, invalid};
use super::text::is_space;

/// A format shows itself within this many bytes.
const HEAD: usize = 1024;

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD)]
}

/// The error that names the format of `text`, if it has a known one, and otherwise `error`.
pub(super) fn explain(text: &str, error: ParseError) -> ParseError {
    match refuse_binary(text) {
        Err(binary) => binary,
        Ok(()) if head(text).split(is_space).any(is_fen) => invalid!(
            "Found a FEN position, which is not read, because programs disagree on its colours; \
             send the board as rows of cells."
        ),
        Ok(()) if let Some(at) = head(text).find("\u{1b}[") => {
            invalid!("Found a terminal's colour codes; print it without colours.")
                .at(text, &text[at..])
        }
        Ok(()) => error,
    }
}

/// Refuses text that has the control characters of a binary file.
pub(super) fn refuse_binary(text: &str) -> Result<(), ParseError> {
    let controls = head(text).bytes().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count();
    if controls * 16 > head(text).len() {
        return Err(invalid!(
            "This is a binary file, such as a WTHOR database or an archive; unpack it, or export \
             it as text."
        ));
    }
    Ok(())
}

/// Whether `word` is ranks of pieces and counts of empty squares, parted by `/`.
fn is_fen(word: &str) -> bool {
    let ranks = word.split('[').next().unwrap_or(word);
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.bytes().all(|it| it.is_ascii_alphanumeric());
    ranks.matches('/').count() >= 3
        && ranks.split('/').all(is_rank)
        && ranks.contains(|c: char| c.is_ascii_digit())
        && ranks.contains(|c: char| c.is_ascii_alphabetic())
}

pub(super) fn sgf() -> ParseError {
    invalid!("Found SGF, which is not read; export the game as PGN, GGF or a transcript.")
}

pub(super) fn second_game() -> ParseError {
    invalid!("Found a second game; send one game at a time, or a whole file to /reversi-game/file.")
}
