//! The labels around a board, and the names that they give its squares.

use crate::solver::{Point, Size};

const LETTERS: u32 = 26;

/// Which row has rank 1.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ranks {
    /// As Reversi players count.
    FromTop,
    /// As chess players do.
    FromBottom,
}

/// A board's size, and the way that its players count its rows.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) size: Size,
    pub(super) ranks: Ranks,
}

impl Frame {
    pub(super) fn rank(self, row: i64) -> i64 {
        match self.ranks {
            Ranks::FromTop => row.saturating_add(1),
            Ranks::FromBottom => i64::from(self.size.rows()).saturating_sub(row),
        }
    }

    /// A column's letter, or its number from 1 on a board too wide for letters.
    pub(super) fn file(self, col: u32) -> String {
        self.letter(col.into()).map_or_else(|| (col + 1).to_string(), String::from)
    }

    /// `f5`, or words for a place that has no such name.
    pub(super) fn name(self, point: impl Into<Point>) -> String {
        let point = point.into();
        match (self.letter(point.col), self.rank(point.row), self.size.locate(point)) {
            (Some(letter), rank @ 0.., _) => format!("{letter}{rank}"),
            (_, rank, Some(square)) => format!("file {}, rank {rank}", self.file(square.col)),
            _ => "a place off the board".into(),
        }
    }

    fn letter(self, col: i64) -> Option<char> {
        let col = u8::try_from(col).ok().filter(|&col| u32::from(col) < LETTERS)?;
        (self.size.cols() <= LETTERS).then(|| char::from(b'a' + col))
    }
}
