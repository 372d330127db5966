//! Large requests are refused in a way that clients can see, and never hold up small ones.

use crate::harness::{LARGE_TOUR, ROOK, Server, eventually};

const MIB: usize = 1 << 20;

#[test]
fn a_client_that_uploads_before_it_reads_sees_its_refusal() {
    let server = Server::start("--body-limit 1");
    let body = " ".repeat(24 * MIB);
    server.post("/peaceful-board", &body).assert_problem(413, "body_too_large");

    let head = "POST /peaceful-board HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n";
    let chunked = format!("{head}{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
    server.connect().send(&chunked).reply().assert_problem(413, "body_too_large");
}

#[test]
fn a_body_over_the_limit_is_not_invited() {
    let server = Server::start("--body-limit 1");
    assert_eq!(server.connect().offer(MIB).status, 100);
    server.connect().offer(MIB + 1).assert_problem(413, "body_too_large");
}

#[test]
fn an_unread_reply_holds_its_share_of_the_budget_until_its_client_goes() {
    let server = Server::start("--body-limit 1 --memory-budget 24 --body-timeout 3600");
    let mut deaf = server.connect();
    assert_eq!(deaf.post("/knight-tour/solve", LARGE_TOUR).head().status, 200);

    server.post("/knight-tour/solve", LARGE_TOUR).assert_problem(503, "overloaded");
    assert_eq!(server.post("/peaceful-board", ROOK).status, 200);
    assert!(
        server
            .get("/metrics")
            .body
            .contains("boardcheck_refusals_total{reason=\"overloaded\"} 1\n")
    );

    drop(deaf);
    eventually(|| server.post("/knight-tour/solve", LARGE_TOUR).status == 200);
}

#[test]
fn headers_alone_take_nothing_and_a_stalled_upload_gives_way() {
    let server = Server::start("--body-limit 1 --memory-budget 1 --body-timeout 3600");
    let mut offers = [(); 4].map(|()| server.connect());
    assert_eq!(offers.each_mut().map(|client| client.offer(MIB).status), [100; 4]);
    let large = " ".repeat(MIB - 100) + ROOK;
    assert_eq!(server.post("/peaceful-board", &large).status, 200);

    offers[0].send(&large).reply().assert_problem(503, "overloaded");
    assert_eq!(server.post("/peaceful-board", &large).status, 200);
}

#[test]
fn http_1_1_needs_exactly_one_host() {
    let server = Server::start("");
    for (version, hosts, status) in
        [("1.1", 0, 400), ("1.1", 1, 200), ("1.1", 2, 400), ("1.0", 0, 200)]
    {
        let request = format!("GET /healthz HTTP/{version}\r\n{}\r\n", "Host: a\r\n".repeat(hosts));
        assert_eq!(server.connect().send(&request).reply().status, status, "{request}");
    }
}
