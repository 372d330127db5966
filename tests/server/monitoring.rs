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
fn metrics_start_at_zero_and_tell_of_batches_and_the_version() {
    let server = Server::start("");
    assert_eq!(server.metric(r#"refusals_total{reason="overloaded"}"#), 0);
    assert_eq!(server.metric(r#"requests_total{route="/move-legal",status="500"}"#), 0);
    assert_eq!(server.metric(r#"queue_length{lane="long"}"#), 0);
    assert_eq!(
        server.metric(&format!(r#"build_info{{version="{}"}}"#, env!("CARGO_PKG_VERSION"))),
        1
    );

    server.post("/peaceful-board/batch", &format!("[{ROOK}, 5, {ROOK}]"));
    let items = |outcome| server.metric(&format!(r#"batch_items_total{{outcome="{outcome}"}}"#));
    assert_eq!(["verdict", "problem", "exhausted"].map(items), [2, 1, 0]);
}

#[test]
fn the_access_log_says_what_went_wrong_and_holds_no_value_that_was_sent() {
    let mut server = Server::start("--access-log --log-format json");
    server.get("/healthz");
    let reply = server.post("/peaceful-board?secret", r#"{"rooks": ["secret"]}"#);
    let line = server.line_with("request");
    let mut entry: Value = serde_json::from_str(&line).unwrap();
    entry
        .as_object_mut()
        .unwrap()
        .retain(|field, _| !["timestamp", "ms"].contains(&field.as_str()));
    let expected = json!({
        "level": "INFO", "message": "request", "id": reply.header("x-request-id"), "method": "POST",
        "route": "/peaceful-board", "status": 422, "code": "invalid_request", "pointer": "/rooks/0",
        "request_bytes": 21, "reply_bytes": reply.length(),
    });
    assert_eq!(entry, expected);
}

#[test]
fn the_log_quotes_and_cuts_an_unknown_path_and_has_the_trace_id() {
    let mut server = Server::start("--access-log");
    let (path, trace) = (format!("/{}", "a".repeat(500)), "4bf92f3577b34da6a3ce929d0e0e4736");
    server
        .connect()
        .get(&path, &format!("traceparent: 00-{trace}-00f067aa0ba902b7-01\r\n"))
        .reply();
    let line = server.line_with("status=404");
    assert!(
        line.contains(&format!(r#"path="{}" "#, &path[..64])) && line.contains(trace),
        "{line}"
    );

    server.post("/peaceful-board", r#"{"a\nforged line": 1}"#);
    assert!(server.line_with("status=422").contains(r#"pointer="/a\nforged line""#));
}

#[test]
fn an_invalid_traceparent_is_ignored() {
    let mut server = Server::start("--access-log");
    let valid = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01";
    for header in [
        valid.to_uppercase(),
        valid.replacen("00", "ff", 1),
        valid.replace("4bf92f3577b34da6a3ce929d0e0e4736", &"0".repeat(32)),
        valid.replace("00f067aa0ba902b7", &"0".repeat(16)),
        format!("{valid}-more"),
    ] {
        server.connect().get("/nowhere", &format!("traceparent: {header}\r\n")).reply();
        assert!(!server.line_with("status=404").contains("trace_id"), "{header}");
    }
}

#[test]
fn the_first_line_has_the_version() {
    for flags in ["", "--log-format json"] {
        assert!(Server::start(flags).first_line.contains(env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn a_requests_span_follows_its_work_onto_the_worker() {
    let mut server = Server::spawn(command(BINARY).env("RUST_LOG", "debug"));
    let reply = server.post("/knight-tour/solve", r#"{"rows": 100}"#);
    let span =
        format!(r#"id="{}" route="/knight-tour/solve""#, reply.header("x-request-id").unwrap());
    assert!(server.line_with("a worker's turn").contains(&span));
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
    assert!((0..12_000).all(|_| client.get("/nowhere", "").reply().status == 404));
}
