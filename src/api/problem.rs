//! RFC 9457 problems: the one form that every error takes.

use std::any::Any;
use std::time::Duration;

use axum::Extension;
use axum::http::header::{ACCEPT_ENCODING, CONNECTION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::{ParseError, quote};
use crate::picture::TooLarge;
use crate::solver;

pub(super) const PROBLEM_JSON: &str = "application/problem+json";

/// A problem is shorter than this many bytes.
const LONGEST: usize = 1500;

/// What kind of problem it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ProblemCode")]
pub(crate) enum Code {
    MalformedJson,
    NotFound,
    MethodNotAllowed,
    Timeout,
    BodyTooLarge,
    UnsupportedEncoding,
    InvalidRequest,
    LimitExceeded,
    Internal,
    Overloaded,
    BatchExhausted,
}

impl Code {
    /// The code as replies write it.
    pub(crate) fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    pub(super) fn status(self) -> StatusCode {
        match self {
            Self::MalformedJson => StatusCode::BAD_REQUEST,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::Timeout => StatusCode::REQUEST_TIMEOUT,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::UnsupportedEncoding => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::InvalidRequest | Self::LimitExceeded => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Overloaded | Self::BatchExhausted => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// Why a request got no verdict (RFC 9457).
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    #[schemars(range(min = 400, max = 599))]
    status: u16,
    /// What was found, and what is expected.
    detail: String,
    pub(crate) code: Code,
    /// A JSON Pointer to the value at fault, or to the missing field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) pointer: Option<String>,
    /// What went wrong inside the server. It is for the log, never for the client.
    #[serde(skip)]
    pub(crate) cause: Option<Box<str>>,
    #[serde(skip)]
    closes_connection: bool,
}

impl Problem {
    pub(super) fn new(code: Code, detail: impl Into<String>) -> Self {
        Self {
            title: code.status().canonical_reason().unwrap_or_default(),
            status: code.status().as_u16(),
            detail: detail.into(),
            code,
            pointer: None,
            cause: None,
            closes_connection: false,
        }
    }

    /// The request describes no possible puzzle, because of the value at `pointer`.
    pub(super) fn invalid(pointer: impl Into<String>, detail: impl ToString) -> Self {
        Self::new(Code::InvalidRequest, detail.to_string()).at(pointer)
    }

    /// The value at `pointer` is over a limit.
    pub(super) fn over_limit(pointer: impl Into<String>, detail: impl ToString) -> Self {
        Self::new(Code::LimitExceeded, detail.to_string()).at(pointer)
    }

    /// Turns a reader's error into a problem with the value at `pointer`.
    pub(super) fn reading(pointer: &str) -> impl Fn(ParseError) -> Self {
        move |error| Self::from(error).at(pointer)
    }

    pub(super) fn too_large(limit: usize) -> Self {
        Self::new(Code::BodyTooLarge, format!("The body is over the limit of {limit} bytes."))
    }

    pub(super) fn overloaded() -> Self {
        Self::new(
            Code::Overloaded,
            "The server is busy with other large requests; try again shortly.",
        )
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

    pub(super) fn internal(cause: impl ToString) -> Self {
        let problem = Self::new(Code::Internal, "The server hit a bug. Its log has the cause.");
        Self { cause: Some(cause.to_string().into()), ..problem }
    }

    pub(crate) fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        Self::internal(message.or(payload.downcast_ref().copied()).unwrap_or("a panic"))
    }

    /// Points at the value at fault, unless that would make the problem too long.
    pub(super) fn at(mut self, pointer: impl Into<String>) -> Self {
        self.pointer = Some(pointer.into()).filter(|pointer| pointer.len() < LONGEST);
        if self.to_json().len() >= LONGEST {
            self.pointer = None;
        }
        self
    }

    /// Tells the client not to reuse the connection, on which a body is left unread.
    pub(super) fn closing(self, closes_connection: bool) -> Self {
        Self { closes_connection, ..self }
    }

    fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        match error {
            ParseError::Invalid(detail) => Self::new(Code::InvalidRequest, detail),
            ParseError::OverLimit(detail) => Self::new(Code::LimitExceeded, detail),
        }
    }
}

impl From<TooLarge> for Problem {
    fn from(error: TooLarge) -> Self {
        Self::over_limit("/picture", error)
    }
}

impl IntoResponse for Problem {
    /// The response also carries the problem as an extension, for the log and the metrics.
    fn into_response(self) -> Response {
        let media_type = [(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON))];
        let advice = match self.code {
            Code::Overloaded => Some([(RETRY_AFTER, "1")]),
            Code::UnsupportedEncoding => Some([(ACCEPT_ENCODING, "identity")]),
            _ => None,
        };
        let closing = self.closes_connection.then_some([(CONNECTION, "close")]);
        let (status, body) = (self.code.status(), self.to_json());
        (status, media_type, advice, closing, Extension(self), body).into_response()
    }
}

/// Why work on a request ended without a verdict. It is interrupted when it is too heavy for the
/// thread that it ran on, or the client has gone.
pub(super) type Failure = solver::Failure<Problem>;

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<TooLarge> for Failure {
    fn from(error: TooLarge) -> Self {
        Self::Refused(error.into())
    }
}

pub(super) fn never(failure: solver::Failure) -> Failure {
    failure.map(|never| match never {})
}
