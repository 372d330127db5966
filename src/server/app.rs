//! The whole service: the API, the routes for its operator, and the layers around them.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::HttpBody;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::http::{Request, StatusCode};
use axum::response::Response;
use axum::routing::get;
use axum::{BoxError, Router};
use bytes::Bytes;
use tower::Service;

use super::cors::Origins;
use super::layers::{self, App};
use super::metrics;
use super::monitor::Monitor;
use super::shutdown::Readiness;
use crate::api::{self, Limits, Pool};

/// What the `boardcheck` command serves, with default settings, as a [tower](https://docs.rs/tower)
/// service: the [`router`](crate::router) with CORS, request ids, probes and metrics. It needs a
/// tokio runtime. Deadlines for headers and for writing belong to whoever owns the sockets.
///
/// ```
/// use http_body_util::BodyExt;
/// use tower::ServiceExt;
///
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let request = hyper::Request::post("/peaceful-board").body(r#"{"rooks": [[0, 0]]}"#.to_owned())?;
/// let reply = boardcheck::service().oneshot(request).await?;
/// let verdict = reply.into_body().collect().await?.to_bytes();
/// assert!(verdict.starts_with(br#"{"minMoves":0,"peaceful":true"#));
/// # Ok(()) }
/// ```
pub fn service<B>() -> impl Service<
    Request<B>,
    Response = Response<impl HttpBody<Data = Bytes, Error: std::error::Error + Send + Sync> + Send>,
    Error = Infallible,
    Future: Send,
> + Clone
+ Send
where
    B: HttpBody<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    new(Limits::default(), &Origins::Any, false, Readiness::default())
}

pub(super) fn new<B>(
    limits: Limits,
    origins: &Origins,
    access_log: bool,
    readiness: Readiness,
) -> impl App<B> + use<B>
where
    B: HttpBody<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    let monitor = Arc::new(Monitor::new(access_log));
    let operator_routes = Router::new()
        .route("/healthz", get("ok\n"))
        .route("/readyz", get(ready).with_state(readiness.clone()))
        .route("/metrics", {
            let monitor = Arc::clone(&monitor);
            get(async move |State(pool): State<Arc<Pool>>| {
                ([(CONTENT_TYPE, metrics::MEDIA_TYPE)], monitor.metrics.render(&pool))
            })
        });
    let pool = Pool::new(limits).leaving_with(Arc::clone(&readiness.is_leaving));
    let router = api::router_with(Arc::new(pool), operator_routes);
    layers::around(router, origins, monitor, readiness)
}

async fn ready(State(readiness): State<Readiness>) -> (StatusCode, &'static str) {
    if readiness.is_ready() {
        (StatusCode::OK, "ready\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "shutting down\n")
    }
}
