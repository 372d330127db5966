//! Many items in one body, each with a result of its own.
//!
//! A batch keeps its place between items, so it can move to another lane, or give its worker to the
//! next in the queue, and lose no finished work.

use std::marker::PhantomData;
use std::ops::Range;

use schemars::JsonSchema;
use serde::Serialize;

use super::admission::{Charge, Job, Reply, Upload};
use super::json::{self, Position, Source, TopLevel};
use super::problem::{Code, Failure, Problem};
use super::question::{JsonBody, Question, respond};
use super::wire::{Id, WithId};
use crate::solver::Budget;

/// A batch's allowance of reply.
const REPLY_BYTES: usize = 64 << 20;
/// The part of it that is set aside for each item's `batch_exhausted`.
const EXHAUSTED_BYTES: usize = 160;
/// A batch's allowance of work: a few seconds.
const STEPS: u64 = 800_000_000;
/// The work of reading and answering an item, beyond what its length and its solver account for.
const STEPS_PER_ITEM: u64 = 1000;
/// The work after which a batch gives its worker back.
const STEPS_PER_TURN: u64 = 40_000_000;

/// A kind of body that has items.
pub(super) trait Items: 'static {
    /// As in [`Question`].
    const TABLE_BYTES: usize = 0;

    /// Where in `body` the items are, and how to list their results.
    fn split(body: Source<'_>) -> Result<(Vec<Range<usize>>, &'static Layout), Problem>;

    fn write_verdict(
        item: Source<'_>,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure>;

    fn write_error(item: Source<'_>, error: BatchError, out: &mut Vec<u8>) -> Result<(), Problem>;
}

/// What stands around and between the results.
pub(super) struct Layout {
    media_type: &'static str,
    open: &'static [u8],
    between: &'static [u8],
    close: &'static [u8],
}

pub(super) const ARRAY: Layout =
    Layout { media_type: json::MEDIA_TYPE, open: b"[", between: b",", close: b"]" };
const LINES: Layout =
    Layout { media_type: "application/x-ndjson", open: b"", between: b"\n", close: b"\n" };

/// The result of an item that got no verdict.
#[derive(Serialize, JsonSchema)]
pub(crate) struct BatchError {
    error: Problem,
}

/// What came of a batch's items. The response carries it as an extension, for the metrics.
#[derive(Clone, Copy, Default)]
pub(crate) struct ItemCounts {
    pub(crate) verdicts: u64,
    pub(crate) problems: u64,
    pub(crate) exhausted: u64,
}

/// A JSON array of requests, or requests one after another.
pub(super) struct Requests<Q>(PhantomData<Q>);

impl<Q: Question> Items for Requests<Q> {
    const TABLE_BYTES: usize = Q::TABLE_BYTES;

    fn split(body: Source<'_>) -> Result<(Vec<Range<usize>>, &'static Layout), Problem> {
        if body.text().trim_ascii_start().starts_with('[') {
            Ok((json::split_array(body)?, &ARRAY))
        } else {
            Ok((json::split_lines(body)?, &LINES))
        }
    }

    fn write_verdict(
        item: Source<'_>,
        budget: &mut Budget,
        out: &mut Vec<u8>,
    ) -> Result<(), Failure> {
        respond::<Q>(item, budget, out)
    }

    fn write_error(item: Source<'_>, fields: BatchError, out: &mut Vec<u8>) -> Result<(), Problem> {
        let id = TopLevel::of(item).get("id").and_then(|json| Id::new(json).ok());
        json::write(out, &WithId { id, fields })
    }
}

pub(super) struct Batch<I> {
    upload: Upload,
    /// `None` until the body has been split.
    progress: Option<Progress>,
    items: PhantomData<fn() -> I>,
}

impl<Q: Question> Batch<Requests<Q>> {
    pub(super) fn of_requests(body: JsonBody<Q>) -> Self {
        Self::new(body.upload)
    }
}

impl<I> Batch<I> {
    pub(super) fn new(upload: Upload) -> Self {
        Self { upload, progress: None, items: PhantomData }
    }
}

impl<I: Items> Job for Batch<I> {
    fn upload(&mut self) -> &mut Upload {
        &mut self.upload
    }

    fn table_bytes(&self) -> usize {
        I::TABLE_BYTES
    }

    fn run(&mut self, budget: &mut Budget) -> Result<Option<Reply>, Failure> {
        let Upload { content, charge } = &mut self.upload;
        let (text, is_lossy) = content.decode()?;
        let body = Source::new(&text, is_lossy);
        let progress = match &mut self.progress {
            Some(progress) => progress,
            unsplit => unsplit.insert(Progress::new(I::split(body)?, charge)?),
        };
        while let Some(range) = progress.items.get(progress.done).cloned() {
            if budget.spent() > STEPS_PER_TURN {
                return Ok(None);
            }
            let item = body.slice(range, &mut progress.position);
            let written = progress.write_result::<I>(item, budget, charge.capacity())?;
            progress.reply.seal_if_long(charge)?;
            budget.spend(written as u64)?;
        }
        Ok(self.progress.take().map(Progress::finish))
    }
}

struct Progress {
    items: Vec<Range<usize>>,
    layout: &'static Layout,
    /// How many items have their result, and the steps that those took.
    done: usize,
    steps: u64,
    /// Where the latest item begins.
    position: Position,
    counts: ItemCounts,
    reply: Reply,
}

impl Progress {
    fn new(
        (items, layout): (Vec<Range<usize>>, &'static Layout),
        charge: &mut Charge,
    ) -> Result<Self, Problem> {
        charge.add_if_large(items.capacity() * size_of::<Range<usize>>())?;
        let mut reply = Reply::new(layout.media_type);
        reply.buffer().extend(layout.open);
        let (position, counts) = Default::default();
        Ok(Self { items, layout, done: 0, steps: 0, position, counts, reply })
    }

    /// Writes the result of the next item, and gives its length. If the work is interrupted, nothing
    /// has changed.
    fn write_result<I: Items>(
        &mut self,
        item: Source<'_>,
        budget: &mut Budget,
        longest: usize,
    ) -> Result<usize, Failure> {
        let (is_exhausted, spent_before) = (self.is_exhausted(), budget.spent());
        budget.spend(STEPS_PER_ITEM)?;
        let out = self.reply.buffer();
        let start = out.len();
        let outcome = if is_exhausted {
            let detail = "The batch has used its allowance; send this item again.";
            Err(Problem::new(Code::BatchExhausted, detail).into())
        } else {
            I::write_verdict(item, budget, out)
        };
        let error = match outcome {
            Ok(()) if out.len() - start <= longest => None,
            Ok(()) => Some(Problem::never_fits(longest)),
            Err(Failure::Refused(problem)) => Some(problem),
            Err(interrupted) => return Err(interrupted),
        };
        match error {
            None => self.counts.verdicts += 1,
            Some(_) if is_exhausted => self.counts.exhausted += 1,
            Some(_) => self.counts.problems += 1,
        }
        if let Some(error) = error {
            out.truncate(start);
            I::write_error(item, BatchError { error }, out)?;
        }
        self.done += 1;
        self.steps += budget.spent() - spent_before;
        if self.done < self.items.len() {
            out.extend(self.layout.between);
        }
        Ok(out.len() - start)
    }

    fn is_exhausted(&self) -> bool {
        let set_aside = (self.items.len() - self.done) * EXHAUSTED_BYTES;
        self.counts.exhausted > 0
            || self.steps > STEPS
            || self.reply.len() + set_aside > REPLY_BYTES
    }

    fn finish(mut self) -> Reply {
        self.reply.buffer().extend(self.layout.close);
        self.reply.extensions.insert(self.counts);
        self.reply
    }
}
