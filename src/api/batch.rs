//! Many requests in one body: a JSON array, or requests one after another.

use schemars::JsonSchema;
use serde::Serialize;

use super::admission::{Meter, Reply};
use super::endpoint::Respond;
use super::json::{Outline, Source, WithId, split_array, split_lines};
use super::problem::{Code, Problem};
use super::runner::JSON;

pub(super) const JSON_LINES: &str = "application/x-ndjson";

/// A batch's allowance of reply.
const REPLY_BYTES: usize = 64 << 20;
/// The part of it that is set aside for each item's `batch_exhausted`.
const EXHAUSTED_BYTES: usize = 160;
/// A batch's allowance of work: a few seconds.
const STEPS: u64 = 500_000_000;
/// The work of reading and answering an item, beyond what it puts on the meter itself.
const STEPS_PER_ITEM: u64 = 1000;

/// The result of an item that got no verdict.
#[derive(Serialize, JsonSchema)]
pub(super) struct BatchError {
    error: Problem,
}

/// Writes a result for each request in `body`, and gives the reply's media type.
pub(super) fn respond(
    respond: Respond,
    body: Source<'_>,
    meter: &mut Meter,
    reply: &mut Reply<'_>,
) -> Result<&'static str, Problem> {
    let is_array = body.bytes().trim_ascii_start().starts_with(b"[");
    let items = if is_array { split_array(body)? } else { split_lines(body)? };
    let (open, between, close) = if is_array { ("[", ",", "]") } else { ("", "\n", "\n") };
    reply.text(open)?;
    let mut is_exhausted = false;
    for (index, &item) in items.iter().enumerate() {
        reply.text(if index == 0 { "" } else { between })?;
        meter.spend(STEPS_PER_ITEM)?;
        let set_aside = (items.len() - index) * EXHAUSTED_BYTES;
        is_exhausted |= meter.spent() > STEPS || reply.len() + set_aside > REPLY_BYTES;
        let outcome = if is_exhausted { Err(exhausted()) } else { respond(item, meter, reply) };
        match outcome {
            Ok(()) => {}
            Err(problem) if problem.code() == Code::Overloaded => return Err(problem),
            Err(error) => {
                reply.json(&WithId { id: Outline::of(item).id, fields: BatchError { error } })?;
            }
        }
    }
    reply.text(close)?;
    Ok(if is_array { JSON } else { JSON_LINES })
}

fn exhausted() -> Problem {
    Problem::new(Code::BatchExhausted, "The batch has used its allowance; send this item again.")
}
