//! Receiving a body: within its limit, its deadline and the memory budget.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::header::{CONTENT_ENCODING, CONTENT_TYPE};
use bytes::Bytes;
use encoding_rs::Encoding;
use futures_util::FutureExt;
use http_body_util::BodyExt;
use tokio::time::{self, Instant, MissedTickBehavior};

use super::memory::{Charge, Memory, SMALL};
use super::waitlist::Waitlist;
use crate::api::limits::Limits;
use crate::api::problem::Rejection;
use crate::questions::{self, Code, Problem};

/// While memory is short, an upload that holds some must bring this many bytes in every [`PACE`].
/// Otherwise a few clients that stall could keep the budget from everyone else.
const LEAST_PROGRESS: usize = 64 << 10;
const PACE: Duration = Duration::from_millis(500);

/// How many uploads may wait for their client. Each holds some 60 KiB outside the budget.
const MOST_WAITING: usize = 512;

/// A whole body, its query string, and its request's part of the memory budget.
///
/// As an extractor it keeps the bytes and parses nothing, unlike axum's `Json`: parsing a large body
/// is work for a worker, not for an async thread.
pub(crate) struct Upload {
    pub(crate) body: questions::Body,
    pub(crate) charge: Charge,
}

impl Upload {
    /// Drops the body, and charges instead for the `bytes` that it has been turned into.
    pub(crate) fn replace_body(&mut self, bytes: usize) -> Result<(), Problem> {
        let body = std::mem::take(&mut self.body.bytes);
        if body.len() > SMALL {
            self.charge.resize(self.charge.bytes() - body.len() + bytes)
        } else {
            self.charge.add_if_large(bytes)
        }
    }
}

/// What all uploads share.
pub(super) struct Uploads {
    pub(super) limits: Limits,
    pub(super) memory: Arc<Memory>,
    waiting: Waitlist,
}

impl Uploads {
    pub(super) fn new(limits: Limits) -> Self {
        Self {
            limits,
            memory: Memory::new(limits.memory_budget),
            waiting: Waitlist::new(MOST_WAITING),
        }
    }

    pub(super) fn receive(
        &self,
        request: Request,
    ) -> impl Future<Output = Result<Upload, Rejection>> {
        let limit = self.limits.body_limit;
        // The headers are dropped here, before any waiting.
        let checked = check_headers(&request, limit);
        let charset = charset(content_type(&request));
        let query = request.uri().query().unwrap_or_default().to_owned();
        let mut body = request.into_body();
        async move {
            let mut charge = Charge::new(&self.memory);
            let outcome = match checked {
                Ok(expected) => read(&mut body, expected, self, &mut charge).await,
                Err(problem) => Err(problem),
            };
            match outcome {
                Ok(bytes) => {
                    Ok(Upload { body: questions::Body { bytes, query, charset, limit }, charge })
                }
                Err(problem) => Err(Rejection { problem, has_unread_body: !body.is_end_stream() }),
            }
        }
    }
}

/// Gives the most bytes to expect. This comes before the first read, which would invite the body
/// with `100 Continue`.
fn check_headers(request: &Request, limit: usize) -> Result<usize, Problem> {
    let mut encodings = request.headers().get_all(CONTENT_ENCODING).iter().map(|it| it.as_bytes());
    if let Some(name) = encodings.find(|it| !it.is_empty() && !it.eq_ignore_ascii_case(b"identity"))
    {
        return Err(Problem::unsupported_encoding(&String::from_utf8_lossy(name)));
    }
    if content_type(request).get(..10).is_some_and(|it| it.eq_ignore_ascii_case("multipart/")) {
        let detail = "Found a multipart form; send the file itself as the body, as curl does with --data-binary @file.";
        return Err(Problem::new(Code::UnsupportedEncoding, detail));
    }
    match request.body().size_hint().exact().map(usize::try_from) {
        None => Ok(limit),
        Some(Ok(len)) if len <= limit => Ok(len),
        Some(_) => Err(Problem::too_large(limit)),
    }
}

fn content_type(request: &Request) -> &str {
    request.headers().get(CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or_default()
}

fn charset(content_type: &str) -> Option<&'static Encoding> {
    let mut parameters = content_type.split(';').filter_map(|it| it.split_once('='));
    let (_, label) = parameters.find(|(name, _)| name.trim().eq_ignore_ascii_case("charset"))?;
    Encoding::for_label_no_replacement(label.trim_matches(['"', ' ']).as_bytes())
}

async fn read(
    body: &mut Body,
    expected: usize,
    uploads: &Uploads,
    charge: &mut Charge,
) -> Result<Bytes, Problem> {
    let limits = &uploads.limits;
    // Most bodies are small and came with their headers. They need no timer and no copy.
    let first = next_piece(body).now_or_never().transpose()?.flatten().unwrap_or_default();
    if body.is_end_stream() && first.len() <= SMALL.min(limits.body_limit) {
        return Ok(first);
    }
    let mut partial = Partial { bytes: Vec::new(), expected, limit: limits.body_limit, charge };
    partial.append(first)?;
    let rest = Box::pin(time::timeout(limits.body_timeout, partial.complete(body, uploads)));
    rest.await.unwrap_or_else(|_| Err(Problem::timeout(limits.body_timeout)))
}

/// A body that arrives in several pieces.
struct Partial<'a> {
    bytes: Vec<u8>,
    expected: usize,
    limit: usize,
    charge: &'a mut Charge,
}

impl Partial<'_> {
    async fn complete(mut self, body: &mut Body, uploads: &Uploads) -> Result<Bytes, Problem> {
        let mut pace = time::interval_at(Instant::now() + PACE, PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut at_last_tick = 0;
        loop {
            tokio::select! {
                biased;
                piece = next_piece(body) => match piece? {
                    Some(piece) => self.append(piece)?,
                    None => return Ok(self.bytes.into()),
                },
                // It joins only if no piece is ready, and anew after each.
                () = async { uploads.waiting.join().await } => return Err(Problem::overloaded()),
                _ = pace.tick(), if self.charge.bytes() > 0 => {
                    let progress = self.bytes.len() - at_last_tick;
                    if progress < LEAST_PROGRESS && at_last_tick > 0 && uploads.memory.is_short() {
                        return Err(Problem::overloaded());
                    }
                    at_last_tick = self.bytes.len();
                }
            }
        }
    }

    /// Only bytes that have arrived are charged: a `Content-Length` alone must not use up the
    /// budget, and room that is never written to takes no memory.
    fn append(&mut self, piece: Bytes) -> Result<(), Problem> {
        let len = self.bytes.len() + piece.len();
        if len > self.limit {
            return Err(Problem::too_large(self.limit));
        }
        if len > SMALL {
            self.charge.resize(len)?;
        }
        if len > self.bytes.capacity() {
            // Growing by quarters of what is expected ends on it exactly, after little copying.
            let most = if len <= SMALL { self.expected.min(SMALL) } else { self.expected };
            let sizes = std::iter::successors(Some(most), |room| Some(room / 4));
            let room = sizes.take_while(|&room| room >= len).last().unwrap_or(len);
            self.bytes.reserve_exact(room - self.bytes.len());
        }
        self.bytes.extend_from_slice(&piece);
        Ok(())
    }
}

async fn next_piece(body: &mut Body) -> Result<Option<Bytes>, Problem> {
    while let Some(frame) = body.frame().await {
        let cut_off = "The body was cut off, or its chunked encoding is broken.";
        let frame = frame.map_err(|_| Problem::new(Code::MalformedJson, cut_off))?;
        if let Ok(piece) = frame.into_data() {
            return Ok(Some(piece));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn among_too_many_stalled_uploads_the_oldest_gives_way() {
        let uploads = Uploads::new(Limits::default());
        let silence =
            || Body::from_stream(futures_util::stream::pending::<std::io::Result<Bytes>>());
        let stall = |_| Box::pin(uploads.receive(Request::new(silence())));
        let mut stalled = Vec::from_iter((0..=MOST_WAITING).map(stall));
        let mut poll_each = || {
            let outcomes = stalled.iter_mut().map(|upload| upload.now_or_never());
            Vec::from_iter(outcomes.map(|outcome| Some(outcome?.err()?.problem.code)))
        };
        assert!(poll_each().iter().all(Option::is_none));
        assert_eq!(poll_each()[..2], [Some(Code::Overloaded), None]);
    }
}
