//! Being told to stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Whether the server wants new requests.
#[derive(Clone, Default)]
pub(super) struct Readiness {
    is_leaving: Arc<AtomicBool>,
}

impl Readiness {
    pub(super) fn is_ready(&self) -> bool {
        !self.is_leaving.load(Ordering::Relaxed)
    }
}

/// SIGTERM and Ctrl-C. A process with id 1, as in a container, ignores them unless it listens.
pub(super) struct Shutdown {
    #[cfg(unix)]
    signals: [tokio::signal::unix::Signal; 2],
    readiness: Readiness,
}

impl Shutdown {
    pub(super) fn on_signals() -> io::Result<Self> {
        #[cfg(unix)]
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self {
            #[cfg(unix)]
            signals: [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?],
            readiness: Readiness::default(),
        })
    }

    pub(super) fn readiness(&self) -> Readiness {
        self.readiness.clone()
    }

    /// Waits for a signal, and then, no longer ready, for `delay`.
    pub(super) async fn due(mut self, delay: Duration) {
        self.signal().await;
        self.readiness.is_leaving.store(true, Ordering::Relaxed);
        tracing::info!("shutting down");
        tokio::time::sleep(delay).await;
    }

    #[cfg(unix)]
    async fn signal(&mut self) {
        let [terminate, interrupt] = &mut self.signals;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }

    #[cfg(not(unix))]
    async fn signal(&mut self) {
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending().await
        }
    }
}
