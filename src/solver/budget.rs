//! How much work may be done, and whether anyone still wants it.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use thiserror::Error;

/// A limit on work, counted in steps and not in seconds, so that the same question always gets the
/// same answer. A step is about one look at one edge or square: some five nanoseconds.
///
/// Work that runs out of its budget ends in [`Failure::Interrupted`]. A larger budget only ever turns
/// that into an answer: it never changes one.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use boardcheck::solver::knight::{self, Board, Rules};
/// use boardcheck::solver::{Budget, Failure, Interrupted, Size};
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let mut budget = Budget::default().with_stop_flag(Arc::clone(&stop));
/// stop.store(true, Ordering::Relaxed); // Another thread would do this.
///
/// let board = Board::new(Size::new(8, 8).unwrap());
/// let hint = knight::hint(&board, [(0, 0)], Rules::OPEN, &mut budget);
/// assert_eq!(hint, Err(Failure::Interrupted(Interrupted::Stopped)));
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    limit: u64,
    spent: u64,
    stop_flag: Option<Arc<AtomicBool>>,
}

/// Why work ended before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Interrupted {
    /// It needs a larger [`Budget`].
    #[error("The work needs more steps than its budget has.")]
    OutOfSteps,
    /// The budget's stop flag was set.
    #[error("The work was told to stop.")]
    Stopped,
}

/// The error of every function that takes a [`Budget`]. `E` says what is wrong with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub enum Failure<E = Infallible> {
    /// No budget would give an answer.
    #[error(transparent)]
    Refused(E),
    /// The budget ran out, or was stopped.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl<E> Failure<E> {
    /// The same failure, with the reason for a refusal converted by `convert`.
    pub fn map<F>(self, convert: impl FnOnce(E) -> F) -> Failure<F> {
        match self {
            Self::Refused(error) => Failure::Refused(convert(error)),
            Self::Interrupted(why) => Failure::Interrupted(why),
        }
    }
}

impl Budget {
    /// The steps in the default budget, which take a fraction of a second.
    pub(crate) const STANDARD: u64 = 40_000_000;

    /// A budget of `steps`.
    pub const fn new(steps: u64) -> Self {
        Self { limit: steps, spent: 0, stop_flag: None }
    }

    /// A budget that never runs out.
    pub const fn unlimited() -> Self {
        Self::new(u64::MAX)
    }

    /// This budget, for work that is to end soon after `flag` is set.
    #[must_use]
    pub fn with_stop_flag(self, flag: Arc<AtomicBool>) -> Self {
        Self { stop_flag: Some(flag), ..self }
    }

    /// The steps asked for so far. Once the budget has run out, this is more than it held.
    pub const fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Interrupted> {
        self.spent = self.spent.saturating_add(steps);
        self.require(0)
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.stop_flag.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Fails unless `steps` are left, and spends none. It spares a start that would be in vain.
    pub(crate) fn require(&self, steps: u64) -> Result<(), Interrupted> {
        if self.is_stopped() {
            Err(Interrupted::Stopped)
        } else if self.spent.saturating_add(steps) > self.limit {
            Err(Interrupted::OutOfSteps)
        } else {
            Ok(())
        }
    }

    /// Runs `work` on at most `steps` of this budget. Fails if this budget itself runs out, or is
    /// stopped.
    pub(crate) fn share<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> Result<T, Interrupted> {
        let limit = steps.min(self.limit.saturating_sub(self.spent));
        let mut share = Self { limit, spent: 0, stop_flag: self.stop_flag.clone() };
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
