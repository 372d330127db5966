//! Finding a Reversi position in a text: the last diagram, and the side to move in it.
//!
//! ```text
//! position = (grid | inline) side? (";" notes)?
//! ```
//!
//! Labels say which square is which, so ranks and files may run either way. The side to move is taken
//! from the lines beside and below the diagram, and failing that from those above it.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::builder::{BoardBuilder, board_of};
use super::marks::{Discs, Legend, Mark};
use super::movetext::{self, Context};
use super::side::Statement;
use super::{inline, pgn, spaces};
use crate::notation::grid::{self, Alphabet, Header, Order, Table};
use crate::notation::lexer::is_bar;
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

pub(super) fn with_marked_spaces<T>(
    lines: Lines<'_>,
    discs: Discs<'_>,
    read: impl FnOnce(Lines<'_>) -> T,
) -> T {
    let marked = spaces::mark(lines, discs);
    read(Lines { rest: marked.as_deref().unwrap_or(lines.rest), ..lines })
}

/// A board that has been found.
pub(super) struct Found<'a> {
    lines: RangeInclusive<u32>,
    board: Result<Board, ParseError>,
    width: usize,
    /// Whether it can be nothing else. A few marks, or only empty squares, may well be chatter.
    pub(super) is_certain: bool,
    /// What follows it on its last line, if that may hold the side to move and moves.
    rest: Option<&'a str>,
    /// The lines of the boards before it, if there are any.
    earlier: Option<RangeInclusive<u32>>,
}

/// The last board in `lines`, passing over those that are much smaller than one before them.
pub(super) fn find<'a>(lines: Lines<'a>, discs: Discs<'_>) -> Option<Found<'a>> {
    // Only boxes or brackets can tell a legend's spaces from those that part the cells.
    if discs.has_space() && !lines.rest.contains(|c| is_bar(c) || "[({".contains(c)) {
        return plain_rows(lines, discs);
    }
    let mut drawn = None;
    grid::find(lines, &discs, &mut |table| keep_later(&mut drawn, Found::of_table(table)));
    let mut one_line = None;
    for line in lines {
        let found = inline::read(line, discs)
            .map(|(board, rest)| Found::new(line.number..=line.number, board, 8, Some(rest)));
        keep_later(&mut one_line, found);
    }
    // A run is also a table's row, and a board on one line is read better as what it is.
    let is_drawn_later = drawn
        .as_ref()
        .zip(one_line.as_ref())
        .is_some_and(|(drawn, inline)| drawn.lines.start() > inline.lines.end());
    let (mut first, second) = if is_drawn_later { (one_line, drawn) } else { (drawn, one_line) };
    first.take_if(|first| {
        second.as_ref().is_some_and(|second| {
            first.lines.contains(second.lines.start()) && !(first.is_certain && first.board.is_ok())
        })
    });
    keep_later(&mut first, second);
    first
}

fn keep_later<'a>(kept: &mut Option<Found<'a>>, later: Option<Found<'a>>) {
    let Some(later) = later else { return };
    *kept = Some(match kept.take() {
        Some(earlier) => earlier.or_later(later),
        None => later,
    });
}

/// One row a line or between slashes, in which a space is an empty square.
fn plain_rows<'a>(lines: Lines<'a>, discs: Discs<'_>) -> Option<Found<'a>> {
    let mut builder = BoardBuilder::new(discs.0);
    let mut rows = lines
        .flat_map(|line| line.raw.split('/').map(move |row| (line.number, row)))
        .filter(|(_, row)| !row.is_empty())
        .peekable();
    let first = rows.peek()?.0;
    let last = rows.try_fold(first, |_, (line, row)| {
        builder.push_row(row).map(|()| line).map_err(|error| error.kind.on(line))
    });
    let found = Found::new(
        first..=*last.as_ref().unwrap_or(&first),
        last.and_then(|_| builder.finish()),
        0,
        None,
    );
    Some(Found { is_certain: found.board.is_ok(), ..found })
}

impl<'a> Found<'a> {
    /// `width` is that of a board that could not be read.
    fn new(
        lines: RangeInclusive<u32>,
        board: Result<Board, ParseError>,
        width: usize,
        rest: Option<&'a str>,
    ) -> Self {
        let is_certain = board.as_ref().map_or(true, |board| {
            let size = board.size();
            size.rows() > 1
                && size.cols() > 1
                && board.count(Color::Black) + board.count(Color::White) > 0
        });
        let width = board.as_ref().map_or(width, |board| board.size().cols() as usize);
        Self { lines, board, width, is_certain, rest, earlier: None }
    }

    /// Which of this board and a `later` one is the text's.
    fn or_later(self, later: Self) -> Self {
        let is_near = *later.lines.start() <= self.lines.end() + 2;
        let is_short = |it: &Self| {
            it.is_certain
                && it.board.as_ref().is_ok_and(|board| (board.size().rows() as usize) < it.width)
        };
        // A blank line or chatter between the rows of one board would make two that are not square.
        let is_cut = (is_short(&later) && (self.is_certain || is_near))
            || (is_short(&self) && !later.is_certain && is_near);
        if is_cut && self.width == later.width {
            let [first, second] = [*self.lines.start(), *later.lines.start()];
            let board = Err(ErrorKind::Several { things: "boards", first, second }.into());
            return Self { board, is_certain: true, ..later };
        }
        let is_better = match (self.is_certain, later.is_certain) {
            // Of the pieces that a damaged row leaves, the first names the cause.
            (true, true) if is_near && self.board.is_err() && later.board.is_err() => false,
            (true, true) => 2 * later.width > self.width,
            (false, false) => {
                (later.board.is_ok(), later.width) >= (self.board.is_ok(), self.width)
            }
            (_, is_certain) => is_certain,
        };
        let first = *self.earlier.as_ref().unwrap_or(&self.lines).start();
        let earlier = self.is_certain.then(|| first..=*self.lines.end());
        if is_better { Self { earlier, ..later } } else { self }
    }

    fn of_table(table: Table<'a>) -> Option<Self> {
        let Table { height, width, header, ranks, .. } = table;
        let lines = table.lines.clone();
        let is_lone_row = height == 1 && header.is_none() && !table.is_in_brackets;
        let rest = table.is_in_brackets.then(|| &table.last_row.text[table.last_row.text.len()..]);
        let board = table.into_cells().and_then(|grid| {
            let mut cells = grid.cells().to_vec();
            if header.is_some_and(|header| header.order == Order::Falling)
                != (ranks == Some(Order::Falling))
            {
                cells.chunks_mut(width).for_each(<[i32]>::reverse);
            }
            if ranks == Some(Order::Falling) {
                cells.reverse();
            }
            let board = if is_lone_row {
                Err(ErrorKind::RunLength(width))
            } else {
                board_of(width, &cells)
            };
            board.map_err(|kind| kind.on(*lines.start()))
        });
        let found = Self::new(lines, board, width, rest);
        let is_certain = found.is_certain && height > 1 && width > 1;
        (height > 1 || width > 1 || !is_lone_row).then_some(Self { is_certain, ..found })
    }

    /// The diagram with its side to move, and the text after it that may hold moves.
    pub(super) fn read(
        self,
        lines: Lines<'a>,
        discs: Discs<'_>,
    ) -> Result<(Diagram, Lines<'a>), ParseError> {
        let board = self.board?;
        let (first, last) = (*self.lines.start(), *self.lines.end());
        let mut below = lines;
        while below.number <= last && below.next().is_some() {}
        let mut stated = Vec::new();
        let mut after_board = below;
        if let Some(rest) = self.rest {
            let line = lines.from(rest, last).next().unwrap_or(Line::new(rest, last, lines.budget));
            let (side, moves) = split_side(line, discs);
            stated.extend(side);
            after_board = moves.map_or(below, |moves| lines.from(moves, last));
            for part in line.text.split(';').take(2) {
                stated.extend(
                    Statement::of(line.part(part), &board, false, discs)?.map(Statement::turn),
                );
            }
        }
        let mut above = None;
        let mut has_captions_above = self.earlier.is_none();
        for line in lines.filter(|line| !line.text.trim_ascii_start().starts_with(';')) {
            let is_panel = self.lines.contains(&line.number);
            let is_inline = is_panel && self.rest.is_some();
            let text = if is_inline {
                line.text
                    .split_terminator([':', '='])
                    .next()
                    .filter(|it| it.len() < line.text.len())
                    .unwrap_or(&line.text[..0])
            } else if is_panel {
                grid::panel(line, &discs)
            } else {
                line.text
            };
            let is_above = line.number < first || is_inline;
            match (Statement::of(line.part(text), &board, is_above, discs)?, &self.earlier) {
                (None, _) if line.number > last => stated.extend(
                    split_side(line, discs).0.filter(|_| split_side(line, discs).1.is_some()),
                ),
                (None, _) => {}
                (Some(statement), _) if !is_above => stated.push(statement.turn()),
                (Some(_), Some(earlier)) if line.number <= *earlier.end() => {
                    has_captions_above |= line.number < *earlier.start()
                }
                // With no caption above the first board, one above this is the board's before it.
                (Some(Statement::ToMove(_)), _) if !has_captions_above => {}
                (Some(statement), _) => above = Some(statement.turn()),
            }
            stated.dedup();
            stated.truncate(2);
        }
        let turn = match stated[..] {
            [] => above,
            [turn] => Some(turn),
            _ => None,
        };
        Ok((Diagram { board, turn, lines: self.lines }, after_board))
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
        let is_header = || Header::with_labels(line, MAX_SIDE).is_some_and(|it| it.0.has_letters);
        let is_row = repeats && different.len() <= 4 && marks.iter().all(is_mark) && !is_header();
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
