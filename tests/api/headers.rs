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
        assert_eq!(reply.header("access-control-expose-headers"), "x-request-id, retry-after");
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
        (204, ["*", "GET, POST", "content-type,x-request-id", "7200", ""])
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
