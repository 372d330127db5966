//! What every reply carries.

use axum::body::Body;
use axum::http::Request;

use crate::client::{get, post, send};

#[test]
fn verdicts_and_problems_alike_have_cors_headers_and_an_id() {
    let replies =
        [post("/reversi-game", "{}"), post("/reversi-game", "{"), get("/reversi-game"), get("/x")];
    for reply in &replies {
        assert_eq!(reply.header("access-control-allow-origin"), "*");
        assert_eq!(reply.header("access-control-expose-headers"), "x-request-id,retry-after");
        assert_ne!(reply.header("x-request-id"), "");
    }
    assert_ne!(replies[0].header("x-request-id"), replies[1].header("x-request-id"));
}

#[test]
fn a_callers_id_is_kept_if_short_and_plain() {
    for (id, is_kept) in
        [("trace-7.a_b", true), ("<b>", false), ("a b", false), (&"a".repeat(129), false)]
    {
        let reply =
            send(Request::get("/healthz").header("x-request-id", id).body(Body::empty()).unwrap());
        assert_eq!(reply.header("x-request-id") == id, is_kept);
    }
}

#[test]
fn a_preflight_allows_what_a_page_asks_for() {
    let request = Request::options("/move-legal")
        .header("origin", "https://game.example")
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "content-type,x-request-id");
    let reply = send(request.body(Body::empty()).unwrap());
    let allowed =
        ["allow-origin", "allow-methods", "allow-headers", "max-age", "allow-credentials"]
            .map(|name| reply.header(&format!("access-control-{name}")));
    assert_eq!(
        (reply.status, allowed),
        (200, ["*", "GET,POST", "content-type,x-request-id", "7200", ""])
    );
}

#[test]
fn the_pages_and_all_that_they_load_are_served_under_a_strict_policy() {
    for page in ["/", "/docs"].map(get) {
        assert!(
            page.header("content-security-policy")
                .starts_with("default-src 'none'; script-src 'self';")
        );
        let links = page.text.split('"').filter(|text| text.starts_with("assets/"));
        let assets = Vec::from_iter(links.map(|link| get(&format!("/{link}"))));
        assert!(
            assets.len() > 2 && assets.iter().all(|it| it.status == 200 && !it.text.is_empty())
        );
    }
}

#[test]
fn a_preflight_with_a_long_list_gets_a_short_reply() {
    let request = Request::options("/move-legal")
        .header("access-control-request-method", "POST")
        .header("access-control-request-headers", "a".repeat(16_000));
    let reply = send(request.body(Body::empty()).unwrap());
    assert_eq!((reply.status, reply.header("access-control-allow-headers")), (200, "*"));
}

#[test]
fn static_files_are_compressed_and_verdicts_are_not() {
    let accepting = |request: axum::http::request::Builder, body: &str| {
        send(request.header("accept-encoding", "gzip").body(body.to_owned().into()).unwrap())
    };
    let (script, plain) = (accepting(Request::get("/openapi.json"), ""), get("/openapi.json"));
    assert_eq!([script.header("content-encoding"), plain.header("content-encoding")], ["gzip", ""]);
    assert!(script.header("content-length").parse::<usize>().unwrap() < plain.text.len() / 3);
    assert_eq!(script.header("vary"), "accept-encoding");

    let tour = accepting(Request::post("/knight-tour/solve"), r#"{"rows": 100}"#);
    assert_eq!(tour.has(serde_json::json!({"outcome": "found"})).header("content-encoding"), "");
}

#[test]
fn a_page_that_the_client_has_is_not_sent_again() {
    for path in ["/", "/assets/swagger-ui-bundle.js", "/openapi.json"] {
        let revalidate = |etag: &str| {
            let request =
                Request::get(path).header("if-none-match", etag).header("accept-encoding", "gzip");
            send(request.body(Body::empty()).unwrap())
        };
        let cached = revalidate(get(path).header("etag"));
        assert_eq!((cached.status, cached.text.as_str()), (304, ""), "{path}");
        assert_eq!(revalidate(get("/docs").header("etag")).status, 200, "{path}");
    }
}

#[test]
fn docs_with_a_slash_leads_to_docs() {
    let reply = get("/docs/");
    assert_eq!((reply.status, reply.header("location")), (308, "../docs"));
}
