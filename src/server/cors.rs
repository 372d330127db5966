//! CORS, without credentials.
//!
//! tower-http's layer builds a map of headers for each request, which costs more than a verdict.

use std::sync::Arc;

use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE, ACCESS_CONTROL_REQUEST_HEADERS,
    ACCESS_CONTROL_REQUEST_METHOD, ORIGIN, VARY,
};
use axum::http::{HeaderMap, HeaderValue, Method, Request, StatusCode};
use axum::response::{IntoResponse, Response};

/// The origins whose pages may read replies.
#[derive(Clone)]
pub(super) enum Origins {
    Any,
    Listed(Arc<[HeaderValue]>),
}

/// What a reply tells the browser.
pub(super) struct Grant {
    origin: Option<HeaderValue>,
    depends_on_origin: bool,
}

impl Origins {
    /// Reads `*`, `none`, or a comma-separated list.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "*" => Ok(Self::Any),
            "none" => Ok(Self::Listed(Arc::default())),
            list => list.split(',').map(origin).collect::<Result<_, _>>().map(Self::Listed),
        }
    }

    pub(super) fn grant(&self, request: &HeaderMap) -> Grant {
        match self {
            Self::Any => Grant {
                origin: Some(const { HeaderValue::from_static("*") }),
                depends_on_origin: false,
            },
            Self::Listed(origins) => Grant {
                origin: origins.iter().find(|&origin| Some(origin) == request.get(ORIGIN)).cloned(),
                depends_on_origin: !origins.is_empty(),
            },
        }
    }
}

impl Grant {
    pub(super) fn add_to(self, reply: &mut HeaderMap) {
        if let Some(origin) = self.origin {
            reply.insert(ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            let exposed = const { HeaderValue::from_static("x-request-id, retry-after") };
            reply.insert(ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
        }
        if self.depends_on_origin {
            reply.append(VARY, HeaderValue::from_static("origin"));
        }
    }
}

/// The answer to `request` if it is a preflight. The browser heeds it only with a [`Grant`].
pub(super) fn preflight<B>(request: &Request<B>) -> Option<Response> {
    let headers = request.headers();
    (request.method() == Method::OPTIONS && headers.contains_key(ACCESS_CONTROL_REQUEST_METHOD))
        .then(|| {
            // Two hours is the longest that Chromium remembers one.
            let fixed =
                [(ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"), (ACCESS_CONTROL_MAX_AGE, "7200")];
            let asked = headers.get(ACCESS_CONTROL_REQUEST_HEADERS);
            let allowed = asked.map(|asked| [(ACCESS_CONTROL_ALLOW_HEADERS, asked.clone())]);
            (StatusCode::NO_CONTENT, fixed, allowed, ()).into_response()
        })
}

/// An origin as browsers send it.
fn origin(text: &str) -> Result<HeaderValue, String> {
    let text = text.trim().trim_end_matches('/');
    let is_origin = text.split_once("://").is_some_and(|(_, host)| !host.contains(['/', '*', ' ']));
    let value = HeaderValue::from_str(text).ok().filter(|_| is_origin);
    value.ok_or_else(|| format!("{text:?} is not an origin such as https://game.example"))
}
