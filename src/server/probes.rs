//! The routes for an orchestrator and a monitor.

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

use super::metrics::{self, Metrics};
use super::shutdown::Readiness;

pub(super) const HEALTH: &str = "/healthz";
pub(super) const READINESS: &str = "/readyz";
const METRICS: &str = "/metrics";
pub(super) const PATHS: [&str; 3] = [HEALTH, READINESS, METRICS];

pub(super) fn router(readiness: Readiness, metrics: Arc<Metrics>) -> Router {
    let ready = async move || match readiness.is_ready() {
        true => (StatusCode::OK, "ready\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "shutting down\n"),
    };
    let measured = async move || ([(CONTENT_TYPE, metrics::MEDIA_TYPE)], metrics.render());
    Router::new()
        .route(HEALTH, get("ok\n"))
        .route(READINESS, get(ready))
        .route(METRICS, get(measured))
}
