use serde_json::{Value, json};

use crate::harness::{BINARY, ROOK, Server, command};

#[test]
fn metrics_count_by_route_and_never_quote_a_client() {
    let server = Server::start("");
    let mut waiting = server.connect();
    assert_eq!(waiting.offer(99).status, 100);
    for (path, body) in
        [("/peaceful-board", ROOK), ("/peaceful-board?secret", "{"), ("/secret", "")]
    {
        server.post(path, body);
    }
    let page = server.get("/metrics").body;
    for line in [
        r#"boardcheck_requests_total{route="/peaceful-board",status="200"} 1"#,
        r#"boardcheck_requests_total{route="/peaceful-board",status="400"} 1"#,
        r#"boardcheck_requests_total{route="other",status="404"} 1"#,
        r#"boardcheck_request_duration_seconds_count{route="/peaceful-board"} 2"#,
        "boardcheck_requests_in_flight 2",
    ] {
        assert!(page.lines().any(|it| it == line), "{page} lacks {line}");
    }
    assert!(!page.contains("secret"));
}

#[test]
fn the_access_log_has_the_request_id_and_nothing_that_was_sent() {
    let mut server = Server::start("--access-log --log-format json");
    let reply = server.post("/peaceful-board?secret", r#"{"secret": 1}"#);
    let line = server.line_with("/peaceful-board");
    let entry: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(
        json!([entry["id"], entry["method"], entry["route"], entry["status"]]),
        json!([reply.header("x-request-id"), "POST", "/peaceful-board", 422])
    );
    assert!(!line.contains("secret"));
}

#[test]
fn rust_log_filters_the_log() {
    let mut server = Server::spawn(command(BINARY).env("RUST_LOG", "debug"));
    assert_eq!(server.connect().send("nonsense\r\n\r\n").reply().status, 400);
    assert!(server.line_with("a connection ended early").contains("DEBUG"));
}

#[test]
fn a_log_that_nobody_reads_does_not_block() {
    let server = Server::start("--access-log");
    let mut client = server.connect();
    assert!((0..12_000).all(|_| client.get("/healthz", "").reply().status == 200));
}
