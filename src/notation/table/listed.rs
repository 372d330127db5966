//! A table whose rows are made by brackets.

use super::line::{Class, Line};
use super::prose::{is_prose, may_be_row};
use super::token::{BLANK, Spelling, Token, not_a_cell};
use crate::notation::error::{ParseError, counted, invalid, push_within, quote};
use crate::notation::layout::lists::{Lists, Piece};
use crate::notation::text::{has_digit, is_space, numbered_lines};
use crate::solver::Grid;

pub(super) fn read(lists: Lists<'_>, limit: usize) -> Result<Grid<i32>, ParseError> {
    let (mut cells, mut cols, mut row_start) = (Vec::new(), 0, 0);
    let caption = lists.read(|piece| match piece {
        Piece::Cell(word) => push_within(&mut cells, cell(word)?, limit, "squares"),
        Piece::EndOfRow => {
            let len = cells.len() - std::mem::replace(&mut row_start, cells.len());
            if cols != 0 && len != cols {
                let found = counted(len, "cell");
                return Err(invalid!("A row has {found}, but the first has {cols}."));
            }
            cols = len;
            Ok(())
        }
    })?;
    let mut outside = numbered_lines(lists.title()).chain(numbered_lines(caption));
    if let Some((_, line)) = outside.find(|(_, line)| may_hold_cells(line, cols)) {
        let found = quote(line.trim_matches(is_space));
        return Err(invalid!("Found {found} outside the table's brackets; send one table alone."));
    }
    if Lists::find(caption).is_some_and(|more| more.are_nested) {
        return Err(invalid!("Found a second table; send one at a time."));
    }
    Grid::new(cols, cells).ok_or_else(|| invalid!("Found no step numbers between the brackets."))
}

fn cell(word: &str) -> Result<i32, ParseError> {
    match word.trim_matches(is_space) {
        "" => Ok(BLANK),
        word => Token::of(word, Spelling::Any).cell().ok_or_else(|| not_a_cell(word)),
    }
}

fn may_hold_cells(text: &str, cols: usize) -> bool {
    let line = Line::new(text, Spelling::Any);
    has_digit(text)
        && match line.class() {
            Class::Other(stray) => !is_prose(line, stray) || may_be_row(line, cols),
            class => class == Class::Cells,
        }
}
