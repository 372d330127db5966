//! The HTTP interface: from a request's bytes to its verdict's.
//!
//! [`runner`] admits a body, [`json`] reads it into one of the [`routes`]' request types, made of
//! [`wire`] values, and that asks the solver. Whatever goes wrong is a [`Problem`].

mod admission;
mod batch;
mod endpoint;
mod json;
mod limits;
mod openapi;
mod pages;
mod problem;
mod routes;
mod runner;
mod wire;

use std::sync::Arc;

use axum::Router;
use axum::body::HttpBody;
use axum::extract::Request;
use axum::routing::post;

use self::admission::Admission;
pub(crate) use self::admission::Allowance;
use self::problem::Code;
pub(crate) use self::problem::Problem;
use self::routes::ROUTES;
use self::runner::Job;
use crate::notation::quote;

/// Every route of the API and those of `others`, with a problem for any other path or method.
pub(crate) fn router(allowance: Allowance, others: Router) -> Router {
    let admission = Arc::new(Admission::new(allowance));
    let serve = |job: Job| {
        let admission = Arc::clone(&admission);
        post(move |request: Request| job.run(admission, request))
    };
    let mut router = pages::router().merge(others);
    for route in ROUTES {
        router = router
            .route(route.path, serve(Job::Single(route.respond)))
            .route(&route.batch_path(), serve(Job::Batch(route.respond)));
    }
    // Without `with_state`, axum would turn each handler into a service anew for every request.
    router.fallback(not_found).method_not_allowed_fallback(wrong_method).with_state(())
}

/// The paths that [`router`] serves by itself.
pub(crate) fn paths() -> impl Iterator<Item = String> {
    question_paths().chain(pages::PAGES.iter().map(|&(path, ..)| path.to_owned()))
}

fn question_paths() -> impl Iterator<Item = String> {
    ROUTES.iter().flat_map(|route| [route.path.to_owned(), route.batch_path()])
}

async fn not_found(request: Request) -> Problem {
    let routes = ROUTES.iter().map(|route| route.path).collect::<Vec<_>>().join(", ");
    let detail = format!(
        "There is no route {}. POST to one of {routes}, or to any of them with /batch after it; \
         GET /docs describes them.",
        quote(request.uri().path())
    );
    Problem::new(Code::NotFound, detail).closing(!request.body().is_end_stream())
}

async fn wrong_method(request: Request) -> Problem {
    let takes_post = question_paths().any(|path| path == request.uri().path());
    let allowed = if takes_post { "POST, with a JSON body" } else { "GET" };
    let detail = format!(
        "Found the method {}; this route takes {allowed}.",
        quote(request.method().as_str())
    );
    Problem::new(Code::MethodNotAllowed, detail).closing(!request.body().is_end_stream())
}
