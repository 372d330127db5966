//! Running heavy work off the async threads, a few jobs at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::Meter;
use crate::api::problem::Problem;

/// How many jobs may wait for a worker, and for how long.
const QUEUE_LENGTH: usize = 256;
const QUEUE_TIME: Duration = Duration::from_secs(15);

/// A job takes memory of its own, beside its body and its reply: up to this many times its body.
const MEMORY_PER_BYTE: usize = 5;
/// And this much whatever its body, since a few bytes can ask for the largest tour.
const LEAST_MIB: usize = 64;

/// Jobs run for as long as there are cores and memory for them. The largest run alone.
pub(crate) struct Workers {
    queue: Semaphore,
    free_mib: Arc<Semaphore>,
    /// The least and the most that one job takes of it.
    shares: (usize, usize),
}

impl Workers {
    pub(super) fn new(memory: usize, cores: usize) -> Self {
        let mib = (memory >> 20).max(1);
        let least = (mib / (mib / LEAST_MIB).clamp(1, cores)).max(1);
        Self {
            queue: Semaphore::new(QUEUE_LENGTH),
            free_mib: Arc::new(Semaphore::new(mib)),
            shares: (least, mib),
        }
    }

    /// Runs `job`, for a body of `len` bytes, when its turn comes. If this future is dropped, the
    /// job's meter tells it to stop.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        len: usize,
        job: impl FnOnce(&mut Meter) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let place = self.queue.try_acquire().map_err(|_| Problem::overloaded())?;
        let mib = (len.saturating_mul(MEMORY_PER_BYTE) >> 20).clamp(self.shares.0, self.shares.1);
        let turn = Arc::clone(&self.free_mib).acquire_many_owned(mib as u32);
        let Ok(Ok(share)) = timeout(QUEUE_TIME, turn).await else {
            return Err(Problem::overloaded());
        };
        drop(place);

        let caller = Arc::new(());
        let mut meter = Meter::while_wanted(Arc::downgrade(&caller));
        let running = tokio::task::spawn_blocking(move || {
            let _share = share; // A started job cannot be aborted, so it holds its own permit.
            job(&mut meter)
        });
        running.await.map_err(|_| Problem::internal())
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;
    use crate::api::problem::Code;

    const MEMORY: usize = 128 << 20;

    #[tokio::test]
    async fn a_job_takes_a_share_of_the_cores_or_as_much_as_its_body_needs() {
        for (cores, len, left) in [(1, 0, 0), (16, 0, 64), (16, 20 << 20, 28), (16, 32 << 20, 0)] {
            let workers = Workers::new(MEMORY, cores);
            let free = Arc::clone(&workers.free_mib);
            assert_eq!(workers.run(len, move |_| free.available_permits()).await.unwrap(), left);
        }
    }

    #[tokio::test]
    async fn a_panic_is_a_problem_and_frees_the_worker() {
        let workers = Workers::new(MEMORY, 1);
        let problem = workers.run(0, |_| panic!("a bug")).await.unwrap_err();
        assert_eq!(problem.code(), Code::Internal);
        assert_eq!(workers.run(0, |_| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_job_stops_when_its_caller_has_gone() {
        let workers = Workers::new(MEMORY, 1);
        let (started, has_started) = oneshot::channel();
        let endless = workers.run(0, |meter| {
            started.send(()).unwrap();
            while meter.spend(1).is_ok() {}
        });
        tokio::select! {
            _ = endless => panic!("the job ended while it was wanted"),
            _ = has_started => {}
        }
        assert_eq!(workers.run(0, |_| 7).await.unwrap(), 7);
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_queue_refuses_at_once_and_a_long_wait_later() {
        let workers = Arc::new(Workers::new(MEMORY, 1));
        let _busy = workers.free_mib.acquire().await;
        let began = tokio::time::Instant::now();
        let mut jobs = tokio::task::JoinSet::new();
        for _ in 0..=QUEUE_LENGTH {
            let workers = Arc::clone(&workers);
            jobs.spawn(async move {
                (workers.run(0, |_| ()).await.unwrap_err().code(), began.elapsed())
            });
        }
        let refusals = jobs.join_all().await;
        assert_eq!(refusals[0], (Code::Overloaded, Duration::ZERO));
        assert_eq!(refusals[1..], [(Code::Overloaded, QUEUE_TIME); QUEUE_LENGTH]);
    }
}
