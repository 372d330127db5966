//! Comparing a position's moves by a look-ahead that goes one move deeper at a time.

use super::bitboard::{Bitboard, count};
use super::evaluation::DISC;
use super::lookahead::{INFINITY, LookAhead};
use crate::solver::{Budget, Interrupted};

/// If no move looks better than a given margin after so many steps, a deeper look seldom finds one.
const STEPS_TO_FIND_BETTER: u64 = 600_000;

/// A legal move, and what the look-ahead makes of it.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) square: u32,
    /// Added to the value when moves are compared, to make a weak level misjudge them.
    pub(crate) bonus: i32,
    value: i32,
}

impl Candidate {
    pub(crate) fn new(square: u32) -> Self {
        Self { square, bonus: 0, value: -INFINITY }
    }

    /// The mover's margin after it, to the nearest even number: a disc won is a disc that the other
    /// side loses. A lead of a fraction of a disc then counts as the draw that it most likely is.
    pub(crate) fn estimate(self) -> i32 {
        (self.value + self.value.signum() * (DISC - 1)) / (2 * DISC) * 2
    }
}

/// Which moves need a value. The others get only an upper bound, which is much quicker.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Best,
    /// The best, if its margin is more than this.
    BetterThan(i32),
    All,
}

/// How far to look, unless the steps run out first.
pub(crate) struct Reach {
    pub(crate) depth: i32,
    pub(crate) steps: u64,
}

impl LookAhead {
    /// Brings the best of `candidates` to the front; on a tie, the earlier.
    pub(crate) fn rank(
        &mut self,
        position: Bitboard,
        candidates: &mut [Candidate],
        wanted: Wanted,
        reach: Reach,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let deepen = |budget: &mut Budget| {
            for depth in 0..reach.depth.min(count(position.empty)) {
                self.deepen(position, candidates, wanted, depth, budget)?;
                if let Wanted::BetterThan(margin) = wanted
                    && budget.spent() > STEPS_TO_FIND_BETTER
                    && candidates.iter().all(|candidate| candidate.estimate() <= margin)
                {
                    break;
                }
            }
            Ok::<_, Interrupted>(())
        };
        // Running out of these steps is how a deep look ends: the values so far stand.
        let _ = budget.share(reach.steps, deepen)?;
        if wanted == Wanted::All {
            candidates.sort_by_key(|candidate| -candidate.value);
        }
        Ok(())
    }

    /// Looks `depth` moves beyond each candidate, and brings each new best to the front.
    fn deepen(
        &mut self,
        position: Bitboard,
        candidates: &mut [Candidate],
        wanted: Wanted,
        depth: i32,
        budget: &mut Budget,
    ) -> Result<(), Interrupted> {
        let mut best = match wanted {
            // Anything less would be rounded to the same margin.
            Wanted::BetterThan(margin) => Some(DISC * (margin + 1) - 1),
            Wanted::Best | Wanted::All => None,
        };
        for index in 0..candidates.len() {
            let Candidate { square, bonus, .. } = candidates[index];
            let child = position.play(square);
            let mut search = |floor: i32, ceiling: i32| {
                self.search(child, depth, -ceiling..-floor, budget).map(|value| -value)
            };
            let value = match best.filter(|_| wanted != Wanted::All).map(|best| best - bonus) {
                None => search(-INFINITY, INFINITY)?,
                Some(floor) => match search(floor, floor + 1)? {
                    bound if bound > floor => search(floor, INFINITY)?,
                    bound => bound,
                },
            };
            candidates[index].value = value;
            if Some(value + bonus) > best {
                best = Some(value + bonus);
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }
}
