use serde_json::{Value, json};

use crate::client::{Reply, ask};

/// Black wins it with every disc.
const WIPEOUT: &str = "e6f6c4c5c6e3e2d6g6";

fn play(request: Value) -> Reply {
    ask("/reversi-game", request)
}

#[test]
fn no_moves_describe_the_opening() {
    play(json!({"rows": 2, "cols": 4})).has(json!({"board": [".WB.", ".BW."]}));
    play(json!({"rows": 4})).has(json!({
        "legal": true, "moveCount": 0, "over": false, "turn": "B", "passed": false,
        "discs": {"B": 2, "W": 2}, "last": null, "winner": null, "score": null,
        "legalMoves": [
            {"square": [0, 1], "flips": [[1, 1]]}, {"square": [1, 0], "flips": [[1, 1]]},
            {"square": [2, 3], "flips": [[2, 2]]}, {"square": [3, 2], "flips": [[2, 2]]},
        ],
    }));
}

#[test]
fn a_side_with_no_move_passes_and_the_game_goes_on() {
    play(json!({"board": ["WB."], "turn": "B"}))
        .has(json!({"over": false, "turn": "W", "passed": true}));
    for moves in ["c1", "pass c1", "-- c1 PS pa"] {
        play(json!({"board": ["WB."], "turn": "B", "moves": moves}))
            .has(json!({"legal": true, "moveCount": 1, "last": {"color": "W"}, "winner": "W"}));
    }
}

#[test]
fn a_forced_pass_may_be_written_once() {
    play(json!({"moves": "e6f6c4e7e8d8g7f8PA"}))
        .has(json!({"legal": true, "moveCount": 8, "turn": "W", "passed": true}));
    play(json!({"moves": "e6f6c4e7e8d8g7f8PAPA"}))
        .has(json!({"legal": false, "fault": {"code": "illegal_pass", "step": 9}}));
}

#[test]
fn any_number_of_passes_may_follow_the_end() {
    let moves = "pa".repeat(1_999_999) + "a1";
    play(json!({"board": vec![".".repeat(26); 26], "turn": "B", "moves": moves}))
        .has(json!({"fault": {"code": "game_over", "step": 1_999_999}}));
}

#[test]
fn empty_squares_go_to_the_winner_or_are_halved() {
    play(json!({"moves": WIPEOUT})).has(json!({
        "over": true, "turn": null, "passed": false, "legalMoves": [], "winner": "B",
        "discs": {"B": 13, "W": 0}, "score": {"B": 64, "W": 0},
    }));
    play(json!({"board": ["B...W"], "turn": "B"}))
        .has(json!({"winner": "draw", "score": {"B": 2, "W": 2}}));
}

#[test]
fn every_notation_is_the_same_game() {
    let clean = play(json!({"moves": "f5d6c3"})).has(json!({"moveCount": 3})).verdict();
    for moves in [
        json!("1. F5 d6 2. C3"),
        json!("f5, d6, c3\r\n"),
        json!("[Event \"a1 open\"]\n[Result \"*\"]\n\n1. F5 D6 {a2?}\n2. C3 *\n"),
        json!(["F5", [5, 3], {"row": 2, "col": 2}]),
    ] {
        assert_eq!(play(json!({"moves": moves})).verdict(), clean);
    }
}

#[test]
fn a_reply_can_be_sent_back_with_the_next_move() {
    let before = play(json!({"moves": "f5d6"})).verdict();
    let mut after = play(json!({"moves": "f5d6c3"})).verdict();
    after["moveCount"] = json!(1);
    let request = json!({"board": before["board"], "turn": before["turn"], "moves": ["c3"]});
    assert_eq!(play(request).verdict(), after);
}

#[test]
fn a_bad_move_gets_the_position_before_it() {
    for (good, bad, code) in [
        ("f5d6", "a1", "no_good_line"),
        ("f5d6", "f5", "occupied"),
        ("f5d6", "i9", "off_board"),
        ("f5d6", "pass", "illegal_pass"),
        (WIPEOUT, "a1", "game_over"),
    ] {
        let mut expected = play(json!({"moves": good})).verdict();
        expected["legal"] = json!(false);
        expected["fault"] = json!({"code": code, "step": good.len() / 2});
        play(json!({"moves": format!("{good} {bad} c3")})).has(expected);
    }
}

#[test]
fn what_is_no_game_is_a_problem() {
    for (request, pointer, why) in [
        (json!({"board": [".WB."]}), "/turn", "who is to move"),
        (json!({"turn": "W"}), "/turn", "Black moves first"),
        (json!({"rows": 8, "cols": 7}), "/cols", "even"),
        (json!({"board": [".WB"], "turn": "B", "cols": 8}), "/cols", "1 × 3"),
        (json!({"moves": "f5\nd6 resigns"}), "/moves", "Line 2: These squares"),
        (json!({"moves": "1. f5 d6 (1... f6) 2. c3"}), "/moves", "variation"),
        (json!({"moves": "1. f5 d6\n[Event \"b\"]\n1. f5 f6"}), "/moves", "Line 2"),
        (json!({"moves": "1. f5 d6 33-31\n\n1. f5 f6 30-34"}), "/moves", "one game at a time"),
        (json!({"moves": "1. f5 d6 2.\ncc3"}), "/moves", "Line 2: This begins like"),
        (json!({"board": "\t\t\t\n\tO\tX\t\t\n\tX\tO\t\t"}), "/board", "left out"),
        (json!({"moves": ["f5", "d6c3"]}), "/moves/1", "expected a square"),
    ] {
        play(request).is_invalid(pointer).says(why);
    }
}
