//! Flags and environment variables. Their doc comments are the text of `--help`.

use std::time::Duration;

use clap::builder::{BoolishValueParser, RangedU64ValueParser};
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};

use super::cors::Origins;
use crate::api::Limits;

const MIB: usize = 1 << 20;

/// An HTTP referee for Reversi moves, knight's tours and peaceful rooks that shows why.
#[derive(Parser)]
#[command(version, after_help = "RUST_LOG filters the log; it is \"info\" unless set.")]
pub(super) struct Settings {
    #[command(subcommand)]
    pub(super) command: Option<Command>,

    /// The address to listen on; 0.0.0.0 for every interface, or :: for IPv6 too
    #[arg(long, env = "BOARDCHECK_HOST", default_value = "127.0.0.1", global = true)]
    pub(super) host: String,

    /// The port to listen on; 0 for any that is free
    #[arg(long, env = "PORT", default_value_t = 8080, global = true)]
    pub(super) port: u16,

    /// The origins whose pages may call the API: "*" for any, a comma-separated list, or "none"
    #[arg(long, env = "BOARDCHECK_CORS_ORIGIN", value_name = "ORIGINS")]
    #[arg(default_value = "*", value_parser = Origins::parse)]
    pub(super) cors_origin: Origins,

    /// Log a line for each request
    #[arg(long, env = "BOARDCHECK_ACCESS_LOG", value_name = "BOOL", action = ArgAction::Set)]
    #[arg(num_args = 0..=1, default_value = "false", default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new())]
    pub(super) access_log: bool,

    /// How the log is written
    #[arg(long, env = "BOARDCHECK_LOG_FORMAT", value_name = "FORMAT")]
    #[arg(default_value = "text", ignore_case = true)]
    pub(super) log_format: LogFormat,

    /// How long a connection may take to send the headers of its next request
    #[arg(long, env = "BOARDCHECK_IDLE_TIMEOUT", value_name = "SECONDS")]
    #[arg(default_value = "75", value_parser = timeout)]
    pub(super) idle_timeout: Duration,

    /// How long a client may take to send a body, and again to read a reply
    #[arg(long, env = "BOARDCHECK_BODY_TIMEOUT", value_name = "SECONDS", value_parser = timeout)]
    #[arg(default_value = Limits::default().body_timeout.as_secs().to_string())]
    pub(super) body_timeout: Duration,

    /// How long to serve on after SIGTERM, while /readyz says 503
    #[arg(long, env = "BOARDCHECK_SHUTDOWN_DELAY", value_name = "SECONDS")]
    #[arg(default_value = "0", value_parser = seconds)]
    pub(super) shutdown_delay: Duration,

    /// How long to wait, after that, for requests in flight
    #[arg(long, env = "BOARDCHECK_SHUTDOWN_TIMEOUT", value_name = "SECONDS")]
    #[arg(default_value = "20", value_parser = seconds)]
    pub(super) shutdown_timeout: Duration,

    /// The largest body
    #[arg(long, env = "BOARDCHECK_BODY_LIMIT", value_name = "MIB", value_parser = count(1024))]
    #[arg(default_value_t = Limits::default().body_limit / MIB)]
    body_limit: usize,

    /// Memory for all large bodies, replies and search tables at once; the process takes more beside it
    #[arg(long, env = "BOARDCHECK_MEMORY_BUDGET", value_name = "MIB", value_parser = count(1 << 20))]
    #[arg(default_value_t = Limits::default().memory_budget / MIB)]
    memory_budget: usize,

    /// The most connections served at once; more wait to be accepted
    #[arg(long, env = "BOARDCHECK_MAX_CONNECTIONS", value_name = "COUNT")]
    #[arg(default_value_t = 4096, value_parser = count(1 << 20))]
    pub(super) max_connections: usize,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Exit with status 0 if a server answers at the host and port, and 1 if not
    Healthcheck,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum LogFormat {
    Text,
    Json,
}

impl Settings {
    /// Reads the arguments and the environment, or exits. An empty variable counts as unset, since
    /// templates for containers leave them so.
    pub(super) fn read() -> Self {
        let command = Self::command().mut_args(|arg| {
            let value = arg.get_env().and_then(std::env::var_os);
            if value.is_some_and(|value| value.is_empty()) { arg.env(None) } else { arg }
        });
        Self::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
    }

    pub(super) fn limits(&self) -> Result<Limits, String> {
        let Self { body_limit, memory_budget, body_timeout, .. } = *self;
        if body_limit > memory_budget {
            return Err(format!(
                "--memory-budget ({memory_budget} MiB) cannot hold one body of --body-limit \
                 ({body_limit} MiB)"
            ));
        }
        let [body_limit, memory_budget] =
            [body_limit, memory_budget].map(|n| n.saturating_mul(MIB));
        Ok(Limits { body_limit, body_timeout, memory_budget })
    }
}

fn count(most: u64) -> RangedU64ValueParser<usize> {
    (1..=most).into()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0 to 86400")
}

fn timeout(text: &str) -> Result<Duration, &'static str> {
    Some(seconds(text)?).filter(|time| !time.is_zero()).ok_or("a timeout must be more than 0")
}
