//! The exact search: can the side to move reach a given margin?

use super::bitboard::{Position, count};
use super::last_moves::{LastMoves, NO_MARGIN};
use super::ordering::{Child, children};
use super::stability::stable_discs;
use super::table::Table;
use crate::solver::{Budget, Interrupted};

pub(super) struct Exact {
    pub(super) table: Table,
    last_moves: LastMoves,
    children: Vec<Child>,
    paid: u64,
}

impl Exact {
    pub(super) fn new(position: Position, table: Table) -> Self {
        let last_moves = LastMoves { area: count(position.board()), nodes: 0 };
        Self { table, last_moves, children: Vec::new(), paid: 0 }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.last_moves.nodes
    }

    pub(super) fn search(
        &mut self,
        position: Position,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        self.node(position, position.moves(), count(position.empty), goal, budget)
    }

    fn node(
        &mut self,
        position: Position,
        moves: u64,
        empties: i32,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        if empties <= LastMoves::MOST_EMPTIES {
            return Ok(self.last_moves.search(position, empties, goal));
        }
        self.last_moves.nodes += 1;
        budget.spend(8 * (self.nodes() - self.paid))?;
        self.paid = self.nodes();
        if moves == 0 {
            return match position.pass().moves() {
                0 => Ok(position.final_margin()),
                moves => Ok(-self.node(position.pass(), moves, empties, 1 - goal, budget)?),
            };
        }
        if goal > 2 * empties - 8 {
            let most = self.last_moves.area - 2 * count(stable_discs(position));
            if most < goal {
                return Ok(most);
            }
        }
        let known = self.table.get(position);
        if i32::from(known.lower) >= goal {
            return Ok(known.lower.into());
        } else if i32::from(known.upper) < goal {
            return Ok(known.upper.into());
        }
        let first = self.children.len();
        self.children.extend(children(position, moves));
        self.children[first..]
            .sort_by_key(|child| (child.square != u32::from(known.best), child.cost));
        let (mut best, mut best_move) = (NO_MARGIN, 0);
        for index in first..self.children.len() {
            let child = self.children[index];
            let margin =
                -self.node(child.position, child.replies, empties - 1, 1 - goal, budget)?;
            if margin > best {
                (best, best_move) = (margin, child.square);
                if best >= goal {
                    break;
                }
            }
        }
        self.children.truncate(first);
        self.table.record(position, goal, best, best_move);
        Ok(best)
    }
}
