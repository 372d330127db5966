//! What a text says of the side to move, and of which mark is which side's.
//!
//! ```text
//! firm  = side "to" ("move" | "play")  |  a mark just after the board
//! loose = side … cue  |  heading … side  |  side ":"          Black's turn, Next player: X, White:
//!       | side … "played"  |  "after" side                    these name the other side
//! key   = name mark  |  mark name                             Black: X, O is white
//! ```
//!
//! A loose wording counts only where no firm one stands, and only if the number of discs agrees.

use crate::notation::cell::Cell;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::line::Line;
use crate::notation::marks::Discs;
use crate::notation::token::{Token, has_any, only_color};
use crate::solver::reversi::{Board, Color};

const SIDES: [Color; 2] = [Color::Black, Color::White];

#[derive(Default)]
pub(super) struct Sides {
    /// For each side, the first line that firmly gives it the move, and whether one does loosely.
    firm: [Option<u32>; 2],
    loose: [bool; 2],
    /// The marks that a key gives to the side that they are not read as, with the key's line.
    swapped: Vec<(Cell, Color, u32)>,
    /// The different marks on the boards.
    marks: Vec<Cell>,
    /// The line before, if it was a part of a board.
    board_line: Option<u32>,
}

impl Sides {
    /// Notes what `line` says, and tells whether it names a side to move.
    pub(super) fn note(&mut self, line: &Line<'_>, discs: Discs<'_>) -> bool {
        if line.tokens.is_empty() && !line.is_row() {
            return false;
        }
        let mark = self.board_line.and_then(|board| mark_after(board, line, discs));
        let to_move = |[side, to, verb]: &[Token; 3]| {
            side.color().filter(|_| to.is_any(&["to"]) && verb.is_any(&["move", "play"]))
        };
        let firm = mark.or_else(|| line.tokens.array_windows().find_map(to_move));
        let loose = loosely(line);
        if let Some(side) = firm {
            self.firm[side as usize].get_or_insert(line.first);
        } else if let Some(side) = loose {
            self.note_loosely(side);
        }
        if discs.0.is_none() {
            self.note_key(line);
        }
        self.board_line = (line.cells.len() > 1 || line.header.is_some()).then_some(line.end);
        firm.or(loose).is_some()
    }

    pub(super) fn note_loosely(&mut self, side: Color) {
        self.loose[side as usize] = true;
    }

    pub(super) fn note_marks(&mut self, cells: &[Cell]) {
        for cell in cells {
            self.marks.extend((!self.marks.contains(cell)).then_some(cell));
        }
    }

    /// Each name goes with a mark up to two words away, from the left: `Black X - White O` agrees.
    fn note_key(&mut self, line: &Line<'_>) {
        let shade = |token: Token| ["dark", "light"].iter().position(|&it| token.is_any(&[it]));
        let tokens =
            line.tokens.iter().map(|&it| shade(it).map_or(it, |side| Token::Side(SIDES[side])));
        let mut open = None;
        for (at, token) in tokens.enumerate().filter(|(_, token)| token.color().is_some()) {
            let near = open.replace((at, token)).filter(|&(other, _)| at - other <= 3);
            if let (Some((_, Token::Side(named))), Token::Disc(read, mark))
            | (Some((_, Token::Disc(read, mark))), Token::Side(named)) = (near, token)
            {
                open = None;
                let mark = Cell::of_mark(mark);
                if named != read && self.swapped.iter().all(|known| known.0 != mark) {
                    self.swapped.push((mark, named, line.first));
                }
            }
        }
    }

    /// Refuses a key that swaps a mark of a board. Programs for a dark terminal often draw black as `○`.
    pub(super) fn check_key(&self) -> Result<(), ParseError> {
        let swap = self.swapped.iter().find(|(mark, ..)| self.marks.contains(mark));
        swap.map_or(Ok(()), |&(_, named, line)| Err(ErrorKind::SwappedMarks(named).on(line)))
    }

    /// The side to move on `board`, by the text and by what was `sent`, which must not disagree.
    pub(super) fn turn(
        &self,
        board: &Board,
        sent: Option<Color>,
    ) -> Result<Option<Color>, ParseError> {
        let mut firm = SIDES.into_iter().filter_map(|side| Some((side, self.firm[side as usize]?)));
        let turn = sent.or_else(|| Some(firm.clone().next()?.0));
        if let Some((side, line)) = firm.find(|&(side, _)| Some(side) != turn) {
            return Err(ErrorKind::TwoSidesToMove(side).on(line));
        }
        let by_count = SIDES[board.disc_count() % 2];
        Ok(turn.or(self.loose[by_count as usize].then_some(by_count)))
    }

    /// Whether a loose wording names a side.
    pub(super) fn has_loose(&self) -> bool {
        self.loose.contains(&true)
    }
}

/// The side whose mark or name begins `line`, just after a board that ends on the line `board`.
fn mark_after(board: u32, line: &Line<'_>, discs: Discs<'_>) -> Option<Color> {
    let is_beside = line.first == board;
    match (&line.cells[..], &line.tokens[..]) {
        (&[cell], []) => discs.disc(cell)?,
        (&[_, cell], []) if is_beside => discs.disc(cell)?,
        ([], [Token::Disc(side, _), ..]) if is_beside && !line.has_colon => Some(*side),
        ([], [first, rest @ ..]) if !line.has_colon && line.items().count() == rest.len() => {
            first.color().filter(|_| rest.is_empty() || matches!(first, Token::Disc(..)))
        }
        _ => None,
    }
}

fn loosely(line: &Line<'_>) -> Option<Color> {
    let tokens = &line.tokens;
    let side = only_color(tokens)
        .filter(|_| !has_any(tokens, &["no", "not", "cannot", "passes", "wins"]))?;
    if has_any(tokens, &["played", "moved", "placed", "after", "end"]) {
        return Some(side.opponent());
    }
    let (before, after) = tokens.split_at(tokens.iter().position(|it| it.color().is_some())?);
    let is_named = (tokens.len() == 1 && line.ends_with_colon)
        || has_any(before, &["turn", "next", "current", "player", "playing"])
        || has_any(after, &["turn", "move", "moves", "play", "plays", "next"]);
    (is_named && line.items().next().is_none()).then_some(side)
}
