//! Counting the work that a request causes.

use std::sync::Weak;

use crate::api::problem::Problem;
use crate::solver::Size;

/// The steps that may be taken on an async thread: well under a millisecond's worth.
const LIGHT_STEPS: u64 = 60_000;

/// A count of steps, in the unit of the knight's [`Budget`](crate::solver::knight::Budget).
pub(crate) struct Meter {
    spent: u64,
    limit: u64,
    /// Alive for as long as someone waits for the work; `None` if they do it themselves.
    caller: Option<Weak<()>>,
}

impl Meter {
    /// For work in place, which stops when it proves heavy.
    pub(crate) fn light() -> Self {
        Self { spent: 0, limit: LIGHT_STEPS, caller: None }
    }

    /// For a worker, which stops when `caller` has gone.
    pub(super) fn while_wanted(caller: Weak<()>) -> Self {
        Self { spent: 0, limit: u64::MAX, caller: Some(caller) }
    }

    /// Counts `steps`, and fails if the work should stop. No client sees that problem.
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Problem> {
        self.spent = self.spent.saturating_add(steps);
        let is_abandoned = self.caller.as_ref().is_some_and(|caller| caller.strong_count() == 0);
        if self.ran_out() || is_abandoned { Err(Problem::overloaded()) } else { Ok(()) }
    }

    /// Counts the setting up of a board that the request gives only the size of.
    pub(crate) fn spend_on_board(&mut self, size: Size) -> Result<(), Problem> {
        self.spend(size.area() as u64 / 256)
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent)
    }

    pub(crate) fn ran_out(&self) -> bool {
        self.spent > self.limit
    }
}
