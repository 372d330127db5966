//! The middleware, in order from the outside in.
//!
//! It is stacked around the router and not inside it, where each layer would be boxed for each route.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::http::Request;
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Router};
use bytes::Bytes;
use tower::{Service, ServiceBuilder, service_fn};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::request_id::{PropagateRequestIdLayer, SetRequestIdLayer};
use tower_http::trace::TraceLayer;

use super::cors::{self, Origins};
use super::monitor::Monitor;
use super::request_id::{self, RandomId};
use super::shutdown::Readiness;
use crate::questions::Problem;

/// The service that a connection calls.
pub(super) trait App<B>:
    Service<Request<B>, Response = Response, Error = Infallible, Future: Send> + Clone + Send + 'static
{
}

impl<B, S> App<B> for S where
    S: Service<Request<B>, Response = Response, Error = Infallible, Future: Send>
        + Clone
        + Send
        + 'static
{
}

pub(super) fn around<B>(
    router: Router,
    origins: &Origins,
    monitor: Arc<Monitor>,
    readiness: Readiness,
) -> impl App<B> + use<B>
where
    B: HttpBody<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    let spans = Arc::clone(&monitor);
    let make_span = move |request: &Request<Body>| spans.span(request);
    ServiceBuilder::new()
        .map_request(|request: Request<B>| request.map(Body::new))
        .map_response(move |response| {
            readiness.close_if_leaving(IntoResponse::into_response(response))
        })
        .map_request(request_id::keep_only_if_plain)
        .layer(SetRequestIdLayer::x_request_id(RandomId))
        .layer(PropagateRequestIdLayer::x_request_id())
        // What `from_fn` would do, without its three boxes and its clone of all the layers below.
        .layer_fn(move |mut next| {
            let monitor = Arc::clone(&monitor);
            service_fn(move |request| Arc::clone(&monitor).record(request, &mut next))
        })
        .layer(TraceLayer::new_for_http().make_span_with(make_span).on_failure(()))
        .map_request(cors::clamp_requested_headers)
        .layer(origins.layer())
        .layer(CatchPanicLayer::custom(|panic| Problem::from_panic(panic).into_response()))
        .service(router)
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_problem_that_keeps_its_cause_from_the_client() {
        let router = Router::new().route("/", get(async || -> () { panic!("a secret") }));
        let monitor = Arc::new(Monitor::new(false));
        let app = around(router, &Origins::Any, monitor, Readiness::default());
        let reply = app.oneshot(Request::new(String::new())).await.unwrap();
        assert_eq!(reply.status(), 500);
        assert_eq!(reply.headers()["access-control-allow-origin"], "*");
        assert_eq!(reply.extensions().get::<Problem>().unwrap().cause.as_deref(), Some("a secret"));
        let body = axum::body::to_bytes(reply.into_body(), 1500).await.unwrap();
        let text = String::from_utf8_lossy(&body);
        assert!(text.contains(r#""code":"internal""#) && !text.contains("secret"), "{text}");
    }
}
