//! A route's request and reply types, and the extractor that leads from a body to a verdict.

use std::marker::PhantomData;
use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use futures_util::TryFutureExt;
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::admission::{Job, Pool, Reply, Upload};
use super::json::{self, Source, TopLevel};
use super::problem::{Failure, Problem};
use super::wire::{Options, WithId};
use crate::solver::Budget;

/// A request that can be answered. Its doc comments describe it in the OpenAPI document.
pub(super) trait Question: DeserializeOwned + JsonSchema + 'static {
    type Reply: Serialize + JsonSchema;

    /// The most memory that a long search for the answer keeps in its table.
    const TABLE_BYTES: usize = 0;

    /// Checks the request and asks the solver.
    fn answer(self, options: &Options, budget: &mut Budget) -> Result<Self::Reply, Failure>;
}

/// Extracts a body that should hold a `Q`, or several.
///
/// Unlike [`axum::Json`](https://docs.rs/axum/latest/axum/struct.Json.html) it keeps the bytes and
/// parses nothing yet: parsing 32 MiB is work for a worker, not for an async thread.
pub(super) struct JsonBody<Q> {
    pub(super) upload: Upload,
    question: PhantomData<fn() -> Q>,
}

impl<Q> FromRequest<Arc<Pool>> for JsonBody<Q> {
    type Rejection = Problem;

    fn from_request(
        request: Request,
        pool: &Arc<Pool>,
    ) -> impl Future<Output = Result<Self, Problem>> {
        Upload::from_request(request, pool).map_ok(|upload| Self { upload, question: PhantomData })
    }
}

impl<Q: Question> Job for JsonBody<Q> {
    fn upload(&mut self) -> &mut Upload {
        &mut self.upload
    }

    fn table_bytes(&self) -> usize {
        Q::TABLE_BYTES
    }

    fn run(&mut self, budget: &mut Budget) -> Result<Option<Reply>, Failure> {
        let (text, is_lossy) = self.upload.content.decode()?;
        let mut reply = Reply::new(json::MEDIA_TYPE);
        respond::<Q>(Source::new(&text, is_lossy), budget, reply.buffer())?;
        Ok(Some(reply))
    }
}

/// Reads one request from `source`, and writes its verdict to `out`.
pub(super) fn respond<Q: Question>(
    source: Source<'_>,
    budget: &mut Budget,
    out: &mut Vec<u8>,
) -> Result<(), Failure> {
    budget.spend(source.text().len() as u64)?;
    let (request, options) = json::read::<Q, Options>(source)?;
    let fields = request.answer(&options, budget).map_err(|failure| match failure {
        Failure::Refused(problem) => TopLevel::of(source).respell(problem).into(),
        interrupted => interrupted,
    })?;
    Ok(json::write(out, &WithId { id: options.id, fields })?)
}
