//! A long batch sends its results as they come.

use serde_json::Value;

use crate::harness::{Client, Server, eventually};

/// A game whose review takes more than a batch's turn.
const GAME: &str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7g3c5b6c6b5c7b4a5a3";

/// Asks for the reviews of so many games, in HTTP/1.0 so that the reply is not in chunks.
pub(crate) fn begin_season(server: &Server, games: usize) -> Client {
    let file = format!("black,moves\n{}", format!("Ada,{GAME}\n").repeat(games));
    let mut client = server.connect();
    let head =
        format!("POST /reversi-game/file?review=true HTTP/1.0\r\nContent-Length: {}", file.len());
    let reply = client.send(&format!("{head}\r\n\r\n{file}")).head();
    assert_eq!((reply.status, reply.header("content-length")), (200, None));
    client
}

pub(crate) fn results(client: &mut Client) -> Vec<Value> {
    serde_json::from_slice(&client.rest()).unwrap()
}

#[test]
fn every_result_arrives_and_is_counted() {
    let server = Server::start("");
    let results = results(&mut begin_season(&server, 6));
    assert_eq!(results.len(), 6);
    assert!(
        results.iter().all(|it| it["review"].is_object() && it["review"] == results[0]["review"])
    );
    eventually(|| server.metric(r#"batch_items_total{outcome="verdict"}"#) == 6);
}

#[test]
fn the_work_stops_when_its_reader_has_gone() {
    let server = Server::start("");
    let client = begin_season(&server, 5000);
    // The request for the metrics is in flight too.
    eventually(|| server.metric("requests_in_flight") == 2);
    drop(client);
    eventually(|| server.metric("requests_in_flight") == 1);
    eventually(|| server.metric("memory_budget_used_bytes") == 0);
}
