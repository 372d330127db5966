//! Writing a reply within the memory budget.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll};

use axum::body::{Body, HttpBody};
use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::response::Response;
use bytes::Bytes;
use hyper::body::{Frame, SizeHint};
use serde::Serialize;

use super::SMALL;
use super::memory::{Held, Memory};
use crate::api::problem::Problem;

/// A long reply is kept in pieces of this size. It is then never copied to grow, and each piece
/// gives its charge back as soon as it has been sent.
const PIECE: usize = 128 << 10;

/// A reply being written. Writing fails, as `overloaded`, when the budget cannot hold it.
pub(crate) struct Reply<'a> {
    memory: &'a Memory,
    full: Pieces,
    open: Vec<u8>,
}

impl<'a> Reply<'a> {
    pub(crate) fn new(memory: &'a Memory) -> Self {
        Self { memory, full: Pieces::default(), open: Vec::with_capacity(512) }
    }

    pub(crate) fn len(&self) -> usize {
        self.full.len + self.open.len()
    }

    pub(crate) fn json(&mut self, value: &impl Serialize) -> Result<(), Problem> {
        serde_json::to_writer(self, value).map_err(|error| {
            if error.is_io() { Problem::overloaded() } else { Problem::internal() }
        })
    }

    pub(crate) fn text(&mut self, text: &str) -> Result<(), Problem> {
        io::Write::write_all(self, text.as_bytes()).map_err(|_| Problem::overloaded())
    }

    pub(crate) fn finish(mut self, media_type: &'static str) -> Result<Response, Problem> {
        let body = if self.len() <= SMALL {
            Body::from(self.open)
        } else {
            self.seal(0)?;
            Body::new(self.full)
        };
        let mut response = Response::new(body);
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
        Ok(response)
    }

    /// What has been written, if it is short.
    pub(crate) fn into_short(self) -> Option<Vec<u8>> {
        self.full.pieces.is_empty().then_some(self.open)
    }

    /// Charges the open piece, and opens one with `room`.
    #[cold]
    fn seal(&mut self, room: usize) -> Result<(), Problem> {
        let mut piece = Held::new(std::mem::replace(&mut self.open, Vec::with_capacity(room)));
        let (len, capacity) = (piece.bytes.len(), piece.bytes.capacity());
        self.memory.charge(&mut piece, capacity)?;
        self.full.len += len;
        self.full.pieces.push_back(piece.into());
        Ok(())
    }
}

impl io::Write for Reply<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)] // Most writes are of a byte or two, which then take no call.
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.open.len() + bytes.len() > PIECE {
            self.seal(PIECE).map_err(|_| io::ErrorKind::OutOfMemory)?;
        }
        self.open.extend_from_slice(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A body of known length, in pieces.
#[derive(Default)]
struct Pieces {
    pieces: VecDeque<Bytes>,
    len: usize,
}

impl HttpBody for Pieces {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let piece = self.pieces.pop_front().inspect(|piece| self.len -= piece.len());
        Poll::Ready(piece.map(|piece| Ok(Frame::data(piece))))
    }

    fn is_end_stream(&self) -> bool {
        self.pieces.is_empty()
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.len as u64)
    }
}
