use serde_json::{Value, json};

use crate::client::{Reply, ask};

fn review(mut request: Value) -> Reply {
    request["review"] = json!(true);
    ask("/reversi-game", request)
}

#[test]
fn a_review_names_the_move_that_lost_in_the_requests_own_terms() {
    let board = ["WB..", "WWB.", "BBBB", "..W."];
    let best = ask("/reversi-game/solve", json!({"board": board, "turn": "W"})).verdict();
    review(json!({"board": board, "turn": "W", "moves": best["line"]}))
        .has(json!({"review": {"loss": {"B": 0, "W": 0}, "turningPoint": null}, "history": null}));

    let verdict = review(json!({"rows": 4, "moves": "c4b4a3d4d3c1d1d2b1a1a4a2", "countFrom": 1}))
        .has(json!({"winner": "W", "review": {"loss": {"B": 26, "W": 26}, "turningPoint": 2}}))
        .verdict();
    assert_eq!(
        verdict["review"]["moves"][2],
        json!({"square": [3, 1], "color": "B", "best": [4, 1], "loss": 26, "value": -12, "exact": true})
    );
}

#[test]
fn the_moves_before_a_fault_are_reviewed_and_passes_are_left_out() {
    let verdict =
        review(json!({"rows": 4, "moves": "b1 a1 a1"})).has(json!({"legal": false})).verdict();
    assert_eq!(verdict["review"]["moves"].as_array().unwrap().len(), 2);
    review(json!({"board": ["WB..."], "turn": "B", "moves": "pass c1"})).has(json!({"review": {
        "moves": [{"square": [0, 2], "color": "W", "best": [0, 2], "loss": 0, "value": -5, "exact": true}],
    }}));
    review(json!({})).has(json!({"review": {"moves": [], "loss": {"B": 0, "W": 0}}}));
}

#[test]
fn a_batch_gives_the_same_review_and_none_comes_unasked() {
    let request = json!({"moves": "f5d6c3", "review": true});
    let alone = ask("/reversi-game", request.clone()).verdict();
    assert_eq!(alone["review"]["moves"][2]["exact"], false);
    assert_eq!(
        ask("/reversi-game/batch", json!([request, request])).verdict(),
        json!([alone, alone])
    );
    ask("/reversi-game", json!({"moves": "f5", "review": false})).has(json!({"review": null}));
}

#[test]
fn a_picture_shows_the_review() {
    for (format, words) in [("svg", ">proven<"), ("text", "was best")] {
        let verdict = review(json!({"rows": 4, "moves": "b1 c1", "picture": format})).verdict();
        assert!(verdict["picture"].as_str().unwrap().contains(words));
    }
}

#[test]
fn a_board_over_8_by_8_is_not_reviewed() {
    let reply = review(json!({"rows": 8, "cols": 10}));
    assert_eq!(reply.is_problem(422, "limit_exceeded").says("8 × 8").json()["pointer"], "/cols");
}
