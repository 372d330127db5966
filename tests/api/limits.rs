//! Each limit, at its bound and just over it.

use serde_json::json;

use crate::client::{Reply, ask, post};

/// A JSON list of `count` times `item`.
fn list(item: &str, count: usize) -> String {
    format!("[{}{item}]", format!("{item},").repeat(count - 1))
}

#[track_caller]
fn assert_over(reply: Reply, limit: &str) {
    reply.is_problem(422, "limit_exceeded").says(limit);
}

#[test]
fn a_body_has_32_mib() {
    let padded = |length: usize| post("/reversi-game", " ".repeat(length - 2) + "{}");
    padded(32 << 20).has(json!({"legal": true}));
    padded((32 << 20) + 1).is_problem(413, "body_too_large").says("33554432");

    // Two bytes in UTF-16, and three in UTF-8.
    let wide = [&b"\xff\xfe"[..], &b"\x03\x20".repeat(11 << 20)].concat();
    post("/reversi-game", wide).is_problem(413, "body_too_large");
}

#[test]
fn a_reversi_board_has_26_rows_and_columns() {
    let board = |rows, cols| {
        ask("/reversi-game", json!({"board": vec![".".repeat(cols); rows], "turn": "B"}))
    };
    board(26, 26).has(json!({"over": true}));
    assert_over(board(27, 1), "more than 26 rows");
    assert_over(board(1, 27), "26 × 26");
    assert_over(ask("/reversi-game", json!({"rows": 28})), "26 × 26");
}

#[test]
fn a_board_has_two_million_squares() {
    let path =
        |rows: u64, cols: u64| ask("/knight-tour", json!({"path": [], "rows": rows, "cols": cols}));
    path(1000, 2000).has(json!({"squareCount": 2_000_000}));
    assert_over(path(1, 2_000_001), "2000000");
    assert_over(path(1 << 32, 1 << 32), "2000000");

    let grid = |rows| post("/knight-tour", format!(r#"{{"grid": {}}}"#, list("[0]", rows)));
    grid(2_000_000).has(json!({"rows": 2_000_000}));
    assert_over(grid(2_000_001), "2000000");
    assert_over(ask("/knight-tour", json!({"grid": ". ".repeat(2_000_001)})), "2000000");
}

#[test]
fn a_list_has_two_million_rooks_or_moves() {
    assert_over(
        post("/peaceful-board", format!(r#"{{"rooks": {}}}"#, list("[0,0]", 2_000_001))),
        "2000000",
    );
    let game = |moves| ask("/reversi-game", json!({"moves": "a1".repeat(moves)}));
    game(2_000_000).has(json!({"legal": false}));
    assert_over(game(2_000_001), "2000000");
}

#[test]
fn a_plan_has_a_hundred_thousand_rooks() {
    let plan = |count| {
        let rooks = Vec::from_iter((0..count).map(|line| [line, line]));
        ask("/peaceful-board", json!({"rooks": rooks, "plan": true}))
    };
    plan(100_000).has(json!({"plan": []}));
    assert_over(plan(100_001), "100000");
    let hint = json!({"rooks": vec![[0, 0]; 100_001], "hint": true});
    assert_over(ask("/peaceful-board/replay", hint), "100000");
}

#[test]
fn a_search_has_ten_thousand_squares() {
    let solve =
        |rows, path| ask("/knight-tour/solve", json!({"rows": rows, "cols": 100, "path": path}));
    solve(100, "a1 b3").has(json!({"outcome": "found"}));
    solve(101, "a1").has(json!({"outcome": "found"}));
    assert_over(solve(101, "a1 b3"), "10000");
    assert_over(ask("/knight-tour/solve", json!({"rows": 101, "holes": ["a1"]})), "10000");
}

#[test]
fn a_batch_has_a_hundred_thousand_items() {
    let item = r#"{"rooks":[[0,0]]}"#;
    let reply = post("/peaceful-board/batch", item.repeat(100_000));
    assert_eq!(reply.text.matches(r#""peaceful":true"#).count(), 100_000);
    assert_over(post("/peaceful-board/batch", item.repeat(100_001)), "100000");
    assert_over(post("/peaceful-board/batch", list(item, 100_001)), "100000");
}
