//! How much work a search may do.

/// An allowance of work, counted in steps and not in seconds, so that the same question always gets
/// the same answer. A step is about one look at one edge or square.
///
/// A larger budget only ever turns [`Outcome::Unknown`](super::Outcome::Unknown) into an answer: it
/// never changes one.
#[derive(Clone, Debug)]
pub struct Budget {
    limit: u64,
    spent: u64,
}

/// The budget ran out.
pub(super) struct OutOfSteps;

impl Budget {
    /// The steps in the default budget, which take a fraction of a second.
    pub(crate) const STANDARD: u64 = 40_000_000;

    /// A budget of `steps`.
    pub const fn new(steps: u64) -> Self {
        Self { limit: steps, spent: 0 }
    }

    /// The steps asked for so far. Once the budget has run out, this is more than it held.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    pub(super) fn spend(&mut self, steps: u64) -> Result<(), OutOfSteps> {
        self.spent = self.spent.saturating_add(steps);
        if self.spent > self.limit { Err(OutOfSteps) } else { Ok(()) }
    }

    /// Runs `work` on at most `steps` of this budget. Fails if this budget itself runs out.
    pub(super) fn share<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, OutOfSteps> {
        let mut share = Self::new(steps.min(self.limit.saturating_sub(self.spent)));
        let result = work(&mut share);
        self.spend(share.spent).map(|()| result)
    }
}

impl Default for Budget {
    /// Enough to tour any rectangle of some millions of squares, and to decide nearly every path on
    /// a chessboard.
    fn default() -> Self {
        Self::new(Self::STANDARD)
    }
}
