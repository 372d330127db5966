//! Deciding where a job runs.
//!
//! A request's length says little of its cost, so a job is tried on ever larger budgets: in place,
//! then in the short lane, then in the long one. The short lane holds no job for long, so a job of
//! milliseconds never waits behind one of seconds.

use std::sync::Arc;

use axum::extract::{FromRequest, Request};
use axum::response::Response;

use super::lane::{Lane, Turn};
use super::memory::SMALL;
use super::reply::Reply;
use super::upload::{Upload, Uploads};
use crate::api::limits::Limits;
use crate::api::problem::{Failure, Problem};
use crate::solver::Budget;

/// The steps that a job may take on an async thread: a fifth of a millisecond's worth.
const IN_PLACE_STEPS: u64 = 40_000;
/// After this many of them it yields, or one client's pipelined requests would run back to back.
const YIELD_STEPS: u64 = 6_000;

/// What a job in the short lane may take: some 60 ms, and a body of this many bytes.
const SHORT_STEPS: u64 = 12_000_000;
const SHORT_BODY: usize = 2 << 20;

/// A long job takes memory of its own, beside its body and its reply: up to this many times its body.
const MEMORY_PER_BYTE: usize = 5;
/// And this much whatever its body, since a few bytes can ask for the largest tour.
const LEAST_MIB: u32 = 64;

/// Synchronous work that turns an upload into a reply.
pub(crate) trait Job: Send + 'static {
    fn upload(&mut self) -> &mut Upload;

    /// The memory that its searches take when they are long.
    fn table_bytes(&self) -> usize;

    /// Works within `budget`. After `None`, which gives the worker back, or an interruption, it can
    /// be run again.
    fn run(&mut self, budget: &mut Budget) -> Result<Option<Reply>, Failure>;
}

/// The memory and the workers that all requests share.
pub(crate) struct Pool {
    uploads: Uploads,
    short: Lane,
    /// Its capacity is in MiB: as much again as the memory budget. The largest jobs run alone.
    long: Lane,
    /// The least and the most that one long job weighs.
    weights: (u32, u32),
}

impl Pool {
    pub(crate) fn new(limits: Limits) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as u32;
        let mib = (limits.memory_budget >> 20).clamp(1, 1 << 20) as u32;
        let workers = (mib / LEAST_MIB).clamp(1, cores);
        Self {
            uploads: Uploads::new(limits),
            short: Lane::new(workers, SHORT_STEPS),
            long: Lane::new(mib, u64::MAX),
            weights: (mib / workers, mib),
        }
    }

    /// The bytes of the memory budget that are in use, and all that it has.
    pub(crate) fn memory_use(&self) -> (usize, usize) {
        (self.uploads.memory.used(), self.uploads.limits.memory_budget)
    }

    /// How many jobs wait in each lane.
    pub(crate) fn queue_lengths(&self) -> [(&'static str, usize); 2] {
        [("short", self.short.queue_length()), ("long", self.long.queue_length())]
    }

    pub(in crate::api) async fn run(&self, mut job: impl Job) -> Result<Response, Problem> {
        if job.upload().content.len() <= SMALL {
            let mut budget = Budget::new(IN_PLACE_STEPS);
            let outcome = attempt(&mut job, &mut budget, 0);
            if budget.spent() > YIELD_STEPS {
                tokio::task::yield_now().await;
            }
            if let Some(response) = outcome? {
                return Ok(response);
            }
        }
        Box::pin(self.run_on_workers(Box::new(job))).await
    }

    async fn run_on_workers(&self, mut job: Box<dyn Job>) -> Result<Response, Problem> {
        let (len, table_bytes) = (job.upload().content.len(), job.table_bytes());
        let mut response = None;
        if len <= SHORT_BODY {
            (job, response) = self.take(self.short.first_turn(1).await?, job, 0).await?;
        }
        let mib = len.saturating_mul(MEMORY_PER_BYTE) >> 20;
        let weight = mib.clamp(self.weights.0 as usize, self.weights.1 as usize) as u32;
        if response.is_none() {
            (job, response) =
                self.take(self.long.first_turn(weight).await?, job, table_bytes).await?;
        }
        loop {
            if let Some(response) = response {
                return Ok(response);
            }
            (job, response) =
                self.take(self.long.next_turn(weight).await?, job, table_bytes).await?;
        }
    }

    /// Lends `job` to a worker for one turn.
    async fn take(
        &self,
        turn: Turn,
        mut job: Box<dyn Job>,
        table_bytes: usize,
    ) -> Result<(Box<dyn Job>, Option<Response>), Problem> {
        let memory = Arc::clone(&self.uploads.memory);
        let work = turn.run(move |budget| {
            memory.trim();
            let outcome = attempt(&mut *job, budget, table_bytes);
            tracing::debug!(steps = budget.spent(), "a worker's turn ended");
            memory.trim();
            Ok((job, outcome?))
        });
        work.await?
    }
}

/// Runs `job` once, with `table_bytes` charged meanwhile. Gives its response if it finished.
fn attempt(
    job: &mut dyn Job,
    budget: &mut Budget,
    table_bytes: usize,
) -> Result<Option<Response>, Problem> {
    job.upload().charge.add_if_large(table_bytes)?;
    let outcome = job.run(budget);
    let charge = &mut job.upload().charge;
    charge.release(table_bytes);
    match outcome {
        Ok(Some(reply)) => reply.into_response(charge.take()).map(Some),
        Ok(None) | Err(Failure::Interrupted(_)) => Ok(None),
        Err(Failure::Refused(problem)) => Err(problem),
    }
}

impl FromRequest<Arc<Pool>> for Upload {
    type Rejection = Problem;

    fn from_request(
        request: Request,
        pool: &Arc<Pool>,
    ) -> impl Future<Output = Result<Self, Problem>> {
        pool.uploads.receive(request)
    }
}

#[cfg(test)]
mod tests {
    use axum::body::Body;

    use super::*;

    /// A job of so many `steps`, that tells how much of the memory budget was in use.
    struct Steps {
        upload: Upload,
        steps: u64,
        pool: Arc<Pool>,
    }

    impl Job for Steps {
        fn upload(&mut self) -> &mut Upload {
            &mut self.upload
        }

        fn table_bytes(&self) -> usize {
            1 << 20
        }

        fn run(&mut self, budget: &mut Budget) -> Result<Option<Reply>, Failure> {
            budget.spend(self.steps)?;
            let mut reply = Reply::new("text/plain");
            reply.extensions.insert(self.pool.uploads.memory.used());
            Ok(Some(reply))
        }
    }

    async fn run(pool: &Arc<Pool>, steps: u64) -> Result<Response, Problem> {
        let upload = Upload::from_request(Request::new(Body::empty()), pool).await?;
        pool.run(Steps { upload, steps, pool: Arc::clone(pool) }).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_waits_only_behind_those_of_its_own_lane() {
        let pool = Arc::new(Pool::new(Limits::default()));
        let _all_of_the_long_lane = pool.long.first_turn(pool.weights.1).await;
        assert!(run(&pool, SHORT_STEPS).await.is_ok());
        assert!(run(&pool, SHORT_STEPS + 1).await.is_err());

        let _all_of_the_short_lane = pool.short.first_turn(pool.weights.1 / pool.weights.0).await;
        assert!(run(&pool, IN_PLACE_STEPS).await.is_ok());
        assert!(run(&pool, IN_PLACE_STEPS + 1).await.is_err());
    }

    #[tokio::test]
    async fn a_long_jobs_table_is_charged_while_it_runs() {
        let pool = Arc::new(Pool::new(Limits::default()));
        let response = run(&pool, SHORT_STEPS + 1).await.unwrap();
        assert_eq!(
            (response.extensions().get(), pool.uploads.memory.used()),
            (Some(&(1_usize << 20)), 0)
        );
    }

    #[tokio::test]
    async fn more_than_a_moments_work_in_place_lets_other_tasks_run() {
        let pool = Arc::new(Pool::new(Limits::default()));
        let probe = tokio::spawn(async {});
        run(&pool, YIELD_STEPS).await.unwrap();
        assert!(!probe.is_finished());
        run(&pool, YIELD_STEPS + 1).await.unwrap();
        assert!(probe.is_finished());
    }
}
