use serde_json::{Value, json};

use crate::client::{Reply, ask};

const TOUR: [[i32; 4]; 3] = [[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]];
/// The closed tour round the rim of 3 × 3.
const RING: &str = "a3 c2 a1 b3 c1 a2 c3 b1";

fn check(request: Value) -> Reply {
    ask("/knight-tour", request)
}

#[test]
fn a_tour_is_valid() {
    let expected = json!({
        "valid": true, "legal": true, "closed": false, "rows": 3, "cols": 4, "squareCount": 12,
        "visitedCount": 12, "firstStep": 0, "start": [0, 0], "end": [1, 0],
    });
    assert_eq!(check(json!({"grid": TOUR})).verdict(), expected);
    check(json!({"grid": [[0]]})).has(json!({"valid": true, "closed": false}));
}

#[test]
fn a_straight_jump_of_three_is_no_knights_move() {
    let fault = json!({"code": "not_a_knight_move", "step": 1, "square": [0, 3]});
    check(json!({"grid": [[0, 5, 12, 1], [13, 2, 9, 6], [8, 11, 4, 15], [3, 14, 7, 10]]}))
        .has(json!({"valid": false, "legal": false, "visitedCount": 1, "fault": fault}));
}

#[test]
fn a_tour_from_elsewhere_says_what_to_send() {
    let grid = [
        [18, 1, 12, 7, 24],
        [11, 6, 17, 2, 13],
        [16, 19, 0, 23, 8],
        [5, 10, 21, 14, 3],
        [20, 15, 4, 9, 22],
    ];
    check(json!({"grid": grid}))
        .has(json!({"valid": false, "legal": true, "fault": {"code": "wrong_start"}}))
        .says("top left")
        .advises("start", r#""any""#);
    check(json!({"grid": grid, "start": "a1"})).says("must start on a1");
    for start in ["any", "c3"] {
        check(json!({"grid": grid, "start": start})).has(json!({"valid": true}));
    }
}

#[test]
fn a_wrong_grid_is_a_no_and_not_a_bad_request() {
    check(json!({"grid": [[1, 0, 2], [3, 4, 5], [6, 7, 8]]}))
        .has(json!({"valid": false, "fault": {"code": "not_a_knight_move", "step": 1}}));
}

#[test]
fn a_grid_that_counts_from_1_must_say_so_or_free_its_start() {
    let grid = TOUR.map(|row| row.map(|step| step + 1));
    check(json!({"grid": grid})).has(json!({"firstStep": 1, "fault": {"code": "wrong_start"}}));
    check(json!({"grid": grid, "firstStep": 1})).has(json!({"valid": true}));
    check(json!({"grid": grid, "start": "any"})).has(json!({"valid": true, "firstStep": 1}));
}

#[test]
fn each_fault_has_its_code() {
    for (request, code, step, legal) in [
        (json!({"grid": TOUR, "rows": 8}), "wrong_size", None, false),
        (json!({"grid": [[0, null, 2]]}), "missing_step", Some(1), false),
        (json!({"grid": [[0, 1, 1]]}), "repeated_step", Some(1), false),
        (json!({"path": [[0, 0], [-1, 2]]}), "off_board", Some(1), false),
        (json!({"path": "a8 b6", "holes": ["b6"]}), "on_hole", Some(1), false),
        (json!({"path": "a8 b6 a8"}), "revisited", Some(2), false),
        (json!({"path": []}), "incomplete", None, true),
        (json!({"grid": TOUR, "closed": true, "start": "b1"}), "not_closed", None, true),
    ] {
        check(request)
            .has(json!({"valid": false, "legal": legal, "fault": {"code": code, "step": step}}));
    }
}

#[test]
fn an_unfinished_tour_lists_the_next_squares() {
    let expected = json!({"legal": true, "visitedCount": 2, "nextSquares": [[2, 0]]});
    check(json!({"path": "a3 c2", "rows": 3, "cols": 4})).has(expected.clone()).says("3 × 4");
    check(json!({"grid": [[0, null, -1, -1], [-1, -1, 1, -1], [-1, -1, -1, -1]]}))
        .has(expected.clone());
    check(json!({"grid": "1 . . .\n. . 2 .\n. . . ."})).has(expected);
    check(json!({"grid": [[1, 0, 0], [0, 0, 2]]})).advises("firstStep", "0 marks");
    check(json!({"path": ""})).has(json!({"nextSquares": null, "start": null}));
}

#[test]
fn every_notation_is_the_same_path() {
    let clean = check(json!({"path": [[0, 0], [2, 1]]})).verdict();
    for path in [
        json!(["A8", {"row": 2, "col": 1}]),
        json!("a8b6"),
        json!("a8 -> b6"),
        json!("1. a8, 2. b6"),
    ] {
        assert_eq!(check(json!({"path": path})).verdict(), clean);
    }
}

#[test]
fn a_step_far_off_the_board_is_quoted_exactly() {
    let far = [9_007_199_254_740_991_i64, -1];
    check(json!({"path": [[0, 0], "b6", far, "a1", [-1, -1]]}))
        .has(json!({"end": [2, 1], "fault": {"code": "off_board", "step": 2, "square": far}}));
}

#[test]
fn a_closed_tour_round_a_hole_may_repeat_its_start() {
    let expected = json!({"valid": true, "closed": true, "squareCount": 8, "visitedCount": 8});
    for path in [RING.to_owned(), format!("{RING} a3")] {
        check(json!({"path": path, "rows": 3, "holes": ["b2"], "closed": true}))
            .has(expected.clone());
    }
    check(json!({"grid": "0 3 6\n5 _ 1\n2 7 4", "holes": "blanks"})).has(expected);
}

#[test]
fn the_return_to_the_start_must_be_a_knights_move() {
    let request = json!({"rows": 3, "cols": 4, "path": "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1 a3"});
    let fault = json!({"code": "not_a_knight_move", "step": 12, "square": [0, 0]});
    check(request.clone()).has(json!({"valid": false, "visitedCount": 12, "fault": fault}));
    ask("/knight-tour/solve", request).has(json!({"outcome": "impossible", "fault": fault}));
}

#[test]
fn a_printed_table_is_its_grid() {
    let table = "My tour\n  +----+----+----+----+\n3 | 00 | 03 | 06 | 09 |\n2 | 11 | 08 | 01 | 04 |\n\
                 1 | 02 | 05 | 10 | 07 |\n  +----+----+----+----+\n    a    b    c    d\n";
    assert_eq!(check(json!({"grid": table})).verdict(), check(json!({"grid": TOUR})).verdict());
}

#[test]
fn what_is_no_puzzle_is_a_problem() {
    for (request, pointer, why) in [
        (json!({}), "/grid", r#"or a "path""#),
        (json!({"grid": TOUR, "path": "a1"}), "/path", "not both"),
        (json!({"grid": [[0, 1], [2]]}), "/grid/1", "the first has 2"),
        (json!({"grid": [[0, 1.5]]}), "/grid/0/1", "whole number"),
        (json!({"grid": "0 3 6 9\n2 7 4 8\n5 x 1 11"}), "/grid", r#""x" is no cell"#),
        (json!({"grid": TOUR, "firstStep": 2}), "/firstStep", "0 or 1"),
        (json!({"path": "a1", "rows": 0}), "/rows", "at least 1"),
        (json!({"path": "a1", "start": "a9"}), "/start", "off the 8 × 8 board"),
        (json!({"path": "a1", "start": "b2", "holes": ["b2"]}), "/start", "a hole"),
        (json!({"path": "a1", "holes": ["b2", [8, 0]]}), "/holes/1", "off the 8 × 8 board"),
        (json!({"path": "a1", "holes": "blanks"}), "/holes", "list the holes"),
        (json!({"grid": [[null]], "holes": "blanks"}), "/holes", "Every square is a hole"),
    ] {
        check(request).is_invalid(pointer).says(why);
    }
}
