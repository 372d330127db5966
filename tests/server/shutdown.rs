use crate::harness::{ROOK, Server, command, eventually};
use crate::streams::{begin_season, results};

impl Server {
    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process.id());
        assert!(command("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn assert_exits_with_0(mut self) {
        eventually(|| self.process.try_wait().unwrap().is_some());
        assert_eq!(self.process.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_long_batch_ends_as_valid_json_with_its_other_items_exhausted() {
    let server = Server::start("--shutdown-timeout 3600");
    let mut client = begin_season(&server, 5000);
    server.signal("TERM");
    let results = results(&mut client);
    assert_eq!(results.len(), 5000);
    assert!(results[0]["review"].is_object());
    assert_eq!(results[4999]["error"]["code"], "batch_exhausted");
    assert_eq!(results[4999]["tags"]["black"], "Ada");
    server.assert_exits_with_0();
}

#[test]
fn a_request_in_flight_is_finished_and_an_idle_connection_is_not_waited_for() {
    for signal in ["TERM", "INT"] {
        let server =
            Server::start("--shutdown-timeout 3600 --body-timeout 3600 --idle-timeout 3600");
        let (mut idle, mut busy) = (server.connect(), server.connect());
        assert_eq!(idle.get("/readyz", "").reply().status, 200);
        assert_eq!(busy.offer(ROOK.len()).status, 100);

        server.signal(signal);
        assert_eq!(idle.bytes_until_closed(), 0);
        assert_eq!(busy.send(ROOK).reply().status, 200);
        server.assert_exits_with_0();
    }
}

#[test]
fn a_request_that_never_ends_is_left_at_the_deadline() {
    let server = Server::start("--shutdown-timeout 0.2 --body-timeout 3600");
    let mut stalled = server.connect();
    assert_eq!(stalled.offer(99).status, 100);
    server.signal("TERM");
    server.assert_exits_with_0();
}

#[test]
fn during_the_delay_it_serves_on_but_is_not_ready() {
    let server = Server::start("--shutdown-delay 3600");
    server.signal("TERM");
    eventually(|| server.get("/readyz").status == 503);
    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!(server.post("/peaceful-board", ROOK).status, 200);
}

#[test]
fn while_leaving_each_reply_ends_its_connection_and_a_second_signal_stops_at_once() {
    let server = Server::start("--shutdown-delay 3600");
    let mut client = server.connect();
    assert_eq!(client.post("/peaceful-board", ROOK).reply().header("connection"), None);
    server.signal("TERM");
    eventually(|| server.get("/readyz").status == 503);
    assert_eq!(client.post("/peaceful-board", ROOK).reply().header("connection"), Some("close"));
    server.signal("INT");
    server.assert_exits_with_0();
}

#[test]
fn a_connection_that_was_waiting_to_be_accepted_is_answered() {
    let server = Server::start("--max-connections 1");
    let (mut first, mut waiting) = (server.connect(), server.connect());
    assert_eq!(first.get("/healthz", "").reply().status, 200);
    waiting.post("/peaceful-board", ROOK);
    server.signal("TERM");
    assert_eq!(waiting.reply().status, 200);
}
