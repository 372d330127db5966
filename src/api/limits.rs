//! What an operator can set.

use std::time::Duration;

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
