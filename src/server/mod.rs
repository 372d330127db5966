//! The process around the API: its settings, its sockets, and what it tells its operator.

mod app;
mod connection;
mod cors;
mod healthcheck;
mod layers;
mod listener;
mod logs;
mod metrics;
mod monitor;
mod request_id;
mod settings;
mod shutdown;
mod socket;

use std::io::{self, Write};
use std::process::ExitCode;

use tokio::sync::Notify;

pub use self::app::service;
use self::settings::{Command, LogFormat, Settings};
use self::shutdown::{Readiness, Signals};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Runs the `boardcheck` command with the process's arguments and environment, until it is told to
/// stop.
pub fn run() -> ExitCode {
    let settings = Settings::read();
    let outcome = match settings.command {
        Some(Command::Healthcheck) => healthcheck::run(&settings.host, settings.port),
        None => start(&settings),
    };
    let Err(message) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "boardcheck: {message}");
    ExitCode::FAILURE
}

fn start(settings: &Settings) -> Result<(), String> {
    let _log = logs::start(settings.log_format);
    let runtime =
        tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"))?;
    let outcome = runtime.block_on(serve(settings));
    runtime.shutdown_background(); // Work that outlived the deadline is not waited for.
    outcome
}

async fn serve(settings: &Settings) -> Result<(), String> {
    let mut signals = Signals::listen().map_err(|error| format!("cannot take signals: {error}"))?;
    let readiness = Readiness::default();
    let app =
        app::new(settings.limits()?, &settings.cors_origin, settings.access_log, readiness.clone());
    let Settings { host, port, .. } = settings;
    let (listener, address) = listener::bind(host, *port).map_err(|error| {
        format!("cannot listen on {host}:{port}: {error}; --host and --port choose another address")
    })?;
    match settings.log_format {
        LogFormat::Json => tracing::info!(version = VERSION, %address, "listening"),
        LogFormat::Text => {
            drop(writeln!(io::stdout(), "boardcheck {VERSION} is listening on http://{address}"))
        }
    }

    let leaving = Notify::new();
    let stop = async {
        leaving.notified().await;
        tokio::time::sleep(settings.shutdown_delay).await;
    };
    let two_signals = async {
        signals.next().await;
        tracing::info!("shutting down");
        readiness.leave();
        leaving.notify_one();
        signals.next().await;
    };
    tokio::select! {
        () = listener::serve(listener, app, settings, stop) => {}
        () = two_signals => tracing::warn!("stopping at once, on a second signal"),
    }
    Ok(())
}
