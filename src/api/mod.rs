//! The HTTP interface: from a request's bytes to its verdict's.
//!
//! The [`mod@router`] names the routes. Each is a [`question`]: [`json`] reads the body into a request
//! type made of [`wire`] values, which asks the solver. [`admission`] decides on which thread that
//! happens, and whether there is memory for it. Whatever goes wrong is a [`Problem`].

mod admission;
mod batch;
mod json;
mod limits;
mod openapi;
mod pages;
mod problem;
mod question;
mod router;
mod routes;
mod wire;

pub(crate) use self::admission::{Place, Pool, Waitlist};
pub(crate) use self::batch::ItemCounts;
pub use self::limits::Limits;
pub(crate) use self::problem::{Code, Problem};
pub use self::router::router;
pub(crate) use self::router::{paths, post_paths, router_with};
