//! Requests say how they count and spell, and replies answer in the same terms.

use serde_json::{Value, json};

use crate::client::{Reply, ask};

/// A tour of 3 × 4, counted from 1.
const FROM_ONE: [[i64; 2]; 12] = [
    [1, 1],
    [2, 3],
    [3, 1],
    [1, 2],
    [2, 4],
    [3, 2],
    [1, 3],
    [3, 4],
    [2, 2],
    [1, 4],
    [3, 3],
    [2, 1],
];

fn check(request: Value) -> Reply {
    ask("/knight-tour", request)
}

fn play(request: Value) -> Reply {
    ask("/reversi-game", request)
}

#[test]
fn a_path_counted_from_1_gets_a_hint_and_is_valid_once_it_says_so() {
    let request = json!({"rows": 3, "cols": 4, "path": FROM_ONE});
    check(request.clone())
        .has(json!({"fault": {"code": "off_board"}}))
        .advises("countFrom", "from 1");
    ask("/knight-tour/solve", request).advises("countFrom", "from 1");
    check(json!({"text": json!(FROM_ONE).to_string()})).has(json!({"valid": true}));

    let places = FROM_ONE.map(|[row, col]| (row - 1) * 4 + col);
    for path in [json!(FROM_ONE), json!(places)] {
        check(json!({"rows": 3, "cols": 4, "path": path, "countFrom": 1, "history": true}))
            .has(json!({"valid": true, "start": [1, 1], "end": [2, 1], "path": FROM_ONE}));
    }
}

#[test]
fn no_hint_is_given_where_the_request_has_said_how_it_counts() {
    for request in [
        json!({"path": [[8, 8]], "countFrom": 0}),
        json!({"path": [[8, 0]]}),
        json!({"path": "i1"}),
    ] {
        let verdict = check(request).has(json!({"fault": {"code": "off_board"}})).verdict();
        assert!(!verdict.to_string().contains("countFrom"), "{verdict}");
    }
}

#[test]
fn rooks_counted_from_1_get_a_plan_that_can_be_sent_back() {
    let rooks = json!([[2, 2], [2, 1], [1, 2]]);
    let verdict = ask("/peaceful-board", json!({"rooks": rooks, "countFrom": 1, "plan": true}));
    let plan = verdict.has(json!({"minMoves": 2})).verdict()["plan"].take();
    ask("/peaceful-board/replay", json!({"rooks": rooks, "countFrom": 1, "moves": plan}))
        .has(json!({"optimal": true}));
    ask("/peaceful-board", json!({"rooks": [[0, 1]], "countFrom": 1}))
        .is_invalid("/rooks/0")
        .says("at [0, 1] is off the 1 × 1 board, which runs from [1, 1]");
}

#[test]
fn reversi_counts_from_1_in_the_request_the_reply_and_the_message() {
    let request = json!({"board": [".WB"], "rMove": 1, "cMove": 1, "color": "B", "countFrom": 1});
    ask("/move-legal", request)
        .has(json!({"flips": [[1, 2]], "lines": [{"direction": "E", "end": [1, 3]}]}));
    play(json!({"moves": [[5, 6], [5, 6]], "countFrom": 1}))
        .has(json!({"last": {"square": [5, 6]}, "fault": {"step": 1, "square": [5, 6]}}))
        .says("[5, 6] already holds");
    play(json!({"moves": [[5, 6], [6, 4]]})).advises("countFrom", "from 1");
    play(json!({"countFrom": 2})).is_invalid("/countFrom").says("0 or 1");
}

#[test]
fn a_bare_number_is_a_square_only_with_count_from() {
    assert_eq!(
        play(json!({"moves": [37, 43], "countFrom": 0})).text,
        play(json!({"moves": "f5d6"})).text
    );
    play(json!({"moves": ["f5", 43]})).is_invalid("/moves/1").says("countFrom");
    check(json!({"path": [[0, 0], 17]})).is_invalid("/path/1").says("countFrom");
    check(json!({"path": [-1], "countFrom": 0})).has(json!({"fault": {"code": "off_board"}}));
}

#[test]
fn a_legend_gives_the_boards_only_cells() {
    let request =
        json!({"board": [[0, -1, 1.0]], "move": "a1", "color": 1, "legend": {"B": 1, "W": -1}});
    ask("/move-legal", request).has(json!({"flips": [[0, 1]]}));
    play(json!({"legend": {"B": "O", "W": "X", "empty": "_"}, "board": ["_XO"], "turn": "O"}))
        .has(json!({"board": [".WB"], "turn": "B"}));
    play(json!({"board": [[0, 1, 2]], "turn": "B"})).is_invalid("/board/0/0").says("legend");
    play(json!({"board": [[0, 1, 3]], "turn": "B", "legend": {"B": 1, "W": 2}}))
        .is_invalid("/board/0/2");
    play(json!({"legend": {"B": 0, "W": 1}})).is_invalid("/legend").says("0 unless sent");
}

#[test]
fn messages_name_squares_as_the_request_did() {
    let blocked = json!({"rooks": [[0, 0], [1, 0]], "moves": [{"from": "a2", "to": "a1"}]});
    ask("/peaceful-board/replay", blocked).says("from a2 to a1");
    check(json!({"path": "a1 b3 c4"})).says("from b3 to c4");
    check(json!({"path": "a1 b3 c4", "names": false})).says("from [5, 1] to [4, 2]");
    check(json!({"path": "a1 b3 c4", "cols": 27, "rows": 8})).says("from [5, 1] to [4, 2]");
    play(json!({"moves": [[0, 0]]})).says("[0, 0] flips nothing");
    play(json!({"moves": [[0, 0]], "names": true})).says("a1 flips nothing");
    play(json!({"moves": "f5 d6 c3 d9"}))
        .says("d9 is off the 8 × 8 board, which runs from a1 to h8");
}

#[test]
fn a_fault_in_a_game_has_the_moves_number_and_square() {
    play(json!({"moves": "e6f6c4c5c6e3e2d6g6h7"}))
        .has(json!({"fault": {"code": "game_over", "square": [6, 7]}}))
        .says("Move 10, h7");
    play(json!({"moves": "e6f6c4e7e8d8g7f8 pass a1"}))
        .has(json!({"fault": {"step": 9}}))
        .says("Move 9: ");
}

#[test]
fn a_no_that_a_misreading_explains_says_so() {
    play(json!({"moves": "f4 d3 c3"})).says("flips nothing").advises("board", "mirrored opening");
    play(json!({"moves": "d3c3c4e3\nc4e3f4g3"})).advises("text", "/reversi-game/file");
    check(json!({"grid": "1 4 7 10\n0 9 2 5\n3 6 11 8"})).advises("firstStep", "0 marks");
    check(json!({"rows": 5, "start": "a5", "path": "c3 b5"}))
        .says("began on c3, but must start on a5");
    assert!(!play(json!({"moves": "a1"})).text.contains("mirrored"));
}

#[test]
fn history_is_what_was_read_and_found_good() {
    play(json!({"rows": 4, "moves": "b1 z9", "history": true})).has(json!({
        "from": {"board": ["....", ".WB.", ".BW.", "...."], "turn": "B"},
        "history": [{"square": [0, 1], "color": "B", "flips": [[1, 1]]}],
    }));
    play(json!({"moves": "f5"})).has(json!({"from": null, "history": null}));
    check(json!({"text": "1 4 7\n4 . 2\n3 8 5", "holes": "blanks", "history": true})).has(json!({
        "path": [[0, 0], [1, 2], [2, 0]], "holes": [[1, 1]],
        "fault": {"code": "repeated_step", "squares": [[0, 1], [1, 0]]},
    }));
}

#[test]
fn a_square_written_twice_in_a_row_is_explained() {
    for text in ["[(0, 0), (0, 0), (1, 2)]", "a8-b6 b6-c4"] {
        check(json!({"text": text}))
            .has(json!({"fault": {"code": "revisited"}}))
            .advises("path", "twice in a row");
    }
    let verdict = check(json!({"text": "a8 b6 a8 c7"})).verdict();
    assert!(!verdict["fault"]["message"].as_str().unwrap().contains("twice"), "{verdict}");
}
