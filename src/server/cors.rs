//! CORS, without credentials.

use std::time::Duration;

use axum::extract::Request;
use axum::http::header::{ACCESS_CONTROL_REQUEST_HEADERS, ORIGIN, RETRY_AFTER};
use axum::http::{HeaderValue, Method};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::request_id::X_REQUEST_ID;

/// The longest that Chromium remembers a preflight.
const MAX_AGE: Duration = Duration::from_secs(2 * 60 * 60);
/// The longest list of headers that a preflight gets back. A longer one would grow the connection's
/// write buffer for good.
const LONGEST_MIRRORED: usize = 1024;

/// The origins whose pages may read replies.
#[derive(Clone)]
pub(super) enum Origins {
    Any,
    Listed(Vec<HeaderValue>),
}

impl Origins {
    /// Reads `*`, `none`, or a comma-separated list.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "*" => Ok(Self::Any),
            "none" => Ok(Self::Listed(Vec::new())),
            list => list.split(',').map(origin).collect::<Result<_, _>>().map(Self::Listed),
        }
    }

    pub(super) fn layer(&self) -> CorsLayer {
        let (allowed, varies) = match self {
            Self::Any => (AllowOrigin::any(), false),
            Self::Listed(origins) => (AllowOrigin::list(origins.clone()), !origins.is_empty()),
        };
        CorsLayer::new()
            .allow_origin(allowed)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers(AllowHeaders::mirror_request())
            .expose_headers([X_REQUEST_ID, RETRY_AFTER])
            .max_age(MAX_AGE)
            .vary(Vec::from_iter(varies.then_some(ORIGIN)))
    }
}

/// An origin as browsers send it: without a slash, and without its scheme's default port.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let text = text.trim().trim_end_matches('/');
    let value = text.split_once("://").and_then(|(scheme, host)| {
        let default_port = if scheme == "https" { ":443" } else { ":80" };
        let host = host.strip_suffix(default_port).unwrap_or(host);
        let is_host = !host.contains(['/', '*', ' ']);
        format!("{scheme}://{host}").try_into().ok().filter(|_| is_host)
    });
    value.ok_or_else(|| format!("{text:?} is not an origin such as https://game.example"))
}

/// Replaces a long list of requested headers with `*`, since the layer would mirror any length.
pub(super) fn clamp_requested_headers(mut request: Request) -> Request {
    if request.method() == Method::OPTIONS
        && let Some(asked) = request.headers_mut().get_mut(ACCESS_CONTROL_REQUEST_HEADERS)
        && asked.len() > LONGEST_MIRRORED
    {
        *asked = HeaderValue::from_static("*");
    }
    request
}
