//! Keeping memory and work within bounds, whatever clients send or fail to read.
//!
//! One [`memory`] budget covers bodies as they arrive and replies until they are written. The
//! [`Pool`] runs light work in place and the rest on workers. Small bodies and replies need neither
//! budget nor worker, so nothing that large ones do can hold them up.

mod job;
mod lane;
mod memory;
mod pool;
mod reply;
mod stream;
mod upload;
mod waitlist;

pub use self::memory::on_memory_pressure;
pub(super) use job::Job;
pub(super) use memory::Charge;
pub(crate) use pool::Pool;
pub(super) use reply::Reply;
pub(crate) use stream::Streaming;
pub(super) use upload::Upload;
pub(crate) use waitlist::{Place, Waitlist};
