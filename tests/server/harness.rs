//! A server process, and a client that does just what it is told.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_boardcheck");
/// A small request to `/peaceful-board`.
pub(crate) const ROOK: &str = r#"{"rooks": [[0, 0]]}"#;
/// Asks `/knight-tour/solve` for 21 MB, which is more than sockets hold.
pub(crate) const LARGE_TOUR: &str = r#"{"rows": 1414}"#;
/// After this long, something hangs.
const PATIENCE: Duration = Duration::from_secs(120);

/// `program` without any settings from the test's own environment.
pub(crate) fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os() {
        if ["BOARDCHECK_", "PORT", "RUST_LOG"]
            .iter()
            .any(|it| name.to_string_lossy().starts_with(it))
        {
            command.env_remove(name);
        }
    }
    command
}

pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub(crate) struct Server {
    pub(crate) process: Child,
    pub(crate) port: u16,
    pub(crate) first_line: String,
    /// Standard output and standard error together.
    output: BufReader<std::io::PipeReader>,
}

impl Server {
    pub(crate) fn start(flags: &str) -> Self {
        Self::spawn(command(BINARY).args(flags.split_whitespace()))
    }

    pub(crate) fn spawn(command: &mut Command) -> Self {
        let (output, writer) = std::io::pipe().unwrap();
        command.env("PORT", "0").stdout(writer.try_clone().unwrap()).stderr(writer);
        let mut server = Self {
            process: command.spawn().unwrap(),
            port: 0,
            first_line: String::new(),
            output: BufReader::new(output),
        };
        command.stdout(Stdio::null()).stderr(Stdio::null()); // So that the pipe ends with the server.
        let line = server.line_with("listening");
        let port = line.split_once("127.0.0.1:").unwrap().1.split(['"', '\n']).next();
        server.port = port.unwrap().parse().unwrap();
        server.first_line = line;
        server
    }

    /// The next line of output that has `text`.
    pub(crate) fn line_with(&mut self, text: &str) -> String {
        (&mut self.output).lines().map(Result::unwrap).find(|line| line.contains(text)).unwrap()
    }

    pub(crate) fn connect(&self) -> Client {
        let stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Client(BufReader::new(stream))
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.connect().get(path, "").reply()
    }

    /// The value of a metric, named without its prefix.
    pub(crate) fn metric(&self, series: &str) -> usize {
        let (page, start) = (self.get("/metrics").body, format!("boardcheck_{series} "));
        page.lines().find_map(|line| line.strip_prefix(&start)).expect(series).parse().unwrap()
    }

    pub(crate) fn post(&self, path: &str, body: &str) -> Reply {
        self.connect().post(path, body).reply()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub(crate) struct Client(BufReader<TcpStream>);

impl Client {
    pub(crate) fn send(&mut self, text: &str) -> &mut Self {
        self.0.get_mut().write_all(text.as_bytes()).unwrap();
        self
    }

    pub(crate) fn local_port(&self) -> u16 {
        self.0.get_ref().local_addr().unwrap().port()
    }

    /// `headers` are whole lines.
    pub(crate) fn get(&mut self, path: &str, headers: &str) -> &mut Self {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: test\r\n{headers}\r\n"))
    }

    pub(crate) fn post(&mut self, path: &str, body: &str) -> &mut Self {
        self.send(&format!(
            "POST {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    /// Offers `/peaceful-board` a body of `length` bytes. Status 100 means that the server now waits
    /// for it.
    pub(crate) fn offer(&mut self, length: usize) -> Reply {
        let headers = format!("Content-Length: {length}\r\nExpect: 100-continue");
        self.send(&format!("POST /peaceful-board HTTP/1.1\r\nHost: test\r\n{headers}\r\n\r\n"))
            .reply()
    }

    /// Reads a reply as far as its body.
    pub(crate) fn head(&mut self) -> Reply {
        let mut lines =
            (&mut self.0).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let status = lines.next().expect("a reply").split(' ').nth(1).unwrap().parse().unwrap();
        Reply { status, headers: lines.collect(), body: String::new() }
    }

    pub(crate) fn reply(&mut self) -> Reply {
        let mut reply = self.head();
        let mut body = Vec::new();
        (&mut self.0).take(reply.length()).read_to_end(&mut body).unwrap();
        let mut has_chunks = reply.header("transfer-encoding").is_some();
        while has_chunks {
            let line = (&mut self.0).lines().next().unwrap().unwrap();
            let length = u64::from_str_radix(&line, 16).unwrap();
            (&mut self.0).take(length).read_to_end(&mut body).unwrap();
            self.0.skip_until(b'\n').unwrap();
            has_chunks = length > 0;
        }
        reply.body = String::from_utf8(body).unwrap();
        reply
    }

    /// Waits for the server to end the connection, and counts the bytes before that.
    pub(crate) fn bytes_until_closed(&mut self) -> u64 {
        self.rest().len() as u64
    }

    /// All that comes until the server ends the connection.
    pub(crate) fn rest(&mut self) -> Vec<u8> {
        let mut rest = Vec::new();
        if let Err(error) = self.0.read_to_end(&mut rest) {
            assert!(
                !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut),
                "still open"
            );
        }
        rest
    }
}

pub(crate) struct Reply {
    pub(crate) status: u16,
    headers: Vec<String>,
    pub(crate) body: String,
}

impl Reply {
    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub(crate) fn length(&self) -> u64 {
        self.header("content-length").map_or(0, |length| length.parse().unwrap())
    }

    #[track_caller]
    pub(crate) fn assert_problem(&self, status: u16, code: &str) {
        let problem: serde_json::Value = serde_json::from_str(&self.body).unwrap();
        assert_eq!((self.status, &problem["code"]), (status, &code.into()));
        assert_eq!(self.header("access-control-allow-origin"), Some("*"));
        assert_eq!(self.header("retry-after").is_some(), status == 503);
    }
}
