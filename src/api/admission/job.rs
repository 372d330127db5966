//! Synchronous work on an upload, one turn at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};

use axum::response::Response;

use super::reply::{Part, Reply};
use super::upload::Upload;
use crate::questions::{Failure, Problem};
use crate::solver::Budget;

/// Synchronous work that turns an upload into a reply.
pub(crate) trait Job: Send + 'static {
    /// The memory that its searches take when they are long.
    const TABLE_BYTES: usize;

    /// Works within `budget`, and gives the reply or what is left of it. A job that has none yet, or is
    /// interrupted, can be run again.
    fn run(&mut self, upload: &mut Upload, budget: &mut Budget) -> Result<Option<Reply>, Failure>;

    /// Takes out what an unfinished job has written, if its reply can be sent in parts.
    fn take_part(&mut self) -> Option<Reply> {
        None
    }

    /// From now on, `run` only brings the reply to an end, and needs no more of the memory budget.
    fn give_up(&mut self) {}
}

pub(super) struct Work<J> {
    pub(super) job: J,
    pub(super) upload: Upload,
}

impl<J: Job> Work<J> {
    /// Runs the job once, with `table_bytes` charged meanwhile. Gives its response if it finished.
    pub(super) fn attempt(
        &mut self,
        budget: &mut Budget,
        table_bytes: usize,
    ) -> Result<Option<Response>, Problem> {
        let reply = self.run(budget, table_bytes)?;
        reply.map(|reply| reply.into_response(self.upload.charge.take())).transpose()
    }

    /// The same for a job whose reply has begun. Gives the next part, and whether that is the last.
    pub(super) fn attempt_part(
        &mut self,
        budget: &mut Budget,
        table_bytes: usize,
    ) -> Result<(Option<Part>, bool), Problem> {
        // The job outlives a panic, so that it can still end its reply.
        let outcome = catch_unwind(AssertUnwindSafe(|| self.run(budget, table_bytes)));
        let last = outcome.map_err(Problem::from_panic)??;
        let is_last = last.is_some();
        let reply = last.or_else(|| self.job.take_part());
        Ok((reply.map(|reply| reply.into_part(&mut self.upload.charge)), is_last))
    }

    fn run(&mut self, budget: &mut Budget, table_bytes: usize) -> Result<Option<Reply>, Problem> {
        self.upload.charge.add_if_large(table_bytes)?;
        let outcome = self.job.run(&mut self.upload, budget);
        self.upload.charge.release(table_bytes);
        match outcome {
            Ok(reply) => Ok(reply),
            Err(Failure::Interrupted(_)) => Ok(None),
            Err(Failure::Refused(problem)) => Err(problem),
        }
    }
}
