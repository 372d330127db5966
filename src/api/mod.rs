//! The HTTP interface: from a request's bytes to its verdict's.
//!
//! [`routes`] names each route's [`Question`](crate::questions::Question), and the [`mod@router`]
//! gives each a handler. That hands the body to [`admission`] as a job, [`single`] or [`batch`],
//! which decides on which thread it runs and whether there is memory for it.

mod admission;
mod batch;
mod limits;
mod media_type;
mod openapi;
mod pages;
mod problem;
mod results;
mod router;
mod routes;
mod single;

pub use self::admission::on_memory_pressure;
pub(crate) use self::admission::{Place, Pool, Streaming, Waitlist};
pub use self::limits::Limits;
pub(crate) use self::results::ItemCounts;
pub use self::router::router;
pub(crate) use self::router::{paths, router_with};
pub(crate) use self::routes::post_paths;
