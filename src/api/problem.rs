//! RFC 9457 problems: the one form that every error takes.

use axum::http::header::{CONNECTION, CONTENT_TYPE, RETRY_AFTER};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::ParseError;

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
#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    #[schemars(range(min = 400, max = 599))]
    status: u16,
    /// What was found, and what is expected.
    detail: String,
    code: Code,
    /// A JSON Pointer to the value at fault, or to the missing field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) pointer: Option<String>,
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
            closes_connection: false,
        }
    }

    /// The request describes no possible puzzle, because of the value at `pointer`.
    pub(super) fn invalid(pointer: impl Into<String>, detail: impl ToString) -> Self {
        Self::new(Code::InvalidRequest, detail.to_string()).at(pointer)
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

    pub(crate) fn internal() -> Self {
        Self::new(Code::Internal, "The server hit a bug. Its log has the cause.")
    }

    pub(super) fn code(&self) -> Code {
        self.code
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
    fn from(refusal: ParseError) -> Self {
        match refusal {
            ParseError::Invalid(detail) => Self::new(Code::InvalidRequest, detail),
            ParseError::OverLimit(detail) => Self::new(Code::LimitExceeded, detail),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let media_type = [(CONTENT_TYPE, HeaderValue::from_static(PROBLEM_JSON))];
        let mut response = (self.code.status(), media_type, self.to_json()).into_response();
        if self.code == Code::Overloaded {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if self.closes_connection {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        response
    }
}
