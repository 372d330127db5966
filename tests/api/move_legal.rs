use serde_json::{Value, json};

use crate::client::{Reply, ask};

fn black_plays_first_square(board: Value) -> Reply {
    ask("/move-legal", json!({"board": board, "rMove": 0, "cMove": 0, "color": "B"}))
}

#[test]
fn a_good_line_is_opposing_discs_closed_by_ones_own() {
    black_plays_first_square(json!([".WWWWWWB"])).has(json!({
        "legal": true,
        "lines": [{"direction": "E", "end": [0, 7]}],
        "flips": [[0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6]],
        "fault": null,
    }));
    for (row, why) in
        [(".BWB....", "no white disc"), (".WW.B...", "gap at [0, 3]"), (".WW", "edge")]
    {
        let fault = json!({"code": "no_good_line", "square": [0, 0], "step": null});
        black_plays_first_square(json!([row]))
            .has(json!({"legal": false, "lines": [], "flips": [], "fault": fault}))
            .says(why);
    }
}

#[test]
fn lines_run_clockwise_from_north() {
    let request = json!({"board": "WWWWW/WBBBW/WB.BW/WBBBW/WWWWW", "move": "c3", "color": "white"});
    let verdict = ask("/move-legal", request).verdict();
    let directions = verdict["lines"].as_array().unwrap().iter().map(|line| &line["direction"]);
    assert_eq!(Vec::from_iter(directions), ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]);
}

#[test]
fn a_move_off_the_board_or_on_a_disc_is_a_no() {
    for (square, code) in [([0, 1], "occupied"), ([1, 0], "off_board"), ([0, -1], "off_board")] {
        ask("/move-legal", json!({"board": [".WB"], "move": square, "color": "B"}))
            .has(json!({"legal": false, "fault": {"code": code, "square": square}}));
    }
}

#[test]
fn every_spelling_of_a_board_is_the_same_board() {
    let clean = black_plays_first_square(json!([".WB", "W..", "B.."])).verdict();
    for board in [
        json!([[".", "W", "B"], ["W", ".", "."], ["B", ".", "."]]),
        json!([[null, "white", "Black"], ["w", "", " "], ["b", "-", "."]]),
        json!([".o*", "o..", "*.."]),
        json!(["- O X", "O - -", "X - -"]),
        json!(".wb/w../b.."),
        json!("\r\n  .WB \r\n  W..\r\n  B..\r\n\r\n"),
    ] {
        assert_eq!(black_plays_first_square(board).verdict(), clean);
    }
}

#[test]
fn a_run_names_the_default_colour() {
    let board = format!("{0}OX------XO{0} X; the opening", "-".repeat(27));
    ask("/move-legal", json!({"board": board, "move": "F5"})).has(json!({"flips": [[4, 4]]}));
    ask("/move-legal", json!({"board": board, "move": "F5", "color": "O"}))
        .has(json!({"legal": false}));
}

#[test]
fn what_is_no_board_is_a_problem() {
    for (board, pointer, why) in [
        (json!([".WB", ".W"]), "/board/1", "2 cells, but others have 3"),
        (json!([[".", "W"], [".", "Q"]]), "/board/1/1", r#"Found "Q""#),
        (json!([[0, 1]]), "/board/0/0", "whether 1 is black"),
        (json!([" WB"]), "/board/0", "written as a space"),
        (json!(".WB\nW B"), "/board", "Line 2"),
        (json!(".WB\n\nW..\nB.."), "/board", "Line 4"),
        (json!(".WWWWWWB"), "/board", "one run of 8 cells"),
        (json!([]), "/board", "no rows"),
        (json!(8), "/board", "expected a board"),
    ] {
        black_plays_first_square(board).is_invalid(pointer).says(why);
    }
}

#[test]
fn the_move_and_its_colour_are_given_once() {
    for (request, pointer) in [
        (json!({"move": "a1", "color": "B"}), "/board"),
        (json!({"board": ["."], "color": "B"}), "/rMove"),
        (json!({"board": ["."], "rMove": 0, "color": "B"}), "/cMove"),
        (json!({"board": ["."], "rMove": 0, "cMove": 0, "move": "a1", "color": "B"}), "/move"),
        (json!({"board": ["."], "move": "a1"}), "/color"),
        (json!({"board": ["."], "move": "a1", "color": "."}), "/color"),
    ] {
        ask("/move-legal", request).is_invalid(pointer);
    }
}
