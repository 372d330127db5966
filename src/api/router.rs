//! The router: the routes, the pages, and what answers a request for neither.

use std::sync::Arc;

use axum::Router;
use axum::body::HttpBody;
use axum::extract::Request;

use super::admission::Pool;
use super::limits::Limits;
use super::pages;
use super::problem::Rejection;
use super::routes::{self, ROUTES, post_paths};
use crate::notation::quote;
use crate::questions::{Code, Problem};

/// The API and its pages as an [`axum::Router`], to serve as it is or to nest in another.
///
/// It keeps to `limits`, and needs a tokio runtime. CORS, request ids, probes, metrics and the
/// deadlines of connections are left to the application. The pages use relative URLs, so end the
/// prefix with a slash.
///
/// ```
/// use axum::Router;
/// use axum::routing::get;
/// use boardcheck::Limits;
///
/// let puzzles = boardcheck::router(Limits::default().with_body_limit(1 << 20));
/// let app: Router = Router::new().route("/", get("Hello")).nest("/puzzles/", puzzles);
/// ```
pub fn router<S>(limits: Limits) -> Router<S> {
    router_with(Arc::new(Pool::new(limits)), Router::new())
}

/// The same with a pool that the caller can watch, and with the `others` that it serves beside it.
pub(crate) fn router_with<S>(pool: Arc<Pool>, others: Router<Arc<Pool>>) -> Router<S> {
    routes::handlers()
        .fold(Router::new(), |router, (path, handler)| router.route(&path, handler))
        .merge(pages::router())
        .merge(others)
        .fallback(not_found)
        .method_not_allowed_fallback(wrong_method)
        .with_state(pool)
}

async fn not_found(request: Request) -> Rejection {
    let routes = Vec::from_iter(ROUTES.iter().map(|route| route.path)).join(", ");
    let detail = format!(
        "There is no route {}. POST to one of {routes}. All but the /file routes also have a /batch. \
         GET /docs describes them.",
        quote(request.uri().path())
    );
    reject(&request, Code::NotFound, detail)
}

async fn wrong_method(request: Request) -> Rejection {
    let takes_post = post_paths().any(|path| path == request.uri().path());
    let allowed = if takes_post { "POST, with a body" } else { "GET" };
    let method = quote(request.method().as_str());
    let detail = format!("Found the method {method}; this route takes {allowed}.");
    reject(&request, Code::MethodNotAllowed, detail)
}

fn reject(request: &Request, code: Code, detail: String) -> Rejection {
    Rejection {
        problem: Problem::new(code, detail),
        has_unread_body: !request.body().is_end_stream(),
    }
}

/// Every path that [`router`] serves.
pub(crate) fn paths() -> impl Iterator<Item = String> {
    post_paths().chain(pages::paths())
}
