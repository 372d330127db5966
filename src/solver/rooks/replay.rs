//! Following a player's slides.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Included};

use thiserror::Error;

use super::{Position, Slide};
use crate::solver::explain::{display_by_explain, square_extent};
use crate::solver::{Explain, Namer, Point, Square};

/// Why a slide is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`explain` shows what the fields mean")]
pub enum Fault {
    #[non_exhaustive]
    NoSuchRook { count: usize },

    #[non_exhaustive]
    NoRookThere { from: Point },

    #[non_exhaustive]
    OtherRookThere { from: Point, found: usize },

    #[non_exhaustive]
    OffBoard { to: Point, side: usize },

    #[non_exhaustive]
    NotStraight { from: Square, to: Square },

    #[non_exhaustive]
    Blocked { from: Square, to: Square, blocker: Square },
}

impl Explain for Fault {
    fn explain(&self, name: Namer<'_>) -> String {
        let at = |square: Square| name(square.into());
        match *self {
            Self::NoSuchRook { count } => {
                format!("There is no such rook: they are numbered from 0 to {}.", count - 1)
            }
            Self::NoRookThere { from } => format!("No rook stands on {}.", name(from)),
            Self::OtherRookThere { from, found } => format!(
                "The rook on {} is rook {found}, not the one that the move names.",
                name(from)
            ),
            Self::OffBoard { to, side } => {
                format!("{} is off {}.", name(to), square_extent(side, name))
            }
            Self::NotStraight { from, to } => format!(
                "A rook slides to another square of its row or column, so not from {} to {}.",
                at(from),
                at(to)
            ),
            Self::Blocked { from, to, blocker } => format!(
                "The slide from {} to {} is blocked by the rook on {}.",
                at(from),
                at(to),
                at(blocker)
            ),
        }
    }
}

display_by_explain!(Fault);

/// A position being played. A slide costs O(log n), whatever its length; a refused one changes
/// nothing.
#[derive(Clone, Debug)]
pub struct Replay {
    position: Position,
    /// Which rook is on each square, in row order: the rooks in a row's way are neighbours here.
    by_row: BTreeMap<Square, u32>,
    /// The same with every square transposed, and so in column order.
    by_col: BTreeMap<Square, u32>,
    distance: u64,
}

impl Replay {
    /// Starts from `position`.
    pub fn new(position: Position) -> Self {
        let rooks = position.rooks.iter().copied();
        let by_row = rooks.clone().zip(0..).collect();
        let by_col = rooks.map(Square::transposed).zip(0..).collect();
        Self { position, by_row, by_col, distance: 0 }
    }

    /// Where the rooks stand now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position as it stands now, to keep.
    pub fn into_position(self) -> Position {
        self.position
    }

    /// How many squares the rooks have travelled.
    pub fn distance(&self) -> u64 {
        self.distance
    }

    /// The index of the rook on `point`, if there is one.
    pub fn rook_at(&self, point: impl Into<Point>) -> Option<usize> {
        self.by_row.get(&point.into().to_square()?).map(|&rook| rook as usize)
    }

    /// Slides the rook that has the index `rook`, stands on `from`, or both, straight to `to`.
    pub fn play(
        &mut self,
        rook: Option<usize>,
        from: Option<Point>,
        to: Point,
    ) -> Result<Slide, Fault> {
        let count = self.position.rooks.len();
        let rook = match from {
            None => rook.filter(|&rook| rook < count).ok_or(Fault::NoSuchRook { count })?,
            Some(from) => match self.rook_at(from).ok_or(Fault::NoRookThere { from })? {
                found if rook.is_none_or(|rook| rook == found) => found,
                found => return Err(Fault::OtherRookThere { from, found }),
            },
        };
        let from = self.position.rooks[rook];
        self.slide(rook, to).map(|()| Slide { rook, from, to: self.position.rooks[rook] })
    }

    /// Slides the rook with index `rook` straight to `to`.
    pub fn slide(&mut self, rook: usize, to: impl Into<Point>) -> Result<(), Fault> {
        let to = to.into();
        let side = self.position.rooks.len();
        let from = *self.position.rooks.get(rook).ok_or(Fault::NoSuchRook { count: side })?;
        let to = (to.to_square().filter(|at| (at.row.max(at.col) as usize) < side))
            .ok_or(Fault::OffBoard { to, side })?;
        let blocker = match (from.row == to.row, from.col == to.col) {
            (true, false) => first_between(&self.by_row, from, to),
            (false, true) => first_between(&self.by_col, from.transposed(), to.transposed())
                .map(Square::transposed),
            _ => return Err(Fault::NotStraight { from, to }),
        };
        if let Some(blocker) = blocker {
            return Err(Fault::Blocked { from, to, blocker });
        }
        self.by_row.remove(&from);
        self.by_row.insert(to, rook as u32);
        self.by_col.remove(&from.transposed());
        self.by_col.insert(to.transposed(), rook as u32);
        self.position.rooks[rook] = to;
        self.distance += u64::from(from.row.abs_diff(to.row) + from.col.abs_diff(to.col));
        Ok(())
    }
}

/// The taken square nearest to `from` on the way to `to`, which is in the same row.
fn first_between(taken: &BTreeMap<Square, u32>, from: Square, to: Square) -> Option<Square> {
    let nearest = if from < to {
        taken.range((Excluded(from), Included(to))).next()
    } else {
        taken.range(to..from).next_back()
    };
    nearest.map(|(&square, _)| square)
}
