//! The look-ahead: alpha-beta to a given depth, over the evaluation.
//!
//! Alpha-beta is quick when the best move comes first, so the move that did best when a position
//! was last met is tried first, and the others in the order of a shallower search. Moves after the
//! first are only asked whether they are better, which is cheaper than asking by how much
//! (principal variation search). Where a shallow search leaves little doubt of the answer to such a
//! question, the deep one is skipped (ProbCut).

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch};
use fearless_simd_macros::simd;

use super::bitboard::{Bitboard, count};
use super::evaluation::{DISC, WEIGHTS, evaluate};
use super::ordering::{Child, MoveList};
use super::rules::legal_moves;
use crate::solver::{Budget, Interrupted};

/// More than any value.
pub(super) const INFINITY: i32 = 65 * DISC;
const STEPS_PER_NODE: u64 = 22;

/// What a search found out about a position. A collision of hashes can only spoil an estimate.
#[derive(Clone, Copy, Default)]
struct Estimate {
    hash: u32,
    lower: i16,
    upper: i16,
    depth: u8,
    best: u8,
}

pub(crate) struct LookAhead {
    table: Vec<Estimate>,
    /// Recent evaluations, each in the low 16 bits below its position's hash. About half of all are
    /// repeats, since a position is met again for ordering, for ProbCut and at each new depth.
    evaluations: Vec<u64>,
    /// The positions visited so far.
    pub(crate) nodes: u64,
}

impl LookAhead {
    /// A look-ahead for boards of one size, with a table to suit searches of that `depth`.
    pub(crate) fn new(depth: i32) -> Self {
        let length: usize = 1 << (2 * depth).clamp(0, 15);
        let evaluations = vec![0; length.div_ceil(4)];
        Self { table: vec![Estimate::default(); length], evaluations, nodes: 0 }
    }

    /// The value of `position` for the side to move, `depth` moves on. A result at or beyond
    /// either end of `window` is only a bound.
    pub(super) fn search(
        &mut self,
        position: Bitboard,
        depth: i32,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        dispatch!(Level::new(), simd => self.value(simd, position, depth, window, budget))
    }

    /// The same, for a search that has chosen its instructions.
    #[inline(always)]
    pub(super) fn value<S: Simd>(
        &mut self,
        simd: S,
        position: Bitboard,
        depth: i32,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        self.nodes += 1;
        budget.spend(STEPS_PER_NODE)?;
        match depth {
            ..=0 => Ok(self.evaluate(simd, position)),
            _ => self.node(simd, position, depth, window, budget),
        }
    }

    #[inline(always)]
    fn evaluate<S: Simd>(&mut self, simd: S, position: Bitboard) -> i32 {
        let key = position.hash() << 16;
        let slot = position.slot(self.evaluations.len());
        let entry = &mut self.evaluations[slot];
        if *entry & !0xffff != key {
            *entry = key | u64::from(evaluate(simd, WEIGHTS, position) as u16);
        }
        (*entry as i16).into()
    }

    #[simd]
    fn node<S: Simd>(
        &mut self,
        simd: S,
        position: Bitboard,
        depth: i32,
        window: Range<i32>,
        budget: &mut Budget,
    ) -> Result<i32, Interrupted> {
        let moves = legal_moves(simd, position);
        if moves == 0 && legal_moves(simd, position.pass()) == 0 {
            return Ok(DISC * position.final_margin());
        } else if moves == 0 {
            let window = -window.end..-window.start;
            return Ok(-self.node(simd, position.pass(), depth, window, budget)?);
        }

        let hash = position.hash() as u32;
        let slot = position.slot(self.table.len());
        let known = Some(self.table[slot]).filter(|entry| entry.hash == hash);
        if let Some(known) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            if i32::from(known.lower) >= window.end || known.lower == known.upper {
                return Ok(known.lower.into());
            } else if i32::from(known.upper) <= window.start {
                return Ok(known.upper.into());
            }
        }
        if window.len() == 1
            && let Some(bound) = self.likely_bound(simd, position, depth, window.end, budget)?
        {
            return Ok(bound);
        }

        // The move that did best before often does again, and then the others need no listing.
        let hint = known.map_or(0, |entry| moves & 1 << entry.best);
        let mut list = MoveList::<64>::new(position);
        let mut best = -INFINITY;
        let mut best_square = 0;
        'moves: for moves in [hint, moves ^ hint] {
            list.fill(simd, moves, Child::cost);
            if depth > 1 && count(moves) > 1 {
                self.weigh(simd, &mut list, depth, budget)?;
            }
            while let Some(Child { square, position, .. }) = list.take_cheapest() {
                let floor = best.max(window.start);
                let ceiling = if best == -INFINITY || depth == 1 { window.end } else { floor + 1 };
                let mut value = -self.value(simd, position, depth - 1, -ceiling..-floor, budget)?;
                if (ceiling..window.end).contains(&value) {
                    value = -self.value(simd, position, depth - 1, -window.end..-floor, budget)?;
                }
                if value > best {
                    best = value;
                    best_square = square;
                }
                if best >= window.end {
                    break 'moves;
                }
            }
        }
        self.table[slot] = Estimate {
            hash,
            lower: if best > window.start { best } else { -INFINITY } as i16,
            upper: if best < window.end { best } else { INFINITY } as i16,
            depth: depth as u8,
            best: best_square as u8,
        };
        Ok(best)
    }

    /// `goal` or the value below it, if a shallow search puts the position far to that side.
    #[inline(always)]
    fn likely_bound<S: Simd>(
        &mut self,
        simd: S,
        position: Bitboard,
        depth: i32,
        goal: i32,
        budget: &mut Budget,
    ) -> Result<Option<i32>, Interrupted> {
        // Values swing with the side that moves last, so both depths are odd or both even.
        let shallow = (depth / 4 * 2 + depth % 2).min(depth - 1);
        let doubt = 2 * DISC + (depth - shallow) * DISC / 2;
        let mut value = self.value(simd, position, 0, -INFINITY..INFINITY, budget)?;
        let looks_good = value >= goal;
        let beyond_doubt = if looks_good { goal + doubt } else { goal - doubt };
        if shallow > 0 {
            value = self.value(simd, position, shallow, beyond_doubt - 1..beyond_doubt, budget)?;
        }
        Ok(match (looks_good, value >= beyond_doubt) {
            (true, true) => Some(goal),
            (false, false) => Some(goal - 1),
            _ => None,
        })
    }

    /// Orders the moves of a search of `depth` by a much shallower one.
    #[inline(always)]
    fn weigh<S: Simd>(
        &mut self,
        simd: S,
        list: &mut MoveList<64>,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        for index in list.indexes() {
            let Child { position, replies, .. } = list.child(index);
            let value = self.value(simd, position, depth / 3 - 2, -INFINITY..INFINITY, budget)?;
            list.set_cost(index, (INFINITY + value) / 2 + 2 * count(replies));
        }
        Ok(())
    }
}
