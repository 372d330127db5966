//! Writing a batch's reply: one result after another, within its allowance.

use super::admission::{Charge, Reply};
use super::media_type::JSON;
use crate::questions::{Code, Failure, ItemError, Items, Problem};
use crate::solver::Budget;

/// A batch's allowance of reply.
const REPLY_BYTES: usize = 64 << 20;
/// The part of it that is set aside for each item's `batch_exhausted`.
const EXHAUSTED_BYTES: usize = 160;
/// Such an error keeps its item's tags if it is then no longer than this.
const EXHAUSTED_BYTES_WITH_TAGS: usize = 4 << 10;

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

pub(super) struct Results<I> {
    items: I,
    layout: Layout,
    /// How many items have their result.
    done: usize,
    counts: ItemCounts,
    reply: Reply,
    /// Where the last whole result ends in the reply's buffer. Anything after it is from a try that failed.
    end: usize,
}

impl<I: Items> Results<I> {
    pub(super) fn new(items: I) -> Self {
        let layout = if items.is_array() { ARRAY } else { LINES };
        let mut reply = Reply::new(layout.media_type);
        reply.buffer().extend(layout.open);
        Self { items, end: reply.len(), layout, done: 0, counts: ItemCounts::default(), reply }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.done == self.items.count()
    }

    /// Whether the items left are to get `batch_exhausted`.
    pub(super) fn is_exhausted(&self) -> bool {
        self.counts.exhausted > 0 || !self.has_room()
    }

    pub(super) fn has_full_piece(&self) -> bool {
        self.end >= Reply::PIECE
    }

    fn has_room(&self) -> bool {
        self.reply.len() + (self.items.count() - self.done) * EXHAUSTED_BYTES <= REPLY_BYTES
    }

    /// Writes the next item's verdict or problem, and gives its length. If this fails, nothing has changed.
    pub(super) fn answer_next(
        &mut self,
        budget: &mut Budget,
        charge: &mut Charge,
    ) -> Result<usize, Failure> {
        let (out, longest) = (self.reply.buffer(), charge.capacity());
        out.truncate(self.end);
        let error = match self.items.write_verdict(self.done, budget, out) {
            Ok(()) if out.len() - self.end <= longest => {
                return Ok(self.keep(Some(charge), |counts| counts.verdicts += 1)?);
            }
            Ok(()) => Problem::never_fits(longest),
            Err(Failure::Refused(problem)) => problem,
            Err(interrupted) => return Err(interrupted),
        };
        self.write_error(error, false)?;
        Ok(self.keep(Some(charge), |counts| counts.problems += 1)?)
    }

    /// The same for `batch_exhausted`. With no `charge`, the caller must take each full piece out.
    pub(super) fn skip_next(&mut self, charge: Option<&mut Charge>) -> Result<usize, Problem> {
        let detail = "The batch ended before this item; send it again.";
        let error = || Problem::new(Code::BatchExhausted, detail);
        if self.write_error(error(), !self.has_room())? > EXHAUSTED_BYTES_WITH_TAGS {
            self.write_error(error(), true)?;
        }
        self.keep(charge, |counts| counts.exhausted += 1)
    }

    fn write_error(&mut self, error: Problem, is_brief: bool) -> Result<usize, Problem> {
        let out = self.reply.buffer();
        out.truncate(self.end);
        self.items.write_error(self.done, ItemError { error }, is_brief, out)?;
        Ok(out.len() - self.end)
    }

    /// Keeps the result that has been written, if there is memory for it, and gives its length.
    fn keep(
        &mut self,
        charge: Option<&mut Charge>,
        count: fn(&mut ItemCounts),
    ) -> Result<usize, Problem> {
        let out = self.reply.buffer();
        if self.done + 1 < self.items.count() {
            out.extend(self.layout.between);
        }
        let length = out.len() - self.end;
        charge.map_or(Ok(()), |charge| self.reply.seal_if_long(charge))?;
        self.end = self.reply.buffer().len();
        self.done += 1;
        count(&mut self.counts);
        Ok(length)
    }

    /// Takes out the results that have not been taken yet.
    pub(super) fn take(&mut self) -> Reply {
        self.reply.buffer().truncate(std::mem::take(&mut self.end));
        let mut reply = self.reply.take();
        reply.extensions.insert(self.counts);
        reply
    }

    /// The same, with the reply's end.
    pub(super) fn finish(&mut self) -> Reply {
        let mut reply = self.take();
        reply.buffer().extend(self.layout.close);
        reply
    }
}
