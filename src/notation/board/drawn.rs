//! A board as programs draw it, one row a line.
//!
//! ```text
//! drawn = prose* files? (row | rule)+ files? (prose | side | ";" comment)*
//! row   = rank? cell+ rank? remark?             a remark only beside a labelled row
//! ```
//!
//! The lines are collected first. Passes over them then drop the rules, check the labels, and put
//! the rows in the order that those give.

use super::builder::{Builder, MAX_SIDE, Position, stray_space, too_large};
use super::legend::Value;
use super::line::{Files, Row, files, is_doubtful, is_prose, is_rule, resembles_row};
use super::marks::{Mark, Marks};
use super::side;
use crate::notation::error::{ParseError, counted, invalid, quote};
use crate::notation::layout::labels::{Order, counting};
use crate::notation::layout::words::{is_separator, words};
use crate::notation::square::{Name, has_name};
use crate::notation::text::{is_blank, is_space, numbered_lines, offset, whole_number};
use crate::solver::reversi::Color;

/// A diagram ends within this many lines, its titles and captions included.
const MOST_LINES: usize = 500;

/// A line that has cells, or may have.
struct Candidate<'a> {
    number: usize,
    text: &'a str,
    row: Row<'a>,
    is_doubtful: bool,
}

#[derive(Default)]
struct Drawing<'a> {
    lines: Vec<Candidate<'a>>,
    files: Option<Files>,
    turn: Option<Color>,
    /// Whether a line that is more than dashes has been a row.
    has_begun: bool,
    /// Whether something has come after the rows that they cannot go on after.
    has_ended: bool,
}

/// Reads the diagram that `text` begins with, if it does, and returns the rest too.
pub(super) fn split<'a>(
    text: &'a str,
    marks: Marks<'_>,
) -> Result<Option<(Position, &'a str)>, ParseError> {
    let lines = || numbered_lines(text).take(MOST_LINES);
    let files = lines().find_map(|(_, line)| files(line, marks));
    let mut drawing = Drawing { files, ..Drawing::default() };
    let mut rest = text;
    for (number, line) in lines() {
        let unread = drawing.add(number, line, marks).map_err(|error| error.on_line(number))?;
        let line_end = offset(text, line) + line.len();
        rest = &text[line_end - unread.map_or(0, str::len)..];
        if unread.is_some() {
            break;
        }
    }
    // Without labels, one row could be anything.
    let least_rows = if files.is_some() { 1 } else { 2 };
    if drawing.lines.len() < least_rows || !(drawing.has_begun || files.is_some()) {
        return Ok(None);
    }
    Ok(Some((drawing.finish(marks)?, rest)))
}

impl<'a> Drawing<'a> {
    /// Takes a line, or returns the end of it that comes after the diagram.
    fn add(
        &mut self,
        number: usize,
        line: &'a str,
        marks: Marks<'_>,
    ) -> Result<Option<&'a str>, ParseError> {
        if line.trim_start().starts_with(';') || is_rule(line, marks) {
            return Ok(None);
        }
        if let Some(files) = files(line, marks) {
            if self.files != Some(files) {
                return Err(invalid!("These labels are not those of the columns above."));
            }
            self.has_ended = self.has_begun;
            return Ok(None);
        }
        if self.has_begun
            && let Some((side, rest)) = side::split(line, marks)
            && (is_blank(rest) || begins_with_move(rest) || rest.starts_with(';'))
        {
            self.set_turn(Some(side))?;
            self.has_ended = true;
            return Ok((!is_blank(rest)).then_some(rest));
        }
        let is_doubtful = is_doubtful(line);
        let cols = self.files.map(|files| files.count).filter(|_| !is_doubtful);
        // A lone mark may be a move's full stop, or a result.
        let is_row = |row: &Row<'_>| row.marks.len() > 1 || self.files.is_some() || self.has_begun;
        if let Some(row) = Row::read(line, marks, cols).filter(is_row) {
            self.set_turn(side::stated(row.remark, marks)?)?;
            return self.add_row(Candidate { number, text: line, row, is_doubtful }).map(|()| None);
        }
        if let (Some(files), None, false) = (self.files, marks.0, self.has_begun)
            && words(line).all(|word| whole_number(word.text).is_some())
            && let Some(cell) = words(line).nth(files.count.max(2) - 1)
        {
            return Err(marks.not_a_cell(cell.text));
        }
        if has_name(line) && (self.has_begun || (self.files.is_none() && !is_prose(line))) {
            return Ok(Some(line));
        }
        if resembles_row(line) {
            return Err(not_a_row(line, marks));
        }
        // Above labels, any letter makes a title.
        let is_title =
            !self.has_begun && self.files.is_some() && line.contains(char::is_alphabetic);
        if !is_title && !is_prose(line) && !is_score(line) {
            let is_moves = !self.has_begun || !line.contains(|c| Mark::of(c).is_some());
            return if is_moves { Ok(Some(line)) } else { Err(not_a_row(line, marks)) };
        }
        self.has_ended = self.has_begun;
        self.set_turn(side::stated(line, marks)?).map(|()| None)
    }

    fn add_row(&mut self, line: Candidate<'a>) -> Result<(), ParseError> {
        match (self.has_ended, line.is_doubtful) {
            (true, true) => {}
            (true, false) => return Err(invalid!("Found more rows; send one position at a time.")),
            // With a rule and the space inside tall boxes for each row.
            _ if self.lines.len() > 4 * MAX_SIDE => return Err(too_large()),
            (false, is_doubtful) => {
                self.has_begun |= !is_doubtful;
                self.lines.push(line);
            }
        }
        Ok(())
    }

    fn set_turn(&mut self, side: Option<Color>) -> Result<(), ParseError> {
        if side.is_some_and(|side| *self.turn.get_or_insert(side) != side) {
            return Err(invalid!("This names the other side to move than the lines above do."));
        }
        Ok(())
    }

    fn finish(mut self, marks: Marks<'_>) -> Result<Position, ParseError> {
        let is_certain = self.drop_rules();
        self.check_rows(marks)?;
        self.put_in_order()?;
        let mut builder = Builder::new(marks.0);
        for Candidate { number, row, .. } in &self.lines {
            let pushed = row.marks.iter().try_for_each(|&mark| builder.push_mark(mark));
            pushed.and_then(|()| builder.end_row()).map_err(|error| error.on_line(*number))?;
        }
        let position = Position { turn: self.turn, ..builder.finish()? };
        if !is_certain && position.board.size().rows() != position.board.size().cols() {
            return Err(invalid!(
                "A line of dashes or empty boxes may be a rule or a row; number the ranks, or write \
                 empty squares as \".\"."
            ));
        }
        Ok(position)
    }

    /// Drops the doubtful lines that are unlike the rows, and says whether that left no doubt.
    fn drop_rules(&mut self) -> bool {
        let sure = || self.lines.iter().filter(|line| !line.is_doubtful).map(|line| &line.row);
        let Some(first) = sure().next() else { return true };
        let (width, is_labelled) = (first.marks.len(), first.rank.is_some());
        let has_dashes = sure().any(|row| row.marks.contains(&Mark::DASH));
        let has_dots = sure().any(|row| row.marks.contains(&Mark::EMPTY));
        let mut is_certain = true;
        self.lines.retain(|line| {
            if !line.is_doubtful {
                return true;
            }
            let is_dashes = !line.row.marks.contains(&Mark::EMPTY);
            let is_unlike = is_dashes && has_dots && !has_dashes;
            let is_row = !is_labelled && !is_unlike && line.row.marks.len() == width;
            let is_rule = is_unlike && (is_labelled || line.row.marks.len() != width);
            is_certain &=
                is_rule || (is_row && is_dashes && has_dashes) || (is_labelled && !is_dashes);
            is_row
        });
        is_certain
    }

    /// Holds each row to the labelled columns or, without those, to even gaps.
    fn check_rows(&self, marks: Marks<'_>) -> Result<(), ParseError> {
        let gaps_matter = marks.0.is_none() || marks.has_space();
        for Candidate { number, text, row, .. } in &self.lines {
            let error = match self.files {
                Some(Files { count, .. }) if count != row.marks.len() => invalid!(
                    "This row has {}, but the diagram labels {}; write \".\" for an empty square.",
                    counted(row.marks.len(), "cell"),
                    counted(count, "column")
                ),
                None if gaps_matter && !row.is_even => stray_space(text),
                _ => continue,
            };
            return Err(error.on_line(*number));
        }
        Ok(())
    }

    /// Turns the board so that its labels rise from the top left.
    fn put_in_order(&mut self) -> Result<(), ParseError> {
        if let Some(labelled) = self.lines.iter().find(|line| line.row.rank.is_some()) {
            let order = counting(self.lines.iter().map(|line| line.row.rank.unwrap_or(-1)));
            let uncounted =
                || invalid!("The ranks from here do not number each row once, in order.");
            if order.ok_or_else(|| uncounted().on_line(labelled.number))? == Order::Falling {
                self.lines.reverse();
            }
        }
        if self.files.is_some_and(|files| files.order == Order::Falling) {
            self.lines.iter_mut().for_each(|line| line.row.marks.reverse());
        }
        Ok(())
    }
}

/// Whether a line begins like `X: 2`.
fn is_score(line: &str) -> bool {
    line.split_once([':', '=']).is_some_and(|(side, count)| {
        Marks(None).color(Value::Text(side)).is_some()
            && count.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

/// Whether the first letter of `text` begins a move.
pub(super) fn begins_with_move(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| is_space(c) || "0123456789.+-".contains(c));
    let word = text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(text);
    Name::split(text).is_some()
        || ["pa", "ps", "pass"].iter().any(|it| word.eq_ignore_ascii_case(it))
}

fn not_a_row(line: &str, marks: Marks<'_>) -> ParseError {
    let mut rest = line.trim_start_matches(|c: char| is_separator(c) || c.is_ascii_digit());
    while let Some(after) =
        marks.split(rest).map(|(_, rest)| rest).or(rest.strip_prefix(is_separator))
    {
        rest = after;
    }
    match rest.starts_with(|c: char| !c.is_ascii_digit()) {
        true => marks.not_a_mark(rest),
        false => invalid!(
            "Found {}; expected a cell for each column, and the same rank on both sides.",
            quote(line.trim_matches(is_space))
        ),
    }
}
