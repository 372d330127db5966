//! What counts as a cell, which depends on the puzzle.
//!
//! ```text
//! steps = numbers, and . .. · - -- _ __ for blanks
//! rooks = numbers, R or ♜ for a rook, and . - _ · for blanks
//! discs = the usual marks, or a legend's
//! ```
//!
//! In each, `None`, `null` and their like are blanks.

use super::cell::Cell;
use super::marks::{Discs, Mark};
use super::token::{Style, Token};

const NULLS: [&str; 9] = ["None", "null", "nil", "NULL", "NaN", "nan", "NA", "<NA>", "undefined"];

/// What a text is read for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Alphabet<'a> {
    /// A table of step numbers, even if its rows could be pairs.
    Grid,
    #[default]
    Tour,
    Rooks,
    Slides,
    Reversi(Discs<'a>),
}

impl<'a> Alphabet<'a> {
    pub(super) fn discs(self) -> Option<Discs<'a>> {
        if let Self::Reversi(discs) = self { Some(discs) } else { None }
    }

    /// The mark that `word` begins with, and the rest, if marks may be written without gaps.
    pub(super) fn split(self, word: &str) -> Option<(Cell, &str)> {
        if self == Self::Rooks {
            let rest = word.strip_prefix(['R', 'r', '♜', '♖', '.', '-', '_', '·'])?;
            return Some((Cell::of_mark(word.chars().next()?), rest));
        }
        self.discs()?.split(word)
    }

    /// The cell that all of `word` spells.
    pub(super) fn cell(self, word: &str, is_quoted: bool) -> Option<Cell> {
        match (self, word) {
            (Self::Reversi(_), _) if NULLS.contains(&word) => Some(Cell::SPACE),
            (Self::Reversi(discs), _) => discs.cell(Some(Mark::Text(word)).filter(|_| is_quoted)?),
            (_, "-") => Some(Cell::of_mark('-')),
            (_, "--") => Some(Cell::of_mark('—')),
            (_, "." | ".." | "·" | "_" | "__") => Some(Cell::of_mark('.')),
            _ => NULLS.contains(&word).then_some(Cell::of_mark('.')),
        }
    }

    /// Whether numbers and marks may share a row. Otherwise a number beside marks is a label.
    pub(super) fn mixes_numbers_and_marks(self) -> bool {
        self.discs().is_none_or(Discs::has_numbers)
    }

    /// `cell` as it stands by itself.
    pub(super) fn token(self, cell: Cell) -> Token {
        let is_number = cell.number().is_some() || self.mixes_numbers_and_marks();
        Token::Cell(cell, if is_number { Style::Number } else { Style::Mark })
    }

    /// `cell` as it stands among words, if it is a disc.
    pub(super) fn disc(self, cell: Cell) -> Option<Token> {
        Some(Token::Disc(self.discs()?.disc(cell)??, cell.mark()?))
    }

    /// Whether two numbers may be a square.
    pub(super) fn has_pairs(self) -> bool {
        self != Self::Grid && !self.discs().is_some_and(Discs::has_numbers)
    }

    /// Whether `cell` is a mark of a Reversi board. An edge of those is never a label or a prefix.
    pub(super) fn is_board_mark(self, cell: Cell) -> bool {
        self.discs().is_some_and(|discs| discs.disc(cell).is_some())
    }
}
