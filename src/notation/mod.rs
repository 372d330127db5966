//! Text that people type: square names, boards, transcripts, paths and printed tables.
//!
//! Every parser reads its text once, stops at its limit before spending the memory, and refuses what
//! it cannot read with certainty.
//!
//! ```
//! use boardcheck::notation::{Name, Transcript};
//! use boardcheck::solver::reversi::{Board, Color, Game};
//!
//! let board: Board = "..../.WB./.BW./....".parse()?;
//! let mut game = Game::new(board, Color::Black);
//! "1. b1 a1".parse::<Transcript>()?.play(&mut game)?;
//! game.play("a2".parse::<Name>()?.reversi_point())?;
//! assert_eq!(game.board().to_string(), "WB..\nBBB.\n.BW.\n....");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod board;
pub(crate) mod moves;
pub(crate) mod square;
pub(crate) mod table;
mod transcript;

pub use square::Name;
pub use transcript::{IllegalMove, Transcript};

/// Why input was not accepted, as a sentence for whoever wrote it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// It is outside the notation, or could be read in two ways.
    #[error("{0}")]
    Invalid(String),
    /// It holds more than the reader's limit.
    #[error("{0}")]
    OverLimit(String),
}

impl ParseError {
    /// There were more `things` than `limit`.
    pub(crate) fn too_many(things: &str, limit: usize) -> Self {
        Self::OverLimit(format!("Found more than {limit} {things}, which is the limit."))
    }

    /// The same refusal, said of a numbered line of the text.
    fn on_line(self, line: usize) -> Self {
        match self {
            Self::Invalid(detail) => Self::Invalid(format!("Line {line}: {detail}")),
            over_limit => over_limit,
        }
    }
}

/// Refuses input with a formatted sentence.
macro_rules! invalid {
    ($($sentence:tt)*) => { $crate::notation::ParseError::Invalid(format!($($sentence)*)) };
}
pub(crate) use invalid;

/// The start of `text` in quotes, with control characters escaped.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// `1 cell`, or `2 cells`.
pub(crate) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// White space, and the invisible marks that come along with pasted text.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The lines of `text` with their numbers, from 1. A line ends in LF, CRLF or CR.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

#[cfg(test)]
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
