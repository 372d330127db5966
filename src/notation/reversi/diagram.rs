//! A Reversi position in a text: the last board, and the side to move on it.
//!
//! ```text
//! position = (grid | inline) side? (";" notes)?
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::finder::{Found, find};
use super::marks::{Discs, Legend, Mark};
use super::movetext::{self, Context};
use super::side::{Statement, has_move};
use super::{pgn, spaces};
use crate::notation::grid::{self, Alphabet, Header};
use crate::notation::text::{self, Line, Lines, STEPS_PER_BYTE, after, whole_number};
use crate::notation::{ErrorKind, MAX_SIDE, Name, ParseError};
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
        text::read(text.into(), STEPS_PER_BYTE, budget, |lines| {
            Self::from_lines(lines, Discs(legend))
        })
    }

    pub(super) fn from_lines(lines: Lines<'_>, discs: Discs<'_>) -> Result<Self, ParseError> {
        let found = with_marked_spaces(lines, discs, |lines| {
            let Some(found) = find(lines, discs) else { return Ok(None) };
            let (diagram, rest) = found.read(lines, discs)?;
            match movetext::read(rest, Context::AfterBoard)?.lines {
                Some(moves) => Err(ErrorKind::MovesAfterBoard.on(*moves.start())),
                None => Ok(Some(diagram)),
            }
        })?;
        found.ok_or_else(|| not_found(lines, discs, "board"))
    }
}

/// Reads a board of up to 26 × 26, plain or as a diagram. A side to move that follows it is left out.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(text::parse(text, |lines| Diagram::from_lines(lines, Discs(None)))?.board)
    }
}

/// Has `read` read `lines`, once the spaces that stand for empty squares have been marked.
pub(super) fn with_marked_spaces<T>(
    lines: Lines<'_>,
    discs: Discs<'_>,
    read: impl FnOnce(Lines<'_>) -> T,
) -> T {
    let marked = spaces::mark(lines, discs);
    read(Lines { rest: marked.as_deref().unwrap_or(lines.rest), ..lines })
}

impl<'a> Found<'a> {
    /// The diagram with its side to move, and the text after it that may hold moves.
    pub(super) fn read(
        self,
        lines: Lines<'a>,
        discs: Discs<'_>,
    ) -> Result<(Diagram, Lines<'a>), ParseError> {
        let board = self.board.clone()?;
        let last = *self.lines.end();
        let mut after_board = lines;
        while after_board.number <= last && after_board.next().is_some() {}
        let mut stated = Vec::new();
        if let Some(rest) = self.rest {
            let line = lines.from(rest, last).next().unwrap_or(Line::new(rest, last, lines.budget));
            let (side, moves) = split_side(line, discs);
            after_board = moves.map_or(after_board, |moves| lines.from(moves, last));
            stated.extend(side);
            for part in line.text.split(';').take(2) {
                let statement = Statement::of(line.part(part), &board, false, discs)?;
                stated.extend(statement.map(Statement::turn));
            }
        }
        let turn = self.turn(stated, &board, lines, discs)?;
        Ok((Diagram { board, turn, lines: self.lines }, after_board))
    }

    /// The side to move on `board`. The lines beside and below it add to the sides already `stated`, and
    /// must all agree. If none names a side, the last line above that does is taken, unless that side has
    /// moved since.
    fn turn(
        &self,
        mut stated: Vec<Color>,
        board: &Board,
        lines: Lines<'_>,
        discs: Discs<'_>,
    ) -> Result<Option<Color>, ParseError> {
        let mut above = None;
        let mut latest = 0;
        let mut has_captions_above = self.earlier.is_none();
        for line in lines.filter(|line| !line.text.trim_ascii_start().starts_with(';')) {
            let (caption, is_above) = self.caption(line, discs);
            match (Statement::of(line.part(caption), board, is_above, discs)?, &self.earlier) {
                (None, _) if line.number > *self.lines.end() => {
                    if let (Some(side), Some(_moves)) = split_side(line, discs) {
                        stated.push(side);
                    }
                }
                (None, _) if is_above => {
                    above = above.filter(|&side| !has_move(line.part(caption), board, side))
                }
                (None, _) => {}
                (Some(statement), _) if !is_above => stated.push(statement.turn()),
                (Some(_), Some(earlier)) if line.number <= *earlier.end() => {
                    has_captions_above |= line.number < *earlier.start()
                }
                // If the first board has no caption above it, captions stand below their boards.
                (Some(Statement::ToMove(_)), _) if !has_captions_above => {}
                (Some(Statement::ToMove(side)), _) => {
                    // In `Turn: White` above `Next: Black`, the later line is not the one to go by.
                    let is_disputed = above == Some(side.opponent()) && latest + 1 == line.number;
                    let is_stale = has_move(line.part(caption), board, side);
                    above = Some(side).filter(|_| !is_disputed && !is_stale);
                    latest = line.number;
                }
                (Some(Statement::AfterMove(side)), _) => above = Some(side),
            }
            stated.dedup();
            stated.truncate(2);
        }
        Ok(match stated[..] {
            [] => above,
            [turn] => Some(turn),
            _ => None,
        })
    }

    /// The part of `line` that is not the board's, and whether it comes before the board.
    fn caption<'b>(&self, line: Line<'b>, discs: Discs<'_>) -> (&'b str, bool) {
        if !self.lines.contains(&line.number) {
            (line.text, line.number < *self.lines.start())
        } else if self.rest.is_some() {
            (&line.text[..line.text.find([':', '=']).unwrap_or(0)], true)
        } else {
            (grid::panel(line, &discs), false)
        }
    }
}

/// The side that `line` begins with, as a mark of its own, and the moves after it and any `;`, if there
/// are some. Scores such as `F5:+2` are notes.
fn split_side<'a>(line: Line<'a>, discs: Discs<'_>) -> (Option<Color>, Option<&'a str>) {
    let text = line.text.trim_ascii_start();
    let word = &text[..text.find([' ', '\t', ';']).unwrap_or(text.len())];
    let side = discs.color(Mark::Text(word));
    let rest =
        if side.is_some() { after(text, word) } else { text }.trim_start_matches([' ', '\t', ';']);
    (side, pgn::begins_with_moves(rest).then_some(rest))
}

/// The error for `lines` in which no board, or whatever else was `sought`, is found.
pub(super) fn not_found(lines: Lines<'_>, discs: Discs<'_>, sought: &'static str) -> ParseError {
    // The rows of a board have few different marks, even if those are unknown.
    let unknown_mark = |line: Line<'_>| {
        let words = Vec::from_iter(line.words().take(MAX_SIDE * MAX_SIDE + 2));
        let is_run = words.len() == 1;
        let marks = match words[..] {
            [run] => Vec::from_iter(run.split_inclusive(|_| true).take(MAX_SIDE * MAX_SIDE)),
            [_, _, _, _, ..] => words[1..].to_vec(),
            _ => words,
        };
        let mut different = marks.clone();
        different.sort_unstable();
        different.dedup();
        let is_mark = |mark: &&str| {
            (mark.chars().count() <= 2 && mark.parse::<Name>().is_err())
                || whole_number(mark).is_some()
        };
        let repeats = different.len() < marks.len() || (!is_run && marks.len() > 1);
        let is_row = repeats
            && different.len() <= 4
            && marks.iter().all(is_mark)
            && Header::of_files(line).is_none();
        let unknown = marks
            .into_iter()
            .find(|mark| discs.alone(mark).is_none() && !["#", "+", "~"].contains(mark));
        unknown.filter(|_| is_row).map(|mark| discs.unknown(mark).on(line.number))
    };
    let fen = lines
        .into_iter()
        .find(|line| line.words().any(pgn::is_fen))
        .map(|line| ErrorKind::Fen.on(line.number));
    fen.or_else(|| lines.into_iter().find_map(unknown_mark))
        .unwrap_or(ErrorKind::NothingFound(sought).into())
}
