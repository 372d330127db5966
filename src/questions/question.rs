//! What every route's request has in common, and the way from a body to its verdict.

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::body::Body;
use super::json::{self, Options, Source, TopLevel, WithId};
use super::problem::Failure;
use crate::solver::Budget;

/// A request that can be answered. Its doc comments describe it in the OpenAPI document.
pub(crate) trait Question: DeserializeOwned + JsonSchema + 'static {
    type Reply: Serialize + JsonSchema;

    /// The most memory that a long search for the answer keeps in its table.
    const TABLE_BYTES: usize = 0;

    /// Checks the request and asks the solver.
    fn answer(self, options: &Options, budget: &mut Budget) -> Result<Self::Reply, Failure>;
}

/// Writes to `out` the verdict on a body that has one request.
pub(crate) fn respond<Q: Question>(
    body: &Body,
    budget: &mut Budget,
    out: &mut Vec<u8>,
) -> Result<(), Failure> {
    json::refuse_fields_in_query::<Q>(&body.query)?;
    let (text, is_lossy) = body.decode()?;
    let object = json::assignments_as_json(Source::new(&text, is_lossy)).transpose()?;
    write_verdict::<Q>(Source::new(object.as_deref().unwrap_or(&text), is_lossy), budget, out)
}

/// The same for the request in `source`, which may be one of a batch.
pub(super) fn write_verdict<Q: Question>(
    source: Source<'_>,
    budget: &mut Budget,
    out: &mut Vec<u8>,
) -> Result<(), Failure> {
    budget.spend(source.text().len() as u64)?;
    let (request, options) = json::read::<Q>(source)?;
    let respell = |problem| TopLevel::of(source).respell(problem);
    let fields = request.answer(&options, budget).map_err(|failure| failure.map(respell))?;
    Ok(json::write(out, &WithId { id: options.id.as_ref(), fields })?)
}
