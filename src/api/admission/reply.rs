//! A reply, which holds its part of the memory budget until it has been sent.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{Extensions, HeaderValue};
use axum::response::Response;
use bytes::Bytes;

use super::memory::{Charge, SMALL};
use crate::questions::Problem;

pub(crate) struct Reply {
    pub(super) media_type: &'static str,
    /// What the response will carry for the layers.
    pub(crate) extensions: Extensions,
    sealed: Vec<Bytes>,
    sealed_len: usize,
    /// The bytes that have been taken out.
    taken_len: usize,
    open: Vec<u8>,
}

/// Some of a reply, with its own charge of memory.
pub(super) struct Part {
    pub(super) pieces: Vec<Bytes>,
    pub(super) extensions: Extensions,
}

impl Reply {
    /// A batch's reply is kept in pieces of about this size, so that it is never copied to grow.
    pub(crate) const PIECE: usize = 128 << 10;

    pub(crate) fn new(media_type: &'static str) -> Self {
        let open = Vec::with_capacity(512);
        Self {
            media_type,
            extensions: Extensions::new(),
            sealed: Vec::new(),
            sealed_len: 0,
            taken_len: 0,
            open,
        }
    }

    /// All that has been written, even if it has been taken out.
    pub(crate) fn len(&self) -> usize {
        self.taken_len + self.sealed_len + self.open.len()
    }

    /// Takes out what has been written, as a reply of its own.
    pub(crate) fn take(&mut self) -> Self {
        let rest = Self { taken_len: self.len(), ..Self::new(self.media_type) };
        Self { taken_len: 0, ..std::mem::replace(self, rest) }
    }

    /// It takes the charge for its sealed pieces out of `charge`. The last piece is too short to need one.
    pub(super) fn into_part(mut self, charge: &mut Charge) -> Part {
        // A result that was not kept may have left the buffer large.
        self.open.shrink_to_fit();
        let last = Charged { bytes: self.open, _charge: charge.split_off(self.sealed_len) };
        self.sealed.push(Bytes::from_owner(last));
        Part { pieces: self.sealed, extensions: self.extensions }
    }

    /// The end of the reply, to write to.
    pub(crate) fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.open
    }

    /// Once the buffer is long, charges for it and begins another.
    pub(crate) fn seal_if_long(&mut self, charge: &mut Charge) -> Result<(), Problem> {
        if self.open.len() >= Self::PIECE {
            charge.add_if_large(self.open.len())?;
            self.sealed_len += self.open.len();
            self.sealed.push(std::mem::take(&mut self.open).into_boxed_slice().into());
        }
        Ok(())
    }

    /// The response, which takes over the request's `charge`.
    pub(super) fn into_response(mut self, mut charge: Charge) -> Result<Response, Problem> {
        let len = self.len();
        let mut response = if len <= SMALL {
            Response::new(Body::from(self.open))
        } else {
            charge.resize(len)?;
            // The last piece outlives the others in hyper's queue, so it holds the charge for all.
            self.sealed.push(Bytes::from_owner(Charged { bytes: self.open, _charge: charge }));
            let pieces =
                futures_util::stream::iter(self.sealed.into_iter().map(Ok::<_, Infallible>));
            let mut response = Response::new(Body::from_stream(pieces));
            response.headers_mut().insert(CONTENT_LENGTH, len.into());
            response
        };
        response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(self.media_type));
        *response.extensions_mut() = self.extensions;
        Ok(response)
    }
}

struct Charged {
    bytes: Vec<u8>,
    _charge: Charge,
}

impl AsRef<[u8]> for Charged {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
