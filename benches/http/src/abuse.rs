//! boardcheck's memory, with the kernel's socket queues, under the worst loads that are known.
//!
//! Each stage adds its load to those before it, and lasts a fixed time.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::server::Server;

const STAGE: Duration = Duration::from_secs(12);
const HEAVY_CLIENTS: usize = 6;
const DEAF_CLIENTS: usize = 500;
/// With those that the server keeps of the others, each is nearly the default cap on connections.
const STALLED_CLIENTS: usize = 3500;
const SLOW_CLIENTS: usize = 3200;
/// A whole game, to be reviewed.
const GAME: &str = "d3c3c4e3f4d6c6f5f3b4f6c5e2f1b6b5d2e1c2b3c1g4g3f2a6e6a5d1g1b2\
                    d7g6a4c8e8c7e7d8f8g8h4f7g5a2g2h1h2a3b7h3b8a8a7h5h7g7h6h8b1a1";

pub fn measure(server: &Server) -> Result<()> {
    rlimit::increase_nofile_limit(10_000)?;
    let (address, requests, is_over) =
        (server.address()?, costly_requests(), AtomicBool::new(false));
    println!("| Load | Process, MiB | Socket queues | Together | 99% of small requests within |");
    println!("| --- |{}", " ---: |".repeat(4));
    thread::scope(|scope| {
        let heavy = Vec::from_iter((0..HEAVY_CLIENTS).map(|client| {
            let in_turn = requests.iter().cycle().skip(client);
            let in_turn = in_turn.take_while(|_| !is_over.load(Ordering::Relaxed));
            scope.spawn(move || {
                in_turn.filter_map(|it| status(address, it).ok()).collect::<Vec<_>>()
            })
        }));
        let outcome = stages(server, address);
        is_over.store(true, Ordering::Relaxed);
        let statuses =
            Vec::from_iter(heavy.into_iter().flat_map(|it| it.join().unwrap_or_default()));
        let count = |status: &str| statuses.iter().filter(|it| *it == status).count();
        println!(
            "\nOf {} costly requests, {} got 200 and {} got 503.",
            statuses.len(),
            count("200"),
            count("503")
        );
        ensure!(count("500") == 0, "some got 500");
        outcome
    })
}

fn stages(server: &Server, address: SocketAddr) -> Result<()> {
    watch(server, "Six clients that send the costliest requests")?;
    let _deaf = (0..DEAF_CLIENTS).map(|_| deaf_client(address)).collect::<io::Result<Vec<_>>>()?;
    watch(server, "And 500 that ask for large replies, never read, and keep sending")?;
    let _stalled =
        (0..STALLED_CLIENTS).map(|_| stalled_client(address)).collect::<io::Result<Vec<_>>>()?;
    watch(server, "And 3,500 that stall after the longest headers, body and trailers")?;
    let _slow = (0..SLOW_CLIENTS).map(|_| slow_client(address)).collect::<io::Result<Vec<_>>>()?;
    watch(server, "And 3,200 that stall within the longest headers")
}

/// Sends small requests for one stage, and prints the peaks.
fn watch(server: &Server, load: &str) -> Result<()> {
    let (began, small) = (Instant::now(), post("/peaceful-board", r#"{"rooks": [[0, 0]]}"#));
    let (mut waits, mut queued) = (Vec::new(), 0.0_f64);
    while began.elapsed() < STAGE {
        queued = queued.max(server.queued_mib()?);
        for _ in 0..10 {
            let asked = Instant::now();
            ensure!(status(server.address()?, &small)? == "200", "a small request was refused");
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

/// Sends a request, reads its whole reply, and gives the status.
fn status(address: SocketAddr, request: &str) -> io::Result<String> {
    let mut stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(5 * STAGE))?;
    stream.write_all(request.as_bytes())?;
    let mut line = [0; 12];
    stream.read_exact(&mut line)?;
    io::copy(&mut stream, &mut io::sink())?;
    Ok(String::from_utf8_lossy(&line[9..]).into())
}
