//! The memory budget.
//!
//! Nobody waits for it, since holders that waited would block each other. Instead each must leave
//! some of it free, the more the larger it is, so large requests cannot keep modest ones out.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use crate::questions::Problem;

/// The most bytes of a body or a reply that count as small, and are not charged.
pub(super) const SMALL: usize = 16 << 10;

/// A holder must leave this many times its own size free, up to one part in this many of the budget.
const HEADROOM: usize = 8;

static RELEASE: OnceLock<fn()> = OnceLock::new();

/// Lets the program that chose the allocator say how it returns freed memory to the system. Workers
/// call `release` around a job while much of the memory budget is in use. The first call counts.
pub fn on_memory_pressure(release: fn()) {
    RELEASE.get_or_init(|| release);
}

pub(super) struct Memory {
    used: AtomicUsize,
    total: usize,
}

impl Memory {
    pub(super) fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { used: AtomicUsize::new(0), total })
    }

    pub(super) fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    /// Whether so little is left that slow holders should give way.
    pub(super) fn is_short(&self) -> bool {
        self.used() > self.total / 3 * 2
    }

    /// Returns freed memory to the system, unless little of the budget is in use. The allocator
    /// would keep it for seconds: that is quick, but doubles the footprint.
    pub(super) fn trim(&self) {
        if let Some(release) = RELEASE.get()
            && self.used() > self.total / 8
        {
            release();
        }
    }
}

/// One request's part of the budget, which is given back when this is dropped.
pub(crate) struct Charge {
    memory: Arc<Memory>,
    bytes: usize,
}

impl Charge {
    pub(super) fn new(memory: &Arc<Memory>) -> Self {
        Self { memory: Arc::clone(memory), bytes: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    /// The most that this charge could ever be.
    pub(crate) fn capacity(&self) -> usize {
        self.memory.total
    }

    /// Charges for `bytes` more, unless they are [`SMALL`].
    pub(crate) fn add_if_large(&mut self, bytes: usize) -> Result<(), Problem> {
        if bytes > SMALL { self.resize(self.bytes + bytes) } else { Ok(()) }
    }

    /// Charges for `bytes` in all. Shrinking always succeeds.
    pub(super) fn resize(&mut self, bytes: usize) -> Result<(), Problem> {
        let total = self.memory.total;
        if bytes > total {
            return Err(Problem::never_fits(total));
        }
        let headroom = bytes.saturating_mul(HEADROOM).min(total / HEADROOM);
        let resize = |used: usize| {
            let others = used - self.bytes;
            let fits = bytes <= self.bytes || others == 0 || others + bytes + headroom <= total;
            fits.then_some(others + bytes)
        };
        self.memory
            .used
            .fetch_update(Relaxed, Relaxed, resize)
            .map_err(|_| Problem::overloaded())?;
        self.bytes = bytes;
        Ok(())
    }

    pub(super) fn release(&mut self, bytes: usize) {
        let bytes = bytes.min(self.bytes);
        if bytes > 0 {
            self.memory.used.fetch_sub(bytes, Relaxed);
            self.bytes -= bytes;
        }
    }

    /// Moves the charge out, and leaves an empty one.
    pub(super) fn take(&mut self) -> Self {
        self.split_off(self.bytes)
    }

    /// Moves so many `bytes` to a charge of their own.
    pub(super) fn split_off(&mut self, bytes: usize) -> Self {
        let bytes = bytes.min(self.bytes);
        self.bytes -= bytes;
        Self { memory: Arc::clone(&self.memory), bytes }
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.release(self.bytes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::questions::Code;

    #[test]
    fn large_holders_leave_room_for_modest_ones() {
        let memory = Memory::new(800);
        let [mut first, mut second, mut modest] = [(); 3].map(|()| Charge::new(&memory));
        first.resize(400).unwrap();
        assert_eq!(second.resize(301).unwrap_err().code, Code::Overloaded);
        second.resize(300).unwrap();
        modest.resize(11).unwrap();
        assert_eq!(memory.used(), 711);
        drop((first, second, modest));
        assert_eq!(memory.used(), 0);
    }

    #[test]
    fn a_lone_holder_may_take_all_and_no_more() {
        let mut charge = Charge::new(&Memory::new(800));
        charge.resize(800).unwrap();
        assert_eq!(charge.resize(801).unwrap_err().code, Code::LimitExceeded);
    }
}
