//! boardcheck's memory, with the kernel's socket queues, under the worst loads that are known.
//!
//! Each stage adds its load to those before it, and lasts a fixed time.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::server::Server;

const STAGE: Duration = Duration::from_secs(12);
const DEAF_CLIENTS: usize = 500;
/// With those that the server keeps of the others, each is nearly the default cap on connections.
const STALLED_CLIENTS: usize = 3400;
const SLOW_CLIENTS: usize = 3100;
/// A whole game, to be reviewed.
const GAME: &str = "d3c3c4e3f4d6c6f5f3b4f6c5e2f1b6b5d2e1c2b3c1g4g3f2a6e6a5d1g1b2\
                    d7g6a4c8e8c7e7d8f8g8h4f7g5a2g2h1h2a3b7h3b8a8a7h5h7g7h6h8b1a1";

pub fn measure(server: &Server) -> Result<()> {
    rlimit::increase_nofile_limit(10_000)?;
    let crowd =
        Crowd { address: server.address()?, is_over: false.into(), statuses: <_>::default() };
    let loads = [costly_requests(), costly_texts(), long_batches()];
    println!("| Load | Process, MiB | Socket queues | Together | 99% of small requests within |");
    println!("| --- |{}", " ---: |".repeat(4));
    thread::scope(|scope| {
        let outcome = stages(server, &crowd, &loads, scope);
        crowd.is_over.store(true, Ordering::Relaxed);
        outcome
    })?;
    let statuses = crowd.statuses.into_inner()?;
    println!("\nThe costly requests, by status: {statuses:?}");
    ensure!(!statuses.contains_key("500"), "some got 500");
    Ok(())
}

fn stages<'a>(
    server: &Server,
    crowd: &'a Crowd,
    [requests, texts, batches]: &'a [Vec<String>; 3],
    scope: &'a Scope<'a, '_>,
) -> Result<()> {
    let add = |clients: usize, requests: &'a [String], pause: Duration| {
        for client in 0..clients {
            scope.spawn(move || crowd.keep_asking(requests.iter().cycle().skip(client), pause));
        }
    };
    let connect = |clients: usize, client: fn(SocketAddr) -> io::Result<TcpStream>| {
        (0..clients).map(|_| client(crowd.address)).collect::<io::Result<Vec<_>>>()
    };
    add(8, texts, Duration::ZERO);
    watch(server, "Eight clients that send the costliest texts for the short lane")?;
    add(80, batches, Duration::from_millis(100));
    watch(server, "And 80 that ask for long batches, and read them slowly")?;
    add(6, requests, Duration::ZERO);
    watch(server, "And six that send the costliest requests of any size")?;
    let _deaf = connect(DEAF_CLIENTS, deaf_client)?;
    watch(server, "And 500 that ask for large replies, never read, and keep sending")?;
    let _stalled = connect(STALLED_CLIENTS, stalled_client)?;
    watch(server, "And 3,400 that stall after the longest headers, body and trailers")?;
    let _slow = connect(SLOW_CLIENTS, slow_client)?;
    watch(server, "And 3,100 that stall within the longest headers")
}

/// The clients that send one request after another.
struct Crowd {
    address: SocketAddr,
    is_over: AtomicBool,
    /// How many replies had each status.
    statuses: Mutex<BTreeMap<String, usize>>,
}

impl Crowd {
    /// Sends `requests` until the end. It reads each reply in pieces, with a `pause` after each.
    fn keep_asking<'a>(&self, requests: impl Iterator<Item = &'a String>, pause: Duration) {
        let goes_on = || !self.is_over.load(Ordering::Relaxed);
        let mut piece = [0; 16 << 10];
        for request in requests.take_while(|_| goes_on()) {
            let Ok((status, mut reply)) = ask(self.address, request) else { continue };
            if let Ok(mut statuses) = self.statuses.lock() {
                *statuses.entry(status).or_default() += 1;
            }
            while goes_on() && reply.read(&mut piece).is_ok_and(|length| length > 0) {
                thread::sleep(pause);
            }
        }
    }
}

/// Sends small requests for one stage, and prints the peaks.
fn watch(server: &Server, load: &str) -> Result<()> {
    let (began, small) = (Instant::now(), post("/peaceful-board", r#"{"rooks": [[0, 0]]}"#));
    let (mut waits, mut queued) = (Vec::new(), 0.0_f64);
    while began.elapsed() < STAGE {
        queued = queued.max(server.queued_mib()?);
        for _ in 0..10 {
            let asked = Instant::now();
            ensure!(ask(server.address()?, &small)?.0 == "200", "a small request was refused");
            waits.push(asked.elapsed());
            thread::sleep(Duration::from_millis(10));
        }
    }
    waits.sort();
    let (process, wait) = (server.peak_mib()?, waits[waits.len() * 99 / 100]);
    println!("| {load} | {process:.0} | {queued:.0} | {:.0} | {wait:.0?} |", process + queued);
    Ok(())
}

fn costly_requests() -> Vec<String> {
    let rooks =
        Vec::from_iter((0..2_000_000).map(|rook| format!("[{},{rook}]", rook % 9999))).join(",");
    let slides = vec![r#"{"rook":0,"to":"a1"}"#; 1_500_000].join(",");
    vec![
        post("/peaceful-board/replay", &format!(r#"{{"rooks":[{rooks}],"moves":[]}}"#)),
        post("/peaceful-board/replay", &format!(r#"{{"rooks":[[0,0]],"moves":[{slides}]}}"#)),
        post("/knight-tour", &format!(r#"{{"text":"{}"}}"#, r"1234567890123\n".repeat(2_000_000))),
        post(
            "/reversi-game",
            &format!(r#"{{"moves":"{}"}}"#, r"1234567890. a1\n".repeat(2_000_000)),
        ),
        post("/knight-tour/file", &"1 4 7 10\n12 9 2 5\n3 6 11 8\n\n".repeat(100_000)),
        post("/peaceful-board/file", &"1234567 1234567\n".repeat(2_000_000)),
        post("/knight-tour/solve", r#"{"rows":666666,"cols":3,"format":"grid"}"#),
        post("/knight-tour/solve/batch", &r#"{"rows":1414}"#.repeat(4)),
        post("/reversi-game/batch", &r#"{"rows":26}"#.repeat(100_000)),
        post("/reversi-game", &format!(r#"{{"moves":"{GAME}","review":true,"picture":"svg"}}"#)),
    ]
}

/// The texts that take most memory or time for their length, each as long as the short lane reads.
fn costly_texts() -> Vec<String> {
    let text = |route, unit: &str| {
        post(route, &format!(r#"{{"text":"{}"}}"#, unit.repeat(680_000 / unit.len())))
    };
    vec![
        text("/peaceful-board", "R."),
        text("/peaceful-board", "a1"),
        text("/knight-tour", "1 "),
        text("/knight-tour", "[1,2,3]"),
        text("/reversi-game", "X!"),
        post("/peaceful-board", &format!(r#"{{"text":"{}"}}"#, r"1\n".repeat(130_000))),
    ]
}

/// Batches that send their results as they come: much reply for little work, and the reverse.
fn long_batches() -> Vec<String> {
    vec![
        post("/reversi-game/batch", &r#"{"rows":26,"picture":"svg"}"#.repeat(5000)),
        post("/knight-tour/solve/batch", &r#"{"rows":200}"#.repeat(150)),
        post("/reversi-game/file?review=true", &format!("{GAME}\n").repeat(300)),
    ]
}

/// Asks for a large reply, then sends all that the kernel will take.
fn deaf_client(address: SocketAddr) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(address)?;
    let script = "GET /assets/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n";
    let tour = post("/knight-tour/solve", r#"{"rows":500}"#).replace("Connection: close\r\n", "");
    stream.write_all((tour + script).as_bytes())?;
    stream.set_nonblocking(true)?;
    let _ = stream.write_all(script.repeat(10_000).as_bytes());
    Ok(stream)
}

fn stalled_client(address: SocketAddr) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(address)?;
    let headers: String = (0..95).map(|name| format!("h{name}: {}\r\n", "v".repeat(150))).collect();
    let (body, trailer) = (" ".repeat(0x4000), "t".repeat(16_000));
    let request = format!(
        "POST /peaceful-board HTTP/1.1\r\nHost: test\r\n{headers}Transfer-Encoding: chunked\r\n\r\n\
         4000\r\n{body}\r\n0\r\nX: {trailer}"
    );
    stream.write_all(request.as_bytes()).map(|()| stream)
}

fn slow_client(address: SocketAddr) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect(address)?;
    stream.write_all(
        format!("GET / HTTP/1.1\r\nHost: test\r\nX: {}", "v".repeat(16_000)).as_bytes(),
    )?;
    Ok(stream)
}

fn post(route: &str, body: &str) -> String {
    let length = body.len();
    format!(
        "POST {route} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}"
    )
}

/// Sends a request. Gives the status, and the stream with the rest of the reply.
fn ask(address: SocketAddr, request: &str) -> io::Result<(String, TcpStream)> {
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(3 * STAGE))?;
    stream.write_all(request.as_bytes())?;
    let mut line = [0; 12];
    stream.read_exact(&mut line)?;
    Ok((String::from_utf8_lossy(&line[9..]).into(), stream))
}
