//! The whole service: the router, and what every reply gets on its way out.
//!
//! This is one function around the router and not a stack of layers on it. So it covers the
//! fallbacks too, and nothing is boxed or cloned for a request.

use std::convert::Infallible;
use std::future::poll_fn;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::task::Poll;

use axum::body::HttpBody;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, Request, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Router};
use bytes::Bytes;
use tower::Service;

use super::cors::{self, Origins};
use super::metrics::Metrics;
use super::probes;
use super::settings::DEFAULT_ALLOWANCE;
use super::shutdown::Readiness;
use crate::api::{self, Allowance, Problem};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// The longest id that is taken from a caller.
const LONGEST_ID: usize = 128;

/// The HTTP API with default settings, as a [tower](https://docs.rs/tower) service. It needs a tokio
/// runtime. Deadlines for headers and for writing belong to whoever owns the sockets.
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
    let mut app = App::new(DEFAULT_ALLOWANCE, Origins::Any, false, Readiness::default());
    tower::service_fn(move |request| app.handle(request))
}

#[derive(Clone)]
pub(super) struct App {
    router: Router,
    metrics: Arc<Metrics>,
    origins: Origins,
    access_log: bool,
}

impl App {
    pub(super) fn new(
        allowance: Allowance,
        origins: Origins,
        access_log: bool,
        readiness: Readiness,
    ) -> Self {
        let metrics = Arc::new(Metrics::new(api::paths().chain(probes::PATHS.map(String::from))));
        let router = api::router(allowance, probes::router(readiness, Arc::clone(&metrics)));
        Self { router, metrics, origins, access_log }
    }

    pub(super) fn handle<B>(
        &mut self,
        request: Request<B>,
    ) -> impl Future<Output = Result<Response, Infallible>> + Send + use<B>
    where
        B: HttpBody<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
    {
        let in_flight = self.metrics.begin(request.uri().path());
        let (id, grant) = (request_id(request.headers()), self.origins.grant(request.headers()));
        let (method, access_log) = (request.method().clone(), self.access_log);
        let mut routed = match cors::preflight(&request) {
            Some(answer) => Err(answer),
            None => Ok(self.router.call(request)), // A router is always ready.
        };
        async move {
            let mut response = match routed {
                Ok(ref mut answering) => without_panics(answering).await?,
                Err(preflight) => preflight,
            };
            let (status, seconds) = (response.status(), in_flight.finish(response.status()));
            if access_log || status == StatusCode::INTERNAL_SERVER_ERROR {
                log(&id, &method, in_flight.route(), status, seconds);
            }
            response.headers_mut().insert(REQUEST_ID, id);
            grant.add_to(response.headers_mut());
            Ok(response)
        }
    }
}

/// Turns a panic into a problem.
fn without_panics<F>(answering: &mut F) -> impl Future<Output = F::Output>
where
    F: Future<Output = Result<Response, Infallible>> + Unpin,
{
    poll_fn(|cx| {
        catch_unwind(AssertUnwindSafe(|| Pin::new(&mut *answering).poll(cx)))
            .unwrap_or_else(|_| Poll::Ready(Ok(Problem::internal().into_response())))
    })
}

/// The caller's id if it is short and plain, else a random one.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=+/".contains(byte);
    let is_fit = |id: &&HeaderValue| {
        (1..=LONGEST_ID).contains(&id.len()) && id.as_bytes().iter().all(is_plain)
    };
    // A clone would keep the buffer of all the headers for as long as the request lasts.
    let copy = |id: &HeaderValue| HeaderValue::from_bytes(id.as_bytes()).ok();
    headers
        .get(REQUEST_ID)
        .filter(is_fit)
        .and_then(copy)
        .unwrap_or_else(|| fastrand::u64(..).into())
}

fn log(id: &HeaderValue, method: &Method, route: &str, status: StatusCode, seconds: f64) {
    let (id, method) = (id.to_str().unwrap_or_default(), method.as_str());
    let (method, ms) = (method.get(..16).unwrap_or(method), (seconds * 1e6).round() / 1e3);
    tracing::info!(id, method, route, status = status.as_u16(), ms, "request");
}

#[cfg(test)]
mod tests {
    use axum::routing::get;

    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_problem_that_leaks_nothing() {
        let mut app = App {
            router: Router::new().route("/", get(async || -> () { panic!("a secret") })),
            ..App::new(DEFAULT_ALLOWANCE, Origins::Any, false, Readiness::default())
        };
        let reply = app.handle(Request::new(String::new())).await.unwrap();
        assert_eq!(reply.status(), 500);
        assert_eq!(reply.headers()["access-control-allow-origin"], "*");
        let body = axum::body::to_bytes(reply.into_body(), 1500).await.unwrap();
        let text = String::from_utf8_lossy(&body);
        assert!(text.contains(r#""code":"internal""#) && !text.contains("secret"), "{text}");
    }
}
