//! The log, on standard error. When nobody reads it, lines are dropped: it never blocks the server.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;

use super::settings::LogFormat;

const BUFFERED_LINES: usize = 8192;
const FLUSH_TIME: Duration = Duration::from_secs(1);

/// Writes the last lines out when it is dropped.
pub(super) struct Log(Option<WorkerGuard>);

pub(super) fn start(format: LogFormat) -> Log {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(BUFFERED_LINES).finish(io::stderr());
    let filter =
        EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let has_colour = io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let log =
        tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer).with_target(false);
    // This fails only if the program that calls us has a subscriber of its own, which then stands.
    let _ = match format {
        LogFormat::Text => log.with_ansi(has_colour).try_init(),
        LogFormat::Json => log.json().flatten_event(true).try_init(),
    };
    // The default hook would block on standard error. The request's own line has the message.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "a panic, which is a bug");
    }));
    Log(Some(guard))
}

impl Drop for Log {
    /// With a full log the guard prints a complaint, which would block if both streams share a pipe.
    fn drop(&mut self) {
        let guard = self.0.take();
        let (flushing, flushed) = mpsc::channel::<()>();
        std::thread::spawn(move || drop((guard, flushing)));
        let _ = flushed.recv_timeout(FLUSH_TIME);
    }
}
