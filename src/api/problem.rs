//! A [`Problem`] as a response, and the problems that only HTTP has.

use std::any::Any;
use std::time::Duration;

use axum::Extension;
use axum::http::header::{ACCEPT_ENCODING, CONNECTION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};

use super::media_type::PROBLEM_JSON;
use crate::notation::quote;
use crate::questions::{Code, Problem};

impl Problem {
    pub(super) fn overloaded() -> Self {
        let detail = "The server is busy with other large requests; try again shortly.";
        Self::new(Code::Overloaded, detail)
    }

    /// The request alone needs more than the whole memory budget, so asking again would not help.
    pub(super) fn never_fits(budget: usize) -> Self {
        let detail = format!(
            "This request and its reply need more than the server's memory budget of {budget} \
             bytes; ask for less at a time."
        );
        Self::new(Code::LimitExceeded, detail)
    }

    pub(super) fn timeout(allowed: Duration) -> Self {
        let detail = format!("The body did not arrive within {} s.", allowed.as_secs_f64());
        Self::new(Code::Timeout, detail)
    }

    pub(super) fn unsupported_encoding(name: &str) -> Self {
        let detail =
            format!("Found the Content-Encoding {}; send the body uncompressed.", quote(name));
        Self::new(Code::UnsupportedEncoding, detail)
    }

    pub(crate) fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        Self::internal(message.or(payload.downcast_ref().copied()).unwrap_or("a panic"))
    }
}

impl IntoResponse for Problem {
    /// The response also carries the problem as an extension, for the log and the metrics.
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let media_type = [(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON))];
        let remedy = match self.code {
            Code::Overloaded => Some([(RETRY_AFTER, "1")]),
            Code::UnsupportedEncoding => Some([(ACCEPT_ENCODING, "identity")]),
            _ => None,
        };
        let body = self.to_json();
        (status, media_type, remedy, Extension(self), body).into_response()
    }
}

/// A problem that was found before the whole body had been read, if it had one.
pub(crate) struct Rejection {
    pub(super) problem: Problem,
    pub(super) has_unread_body: bool,
}

impl IntoResponse for Rejection {
    /// A connection on which a body is left unread cannot be used again.
    fn into_response(self) -> Response {
        (self.has_unread_body.then_some([(CONNECTION, "close")]), self.problem).into_response()
    }
}
