//! Being told to stop.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::HeaderValue;
use axum::http::header::CONNECTION;
use axum::response::Response;
#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};

/// Whether the server wants new requests.
#[derive(Clone, Default)]
pub(super) struct Readiness {
    pub(super) is_leaving: Arc<AtomicBool>,
}

impl Readiness {
    pub(super) fn is_ready(&self) -> bool {
        !self.is_leaving.load(Ordering::Relaxed)
    }

    pub(super) fn leave(&self) {
        self.is_leaving.store(true, Ordering::Relaxed);
    }

    /// Tells the client of a server that is leaving to take its next request elsewhere. Closing an
    /// idle connection later could cross with that request, and lose it.
    pub(super) fn close_if_leaving<B>(&self, mut response: Response<B>) -> Response<B> {
        if !self.is_ready() {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        response
    }
}

/// SIGTERM and Ctrl-C. A process with id 1, as in a container, ignores them unless it listens.
pub(super) struct Signals(#[cfg(unix)] [Signal; 2]);

#[cfg(unix)]
impl Signals {
    pub(super) fn listen() -> io::Result<Self> {
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    pub(super) async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }
}

#[cfg(not(unix))]
impl Signals {
    pub(super) fn listen() -> io::Result<Self> {
        Ok(Self())
    }

    pub(super) async fn next(&mut self) {
        if tokio::signal::ctrl_c().await.is_err() {
            std::future::pending().await
        }
    }
}
