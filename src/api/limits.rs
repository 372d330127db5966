//! How large a request may be. A Reversi board's limit is its notation's, 26 × 26.

use std::time::Duration;

/// Squares of a board, rooks, or moves.
pub(super) const ITEMS: usize = 2_000_000;
/// Rooks, when a plan or a hint is asked for.
pub(super) const PLANNED_ROOKS: usize = 100_000;
/// Squares of a board that is solved by search: with holes, or a path of two or more.
pub(super) const SEARCHED_SQUARES: usize = 10_000;
/// Requests in a batch.
pub(super) const BATCH_ITEMS: usize = 100_000;
/// Bytes of one game of a file.
pub(super) const GAME_BYTES: usize = 1 << 20;
/// Tags of one game of a file that its result repeats.
pub(super) const TAGS: usize = 1000;
/// Characters of an `id`.
pub(super) const ID_LENGTH: usize = 128;
/// Characters of a `seed`.
pub(super) const SEED_LENGTH: usize = 128;
/// The largest whole number that every JSON library holds exactly.
pub(super) const WHOLE_NUMBER: i64 = (1 << 53) - 1;

/// The limits that an operator can set: 32 MiB and 30 s for a body, and a memory budget of 128 MiB,
/// unless changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) body_limit: usize,
    pub(crate) body_timeout: Duration,
    pub(crate) memory_budget: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            body_limit: 32 << 20,
            body_timeout: Duration::from_secs(30),
            memory_budget: 128 << 20,
        }
    }
}

impl Limits {
    /// Sets the most bytes in one body.
    #[must_use]
    pub fn with_body_limit(self, bytes: usize) -> Self {
        Self { body_limit: bytes, ..self }
    }

    /// Sets the time that a client has to send a body.
    #[must_use]
    pub fn with_body_timeout(self, timeout: Duration) -> Self {
        Self { body_timeout: timeout, ..self }
    }

    /// Sets the most bytes in all large bodies, replies and search tables at once. There is a worker
    /// for long jobs for each 64 MiB of it, up to the number of cores.
    #[must_use]
    pub fn with_memory_budget(self, bytes: usize) -> Self {
        Self { memory_budget: bytes, ..self }
    }
}
