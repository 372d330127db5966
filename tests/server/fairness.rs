//! A few clients cannot spoil the server for the rest.

use crate::harness::{Client, LARGE_TOUR, Server, eventually};

const MIB: usize = 1 << 20;
const MEMORY_USED: &str = "memory_budget_used_bytes";
const LONG_QUEUE: &str = r#"queue_length{lane="long"}"#;
/// Asks `/knight-tour/solve` for a worker's moment, and a reply that counts against the budget.
const MODEST_TOUR: &str = r#"{"rows": 100}"#;

/// Sends a batch that takes all of its allowance of work, with `extra` bytes after it.
fn send_long_batch(server: &Server, extra: &str) -> Client {
    let body = r#"{"rows": 100, "path": "a1 b3"}"#.repeat(2000);
    let mut client = server.connect();
    client.post("/knight-tour/solve/batch", &body).send(extra);
    client
}

#[test]
fn a_short_job_passes_long_ones() {
    let server = Server::start("--memory-budget 127");
    let _long = Vec::from_iter((0..8).map(|_| send_long_batch(&server, "")));
    eventually(|| server.metric(LONG_QUEUE) == 7);
    assert_eq!(server.post("/knight-tour/solve", MODEST_TOUR).status, 200);
    assert_eq!(
        server.metric(r#"requests_total{route="/knight-tour/solve/batch",status="200"}"#),
        0
    );
}

#[cfg(target_os = "linux")]
#[test]
fn work_stops_with_its_client_even_after_a_stray_byte() {
    let server = Server::start("--memory-budget 127");
    let clients = Vec::from_iter((0..8).map(|_| send_long_batch(&server, "G")));
    eventually(|| server.metric(LONG_QUEUE) == 7);
    drop(clients);
    eventually(|| server.metric("requests_in_flight") == 1 && server.metric(MEMORY_USED) == 0);
    assert!(server.metric(r#"batch_items_total{outcome="verdict"}"#) < 2000);
}

#[test]
fn an_upload_is_charged_for_what_has_arrived() {
    let server = Server::start("--body-timeout 3600");
    let mut uploads = [(); 4].map(|()| server.connect());
    for client in &mut uploads {
        assert_eq!(client.offer(32 * MIB).status, 100);
        client.send(&" ".repeat(8 * MIB + 1));
    }
    eventually(|| server.metric(MEMORY_USED) == 4 * (8 * MIB + 1));
    assert_eq!(server.post("/knight-tour/solve", LARGE_TOUR).status, 200);
}

#[test]
fn unread_replies_leave_room_for_modest_ones() {
    let server = Server::start("--body-limit 1 --memory-budget 16 --body-timeout 3600");
    let ask = |_| {
        let mut client = server.connect();
        (client.post("/knight-tour/solve", r#"{"rows": 400}"#).head().status, client)
    };
    let deaf = Vec::from_iter((0..16).map(ask));
    assert_eq!((deaf[0].0, deaf[15].0), (200, 503));
    assert_eq!(server.post("/knight-tour/solve", MODEST_TOUR).status, 200);
}

#[cfg(target_os = "linux")]
#[test]
fn the_kernel_holds_little_of_an_unread_reply() {
    let server = Server::start("--body-timeout 3600");
    let mut deaf = server.connect();
    assert_eq!(deaf.post("/knight-tour/solve", LARGE_TOUR).head().status, 200);
    let ends =
        [server.port, deaf.local_port()].map(|port| format!("0100007F:{port:04X}")).join(" ");
    let queued = || {
        let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
        let rest = sockets.split_once(&ends)?.1;
        usize::from_str_radix(rest.split([' ', ':']).nth(2)?, 16).ok()
    };
    eventually(|| queued() > Some(0));
    for _ in 0..20 {
        assert_eq!(server.get("/healthz").status, 200);
        assert!(queued() < Some(MIB / 4), "{:?}", queued());
    }
}

#[test]
fn a_reply_that_could_never_fit_is_over_a_limit() {
    let server = Server::start("--body-limit 16 --memory-budget 16");
    server.post("/knight-tour/solve", LARGE_TOUR).assert_problem(422, "limit_exceeded");

    let batch = server.post("/knight-tour/solve/batch", &format!("{LARGE_TOUR}{{}}")).body;
    let results = Vec::from_iter(batch.lines());
    assert!(results[0].contains("limit_exceeded") && results[1].contains("found"), "{batch}");
}
