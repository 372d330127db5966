//! A text that holds one Reversi position and no moves from it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::log::move_that_made;
use super::output::{Drawn, Output};
use crate::notation::account::{self, Answer, Block};
use crate::notation::builder::BoardBuilder;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::marks::{Discs, Legend};
use crate::notation::text::{self, Text, line_ends, steps_to_scan};
use crate::solver::reversi::{Board, Color};
use crate::solver::{Budget, Failure};

/// A board as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagram {
    /// The discs.
    pub board: Board,
    /// The side to move, if the text names it.
    pub turn: Option<Color>,
    /// The first and last line that hold its cells or labels.
    pub lines: RangeInclusive<u32>,
}

impl Diagram {
    /// Reads the position in `text`, which must have no moves after it.
    pub fn read(
        text: &str,
        legend: Option<&Legend>,
        budget: &mut Budget,
    ) -> Result<Self, Failure<ParseError>> {
        text::read(text.into(), steps_to_scan, budget, |text| Self::from_text(text, Discs(legend)))
    }

    fn from_text(text: Text<'_>, discs: Discs<'_>) -> Result<Self, ParseError> {
        if let Some(diagram) = Self::of_plain_rows(text, discs) {
            return Ok(diagram);
        }
        let mut output = Output::read(text, discs)?;
        let Some(position) = take_position(&mut output)? else {
            let damage = output.squares.into_iter().find_map(|block| block.content.err());
            return Err(damage.unwrap_or(ErrorKind::NothingFound("board").into()));
        };
        // A text that is nothing but a board may be of any size, unless tabs leave cells out.
        let rows = position.content.board.size().rows() as usize;
        if output.line_count > rows || text.content.contains("\t\t") {
            position.check_bounds(None)?;
        }
        let Block { lines, content: Drawn { board, .. } } = position;
        if let Some(moves) = output.squares.first() {
            return Err(ErrorKind::MovesAfterBoard.on(moves.first_line()));
        }
        // The field that has only a board yields to `turn`, so a dispute is no problem yet.
        let turn = output.sides.turn(&board, None).unwrap_or_default();
        Ok(Self { board, turn, lines })
    }

    /// The board that is all of `text`, if slashes part its rows or the legend has spaces for cells.
    pub(super) fn of_plain_rows(text: Text<'_>, discs: Discs<'_>) -> Option<Self> {
        let content = Some(text.content).filter(|it| discs.has_space() || it.contains('/'))?;
        let mut builder = BoardBuilder::new(discs.0);
        for row in content.split(['/', '\n', '\r']) {
            let row = if discs.has_space() { row } else { row.trim_ascii() };
            if !row.is_empty() {
                builder.push_row(row).ok()?;
            }
        }
        let last = text.first_line + line_ends(content.trim_end_matches(['\n', '\r']));
        Some(Self { board: builder.finish().ok()?, turn: None, lines: text.first_line..=last })
    }
}

/// Reads a board of up to 26 × 26, plain or as a diagram. A side to move that follows it is left out.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(text::parse(text, |text| Diagram::from_text(text, Discs(None)))?.board)
    }
}

impl Answer for Drawn {
    fn distinct_steps(&self) -> usize {
        self.board.disc_count()
    }

    fn begins(&self, _: &Self) -> bool {
        self.board.disc_count() == 0
    }

    fn says_the_same(&self, answer: &Self) -> bool {
        self.board == answer.board
    }
}

/// Takes the one position out of `output`, if it has a board, and leaves only the squares below it.
pub(super) fn take_position(output: &mut Output<'_>) -> Result<Option<Block<Drawn>>, ParseError> {
    let Some(chosen) = account::choose(&output.boards)? else { return Ok(None) };
    let position = output.boards.swap_remove(chosen);
    if let Some(mover) = move_that_made(&position, &output.squares)? {
        output.sides.note_loosely(mover.opponent());
    }
    output.squares.retain(|block| block.first_line() >= position.first_line());
    Ok(Some(position))
}
