//! Finding the last board of a text, be it a diagram or on one line.
//!
//! Labels say which square is which, so ranks and files may run either way.

use std::ops::RangeInclusive;

use super::builder::{BoardBuilder, board_of};
use super::inline;
use super::marks::Discs;
use crate::notation::grid::{self, Order, Table};
use crate::notation::lexer::{OPENING, is_bar};
use crate::notation::text::Lines;
use crate::notation::{BLANK, ErrorKind, ParseError};
use crate::solver::reversi::{Board, Color};

/// A board that has been found.
pub(super) struct Found<'a> {
    pub(super) lines: RangeInclusive<u32>,
    pub(super) board: Result<Board, ParseError>,
    width: usize,
    /// Whether it can be nothing else. A few marks, or only empty squares, may well be chatter.
    pub(super) is_certain: bool,
    /// What follows it on its last line, if that may hold the side to move and moves.
    pub(super) rest: Option<&'a str>,
    /// The lines of the boards before it, if there are any.
    pub(super) earlier: Option<RangeInclusive<u32>>,
}

/// The last board in `lines`, passing over those that are much smaller than one before them.
pub(super) fn find<'a>(lines: Lines<'a>, discs: Discs<'_>) -> Option<Found<'a>> {
    // Only boxes or brackets can tell a legend's spaces from those that part the cells.
    if discs.has_space() && !lines.rest.contains(|c| is_bar(c) || OPENING.contains(&c)) {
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
            let board = Err(ErrorKind::CutApart { first, second }.into());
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
        let is_padded = !table.is_in_brackets && table.last_row.text.contains("    ");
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
            } else if is_padded && !cells.contains(&BLANK) && (height != width || width < 4) {
                // These are only the discs of a larger board, whose empty squares are spaces.
                Err(ErrorKind::MissingCell)
            } else {
                board_of(width, &cells)
            };
            board.map_err(|kind| kind.on(*lines.start()))
        });
        let found = Self::new(lines, board, width, rest);
        let is_certain = found.is_certain && height > 1 && width > 1;
        (height > 1 || width > 1 || !is_lone_row).then_some(Self { is_certain, ..found })
    }
}
