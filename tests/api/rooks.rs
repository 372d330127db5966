use serde_json::{Value, json};

use crate::client::{Reply, ask};

const ROOKS: [[u8; 2]; 3] = [[0, 0], [0, 1], [1, 1]];

fn pacify(request: Value) -> Reply {
    ask("/peaceful-board", request)
}

fn replay(moves: Value) -> Reply {
    ask("/peaceful-board/replay", json!({"rooks": ROOKS, "moves": moves}))
}

#[test]
fn the_count_comes_without_a_plan_unless_asked() {
    let expected =
        json!({"minMoves": 3, "peaceful": false, "verticalMoves": 2, "horizontalMoves": 1});
    assert_eq!(pacify(json!({"rooks": ROOKS})).verdict(), expected);
    assert_eq!(pacify(json!({"rooks": ["a3", "B3", {"row": 1, "col": 1}]})).verdict(), expected);
    pacify(json!({"rooks": [[0, 0]], "plan": true})).has(json!({"peaceful": true, "plan": []}));
}

#[test]
fn a_plan_is_clear_where_plain_sorted_order_collides() {
    replay(json!([{"rook": 1, "to": [1, 1]}])).has(json!({"fault": {"code": "blocked"}}));
    replay(pacify(json!({"rooks": ROOKS, "plan": true})).verdict()["plan"].take()).has(
        json!({"legal": true, "peaceful": true, "optimal": true, "distance": 3, "remaining": 0}),
    );
}

#[test]
fn a_detour_is_legal_but_not_optimal() {
    let slides = [("a3", "a1"), ("b2", "c2"), ("a1", "b1"), ("b3", "a3")];
    replay(slides.iter().map(|(from, to)| json!({"from": from, "to": to})).collect()).has(json!({
        "legal": true, "peaceful": true, "optimal": false, "distance": 5, "minMoves": 3,
        "rooks": [[2, 1], [0, 0], [1, 2]],
    }));
}

#[test]
fn a_bad_slide_gets_the_position_before_it() {
    let good = json!({"rook": 2, "to": [2, 1]});
    for (bad, code) in [
        (json!({"rook": 3, "to": [9, 9]}), "no_such_rook"),
        (json!({"rook": -1, "to": [1, 0]}), "no_such_rook"),
        (json!({"from": [1, 1], "to": [1, 0]}), "no_such_rook"),
        (json!({"rook": 1, "from": [0, 0], "to": [1, 0]}), "no_such_rook"),
        (json!({"rook": 0, "to": [3, 3]}), "off_board"),
        (json!({"rook": 0, "to": [1, 1]}), "not_straight"),
        (json!({"rook": 0, "to": [0, 0]}), "not_straight"),
        (json!({"rook": 0, "to": [0, 2]}), "blocked"),
    ] {
        replay(json!([good, bad, good])).has(json!({
            "legal": false, "distance": 1, "remaining": 2, "rooks": [[0, 0], [0, 1], [2, 1]],
            "fault": {"code": code, "step": 1},
        }));
    }
    replay(json!([{"rook": 0, "to": [0, 2]}])).has(json!({"fault": {"square": [0, 1]}}));
}

#[test]
fn what_is_no_puzzle_is_a_problem() {
    for (rooks, pointer, why) in [
        (json!([]), "/rooks", "no rooks"),
        (json!([[0, 0], [1, 1], [0, 0]]), "/rooks/2", "where rook 0 already stands"),
        (json!([[0, 0], [0, -1]]), "/rooks/1", "2 × 2"),
        (json!([[1, 1], [2, 2]]), "/rooks/1", "counted from 1"),
        (json!([[0, 0, 0]]), "/rooks/0", "more than two"),
    ] {
        pacify(json!({"rooks": rooks})).is_invalid(pointer).says(why);
    }
    replay(json!([{"to": [2, 1]}])).is_invalid("/moves/0").says("which rook");
    replay(json!([{"rook": 2}])).is_invalid("/moves/0/to").says("missing");
}

#[test]
fn a_hint_has_each_rooks_reach_and_a_slide_that_wastes_nothing() {
    let apart = json!({"rooks": "a1 b2 d3 d4", "hint": true});
    crate::client::post("/peaceful-board/replay", apart.to_string())
        .has(json!({"sharing": [2, 3]}));
    let mut request = json!({"rooks": ROOKS, "moves": [], "hint": true});
    let reach = json!({"up": 0, "down": 2, "left": 0, "right": 0});
    assert_eq!(ask("/peaceful-board/replay", request.clone()).verdict()["reach"][0], reach);
    while let next @ Value::Object(_) =
        ask("/peaceful-board/replay", request.clone()).verdict()["next"].take()
    {
        request["moves"].as_array_mut().unwrap().push(next);
    }
    ask("/peaceful-board/replay", request).has(json!({"optimal": true}));
    replay(json!([])).has(json!({"reach": null, "next": null}));
}
