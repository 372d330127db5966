//! What the operator learns of each request: its span, its metrics and its line in the log.

use std::sync::Arc;
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::Request;
use axum::http::header::CONTENT_LENGTH;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode};
use axum::response::Response;
use tower::Service;
use tracing::{Level, Span};

use super::metrics::{Metrics, RouteSeries};
use super::request_id::X_REQUEST_ID;
use crate::api::{self, Streaming};
use crate::questions::Problem;

const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
/// The routes that machines ask every few seconds. Their lines are logged at debug level.
const PROBES: [&str; 3] = ["/healthz", "/readyz", "/metrics"];
/// The name of every path that is no route.
const OTHER: &str = "other";
/// The most bytes of a client's text, and of a 500's cause, that go into one field of the log.
const LONGEST_TEXT: usize = 64;
const LONGEST_CAUSE: usize = 200;

pub(super) struct Monitor {
    pub(super) metrics: Metrics,
    /// Labels come from this list, never from a client's text. The first is [`OTHER`].
    routes: Vec<RouteSeries>,
    access_log: bool,
}

impl Monitor {
    pub(super) fn new(access_log: bool) -> Self {
        let paths = [OTHER.into()].into_iter().chain(api::paths()).chain(PROBES.map(String::from));
        let routes = paths.map(|path| RouteSeries::new(&path)).collect();
        Self { metrics: Metrics::new(), routes, access_log }
    }

    /// The span is at debug level, as are the events within it, so it costs nothing unless asked for.
    pub(super) fn span(&self, request: &Request) -> Span {
        let id = || text(request.headers().get(X_REQUEST_ID));
        tracing::debug_span!("request", id = id(), route = self.routes[self.route(request)].name())
    }

    fn route(&self, request: &Request) -> usize {
        let path = request.uri().path();
        self.routes.iter().position(|route| route.name() == path).unwrap_or(0)
    }

    /// Has `next` answer a request, counts it, and logs it if the access log is on or it met a bug.
    pub(super) fn record<S: Service<Request, Response = Response<B>>, B>(
        self: Arc<Self>,
        request: Request,
        next: &mut S,
    ) -> impl Future<Output = Result<Response<B>, S::Error>> + use<S, B> {
        let began = Instant::now();
        let route = self.route(&request);
        let sent = Sent::of(&request, self.routes[route].name());
        let responding = next.call(request);
        async move {
            let _in_flight = self.metrics.begin();
            let response = responding.await?;
            match response.extensions().get::<Streaming>() {
                Some(streaming) => {
                    let end =
                        Arc::clone(&self).record_stream(streaming.clone(), sent, route, began);
                    tokio::spawn(end);
                }
                None => self.record_end(&sent, route, &response, began),
            }
            Ok(response)
        }
    }

    /// A reply that is sent in parts stays in flight, and is counted at its end.
    async fn record_stream(
        self: Arc<Self>,
        streaming: Streaming,
        sent: Sent,
        route: usize,
        began: Instant,
    ) {
        let _in_flight = self.metrics.begin();
        let totals = streaming.end().await;
        let mut response = Response::new(());
        response.headers_mut().insert(CONTENT_LENGTH, totals.bytes.into());
        *response.extensions_mut() = totals.extensions;
        self.record_end(&sent, route, &response, began);
    }

    fn record_end<B>(&self, sent: &Sent, route: usize, response: &Response<B>, began: Instant) {
        let (route, seconds) = (&self.routes[route], began.elapsed().as_secs_f64());
        self.metrics.count(route, response, seconds);
        if self.access_log || response.status() == StatusCode::INTERNAL_SERVER_ERROR {
            log(sent, route.name(), response, seconds);
        }
    }
}

/// What the log tells of a request. None of it keeps the buffer of the request's headers.
struct Sent {
    id: Option<HeaderValue>,
    method: Method,
    /// Only if it is no route.
    path: Option<String>,
    trace_id: Option<String>,
    bytes: Option<u64>,
}

impl Sent {
    fn of(request: &Request, route: &str) -> Self {
        Self {
            id: request.headers().get(X_REQUEST_ID).cloned(),
            method: request.method().clone(),
            path: (route == OTHER).then(|| cut(request.uri().path(), LONGEST_TEXT).into()),
            trace_id: trace_id(request.headers()).map(String::from),
            bytes: request.body().size_hint().exact(),
        }
    }
}

fn log<B>(sent: &Sent, route: &str, response: &Response<B>, seconds: f64) {
    let problem = response.extensions().get::<Problem>();
    let length = text(response.headers().get(CONTENT_LENGTH));
    // An event's level must be a constant.
    macro_rules! line {
        ($level:expr) => {
            tracing::event!(
                $level,
                id = text(sent.id.as_ref()),
                method = cut(sent.method.as_str(), 16),
                route,
                path = sent.path,
                status = response.status().as_u16(),
                code = problem.map(|it| it.code.name()),
                pointer = problem.and_then(|it| Some(cut(it.pointer.as_ref()?, LONGEST_TEXT))),
                cause = problem.and_then(|it| Some(cut(it.cause.as_ref()?, LONGEST_CAUSE))),
                request_bytes = sent.bytes,
                reply_bytes = length.and_then(|it| it.parse::<u64>().ok()),
                trace_id = sent.trace_id,
                ms = (seconds * 1e6).round() / 1e3,
                "request"
            )
        };
    }
    match response.status() {
        StatusCode::INTERNAL_SERVER_ERROR => line!(Level::ERROR),
        _ if PROBES.contains(&route) => line!(Level::DEBUG),
        _ => line!(Level::INFO),
    }
}

fn text(header: Option<&HeaderValue>) -> Option<&str> {
    header?.to_str().ok()
}

/// The trace id in a W3C `traceparent` header, unless the header is invalid.
fn trace_id(headers: &HeaderMap) -> Option<&str> {
    let mut fields = text(headers.get(TRACEPARENT))?.split('-');
    let mut hex = |digits: usize| {
        let is_digit = |byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        fields.next().filter(|field| field.len() == digits && field.bytes().all(is_digit))
    };
    let [version, trace, parent, _flags] = [hex(2)?, hex(32)?, hex(16)?, hex(2)?];
    let is_zero = |id: &str| id.bytes().all(|byte| byte == b'0');
    // Only a later version may add fields.
    let is_known = version != "ff" && (version != "00" || fields.next().is_none());
    (is_known && !is_zero(trace) && !is_zero(parent)).then_some(trace)
}

fn cut(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}
