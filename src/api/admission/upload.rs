//! Receiving a body: within its limit, its deadline and the memory budget.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_ENCODING;
use bytes::Bytes;
use http_body_util::BodyExt;
use tokio::time::{self, Instant, MissedTickBehavior};

use super::memory::Held;
use super::{Admission, SMALL};
use crate::api::problem::{Code, Problem};
use crate::notation::quote;

/// While memory is short, an upload that holds some must bring this many bytes in every [`PACE`].
/// Otherwise a few clients that stall could keep the budget from everyone else.
const LEAST_PROGRESS: usize = 64 << 10;
const PACE: Duration = Duration::from_millis(500);

impl Admission {
    /// The whole body, which holds its share of the budget until it is dropped.
    pub(crate) async fn receive(&self, request: Request) -> Result<Bytes, Problem> {
        let checked = check_encoding(request.headers());
        let mut body = request.into_body();
        let received = match checked {
            Ok(()) => self.read(&mut body).await,
            Err(problem) => Err(problem),
        };
        received.map_err(|problem| problem.closing(!body.is_end_stream()))
    }

    async fn read(&self, body: &mut Body) -> Result<Bytes, Problem> {
        let limit = self.allowance.body_limit;
        // Before the first read, which would invite the body with `100 Continue`.
        let expected = match body.size_hint().exact().map(usize::try_from) {
            None => limit,
            Some(Ok(len)) if len <= limit => len,
            Some(_) => return Err(Problem::too_large(limit)),
        };
        let reading = async {
            match next_piece(body).await? {
                None => Ok(Bytes::new()),
                Some(only) if body.is_end_stream() && only.len() <= SMALL.min(limit) => Ok(only),
                Some(first) => Box::pin(self.collect(first, body, expected)).await,
            }
        };
        let timeout = self.allowance.body_timeout;
        time::timeout(timeout, reading).await.unwrap_or_else(|_| {
            let detail = format!("The body did not arrive within {} s.", timeout.as_secs_f64());
            Err(Problem::new(Code::Timeout, detail))
        })
    }

    async fn collect(
        &self,
        first: Bytes,
        body: &mut Body,
        expected: usize,
    ) -> Result<Bytes, Problem> {
        let mut held = Held::default();
        self.append(&mut held, first, expected)?;
        let mut pace = time::interval_at(Instant::now() + PACE, PACE);
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut at_last_tick = 0;
        loop {
            tokio::select! {
                biased;
                piece = next_piece(body) => match piece? {
                    Some(piece) => self.append(&mut held, piece, expected)?,
                    None => return Ok(held.into()),
                },
                _ = pace.tick(), if held.charged() > 0 => {
                    let progress = held.bytes.len() - at_last_tick;
                    if progress < LEAST_PROGRESS && at_last_tick > 0 && self.memory.is_short() {
                        return Err(Problem::overloaded());
                    }
                    at_last_tick = held.bytes.len();
                }
            }
        }
    }

    /// Room is charged as bytes arrive to fill it: a `Content-Length` alone must not use up the budget.
    fn append(&self, held: &mut Held, piece: Bytes, expected: usize) -> Result<(), Problem> {
        let len = held.bytes.len() + piece.len();
        if len > self.allowance.body_limit {
            return Err(Problem::too_large(self.allowance.body_limit));
        }
        if len > held.bytes.capacity() {
            // Growing by quarters of what is expected ends on it exactly, after little copying.
            let most = if len <= SMALL { expected.min(SMALL) } else { expected };
            let steps = std::iter::successors(Some(most), |room| Some(room / 4));
            let room = steps.take_while(|&room| room >= len).last().unwrap_or(len);
            if room > SMALL {
                self.memory.charge(held, room - held.charged())?;
            }
            held.bytes.reserve_exact(room - held.bytes.len());
        }
        held.bytes.extend_from_slice(&piece);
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

fn check_encoding(headers: &HeaderMap) -> Result<(), Problem> {
    let mut encodings = headers.get_all(CONTENT_ENCODING).iter().map(|value| value.as_bytes());
    match encodings.find(|name| !name.is_empty() && !name.eq_ignore_ascii_case(b"identity")) {
        None => Ok(()),
        Some(name) => {
            let name = quote(&String::from_utf8_lossy(name));
            let detail = format!("Found the Content-Encoding {name}; send the body uncompressed.");
            Err(Problem::new(Code::UnsupportedEncoding, detail))
        }
    }
}
