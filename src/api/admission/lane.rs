//! A few workers behind a bounded queue.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::timeout;
use tracing::Span;

use crate::questions::Problem;
use crate::solver::Budget;

/// How many jobs may wait for a worker, and how long for their first turn.
const QUEUE_LENGTH: usize = 256;
const QUEUE_TIME: Duration = Duration::from_secs(15);

/// Jobs run side by side for as long as their weights fit in the lane's capacity.
pub(super) struct Lane {
    queue: Semaphore,
    capacity: Arc<Semaphore>,
    /// Lets only one later turn for each worker wait for `capacity`, so that no first turn queues behind more.
    later_turns: Arc<Semaphore>,
    /// The steps that a job may take in one turn.
    steps: u64,
}

/// The right to run a job now, for one turn.
pub(super) struct Permit {
    weight: OwnedSemaphorePermit,
    later_turn: Option<OwnedSemaphorePermit>,
    steps: u64,
}

impl Lane {
    pub(super) fn new(capacity: u32, workers: u32, steps: u64) -> Self {
        let capacity = Arc::new(Semaphore::new(capacity as usize));
        let later_turns = Arc::new(Semaphore::new(workers as usize));
        Self { queue: Semaphore::new(QUEUE_LENGTH), capacity, later_turns, steps }
    }

    /// How many jobs wait.
    pub(super) fn queue_length(&self) -> usize {
        QUEUE_LENGTH - self.queue.available_permits()
    }

    /// Waits for a job's first turn, unless the queue is too long.
    pub(super) async fn first_turn(&self, weight: u32) -> Result<Permit, Problem> {
        let place = self.queue.try_acquire().map_err(|_| Problem::overloaded())?;
        timeout(QUEUE_TIME, self.wait(place, weight)).await.map_err(|_| Problem::overloaded())?
    }

    /// Waits for another turn, for as long as that takes: refusing now would waste the earlier ones.
    pub(super) async fn next_turn(&self, weight: u32) -> Result<Permit, Problem> {
        let place = self.queue.acquire().await.map_err(Problem::internal)?;
        let later_turn = Arc::clone(&self.later_turns).acquire_owned().await;
        let later_turn = Some(later_turn.map_err(Problem::internal)?);
        Ok(Permit { later_turn, ..self.wait(place, weight).await? })
    }

    async fn wait(&self, _place: SemaphorePermit<'_>, weight: u32) -> Result<Permit, Problem> {
        let permit = Arc::clone(&self.capacity).acquire_many_owned(weight).await;
        Ok(Permit {
            weight: permit.map_err(Problem::internal)?,
            later_turn: None,
            steps: self.steps,
        })
    }
}

impl Permit {
    /// Runs `work` on a blocking thread, in the request's span. If this future is dropped, the
    /// budget tells the work to stop.
    pub(super) async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let stop = StopOnDrop::default();
        let span = Span::current();
        let mut budget = Budget::new(self.steps).with_stop_flag(Arc::clone(&stop.0));
        let running = tokio::task::spawn_blocking(move || {
            // Started work cannot be aborted, so it holds its own permits.
            let _permits = (self.weight, self.later_turn);
            span.in_scope(|| work(&mut budget))
        });
        let outcome = running.await;
        outcome.map_err(|error| {
            error.try_into_panic().map_or_else(Problem::internal, Problem::from_panic)
        })
    }
}

#[derive(Default)]
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;
    use crate::questions::Code;

    async fn run<T: Send + 'static>(
        lane: &Lane,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        lane.first_turn(1).await?.run(work).await
    }

    #[tokio::test]
    async fn a_panic_is_a_problem_with_its_cause_and_frees_the_worker() {
        let lane = Lane::new(1, 1, u64::MAX);
        let problem = run(&lane, |_| panic!("a bug")).await.unwrap_err();
        assert_eq!((problem.code, problem.cause.as_deref()), (Code::Internal, Some("a bug")));
        assert_eq!(run(&lane, |_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn work_stops_when_its_caller_has_gone() {
        let lane = Lane::new(1, 1, u64::MAX);
        let (started, has_started) = oneshot::channel();
        let endless = run(&lane, |budget| {
            started.send(()).unwrap();
            while budget.spend(1).is_ok() {}
        });
        tokio::select! {
            _ = endless => panic!("the work ended while it was wanted"),
            _ = has_started => {}
        }
        assert_eq!(run(&lane, |_| 7).await.unwrap(), 7);
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_queue_refuses_at_once_and_a_long_wait_later() {
        let lane = Arc::new(Lane::new(1, 1, u64::MAX));
        let _busy = lane.first_turn(1).await;
        let began = tokio::time::Instant::now();
        let mut jobs = tokio::task::JoinSet::new();
        for _ in 0..=QUEUE_LENGTH {
            let lane = Arc::clone(&lane);
            jobs.spawn(
                async move { (run(&lane, |_| ()).await.unwrap_err().code, began.elapsed()) },
            );
        }
        let refusals = jobs.join_all().await;
        assert_eq!(refusals[0], (Code::Overloaded, Duration::ZERO));
        assert_eq!(refusals[1..], [(Code::Overloaded, QUEUE_TIME); QUEUE_LENGTH]);
    }
}
