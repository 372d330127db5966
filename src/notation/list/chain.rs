//! A path that is written as moves, so that it has every square twice but its first and last.

use super::List;
use crate::notation::square::Written;

impl List {
    /// Whether the squares of the `next` line show that this is a list of moves.
    pub(super) fn begins_chain(&self, next: &[Written]) -> bool {
        let mut squares = self.squares.iter().chain(next).skip(1);
        let mut is_linked = || squares.next().is_some_and(|end| squares.next() == Some(end));
        let has_whole_moves = self.squares.len().is_multiple_of(2) && next.len().is_multiple_of(2);
        // Unless each move has a line, one square that stands twice may be a wrong step.
        !self.is_chain && has_whole_moves && is_linked() && (self.is_in_twos || is_linked())
    }
}

/// The squares that `moves` add to a path that ends on `last`, unless a move begins elsewhere.
pub(super) fn visited(last: Option<&Written>, moves: &[Written]) -> Option<Vec<Written>> {
    let (moves, []) = moves.as_chunks() else { return None };
    let mut squares = Vec::new();
    for &[from, to] in moves {
        match squares.last().or(last) {
            None => squares.push(from),
            Some(&end) if end == from => {}
            Some(_) => return None,
        }
        squares.push(to);
    }
    Some(squares)
}
