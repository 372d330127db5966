//! No client can hold a connection.

use crate::harness::{LARGE_TOUR, ROOK, Server};

#[test]
fn silent_half_sent_and_idle_connections_are_closed() {
    let server = Server::start("--idle-timeout 0.2");
    assert_eq!(server.connect().bytes_until_closed(), 0);
    assert_eq!(server.connect().send("GET /healthz HTTP/1.1\r\nHo").bytes_until_closed(), 0);
    assert!(server.connect().get("/healthz", "").bytes_until_closed() < 1000);
}

#[test]
fn a_body_that_does_not_arrive_is_a_timeout() {
    let server = Server::start("--body-timeout 0.2");
    for begun in ["", "{\"rooks\""] {
        let mut client = server.connect();
        client.send(&format!(
            "POST /peaceful-board HTTP/1.1\r\nHost: test\r\nContent-Length: 99\r\n\r\n{begun}"
        ));
        client.reply().assert_problem(408, "timeout");
        assert_eq!(client.bytes_until_closed(), 0);
    }
}

#[test]
fn a_client_that_does_not_read_loses_its_place() {
    let server = Server::start("--body-timeout 0.2 --max-connections 1");
    let mut deaf = server.connect();
    let promised = deaf.post("/knight-tour/solve", LARGE_TOUR).head().length();
    assert_eq!(server.get("/healthz").status, 200);
    assert!(deaf.bytes_until_closed() < promised);
}

#[test]
fn a_connection_over_the_cap_waits_for_its_turn() {
    let server = Server::start("--max-connections 1");
    let (mut first, mut second) = (server.connect(), server.connect());
    second.post("/peaceful-board", ROOK);
    for _ in 0..20 {
        let page = first.get("/metrics", "").reply().body;
        assert!(page.contains(r#"{route="/peaceful-board",status="200"} 0"#));
    }
    drop(first);
    assert_eq!(second.reply().status, 200);
}

#[cfg(unix)]
#[test]
fn running_out_of_file_descriptors_is_survived() {
    use crate::harness::{BINARY, command};

    let mut server =
        Server::spawn(command("sh").args(["-c", "ulimit -n 40 && exec \"$0\"", BINARY]));
    let crowd = Vec::from_iter((0..60).map(|_| server.connect()));
    server.line_with("cannot accept a connection");
    drop(crowd);
    assert_eq!(server.post("/peaceful-board", ROOK).status, 200);
}
