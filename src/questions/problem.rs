//! RFC 9457 problems: the one form that every error takes.

use std::convert::Infallible;

use schemars::JsonSchema;
use serde::Serialize;
use serde_with::skip_serializing_none;

use super::advice::Advice;
use crate::notation::{ErrorKind, ParseError};
use crate::picture::TooLarge;
use crate::solver;

/// A problem is shorter than this many bytes.
const LONGEST: usize = 1500;

/// What kind of problem it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ProblemCode")]
pub(crate) enum Code {
    /// The body is not JSON.
    MalformedJson,
    /// There is no such route.
    NotFound,
    /// The route does not take that method.
    MethodNotAllowed,
    /// The body did not arrive in time.
    Timeout,
    /// The body is over the limit.
    BodyTooLarge,
    /// The body is compressed, or a multipart form.
    UnsupportedEncoding,
    /// The request describes no possible puzzle.
    InvalidRequest,
    /// The request is over another limit, which `detail` names.
    LimitExceeded,
    /// The server hit a bug.
    Internal,
    /// The server is busy; try again after `Retry-After` seconds.
    Overloaded,
    /// The item is past its batch's allowance; send it again.
    BatchExhausted,
}

impl Code {
    /// The code as replies write it.
    pub(crate) fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().into()
    }

    /// The status and its title. An item of a batch states them in its JSON, with no HTTP around it.
    fn status(self) -> (u16, &'static str) {
        match self {
            Self::MalformedJson => (400, "Bad Request"),
            Self::NotFound => (404, "Not Found"),
            Self::MethodNotAllowed => (405, "Method Not Allowed"),
            Self::Timeout => (408, "Request Timeout"),
            Self::BodyTooLarge => (413, "Content Too Large"),
            Self::UnsupportedEncoding => (415, "Unsupported Media Type"),
            Self::InvalidRequest | Self::LimitExceeded => (422, "Unprocessable Content"),
            Self::Internal => (500, "Internal Server Error"),
            Self::Overloaded | Self::BatchExhausted => (503, "Service Unavailable"),
        }
    }
}

/// Why a request got no verdict (RFC 9457).
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    /// The HTTP status.
    #[schemars(range(min = 400, max = 599))]
    pub(crate) status: u16,
    /// What was found, and what is expected. It includes the message of any `advice`.
    detail: String,
    /// Where there is `advice`, the `detail` without it, which can be shown to a player.
    reason: Option<Box<str>>,
    /// What kind of problem it is. Programs should go by this, not by the wording.
    pub(crate) code: Code,
    /// A JSON Pointer to the value at fault, or to the missing field.
    pub(crate) pointer: Option<String>,
    /// What to send instead, if one field is likely to mend the request.
    advice: Option<Box<Advice>>,
    /// What went wrong inside the server. It is for the log, never for the client.
    #[serde(skip)]
    pub(crate) cause: Option<Box<str>>,
}

/// The result of an item that got no verdict.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "BatchError")]
pub(crate) struct ItemError {
    /// Why the item got no verdict.
    pub(crate) error: Problem,
}

impl Problem {
    pub(crate) fn new(code: Code, detail: impl ToString) -> Self {
        let (status, title) = code.status();
        let detail = detail.to_string();
        Self { title, status, detail, reason: None, code, pointer: None, advice: None, cause: None }
    }

    /// The request describes no possible puzzle, because of the value at `pointer`.
    pub(crate) fn invalid(pointer: impl Into<String>, detail: impl ToString) -> Self {
        Self::new(Code::InvalidRequest, detail).at(pointer)
    }

    /// The value at `pointer` is over a limit.
    pub(super) fn over_limit(pointer: impl Into<String>, detail: impl ToString) -> Self {
        Self::new(Code::LimitExceeded, detail).at(pointer)
    }

    pub(super) fn too_many(things: &'static str, limit: usize) -> Self {
        Self::new(Code::LimitExceeded, ErrorKind::TooMany { things, limit })
    }

    pub(crate) fn internal(cause: impl ToString) -> Self {
        let problem = Self::new(Code::Internal, "The server hit a bug. Its log has the cause.");
        Self { cause: Some(cause.to_string().into()), ..problem }
    }

    /// Points at the value at fault, unless that would make the problem too long.
    pub(super) fn at(mut self, pointer: impl Into<String>) -> Self {
        self.pointer = Some(pointer.into()).filter(|pointer| pointer.len() < LONGEST);
        if self.to_json().len() >= LONGEST {
            self.pointer = None;
        }
        self
    }

    pub(super) fn with_advice(mut self, advice: impl Into<Option<Advice>>) -> Self {
        if let Some(advice) = advice.into() {
            let reason = self.reason.get_or_insert_with(|| self.detail.as_str().into());
            self.detail = format!("{reason} {}", advice.message);
            self.advice = Some(Box::new(advice));
        }
        self
    }

    /// This problem as a `/file` route states it.
    pub(super) fn in_file(self) -> Self {
        let advice = self.advice.as_deref().map(Advice::in_file);
        self.with_advice(advice)
    }

    pub(crate) fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }
}

impl From<ParseError> for Problem {
    fn from(error: ParseError) -> Self {
        let code =
            if error.kind.is_over_limit() { Code::LimitExceeded } else { Code::InvalidRequest };
        Self::new(code, &error).with_advice(Advice::for_text(&error.kind))
    }
}

impl From<TooLarge> for Problem {
    fn from(error: TooLarge) -> Self {
        Self::over_limit("/picture", error)
    }
}

impl From<Infallible> for Problem {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

/// Why work on a request ended without a verdict. It is interrupted when it is too heavy for the
/// thread that it ran on, or when the client has gone.
pub(crate) type Failure = solver::Failure<Problem>;

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<TooLarge> for Failure {
    fn from(error: TooLarge) -> Self {
        Self::Refused(error.into())
    }
}

/// Turns a reader's failure into one with the value at `pointer`.
pub(super) fn reading(pointer: &str) -> impl Fn(solver::Failure<ParseError>) -> Failure {
    move |failure| failure.map(|error| Problem::from(error).at(pointer))
}

/// The solver's failure as the service's.
pub(super) fn refuse<E: Into<Problem>>(failure: solver::Failure<E>) -> Failure {
    failure.map(E::into)
}
