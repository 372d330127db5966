//! What holds for every route: ordinary input reads as clean input, and the rest names its cause.

use axum::body::Body;
use axum::http::Request;
use serde_json::json;

use crate::client::{ask, get, post, send};

const CLEAN: &str = r#"{"board": [".WB"], "rMove": 0, "cMove": 0, "color": "B"}"#;

fn utf16(bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{CLEAN}\r\n").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn ordinary_input_gives_the_same_result_as_clean_input() {
    let clean = post("/move-legal", CLEAN).has(json!({"legal": true})).verdict();
    for body in [
        format!("\u{feff}{CLEAN}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        br#"{"COLOR":"b","c_move":0,"RMove":0,"Board":[".WB"]}"#.into(),
        br#"{"board": ["\u002eWB"], "rMove": 0.0, "cMove": "0", "color": "B", "move": null}"#
            .into(),
        CLEAN.replace(' ', "\r\n\t").into_bytes(),
    ] {
        assert_eq!(post("/move-legal", body).verdict(), clean);
    }
    for media_type in ["application/x-www-form-urlencoded", "text/plain; charset=latin1"] {
        let request = Request::post("/move-legal").header("content-type", media_type);
        assert_eq!(send(request.body(CLEAN.into()).unwrap()).verdict(), clean);
    }
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in [r#""a \"b\" é""#, "-7", "1.50", "123456789012345678901234567890"] {
        let reply = post("/reversi-game", format!(r#"{{"id": {id}}}"#));
        assert!(reply.text.starts_with(&format!(r#"{{"id":{id},"#)), "{}", reply.text);
    }
    ask("/reversi-game", json!({"id": null})).has(json!({"id": null}));
    ask("/reversi-game", json!({"id": "é".repeat(128)})).verdict();
    ask("/reversi-game", json!({"id": "é".repeat(129)})).is_invalid("/id");
    ask("/reversi-game", json!({"id": [1]})).is_invalid("/id");
}

#[test]
fn an_unknown_or_repeated_field_lists_the_routes_fields() {
    for (body, pointer, why) in [
        (r#"{"rooks": [[0, 0]], "plans": true}"#, "/plans", "unknown"),
        (r#"{"rooks": [[0, 0]], "ROOKS": [[0, 0]]}"#, "/ROOKS", "repeated"),
        (r#"{"a/b~": 1}"#, "/a~1b~0", "unknown"),
    ] {
        post("/peaceful-board", body).is_invalid(pointer).says(why).says("rooks, plan, id");
    }
}

#[test]
fn a_pointer_spells_a_field_as_the_caller_did() {
    ask("/knight-tour", json!({"grid": [[0]], "first_step": 2})).is_invalid("/first_step");
    ask("/knight-tour", json!({"Grid": [[true]]})).is_invalid("/Grid/0/0");
}

#[test]
fn a_number_must_be_whole_and_exact() {
    for number in ["4.5", "9007199254740992", "1e400", "\"1.000\"", "\"\"", "true"] {
        post("/reversi-game", format!(r#"{{"rows": {number}}}"#)).is_invalid("/rows");
    }
}

#[test]
fn what_is_not_json_names_its_cause() {
    for (body, cause) in [
        ("", "empty"),
        ("{\"rows\": 8,\n}", "line 2, column 1: JSON allows no trailing comma"),
        ("{\"rows\": 8 // or 6\n}", "no comments"),
        ("{'rows': 8}", "not single quotes"),
        ("{rows:8}", "a shell removed them"),
        ("{“rows”: 8}", "curly"),
        ("{\"id\": \"éé\",\u{a0}\"rows\": 8}", "column 13: this is a special space"),
        ("```json\n{}\n```", "code fence"),
        ("{\"rows\": None}", "bare words"),
        ("{\"rows\": 8", "ends before"),
        ("{\"moves\": \"f5\nd6\"}", "raw line break"),
        ("{} {}", "/batch"),
        ("{\"nonsense\": 1, \"rows\": 08}", "leading zero"),
    ] {
        post("/reversi-game", body).is_problem(400, "malformed_json").says(cause);
    }
    post("/reversi-game", &b"{\"id\": \"\xe9\"}"[..])
        .is_problem(400, "malformed_json")
        .says("UTF-8");
    post("/reversi-game", "[{}]").is_invalid("").says("/batch");
}

#[test]
fn a_problem_stays_short_whatever_it_quotes() {
    let long = "\u{1}é".repeat(5000);
    for request in
        [json!({&long: 1}), json!({"rows": long}), json!({"moves": long}), json!({"board": [long]})]
    {
        ask("/reversi-game", request).is_problem(422, "invalid_request");
    }
    get(&format!("/{}", "a".repeat(5000))).is_problem(404, "not_found");
}

#[test]
fn deep_nesting_overflows_no_stack() {
    let nest = "[".repeat(200_000) + &"]".repeat(200_000);
    post("/peaceful-board", format!(r#"{{"rooks": [[0, 0, {nest}]]}}"#)).is_invalid("/rooks/0");
    post("/peaceful-board", format!(r#"{{"id": {nest}}}"#)).is_invalid("/id");
}

#[test]
fn an_unknown_route_or_method_is_a_problem() {
    post("/knights-tour", "{}").is_problem(404, "not_found").says("/knight-tour");
    for (reply, allowed) in [(get("/move-legal/batch"), "POST"), (post("/healthz", ""), "GET")] {
        assert!(
            reply
                .is_problem(405, "method_not_allowed")
                .says(allowed)
                .header("allow")
                .contains(allowed)
        );
    }
}

#[test]
fn a_compressed_body_is_refused() {
    let encoded = |name| {
        send(
            Request::post("/move-legal")
                .header("content-encoding", name)
                .body(Body::from(CLEAN))
                .unwrap(),
        )
    };
    encoded("gzip").is_problem(415, "unsupported_encoding").says("gzip");
    assert_eq!(encoded("gzip").header("accept-encoding"), "identity");
    encoded("identity").has(json!({"legal": true}));
}

#[test]
fn a_body_may_be_a_list_of_assignments() {
    post("/peaceful-board", "Input: rooks = [[0,0],[1,0],[1,1]]").has(json!({"minMoves": 3}));
    let board = r#"board = [["B","W","."]], rMove = 0, cMove = 2 color = "B""#;
    post("/move-legal", board).has(json!({"legal": true}));
    post("/peaceful-board", "rooks = [[0,0],").is_problem(400, "malformed_json");
    post("/peaceful-board", "[[0,0],[1,0],[1,1]]").says("\"rooks\"");
}
