//! Deciding where a job runs.
//!
//! A request's length says little of its cost, so a job is tried on ever larger budgets: in place,
//! then in the short lane, then in the long one. The short lane holds no job for long, so a job of
//! milliseconds never waits behind one of seconds. A batch that is not done after its first turn there sends
//! its results as they come.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::extract::{FromRequest, Request};
use axum::response::Response;
use tokio::sync::Semaphore;
use tracing::Instrument;

use super::job::{Job, Work};
use super::lane::{Lane, Permit};
use super::memory::SMALL;
use super::stream::Outlet;
use super::upload::{Upload, Uploads};
use crate::api::limits::Limits;
use crate::api::problem::Rejection;
use crate::questions::Problem;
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

/// How many jobs may send their replies in parts at one time. Together they may hold half the memory budget.
const MOST_STREAMS: u32 = 64;

/// The memory and the workers that all requests share.
pub(crate) struct Pool {
    uploads: Uploads,
    short: Lane,
    /// Its capacity is in MiB: as much again as the memory budget. The largest jobs run alone.
    long: Lane,
    /// What one long job may weigh.
    weights: RangeInclusive<u32>,
    /// Shares of [`MOST_STREAMS`].
    streams: Arc<Semaphore>,
    is_leaving: Arc<AtomicBool>,
}

impl Pool {
    pub(crate) fn new(limits: Limits) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from) as u32;
        let mib = (limits.memory_budget >> 20).clamp(1, 1 << 20) as u32;
        let workers = (mib / LEAST_MIB).clamp(1, cores);
        Self {
            uploads: Uploads::new(limits),
            short: Lane::new(workers, workers, SHORT_STEPS),
            long: Lane::new(mib, workers, u64::MAX),
            weights: mib / workers..=mib,
            streams: Arc::new(Semaphore::new(MOST_STREAMS as usize)),
            is_leaving: Arc::default(),
        }
    }

    /// Ends the replies that are sent in parts, once `is_leaving` is set.
    pub(crate) fn leaving_with(self, is_leaving: Arc<AtomicBool>) -> Self {
        Self { is_leaving, ..self }
    }

    /// The bytes of the memory budget that are in use, and all that it has.
    pub(crate) fn memory_use(&self) -> (usize, usize) {
        (self.uploads.memory.used(), self.uploads.limits.memory_budget)
    }

    /// How many jobs wait in each lane.
    pub(crate) fn queue_lengths(&self) -> [(&'static str, usize); 2] {
        [("short", self.short.queue_length()), ("long", self.long.queue_length())]
    }

    pub(in crate::api) async fn run<J: Job>(
        self: &Arc<Self>,
        job: J,
        upload: Upload,
    ) -> Result<Response, Problem> {
        let mut work = Work { job, upload };
        if work.upload.body.bytes.len() <= SMALL {
            let mut budget = Budget::new(IN_PLACE_STEPS);
            let outcome = work.attempt(&mut budget, 0);
            if budget.spent() > YIELD_STEPS {
                tokio::task::yield_now().await;
            }
            if let Some(response) = outcome? {
                return Ok(response);
            }
        }
        // Most requests never get here, and should not carry this future's size.
        Box::pin(self.run_on_workers(work)).await
    }

    async fn run_on_workers<J: Job>(
        self: &Arc<Self>,
        mut work: Work<J>,
    ) -> Result<Response, Problem> {
        let len = work.upload.body.bytes.len();
        if len <= SHORT_BODY {
            work = match self.lend(work, self.short.first_turn(1).await?, 0).await? {
                Break(response) => return Ok(response),
                Continue(work) => work,
            };
        }
        let mib = u32::try_from(len.saturating_mul(MEMORY_PER_BYTE) >> 20).unwrap_or(u32::MAX);
        let weight = mib.clamp(*self.weights.start(), *self.weights.end());
        match self.lend(work, self.long.first_turn(weight).await?, J::TABLE_BYTES).await? {
            Break(response) => Ok(response),
            Continue(work) => self.begin_stream(work, weight),
        }
    }

    /// Responds with what `work` has written in its first turn, and sends the rest as it comes.
    fn begin_stream<J: Job>(
        self: &Arc<Self>,
        mut work: Work<J>,
        weight: u32,
    ) -> Result<Response, Problem> {
        let reply =
            work.job.take_part().ok_or_else(|| Problem::internal("a job did not finish"))?;
        let media_type = reply.media_type;
        let first = reply.into_part(&mut work.upload.charge);
        let share = (self.uploads.limits.memory_budget / 2 / MOST_STREAMS as usize).max(1);
        let shares = work.upload.charge.bytes().div_ceil(share).clamp(1, MOST_STREAMS as usize);
        let place = Arc::clone(&self.streams).try_acquire_many_owned(shares as u32);
        let place = place.map_err(|_| Problem::overloaded())?;
        let (outlet, response) = Outlet::new(media_type);
        let pool = Arc::clone(self);
        let task = async move {
            let _place = place;
            outlet.send(first).await;
            tokio::select! {
                // Dropping a turn stops its work.
                () = outlet.closed() => {}
                outcome = pool.stream(work, weight, &outlet) => if outcome.is_err() {
                    outlet.abort().await;
                },
            }
        };
        tokio::spawn(task.in_current_span());
        Ok(response)
    }

    /// Gives `work` its later turns. At shutdown or after a problem, it only ends its reply.
    async fn stream<J: Job>(
        &self,
        mut work: Work<J>,
        weight: u32,
        outlet: &Outlet,
    ) -> Result<(), Problem> {
        let mut is_ending = false;
        loop {
            let (permit, table_bytes) = if is_ending {
                work.job.give_up();
                (self.short.next_turn(1).await?, 0)
            } else {
                (self.long.next_turn(weight).await?, J::TABLE_BYTES)
            };
            if !is_ending && self.is_leaving.load(Ordering::Relaxed) {
                is_ending = true;
                continue;
            }
            let memory = Arc::clone(&self.uploads.memory);
            let turn = permit.run(move |budget| {
                let outcome = work.attempt_part(budget, table_bytes);
                memory.trim();
                (work, outcome)
            });
            let outcome;
            (work, outcome) = turn.await?;
            match outcome {
                Ok((part, is_last)) => {
                    outlet.send(part.ok_or_else(|| Problem::internal("a job has no reply"))?).await;
                    if is_last {
                        return Ok(());
                    }
                }
                Err(problem) if is_ending => return Err(problem),
                Err(problem) => {
                    if let Some(cause) = problem.cause {
                        tracing::error!(%cause, "a batch ended early");
                    }
                    is_ending = true;
                }
            }
        }
    }

    /// Lends `work` to a worker for one turn, and gets it back unless it is finished.
    async fn lend<J: Job>(
        &self,
        mut work: Work<J>,
        permit: Permit,
        table_bytes: usize,
    ) -> Result<ControlFlow<Response, Work<J>>, Problem> {
        let memory = Arc::clone(&self.uploads.memory);
        let turn = permit.run(move |budget| {
            memory.trim();
            let outcome = work.attempt(budget, table_bytes);
            tracing::debug!(steps = budget.spent(), "a worker's turn ended");
            memory.trim();
            Ok(outcome?.map_or(Continue(work), Break))
        });
        turn.await?
    }
}

impl FromRequest<Arc<Pool>> for Upload {
    type Rejection = Rejection;

    fn from_request(
        request: Request,
        pool: &Arc<Pool>,
    ) -> impl Future<Output = Result<Self, Rejection>> {
        pool.uploads.receive(request)
    }
}

#[cfg(test)]
mod tests {
    use axum::body::Body;

    use super::*;
    use crate::api::admission::Reply;
    use crate::questions::Failure;

    /// A job of so many `steps`, that tells how much of the memory budget was in use.
    struct Steps {
        steps: u64,
        pool: Arc<Pool>,
    }

    impl Job for Steps {
        const TABLE_BYTES: usize = 1 << 20;

        fn run(&mut self, _: &mut Upload, budget: &mut Budget) -> Result<Option<Reply>, Failure> {
            budget.spend(self.steps)?;
            let mut reply = Reply::new("text/plain");
            reply.extensions.insert(self.pool.uploads.memory.used());
            Ok(Some(reply))
        }
    }

    async fn run(pool: &Arc<Pool>, steps: u64) -> Result<Response, Problem> {
        let upload = Upload::from_request(Request::new(Body::empty()), pool).await.ok().unwrap();
        pool.run(Steps { steps, pool: Arc::clone(pool) }, upload).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_job_waits_only_behind_those_of_its_own_lane() {
        let pool = Arc::new(Pool::new(Limits::default()));
        let _all_of_the_long_lane = pool.long.first_turn(*pool.weights.end()).await;
        assert!(run(&pool, SHORT_STEPS).await.is_ok());
        assert!(run(&pool, SHORT_STEPS + 1).await.is_err());

        let _all_of_the_short_lane =
            pool.short.first_turn(*pool.weights.end() / pool.weights.start()).await;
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
