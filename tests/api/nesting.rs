//! The API inside another application.

use axum::Router;
use axum::body::Body;
use axum::extract::State;
use axum::http::Request;
use axum::routing::get;
use boardcheck::Limits;
use serde_json::json;

use crate::client::{Reply, send_to};

fn send(request: axum::http::request::Builder, body: &str) -> Reply {
    let app = Router::new()
        .route("/", get(async |State(greeting): State<&'static str>| greeting))
        .nest("/puzzles/", boardcheck::router(Limits::default().with_body_limit(100)))
        .with_state("Hello");
    send_to(app, request.body(Body::from(body.to_owned())).unwrap())
}

#[test]
fn the_router_answers_under_a_prefix_within_its_own_limits() {
    let post = |path, body: &str| send(Request::post(path), body);
    post("/puzzles/reversi-game", r#"{"moves": "f5"}"#).has(json!({"turn": "W"}));
    post("/puzzles/reversi-game", &" ".repeat(101)).is_problem(413, "body_too_large");
    post("/puzzles/nowhere", "{}").is_problem(404, "not_found");
    assert_eq!(post("/reversi-game", "{}").text, "");
}

#[test]
fn the_pages_are_under_the_prefix_and_the_application_keeps_its_own() {
    let get = |path| send(Request::get(path), "");
    assert_eq!(get("/").text, "Hello");
    for path in ["/puzzles/", "/puzzles/docs", "/puzzles/assets/main.js", "/puzzles/openapi.json"] {
        assert_eq!(get(path).status, 200, "{path}");
    }
}
