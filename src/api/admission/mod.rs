//! Keeping memory and work within bounds, whatever clients send or fail to read.
//!
//! One [`Memory`] budget covers bodies as they arrive and replies until they are written. Heavy work
//! waits its turn for one of a few [`Workers`]. Small bodies and replies need neither, so nothing
//! that large ones do can hold them up.

mod memory;
mod meter;
mod reply;
mod upload;
mod workers;

use std::time::Duration;

pub(super) use memory::Memory;
pub(super) use meter::Meter;
pub(super) use reply::Reply;
use workers::Workers;

/// The most bytes of a body or a reply that count as small.
pub(super) const SMALL: usize = 16 << 10;

/// What an operator allows requests to take.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// Bytes in one body.
    pub(crate) body_limit: usize,
    /// Time to send one body.
    pub(crate) body_timeout: Duration,
    /// Bytes in all large bodies and replies at once.
    pub(crate) memory_budget: usize,
}

pub(super) struct Admission {
    pub(super) allowance: Allowance,
    pub(super) memory: Memory,
    pub(super) workers: Workers,
}

impl Admission {
    pub(super) fn new(allowance: Allowance) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            allowance,
            memory: Memory::new(allowance.memory_budget),
            workers: Workers::new(allowance.memory_budget, cores),
        }
    }
}
