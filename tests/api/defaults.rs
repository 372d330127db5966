//! With no option set, doubtful input gets the right verdict or a problem, and never a wrong yes.

use serde_json::{Value, json};

use crate::client::{ask, post};
use crate::pasted::{check, opening_run, play};

const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const WIPEOUT: &str = "B[e6]W[f6]B[c4]W[c5]B[c6]W[e3]B[e2]W[d6]B[g6]";
const FILE: &str = "/reversi-game/file";

fn ggf(kind: &str, moves: &str) -> Value {
    json!({"text": format!("(;GM[Othello]TY[{kind}]{moves};)")})
}

#[test]
fn a_lone_number_or_square_is_no_tour() {
    check(json!({"text": "Tours found:\n0"})).is_invalid("/text").says("no table");
    check(json!({"text": "Starting at (0, 0)\nNo solution."})).is_invalid("/text").says("so small");
    check(json!({"text": "a1"})).has(json!({"valid": false, "visitedCount": 1}));
    check(json!({"text": "0", "rows": 1})).has(json!({"valid": true}));
    check(json!({"grid": [[0]]})).has(json!({"valid": true}));
}

#[test]
fn pasted_holes_cannot_change_a_board_that_the_request_describes() {
    let text = "0 3 6\n5 . 1\n2 7 4\nHoles: b2";
    check(json!({"text": text})).has(json!({"valid": true}));
    check(json!({"text": text, "rows": 3})).has(json!({"valid": false}));
    check(json!({"text": text, "start": [0, 0]})).has(json!({"valid": false}));
    check(json!({"text": text, "rows": 3, "holes": ["b2"]})).has(json!({"valid": true}));
}

#[test]
fn each_side_defaults_to_the_other_for_a_grid_too() {
    for side in [json!({"grid": TOUR, "rows": 3}), json!({"grid": TOUR, "cols": 4})] {
        check(side).has(json!({"valid": false, "fault": {"code": "wrong_size"}}));
    }
}

#[test]
fn a_table_is_read_alike_in_grid_and_in_text() {
    let flat = "[\n  0,\n  3,\n  6,\n  5,\n  8,\n  1,\n  2,\n  7,\n  4\n]";
    for (table, cols) in [(flat, 3), ("[[1; 4; 7; 10]; [12; 9; 2; 5]; [3; 6; 11; 8]]", 4)] {
        for field in ["grid", "text"] {
            check(json!({field: table})).has(json!({"rows": 3, "cols": cols}));
        }
    }
}

#[test]
fn a_position_needs_its_side_to_move_unless_that_is_evident() {
    let text = "....\nBBB.\n.BW.\n....";
    for path in ["/reversi-game", "/reversi-game/solve"] {
        ask(path, json!({"text": text})).is_problem(422, "invalid_request").advises("turn", "");
    }
    play(json!({"text": text, "turn": "W"})).has(json!({"turn": "W"}));
    play(json!({"text": opening_run()})).has(json!({"turn": "B"}));
    play(json!({"text": "WB..\n....\n....\n.WWW"})).has(json!({"turn": "W"}));
}

#[test]
fn two_marks_for_one_colour_are_refused_until_a_legend_explains_them() {
    let board = "* * . .\n* O X .\n. X O *\n. . * *";
    play(json!({"board": board, "turn": "B"})).says(r#""*" and "X""#).advises("legend", "");
    let legend = json!({"B": "X", "W": "O", "empty": [".", "*"]});
    play(json!({"board": board, "turn": "B", "legend": legend}))
        .has(json!({"board": ["....", ".WB.", ".BW.", "...."]}));
}

#[test]
fn moves_after_a_board_are_refused_and_scores_are_notes() {
    let run = opening_run();
    for moves in ["f5 d6", "f5d6"] {
        play(json!({"board": format!("{run} X; {moves}")})).is_invalid("/board").says("\"text\"");
    }
    for (field, notes) in [("board", "F5:+2; E6:+0;"), ("text", "F5:+2;"), ("text", "PA:-64;")] {
        play(json!({field: format!("{run} X; {notes}")})).has(json!({"moveCount": 0, "turn": "B"}));
    }
}

#[test]
fn a_fen_tag_for_another_start_is_refused() {
    let moves = |fen: &str| json!({"moves": format!("[FEN \"{fen}\"]\n1. f5")});
    play(moves("8/8/8/3pP3/3Pp3/8/8/8 b")).has(json!({"legal": true}));
    for fen in ["8/8/8/3pP3/3Pp3/8/8/8 w", "8/8/8/3pP3/3PPP2/8/8/8 b"] {
        play(moves(fen)).is_invalid("/moves").says("FEN");
    }
}

#[test]
fn a_move_by_the_wrong_colour_is_a_fault() {
    let fault = json!({"legal": false, "fault": {"code": "wrong_turn", "step": 1}});
    play(ggf("8", "B[f5]B[d6]")).has(fault.clone());
    play(json!({"text": "Black: f5\nBlack: d6"})).has(fault);
}

#[test]
fn a_game_with_other_rules_for_winning_has_no_winner() {
    play(ggf("8", WIPEOUT)).has(json!({"over": true, "winner": "B"}));
    for kind in ["8a", "8A", "8k"] {
        play(ggf(kind, WIPEOUT)).has(json!({"over": true, "winner": null, "score": null}));
    }
    ask("/reversi-game/solve", ggf("8a", "B[f5]")).says("anti-Othello");
    play(json!({"text": ggf("8a", "B[f5]")["text"], "review": true})).says("anti-Othello");
}

#[test]
fn a_game_on_an_unsupported_board_is_refused_by_name() {
    for (kind, name) in [("28", "28 × 28"), ("9", "9 × 9"), ("88", "octagon")] {
        play(ggf(kind, "B[f5]")).says(name);
    }
}

#[test]
fn an_impossible_result_disagrees_even_with_an_unfinished_game() {
    play(json!({"text": "f5 d6 99-99"})).has(json!({"result": {"agrees": false}}));
}

#[test]
fn comments_and_quotes_never_split_a_game_or_add_a_move() {
    for (pgn, moves) in [
        ("[Event \"a\"] {open}\n[Round \"1\"]\n1. f5 d6", 2),
        ("[Event \"a\"]\n1. f5 d6 ; was 1-0\n2. c3", 3),
        ("[Event \"a\"]\n1. f5 d6 ; a { brace\n2. c3", 3),
        ("[Event \"\\\"A\\\"] f5\"]\n1. e6", 1),
        ("[Event \"a\"]\n1. f5 d6;c3", 2),
        ("[ Event\"a\" ]\n[Round\t\"1\"]\n1. f5", 1),
    ] {
        let games = post(FILE, format!("{pgn}\n\n{pgn}\n")).verdict();
        let counts = games.as_array().unwrap().iter().map(|game| game["moveCount"].clone());
        assert_eq!(Vec::from_iter(counts), [moves, moves], "{pgn}");
    }
}

#[test]
fn a_result_that_was_not_played_out_is_not_compared() {
    for (termination, agrees) in
        [("normal", json!(false)), ("adjudication", Value::Null), ("rules infraction", Value::Null)]
    {
        let text = format!("[Result \"0-1\"]\n[Termination \"{termination}\"]\ne6f6c4c5c6e3e2d6g6");
        play(json!({"text": text})).has(json!({"result": {"written": "0-1", "agrees": agrees}}));
    }
}

#[test]
fn a_field_in_the_query_string_is_refused_and_other_names_are_ignored() {
    let request = json!({"text": TOUR});
    ask("/knight-tour?closed=true", request.clone())
        .is_problem(422, "invalid_request")
        .says("body");
    ask("/knight-tour?api_key=1", request).has(json!({"valid": true}));
}

#[test]
fn too_many_rooks_are_not_called_moves() {
    let reply = ask("/peaceful-board", json!({"rooks": "a1 ".repeat(2_000_001)}));
    assert!(!reply.is_problem(422, "limit_exceeded").text.contains("moves"));
}

#[test]
fn a_no_that_may_come_from_the_reading_is_a_problem() {
    let slide = |moves| ask("/peaceful-board/replay", json!({"rooks": "a2 b2", "moves": moves}));
    slide("Rook now at b1 (was b2)").is_invalid("/moves").says("which square a rook leaves");
    slide("Rook on b2 goes down b1").has(json!({"optimal": true}));
    slide("Rook from b1 to b2").has(json!({"legal": false}));
    let tour = json!({"text": "5 5\n0 0\n1 2\n2 4", "rows": 5});
    ask("/knight-tour", tour).is_invalid("/text").says("the board's size");
}
