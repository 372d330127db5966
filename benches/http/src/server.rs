//! A server process, and what Linux tells of it.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::load::Load;

/// Linux counts CPU time in these.
const TICKS_PER_SECOND: f64 = 100.0;

pub struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// Starts a server on core 0, to be loaded from core 1.
    pub fn start(program: impl AsRef<OsStr>, argument: &str) -> Result<Self> {
        Self::spawn(Command::new("taskset").args(["-c", "0"]).arg(program).arg(argument))
    }

    pub fn on_all_cores(program: impl AsRef<OsStr>, argument: &str) -> Result<Self> {
        Self::spawn(Command::new(program).arg(argument))
    }

    fn spawn(command: &mut Command) -> Result<Self> {
        let mut process =
            command.stdout(Stdio::piped()).spawn().context("cannot start a server")?;
        let greeting =
            process.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        let greeting = greeting.context("the server did not start")??;
        Ok(Self { process, url: greeting.rsplit(' ').take(1).collect() })
    }

    pub fn address(&self) -> Result<SocketAddr> {
        Ok(self.url.trim_start_matches("http://").parse()?)
    }

    pub fn ask(&self, route: &str, body: &str) -> Result<Value> {
        let mut curl = Command::new("curl");
        curl.args(["-sSf", "--json", "@-", &format!("{}{route}", self.url)]);
        let curl =
            curl.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().context("cannot run curl")?;
        curl.stdin.as_ref().context("curl takes no input")?.write_all(body.as_bytes())?;
        Ok(serde_json::from_slice(&curl.wait_with_output()?.stdout)?)
    }

    /// Sends `load` for two seconds. Gives the requests answered for each second of the server's own
    /// CPU time.
    pub fn rate(&self, Load { route, body, .. }: &Load) -> Result<f64> {
        let script = env::temp_dir().join(format!("boardcheck-load-{}.lua", self.process.id()));
        let request = r#"wrk.method = "POST"; wrk.headers["Content-Type"] = "application/json""#;
        fs::write(&script, format!("{request}; wrk.body = [=[{body}]=]"))?;
        let connections = if body.len() < 100_000 { "-c64" } else { "-c1" };
        let before = self.cpu_seconds()?;
        let mut wrk = Command::new("taskset");
        wrk.args(["-c", "1", "wrk", "-t1", "-d2s", connections, "-s"]).arg(&script);
        let output = wrk.arg(format!("{}{route}", self.url)).stderr(Stdio::inherit()).output()?;
        fs::remove_file(script)?;
        let report = String::from_utf8(output.stdout)?;
        ensure!(!report.contains("Non-2xx"), "some requests were refused:\n{report}");
        let answered = report.lines().find_map(|line| line.split_once(" requests in"));
        let answered: f64 = answered.context("wrk gave no report")?.0.trim().parse()?;
        Ok(answered / (self.cpu_seconds()? - before))
    }

    /// The most memory that the process has held.
    pub fn peak_mib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))?;
        let kib = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(kib.context("no peak in the process's status")?.parse::<f64>()? / 1024.0)
    }

    /// What the kernel holds in the queues of the server's sockets now.
    pub fn queued_mib(&self) -> Result<f64> {
        let port = format!(":{:04X}", self.address()?.port());
        let mut bytes = 0;
        for socket in fs::read_to_string("/proc/net/tcp")?.lines().skip(1) {
            if let [_, local, _, _, queues, ..] = Vec::from_iter(socket.split_whitespace())[..]
                && local.ends_with(&port)
            {
                for queue in queues.split(':') {
                    bytes += u64::from_str_radix(queue, 16)?;
                }
            }
        }
        Ok(bytes as f64 / f64::from(1 << 20))
    }

    fn cpu_seconds(&self) -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let user_and_system = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(user_and_system.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
