//! Exact margins and best lines, from a search that only answers "is the margin at least this?".
//!
//! Each answer is a bound, and the next question is asked at that bound, until the upper and lower
//! bounds meet (the method is known as MTD(f)). The table carries the work of one question over to
//! the next, and afterwards holds most of a best line.

use super::bitboard::{Bitboard, count, squares};
use super::evaluation::DISC;
use super::exact::Exact;
use super::lookahead::{INFINITY, LookAhead};
use super::table::Table;
use crate::solver::{Budget, Interrupted};

/// Clearing this much of a table takes a step.
const BYTES_PER_STEP: usize = 8;

/// Proves things about positions on boards of one size.
pub struct Prover(Exact);

impl Prover {
    /// A prover for boards like that of `position`, with a table to suit so many `empties`.
    pub fn new(position: Bitboard, empties: i32, budget: &mut Budget) -> Result<Self, Interrupted> {
        let bytes = Table::bytes(empties);
        budget.spend((bytes / BYTES_PER_STEP) as u64)?;
        Ok(Self(Exact::new(position, Table::new(empties), LookAhead::new(empties - 10))))
    }

    /// The positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    /// A look-ahead's guess at the margin.
    pub fn guess(&mut self, position: Bitboard, budget: &mut Budget) -> Result<i32, Interrupted> {
        let depth = (count(position.empty) - 12).clamp(0, 10);
        Ok(self.0.look_ahead.search(position, depth, -INFINITY..INFINITY, budget)? / DISC)
    }

    /// The margin of the side to move under best play. A close `guess` finds it sooner.
    pub fn margin(
        &mut self,
        position: Bitboard,
        guess: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        let area = count(position.board());
        let mut lower = -area;
        let mut upper = area;
        let mut bound = guess;
        while lower < upper {
            let goal = bound.clamp(lower + 1, upper);
            bound = self.0.search(position, goal, budget)?;
            if bound >= goal {
                lower = bound;
            } else {
                upper = bound;
            }
        }
        Ok(lower)
    }

    /// The first of the legal `moves` that reaches a margin of `goal` or more.
    pub(crate) fn first_reaching(
        &mut self,
        position: Bitboard,
        moves: impl IntoIterator<Item = u32>,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Interrupted> {
        for square in moves {
            if -self.0.search(position.play(square), 1 - goal, budget)? >= goal {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// Best play to the end from a position whose `margin` is known, with passes left out.
    pub fn line(
        &mut self,
        mut position: Bitboard,
        mut margin: i32,
        ties: Ties,
        budget: &mut Budget,
    ) -> Result<Vec<u32>, Interrupted> {
        let mut line = Vec::new();
        while position.moves() | position.pass().moves() != 0 {
            let best = self.best_move(position, margin, ties, budget)?;
            line.extend(best);
            position = best.map_or(position.pass(), |square| position.play(square));
            margin = -margin;
        }
        Ok(line)
    }

    /// A move that keeps the known `margin`, or `None` if the side to move must pass.
    pub fn best_move(
        &mut self,
        position: Bitboard,
        margin: i32,
        ties: Ties,
        budget: &mut Budget,
    ) -> Result<Option<u32>, Interrupted> {
        let mut moves = Vec::from_iter(squares(position.moves()));
        if ties == Ties::Quickest {
            // The search leaves its move in the table, unless the position is too small to be kept.
            self.0.search(position, margin, budget)?;
            let found = self.0.table.get(position, count(position.empty)).best();
            moves.sort_by_key(|&square| Some(square) != found);
        }
        self.first_reaching(position, moves, margin, budget)
    }
}

/// Which of several best moves to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    /// The one that the search has already proven.
    Quickest,
    /// The first in row order, which does not depend on how the search is tuned.
    RowOrder,
}
