//! `boardcheck healthcheck`, for an image that holds no other program.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use super::listener::resolve;

const TIMEOUT: Duration = Duration::from_secs(2);

pub(super) fn run(host: &str, port: u16) -> Result<(), String> {
    let host = match host {
        // A server on `::` takes IPv4 too, and some containers have no IPv6 loopback address.
        "0.0.0.0" | "::" | "[::]" => "127.0.0.1",
        host => host,
    };
    match status_line(host, port) {
        Ok(line) if line.ends_with(b" 200") => Ok(()),
        Ok(line) => Err(format!("{host}:{port} answered \"{}\"", line.escape_ascii())),
        Err(error) => Err(format!("{host}:{port} does not answer: {error}")),
    }
}

/// The start of the reply, such as `HTTP/1.0 200`.
fn status_line(host: &str, port: u16) -> io::Result<[u8; 12]> {
    let address = resolve(host, port)?;
    let mut stream = TcpStream::connect_timeout(&address, TIMEOUT)?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
    let mut line = [0; 12];
    stream.read_exact(&mut line).map(|()| line)
}
