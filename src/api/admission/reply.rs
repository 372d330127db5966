//! A reply, which holds its part of the memory budget until it has been sent.

use std::convert::Infallible;

use axum::body::Body;
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use axum::http::{Extensions, HeaderValue};
use axum::response::Response;
use bytes::Bytes;

use super::memory::{Charge, SMALL};
use crate::questions::Problem;

/// A batch's reply is kept in pieces of about this size, so that it is never copied to grow.
const PIECE: usize = 128 << 10;

pub(crate) struct Reply {
    media_type: &'static str,
    /// What the response will carry for the layers.
    pub(crate) extensions: Extensions,
    sealed: Vec<Bytes>,
    sealed_len: usize,
    open: Vec<u8>,
}

impl Reply {
    pub(crate) fn new(media_type: &'static str) -> Self {
        let open = Vec::with_capacity(512);
        Self { media_type, extensions: Extensions::new(), sealed: Vec::new(), sealed_len: 0, open }
    }

    pub(crate) fn len(&self) -> usize {
        self.sealed_len + self.open.len()
    }

    /// The end of the reply, to write to.
    pub(crate) fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.open
    }

    /// Once the buffer is long, charges for it and begins another.
    pub(crate) fn seal_if_long(&mut self, charge: &mut Charge) -> Result<(), Problem> {
        if self.open.len() >= PIECE {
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
