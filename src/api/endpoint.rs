//! What a question must provide to be served, and how one request of it is answered.

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::admission::{Meter, Reply};
use super::json::{self, Outline, Source, WithId};
use super::problem::Problem;

/// A request that can be answered. Its doc comments describe it in the OpenAPI document.
pub(super) trait Endpoint: DeserializeOwned + JsonSchema {
    const PATH: &str;
    /// What generated clients call it.
    const OPERATION: &str;
    const SUMMARY: &str;
    /// A request that gets a verdict.
    const EXAMPLE: &str;
    type Reply: Serialize + JsonSchema;

    /// Checks the request and asks the solver. Work that a short request can make long goes on the
    /// `meter`; what grows only with the request's own length need not.
    fn answer(self, meter: &mut Meter) -> Result<Self::Reply, Problem>;
}

/// Writes the verdict on one request, or gives the problem with it.
pub(super) type Respond = fn(Source<'_>, &mut Meter, &mut Reply<'_>) -> Result<(), Problem>;

/// An [`Endpoint`] without its types, so that all of them fit in one list.
pub(super) struct Route {
    pub(super) path: &'static str,
    pub(super) operation: &'static str,
    pub(super) summary: &'static str,
    pub(super) example: &'static str,
    pub(super) request_schema: fn(&mut SchemaGenerator) -> Schema,
    pub(super) reply_schema: fn(&mut SchemaGenerator) -> Schema,
    pub(super) respond: Respond,
}

impl Route {
    pub(super) const fn of<E: Endpoint>() -> Self {
        Self {
            path: E::PATH,
            operation: E::OPERATION,
            summary: E::SUMMARY,
            example: E::EXAMPLE,
            request_schema: SchemaGenerator::subschema_for::<E>,
            reply_schema: SchemaGenerator::subschema_for::<E::Reply>,
            respond: respond::<E>,
        }
    }

    pub(super) fn batch_path(&self) -> String {
        format!("{}/batch", self.path)
    }
}

fn respond<E: Endpoint>(
    source: Source<'_>,
    meter: &mut Meter,
    reply: &mut Reply<'_>,
) -> Result<(), Problem> {
    let (request, id) = json::read::<E>(source)?;
    let fields = request.answer(meter).map_err(|problem| Outline::of(source).respell(problem))?;
    reply.json(&WithId { id, fields })
}
