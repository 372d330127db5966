//! Prometheus metrics. Labels come from the list of routes, never from a client's text.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use axum::http::StatusCode;
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Registry, Unit};

pub(super) const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const SECONDS: [f64; 11] = [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];

/// The label of every path that is no route.
const OTHER: &str = "other";

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    route: Arc<str>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answer {
    route: Arc<str>,
    status: u16,
}

/// A route's busiest series, kept at hand from their first use to spare each request two look-ups.
struct Series {
    route: Arc<str>,
    ok: OnceLock<Counter>,
    duration: OnceLock<Histogram>,
}

pub(super) struct Metrics {
    registry: Registry,
    /// [`OTHER`], and then every path that is served.
    routes: Vec<Series>,
    requests: Family<Answer, Counter>,
    durations: Family<Route, Histogram>,
    refusals: Family<[(&'static str, &'static str); 1], Counter>,
    in_flight: Gauge,
}

impl Metrics {
    pub(super) fn new(paths: impl Iterator<Item = String>) -> Self {
        let series = |route: String| Series {
            route: route.into(),
            ok: OnceLock::new(),
            duration: OnceLock::new(),
        };
        let mut metrics = Self {
            registry: Registry::with_prefix("boardcheck"),
            routes: std::iter::once(OTHER.into()).chain(paths).map(series).collect(),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(SECONDS)),
            refusals: Family::default(),
            in_flight: Gauge::default(),
        };
        let Self { registry, requests, durations, refusals, in_flight, .. } = &mut metrics;
        registry.register("requests", "Requests answered", requests.clone());
        let help = "The time from a request's headers until its reply is ready";
        registry.register_with_unit("request_duration", help, Unit::Seconds, durations.clone());
        registry.register(
            "requests_in_flight",
            "Requests begun and not answered",
            in_flight.clone(),
        );
        registry.register(
            "refusals",
            "Requests turned away to protect the server",
            refusals.clone(),
        );
        metrics
    }

    pub(super) fn begin(self: &Arc<Self>, path: &str) -> InFlight {
        self.in_flight.inc();
        let route = self.routes.iter().position(|series| *series.route == *path).unwrap_or(0);
        InFlight { metrics: Arc::clone(self), route, began: Instant::now() }
    }

    pub(super) fn render(&self) -> String {
        let mut page = String::new();
        let _ = text::encode(&mut page, &self.registry); // Writing to a string cannot fail.
        page
    }
}

/// A request that counts as in flight until this is dropped, answered or not.
pub(super) struct InFlight {
    metrics: Arc<Metrics>,
    route: usize,
    began: Instant,
}

impl InFlight {
    pub(super) fn route(&self) -> &str {
        &self.metrics.routes[self.route].route
    }

    /// Counts the answer, and gives the seconds that it took.
    pub(super) fn finish(&self, status: StatusCode) -> f64 {
        let Metrics { routes, requests, durations, refusals, .. } = &*self.metrics;
        let Series { route, ok, duration } = &routes[self.route];
        let seconds = self.began.elapsed().as_secs_f64();
        let histogram = || durations.get_or_create_owned(&Route { route: Arc::clone(route) });
        duration.get_or_init(histogram).observe(seconds);
        let answer = || Answer { route: Arc::clone(route), status: status.as_u16() };
        let counter = || requests.get_or_create_owned(&answer());
        if status == StatusCode::OK {
            ok.get_or_init(counter).inc()
        } else {
            counter().inc()
        };
        let reason = match status {
            StatusCode::REQUEST_TIMEOUT => "timeout",
            StatusCode::PAYLOAD_TOO_LARGE => "body_too_large",
            StatusCode::SERVICE_UNAVAILABLE if **route != *super::probes::READINESS => "overloaded",
            _ => return seconds,
        };
        refusals.get_or_create(&[("reason", reason)]).inc();
        seconds
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.metrics.in_flight.dec();
    }
}
