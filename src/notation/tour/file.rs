//! Cutting a file of tours: after each whole tour and the lone square that is its last, and after damage.

use super::candidate::Candidate;
use super::place::place;
use super::steps::Expected;
use crate::notation::account::{Answer, Block, Extent};
use crate::notation::alphabet::Alphabet;
use crate::notation::blocks::Found;
use crate::notation::error::{ErrorKind, ParseError};
use crate::notation::parts::{Part, entries};
use crate::notation::record::Entry;
use crate::notation::scan::{Reader, scan};
use crate::notation::text::{self, steps_to_scan};
use crate::solver::{Budget, Failure};

/// The parts of `file`, each of which can be read as a [`Tour`](super::Tour). If it has no whole tour
/// and no damage, there are none. It fails past `limit` parts.
pub fn tours<'a>(
    file: &'a str,
    expected: Expected,
    limit: usize,
    budget: &mut Budget,
) -> Result<Vec<Entry<'a>>, Failure<ParseError>> {
    let mut cutter =
        Cutter { expected, limit, parts: Vec::new(), above: None, tour: None, rest: None };
    text::read(file.into(), steps_to_scan, budget, |text| {
        scan(text, Alphabet::Tour, expected.size, &mut cutter)
    })?;
    let Cutter { mut parts, rest, .. } = cutter;
    parts.extend(rest.filter(|_| !parts.is_empty()).map(|line| Part { line, end: line }));
    Ok(entries(file, parts))
}

struct Cutter {
    expected: Expected,
    limit: usize,
    parts: Vec<Part>,
    /// The latest block, if it is not whole.
    above: Option<Block<Candidate>>,
    /// The whole tour of the last part, unless that ends with damage.
    tour: Option<Candidate>,
    /// The line of the first block after the last part.
    rest: Option<u32>,
}

impl Cutter {
    /// Takes a tour, or damage, that lies on the lines from `line` to `end`.
    fn add(&mut self, line: u32, end: u32, block: Option<Block<Candidate>>) {
        let candidate = block.as_ref().map(|block| &block.content);
        let is_part = candidate.is_some_and(|it| it.extent == Extent::Part);
        let is_whole = candidate.is_some() && !is_part;
        let belongs_to_last = |last: &&mut Part| match (&self.tour, candidate) {
            _ if line <= last.end => true,
            (Some(tour), Some(summary)) if summary.is_both_ends_of(tour) => true,
            (Some(tour), Some(square)) => {
                self.rest.is_none() && !square.is_start && square.is_last_square(tour)
            }
            (Some(_), None) => false,
            // The pieces of one damaged table stay together.
            (None, _) => line == last.end + 1 && !is_whole,
        };
        if let Some(last) = self.parts.last_mut().filter(belongs_to_last) {
            last.end = last.end.max(end);
            (self.above, self.rest) = (None, None);
        } else if is_part {
            self.rest.get_or_insert(line);
            self.above = block;
        } else {
            let was_draft =
                self.tour.as_ref().zip(candidate).is_some_and(|(last, next)| last.grows_into(next));
            self.parts.pop_if(|_| was_draft);
            let first = self.rest.take().filter(|_| !is_whole);
            self.parts.push(Part { line: first.unwrap_or(line), end });
            self.tour = block.map(|block| block.content);
            self.above = None;
        }
    }
}

impl Reader<'_> for Cutter {
    fn block(&mut self, Found { lines, end, shape }: Found) -> Result<(), ParseError> {
        let line = *lines.start();
        match shape.and_then(|content| {
            place(Block { lines, content }, self.above.as_ref(), &self.expected)
        }) {
            Ok(placed) => {
                let count = placed.tours.len();
                for (number, tour) in (1..).zip(placed.tours) {
                    let end = if number == count { end } else { *tour.lines.end() };
                    self.add(tour.first_line(), end, Some(tour));
                }
            }
            Err(_) => self.add(line, end, None),
        }
        let too_many = ErrorKind::TooMany { things: "items in a file", limit: self.limit };
        if self.parts.len() > self.limit { Err(too_many.into()) } else { Ok(()) }
    }
}
