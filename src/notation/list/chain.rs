//! A path that is written as moves, so that it has every square twice but its first and last.

use super::{List, Span};
use crate::notation::ErrorKind;
use crate::notation::square::Written;

impl List {
    /// If this is a list of moves, leaves in the `next` squares only those that `line` adds to the path.
    pub(super) fn follow_chain(&mut self, next: &mut Vec<Written>, line: u32) {
        if !self.is_chain && self.begins_chain(next) {
            // The squares so far were moves too.
            next.splice(..0, self.squares.drain(..));
            self.span = Span::default();
            self.is_chain = true;
        }
        if !self.is_chain {
            return;
        }
        self.first_number = None;
        let start = self.squares.last().or(next.first());
        let ends = start.into_iter().chain(next.iter().skip(1).step_by(2));
        let is_linked = next.iter().step_by(2).zip(ends).all(|(from, end)| from == end);
        if !is_linked || next.len() % 2 == 1 {
            self.fail(ErrorKind::BrokenChain.on(line));
        }
        let mut place = 0;
        next.retain(|_| {
            place += 1;
            place % 2 == 0 || (place == 1 && self.squares.is_empty())
        });
    }

    fn begins_chain(&self, next: &[Written]) -> bool {
        let mut squares = self.squares.iter().chain(next).skip(1);
        let mut is_linked = || squares.next().is_some_and(|end| squares.next() == Some(end));
        let has_whole_moves = self.squares.len().is_multiple_of(2) && next.len().is_multiple_of(2);
        // Unless each move has a line, one square that stands twice may be a wrong step.
        has_whole_moves && is_linked() && (self.is_in_twos || is_linked())
    }
}
