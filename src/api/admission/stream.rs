//! A reply that is sent in parts, while its job goes on.

use std::io;

use axum::body::Body;
use axum::http::header::CONTENT_TYPE;
use axum::http::{Extensions, HeaderValue};
use axum::response::Response;
use futures_util::{StreamExt, stream};
use tokio::sync::{mpsc, watch};

use super::reply::Part;

/// What a reply has come to so far.
#[derive(Clone, Default)]
pub(crate) struct Totals {
    pub(crate) bytes: usize,
    /// What a reply that is sent whole would carry for the layers.
    pub(crate) extensions: Extensions,
}

/// The extension of a response that is sent in parts.
#[derive(Clone)]
pub(crate) struct Streaming(watch::Receiver<Totals>);

impl Streaming {
    /// Waits until the job has ended, or its client has gone.
    pub(crate) async fn end(mut self) -> Totals {
        while self.0.changed().await.is_ok() {}
        self.0.borrow().clone()
    }
}

/// The job's end of such a response.
pub(super) struct Outlet {
    parts: mpsc::Sender<io::Result<Part>>,
    totals: watch::Sender<Totals>,
}

impl Outlet {
    pub(super) fn new(media_type: &'static str) -> (Self, Response) {
        // With room for one part, a job gets no further ahead of its reader than that.
        let (parts, mut receiver) = mpsc::channel::<io::Result<Part>>(1);
        let pieces = stream::poll_fn(move |cx| receiver.poll_recv(cx)).flat_map(|part| {
            stream::iter(match part {
                Ok(part) => Vec::from_iter(part.pieces.into_iter().map(Ok)),
                Err(error) => vec![Err(error)],
            })
        });
        let (totals, streaming) = watch::channel(Totals::default());
        let mut response = Response::new(Body::from_stream(pieces));
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
        // Or nginx would keep the parts until its buffer is full.
        response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
        response.extensions_mut().insert(Streaming(streaming));
        (Self { parts, totals }, response)
    }

    pub(super) async fn send(&self, part: Part) {
        self.totals.send_modify(|totals| {
            totals.bytes += part.pieces.iter().map(|piece| piece.len()).sum::<usize>();
            totals.extensions = part.extensions.clone();
        });
        // The job learns from `closed` that its client has gone.
        _ = self.parts.send(Ok(part)).await;
    }

    /// Breaks the reply off, so that the client cannot take it for a whole one.
    pub(super) async fn abort(&self) {
        _ = self.parts.send(Err(io::Error::other("the job could not go on"))).await;
    }

    /// Ends when nobody reads any more.
    pub(super) async fn closed(&self) {
        self.parts.closed().await;
    }
}
