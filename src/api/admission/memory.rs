//! The byte budget.

use std::sync::Arc;

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::api::problem::Problem;

/// A budget of bytes. Nobody waits for it: holders that waited would block each other.
pub(crate) struct Memory {
    free: Arc<Semaphore>,
    total: usize,
}

impl Memory {
    pub(crate) fn new(total: usize) -> Self {
        let total = total.min(Semaphore::MAX_PERMITS);
        Self { free: Arc::new(Semaphore::new(total)), total }
    }

    /// Whether so little is left that slow holders should give way.
    pub(super) fn is_short(&self) -> bool {
        self.free.available_permits() < self.total / 3
    }

    /// Returns freed memory to the system before and after `work`, unless little of the budget is
    /// in use. The allocator would keep it for seconds: that is quick, but doubles the footprint.
    pub(crate) fn trimming<T>(&self, work: impl FnOnce() -> T) -> T {
        let trim = || {
            if self.total - self.free.available_permits() > self.total / 8 {
                mimalloc::collect(true);
            }
        };
        trim();
        let result = work();
        trim();
        result
    }

    /// Adds `bytes` to what `held` is charged.
    pub(super) fn charge(&self, held: &mut Held, bytes: usize) -> Result<(), Problem> {
        let bytes = u32::try_from(bytes).map_err(|_| Problem::overloaded())?;
        let more = Arc::clone(&self.free).try_acquire_many_owned(bytes);
        let more = more.map_err(|_| Problem::overloaded())?;
        match &mut held.charge {
            Some(charge) => charge.merge(more),
            None => held.charge = Some(more),
        }
        Ok(())
    }
}

/// Bytes that give their charge back when they are dropped.
#[derive(Default)]
pub(super) struct Held {
    pub(super) bytes: Vec<u8>,
    charge: Option<OwnedSemaphorePermit>,
}

impl Held {
    pub(super) fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, charge: None }
    }

    pub(super) fn charged(&self) -> usize {
        self.charge.as_ref().map_or(0, OwnedSemaphorePermit::num_permits)
    }
}

impl AsRef<[u8]> for Held {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl From<Held> for Bytes {
    fn from(held: Held) -> Self {
        Self::from_owner(held)
    }
}
