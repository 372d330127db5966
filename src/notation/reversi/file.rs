//! Cutting a file of diagrams into games: a board of four discs after a fuller one begins another.

use super::output::Output;
use crate::notation::alphabet::Alphabet;
use crate::notation::blocks::Found;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::line::Line;
use crate::notation::marks::{Discs, Legend};
use crate::notation::parts::{Part, entries};
use crate::notation::record::Entry;
use crate::notation::scan::{Reader, scan};
use crate::notation::text::{self, Text, steps_to_scan};
use crate::solver::{Budget, Failure};

/// A file is a log only if it has a diagram within so many bytes. Looking costs several times what it
/// does to split a file of records.
const HEAD: usize = 16 << 10;

/// The games in what a program printed, each of which can be read as a
/// [`GameRecord`](crate::notation::GameRecord). A file that does not begin with diagrams has none, and is
/// one for [`games`](crate::notation::games). It fails past `limit` games.
pub fn logs<'a>(
    file: &'a str,
    legend: Option<&Legend>,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Entry<'a>>, Failure<ParseError>> {
    let mut cut = |file: &str| {
        text::read(file.into(), steps_to_scan, budget, |text| Ok(parts(text, Discs(legend), limit)))
    };
    let head = &file[..file.floor_char_boundary(HEAD)];
    let parts = match cut(head)? {
        parts if parts.is_empty() || head.len() == file.len() => parts,
        _ => cut(file)?,
    };
    if parts.len() > limit {
        return Err(Failure::Refused(ErrorKind::TooMany { things: "games", limit }.into()));
    }
    Ok(entries(file, parts))
}

fn parts(text: Text<'_>, discs: Discs<'_>, limit: usize) -> Vec<Part> {
    let mut cutter =
        Cutter { output: Output::new(text, discs), limit, parts: Vec::new(), discs: 0 };
    // What ends the pass stands in the last part, and is refused when that is read.
    _ = scan(text, Alphabet::Reversi(discs), None, &mut cutter);
    let unread = cutter.output.unread_diagram().filter(|_| cutter.parts.is_empty());
    cutter.parts.extend(unread.map(|line| Part { line, end: line }));
    cutter.parts
}

struct Cutter<'a> {
    output: Output<'a>,
    limit: usize,
    parts: Vec<Part>,
    /// The discs on the latest board.
    discs: usize,
}

impl<'a> Reader<'a> for Cutter<'a> {
    fn block(&mut self, found: Found) -> Result<(), ParseError> {
        self.output.block(found)?;
        let (boards, squares) = self.output.take_blocks();
        for board in boards {
            let (line, end) = (board.first_line(), *board.lines.end());
            let discs = board.content.board.disc_count();
            match self.parts.last_mut() {
                Some(part) if discs != 4 || self.discs <= 4 => part.end = end,
                None if line == end => {} // Positions of one line are an item each.
                _ => self.parts.push(Part { line, end }),
            }
            self.discs = discs;
        }
        // Moves that would be played stay with the board above them.
        if let Some(part) = self.parts.last_mut()
            && let Some(moves) = squares
                .iter()
                .rfind(|it| it.content.as_ref().is_ok_and(|list| list.has_plain_heading()))
        {
            part.end = *moves.lines.end();
        }
        if self.parts.len() > self.limit {
            return Err(ErrorKind::TooMany { things: "games", limit: self.limit }.into());
        }
        Ok(())
    }

    fn read_ahead(&mut self, rest: &'a str, line: &mut Line<'_>) -> Result<&'a str, ParseError> {
        self.output.read_ahead(rest, line)
    }

    fn line(&mut self, line: &mut Line<'_>) {
        self.output.line(line);
    }
}
