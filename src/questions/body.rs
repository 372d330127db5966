//! What a client sent, before any of it is read.

use std::borrow::Cow;

use bytes::Bytes;
use encoding_rs::{Encoding, UTF_8};

use super::{Code, Problem};

pub(crate) struct Body {
    pub(crate) bytes: Bytes,
    pub(crate) query: String,
    /// The encoding that the client has named.
    pub(crate) charset: Option<&'static Encoding>,
    /// The most bytes that a body may have.
    pub(crate) limit: usize,
}

impl Body {
    /// The body as text, and whether any bytes had to be replaced. A byte-order mark overrides its
    /// charset. Any other encoding must keep to the limit as UTF-8 too.
    pub(super) fn decode(&self) -> Result<(Cow<'_, str>, bool), Problem> {
        let (text, encoding, is_lossy) = self.charset.unwrap_or(UTF_8).decode(&self.bytes);
        if encoding != UTF_8 && text.len() > self.limit {
            return Err(Problem::too_large(self.limit));
        }
        Ok((text, is_lossy))
    }
}

impl Problem {
    pub(crate) fn too_large(limit: usize) -> Self {
        Self::new(Code::BodyTooLarge, format!("The body is over the limit of {limit} bytes."))
    }
}
