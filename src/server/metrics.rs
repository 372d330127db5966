//! Prometheus metrics.

use std::sync::{Arc, OnceLock};

use axum::response::Response;
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry, Unit};

use crate::api::{self, ItemCounts, Pool};
use crate::questions::{Code, Problem};

pub(super) const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const SECONDS: [f64; 11] = [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];
/// The problems that protect the server.
const REFUSALS: [Code; 3] = [Code::Timeout, Code::BodyTooLarge, Code::Overloaded];

type Label = [(&'static str, &'static str); 1];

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
pub(super) struct RouteSeries {
    route: Arc<str>,
    ok: OnceLock<Counter>,
    durations: OnceLock<Histogram>,
}

impl RouteSeries {
    pub(super) fn new(route: &str) -> Self {
        Self { route: route.into(), ok: OnceLock::new(), durations: OnceLock::new() }
    }

    pub(super) fn name(&self) -> &str {
        &self.route
    }
}

pub(super) struct Metrics {
    registry: Registry,
    requests: Family<Answer, Counter>,
    durations: Family<Route, Histogram>,
    in_flight: Gauge,
    refusals: Family<[(&'static str, String); 1], Counter>,
    batch_items: Family<Label, Counter>,
    memory_used: Gauge,
    memory_budget: Gauge,
    queue_lengths: Family<Label, Gauge>,
}

impl Metrics {
    pub(super) fn new() -> Self {
        let mut registry = Registry::with_prefix("boardcheck");
        let build = Family::<Label, Gauge>::default();
        build.get_or_create(&[("version", super::VERSION)]).set(1);
        registry.register("build_info", "The version that is running", build);
        let durations = Family::<_, _>::new_with_constructor(|| Histogram::new(SECONDS));
        let help = "The time from a request's headers until its reply is ready";
        registry.register_with_unit("request_duration", help, Unit::Seconds, durations.clone());
        let to = &mut registry;
        let metrics = Self {
            durations,
            requests: add(to, "requests", "Requests answered"),
            in_flight: add(to, "requests_in_flight", "Requests begun and not answered"),
            refusals: add(to, "refusals", "Requests turned away to protect the server"),
            batch_items: add(to, "batch_items", "Items of batches and files, by what they got"),
            memory_used: add(to, "memory_budget_used_bytes", "The memory budget in use"),
            memory_budget: add(to, "memory_budget_bytes", "The whole memory budget"),
            queue_lengths: add(to, "queue_length", "Jobs that wait for a worker"),
            registry,
        };
        metrics.start_at_zero();
        metrics
    }

    /// A rate cannot see the first increase of a counter that did not exist before it.
    fn start_at_zero(&self) {
        for code in REFUSALS {
            self.refusals.get_or_create(&[("reason", code.name())]).inc_by(0);
        }
        for route in api::post_paths().map(Arc::<str>::from) {
            for status in [200, 500, 503] {
                self.requests
                    .get_or_create(&Answer { route: Arc::clone(&route), status })
                    .inc_by(0);
            }
        }
        self.count_items(ItemCounts::default());
    }

    /// Counts a request as in flight, until the result is dropped.
    pub(super) fn begin(&self) -> InFlight<'_> {
        self.in_flight.inc();
        InFlight(&self.in_flight)
    }

    pub(super) fn count<B>(&self, series: &RouteSeries, response: &Response<B>, seconds: f64) {
        let route = || Arc::clone(&series.route);
        let status = response.status().as_u16();
        let counter = || self.requests.get_or_create_owned(&Answer { route: route(), status });
        match status {
            200 => series.ok.get_or_init(counter).inc(),
            _ => counter().inc(),
        };
        let histogram = || self.durations.get_or_create_owned(&Route { route: route() });
        series.durations.get_or_init(histogram).observe(seconds);
        if let Some(Problem { code, .. }) = response.extensions().get()
            && REFUSALS.contains(code)
        {
            self.refusals.get_or_create(&[("reason", code.name())]).inc();
        }
        if let Some(&counts) = response.extensions().get() {
            self.count_items(counts);
        }
    }

    fn count_items(&self, ItemCounts { verdicts, problems, exhausted }: ItemCounts) {
        for (outcome, count) in
            [("verdict", verdicts), ("problem", problems), ("exhausted", exhausted)]
        {
            self.batch_items.get_or_create(&[("outcome", outcome)]).inc_by(count);
        }
    }

    pub(super) fn render(&self, pool: &Pool) -> String {
        let (used, budget) = pool.memory_use();
        self.memory_used.set(used as i64);
        self.memory_budget.set(budget as i64);
        for (lane, length) in pool.queue_lengths() {
            self.queue_lengths.get_or_create(&[("lane", lane)]).set(length as i64);
        }
        let mut page = String::new();
        let _ = text::encode(&mut page, &self.registry); // Writing to a string cannot fail.
        page
    }
}

fn add<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

pub(super) struct InFlight<'a>(&'a Gauge);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}
