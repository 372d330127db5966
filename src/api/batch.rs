//! Many items in one body, each with a result of its own.
//!
//! A batch keeps its place between items, so it can move to another lane, or give its worker to the
//! next in the queue, and lose no finished work.

use super::admission::{Job, Reply, Upload};
use super::media_type::JSON;
use crate::questions::{Code, Failure, ItemError, Items, Problem, Question};
use crate::solver::{Budget, Interrupted};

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

/// What stands around and between the results.
struct Layout {
    media_type: &'static str,
    open: &'static [u8],
    between: &'static [u8],
    close: &'static [u8],
}

const ARRAY: Layout = Layout { media_type: JSON, open: b"[", between: b",", close: b"]" };
const LINES: Layout =
    Layout { media_type: "application/x-ndjson", open: b"", between: b"\n", close: b"\n" };

/// What came of a batch's items. The response carries it as an extension, for the metrics.
#[derive(Clone, Copy, Default)]
pub(crate) struct ItemCounts {
    pub(crate) verdicts: u64,
    pub(crate) problems: u64,
    pub(crate) exhausted: u64,
}

/// It has no progress until the body has been split.
pub(super) struct Batch<I>(Option<Progress<I>>);

impl<I> Batch<I> {
    pub(super) const NEW: Self = Self(None);
}

impl<I: Items> Job for Batch<I> {
    const TABLE_BYTES: usize = I::Question::TABLE_BYTES;

    fn run(&mut self, upload: &mut Upload, budget: &mut Budget) -> Result<Reply, Failure> {
        let mut progress = match self.0.take() {
            Some(progress) => progress,
            None => {
                let items = I::split(&upload.body, budget)?;
                upload.replace_body(items.bytes())?;
                Progress::new(items)
            }
        };
        match progress.advance(upload, budget) {
            Ok(()) => Ok(progress.finish()),
            Err(failure) => {
                self.0 = Some(progress);
                Err(failure)
            }
        }
    }
}

struct Progress<I> {
    items: I,
    layout: Layout,
    /// How many items have their result, and the steps that those took.
    done: usize,
    steps: u64,
    counts: ItemCounts,
    reply: Reply,
}

impl<I: Items> Progress<I> {
    fn new(items: I) -> Self {
        let layout = if items.is_array() { ARRAY } else { LINES };
        let mut reply = Reply::new(layout.media_type);
        reply.buffer().extend(layout.open);
        Self { items, layout, done: 0, steps: 0, counts: ItemCounts::default(), reply }
    }

    /// Writes results until all items have one, or the turn is over.
    fn advance(&mut self, upload: &mut Upload, budget: &mut Budget) -> Result<(), Failure> {
        while self.done < self.items.count() {
            if budget.spent() > STEPS_PER_TURN {
                return Err(Interrupted::OutOfSteps.into());
            }
            let written = self.write_result(budget, upload.charge.capacity())?;
            self.reply.seal_if_long(&mut upload.charge)?;
            budget.spend(written as u64)?;
        }
        Ok(())
    }

    /// Writes the result of the next item, and gives its length. If the work is interrupted, nothing
    /// has changed.
    fn write_result(&mut self, budget: &mut Budget, longest: usize) -> Result<usize, Failure> {
        let is_exhausted = self.is_exhausted();
        let spent_before = budget.spent();
        budget.spend(STEPS_PER_ITEM)?;
        let out = self.reply.buffer();
        let start = out.len();
        let outcome = if is_exhausted {
            let detail = "The batch has used its allowance; send this item again.";
            Err(Problem::new(Code::BatchExhausted, detail).into())
        } else {
            self.items.write_verdict(self.done, budget, out)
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
            self.items.write_error(self.done, ItemError { error }, out)?;
        }
        self.done += 1;
        self.steps += budget.spent() - spent_before;
        if self.done < self.items.count() {
            out.extend(self.layout.between);
        }
        Ok(out.len() - start)
    }

    fn is_exhausted(&self) -> bool {
        let set_aside = (self.items.count() - self.done) * EXHAUSTED_BYTES;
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
