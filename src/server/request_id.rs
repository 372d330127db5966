//! What tower-http's request id layers need from us.

use axum::extract::Request;
use axum::http::{self, HeaderName, HeaderValue};
use tower_http::request_id::{MakeRequestId, RequestId};

pub(super) const X_REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// The longest id that is taken from a caller.
const LONGEST: usize = 128;

/// Removes a caller's id unless it is short and plain: it goes into the log and the reply.
pub(super) fn keep_only_if_plain(mut request: Request) -> Request {
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.:=+/".contains(byte);
    if let Some(id) = request.headers_mut().remove(X_REQUEST_ID)
        && (1..=LONGEST).contains(&id.len())
        && id.as_bytes().iter().all(is_plain)
        // The value itself would keep the buffer of all the headers for as long as the request lasts.
        && let Ok(copy) = HeaderValue::from_bytes(id.as_bytes())
    {
        request.headers_mut().insert(X_REQUEST_ID, copy);
    }
    request
}

/// Makes a random 64-bit number of each id.
#[derive(Clone)]
pub(super) struct RandomId;

impl MakeRequestId for RandomId {
    fn make_request_id<B>(&mut self, _: &http::Request<B>) -> Option<RequestId> {
        Some(RequestId::new(fastrand::u64(..).into()))
    }
}
