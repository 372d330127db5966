//! Records as their standards have them and their programs write them, and bodies as clients send them.

use axum::body::Body;
use axum::http::Request;
use serde_json::{Value, json};

use crate::client::{Reply, post, send};
use crate::pasted::play;

const FILE: &str = "/reversi-game/file";
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

/// What each result of `file` has at `pointer`.
fn column(file: impl Into<axum::body::Bytes>, pointer: &str) -> Value {
    let results = post(FILE, file).verdict();
    results.as_array().unwrap().iter().map(|it| it.pointer(pointer).cloned()).collect()
}

fn post_as(content_type: &str, body: &[u8]) -> Reply {
    let request = Request::post(FILE).header("content-type", content_type);
    send(request.body(Body::from(body.to_vec())).unwrap())
}

#[test]
fn every_row_under_a_header_is_an_item() {
    let marked = "black,moves\nAda,f5d6c3\n#N/A,f5a1\n%,f5f6e6\n";
    assert_eq!(column(marked, "/legal"), json!([true, false, true]));
    assert_eq!(column("#,moves\n#1,f5d6c3\n#2,f5f6e6\n", "/tags/#"), json!(["#1", "#2"]));
    let unplayed = "black,moves\nAda,forfeit\nBo,f5d6c3\nCy,\n";
    assert_eq!(column(unplayed, "/error/status"), json!([422, null, 422]));
    let broken = "black,note,moves\nAda,\"a\nb\",f5d6c3\nBo,x,f5f6e6\n";
    assert_eq!(column(broken, "/tags/note"), json!(["a\nb", "x"]));
}

#[test]
fn a_row_whose_columns_may_have_moved_is_refused() {
    let file = "name,opening,moves\n\"Doe, \"\"J\"\"\",f5,f5d6c3,,\nDoe, J,f5,f5a1\nBo,f5,f5,a1\n";
    assert_eq!(column(file, "/moveCount"), json!([3, null, null]));
    assert_eq!(column(file, "/tags/name")[0], "Doe, \"J\"");
    assert!(column(file, "/error/detail")[1].as_str().unwrap().contains("more columns"));
    let unclosed = "name,moves\nAda,f5d6c3\n\"Bo,f5a1\nCy,f5f6\n";
    assert_eq!(column(unclosed, "/legal"), json!([true, null, true]));
}

#[test]
fn a_file_gets_advice_in_the_syntax_of_its_query() {
    let advice = |route, file, pointer| {
        let results = post(route, file).verdict();
        results[0].pointer(pointer).unwrap_or_else(|| panic!("{results}")).to_string()
    };
    assert!(advice(FILE, "b1a1a2\n", "/fault/advice/message").contains("?rows=4"));
    let numbers = "0 0 0 0\n0 2 1 0\n0 1 2 0\n0 0 0 0\n";
    assert!(advice(FILE, numbers, "/error/detail").contains("?legend="));
    assert!(advice("/peaceful-board/file", "1 1\n2 2", "/error/detail").contains("?countFrom=1"));
}

#[test]
fn a_result_column_is_the_recorded_result() {
    let file = format!("Black,Result,Moves\nAnn,0-64,{WIPEOUT}\nAnn,64-0,{WIPEOUT}\n");
    assert_eq!(column(file, "/result/agrees"), json!([false, true]));
}

#[test]
fn values_of_one_name_are_joined() {
    assert_eq!(column("name,name,moves\nAda,Bo,f5d6c3\n", "/tags/name"), json!(["Ada, Bo"]));
    assert_eq!(column("(;GM[2]AB[aa][bb]PL[B])", "/tags/AB"), json!(["aa, bb"]));
}

#[test]
fn wthor_may_be_padded_and_says_what_else_it_holds() {
    let file = |side, kind| {
        let header = [20, 30, 1, 1, 1, 0, 0, 0, 0, 0, 238, 7, side, kind, 22, 0];
        [&header[..], &[1, 0, 2, 0, 3, 0, 32, 32, 56, 64], &[92; 58]].concat()
    };
    assert_eq!(column(file(8, 0), "/moveCount"), json!([2]));
    for (file, cause) in [(file(10, 0), "10 × 10 games"), (file(8, 1), "solitaires")] {
        assert!(column(file, "/error/detail")[0].as_str().unwrap().contains(cause));
    }
}

#[test]
fn what_programs_write_for_no_move_or_no_result_is_none() {
    let padded = "[Result \"64-0\"]\n\n1. F5 D6\n2. C3 --\n3. -- --\n64-0\n";
    assert_eq!(column(padded, "/legal"), json!([true]));
    assert_eq!(column("[Result \"64-0\"]\n1. F5 -- 2. D6\n", "/legal"), json!([false]));
    assert_eq!(column("[Result \"1-0\"]\n\n1-0\n", "/moveCount"), json!([0]));
    play(json!({"text": "(;GM[Othello]TY[8]RE[-127.000]B[f5];)"})).has(json!({"result": null}));
    play(json!({"moves": "F5f6E6X0"})).is_invalid("/moves").says("rank");
}

#[test]
fn sgf_is_read_by_its_standard() {
    let wide = play(json!({"rows": 6, "cols": 8, "moves": "f4"})).verdict();
    play(json!({"text": "(;GM[2]SZ[8:6];B[fd])"})).has(json!({"board": wide["board"]}));
    assert_eq!(column(r"(;GM[2]PB[Ada \[NOR\]];B [fe])", "/tags/PB"), json!(["Ada [NOR]"]));
    play(json!({"text": "(;GM[2]SZ[5]AB[aa:ca]AW[da]PL[B];B[ea])"}))
        .has(json!({"legal": true, "discs": {"B": 5, "W": 0}}));
    for text in ["(;GM[2]SZ[16];B[pa])", "(;GM[2]SZ[20];B[tt])"] {
        play(json!({"text": text})).has(json!({"fault": {"code": "no_good_line"}}));
    }
    let cut_off = "(;GM[2];B[fe];W[df]\n(;CA[UTF-8]GM[2];B[fe])\n";
    assert_eq!(column(cut_off, "/moveCount"), json!([null, 1]));
}

#[test]
fn a_game_with_komi_has_no_turning_point() {
    let moves = WIPEOUT.as_bytes().chunks(2).zip(["B", "W"].iter().cycle());
    let moves = String::from_iter(moves.map(|(at, side)| format!("{side}[{}]", at.escape_ascii())));
    let review = |kind| {
        let text = format!("(;GM[Othello]TY[{kind}]{moves};)");
        play(json!({"text": text, "review": true})).verdict()["review"].take()
    };
    play(json!({"text": "(;GM[Othello]TY[8k]B[f5];)"})).has(json!({"variant": "komi"}));
    assert!(review("8")["turningPoint"].is_u64());
    assert_eq!(review("8k")["turningPoint"], Value::Null);
}

#[test]
fn moves_that_fit_a_small_board_get_advice() {
    play(json!({"moves": "b1 a1 a2"})).has(json!({"fault": {"advice": {"field": "rows"}}}));
}

#[test]
fn bodies_and_queries_are_read_as_clients_send_them() {
    let tours = post("/knight-tour/file?closed=False&history=True", "a8 b6").verdict();
    assert_eq!(tours[0]["path"], json!([[0, 0], [2, 1]]));
    let latin = post_as("text/plain; charset=iso-8859-1", b"[Black \"St\xe9phane\"]\n1. f5 *\n");
    assert_eq!(latin.verdict()[0]["tags"]["Black"], "Stéphane");
    post_as("multipart/form-data; boundary=b", b"--b\r\n\r\nf5d6\r\n--b--\r\n")
        .is_problem(415, "unsupported_encoding")
        .says("--data-binary");
    post("/peaceful-board", "Example 1:\n\nInput: rooks = [[0,0],[1,0],[1,1]]\nOutput: 3")
        .has(json!({"minMoves": 3}));
    play(json!({"moves": "[2, 3]", "countFrom": 0})).is_invalid("/moves");
}

#[test]
fn a_rook_with_a_spoilt_cell_is_not_dropped() {
    for cell in ["n/a", "#N/A", "x", ""] {
        for file in ["row,col\n@,0\n1,0\n1,1\n0,1\n", "1;0\n1;1\n0;1\n@;0\n", "1,0\n0,1\n0,@\n"] {
            let results = post("/peaceful-board/file", file.replace('@', cell)).verdict();
            assert_eq!(results[0]["error"]["status"], 422, "{cell} in {file}: {results}");
        }
    }
}

#[test]
fn rooks_may_be_a_frame_with_an_index_and_a_header() {
    for (query, file) in [
        ("", ",row,col\n0,0,0\n1,1,0\n2,1,1\n"),
        ("?countFrom=1", "\"\",\"row\",\"col\"\n\"1\",1,1\n\"2\",2,1\n\"3\",2,2\n"),
    ] {
        let results = post(&format!("/peaceful-board/file{query}"), file).verdict();
        assert_eq!(results[0]["minMoves"], 3, "{results}");
    }
}

#[test]
fn the_column_of_moves_is_never_another_that_has_squares() {
    let named = "Black,Opening,Moves\nAnn,f5d6,\nBo,f5d6,f5d6a1\n";
    assert_eq!(column(named, "/legal"), json!([null, false]));
    assert_eq!(column("Black,Board,Moves\nAnn,A1,1. f5 d6 2. c3\n", "/moveCount"), json!([3]));
    assert_eq!(column("Black,Opening,Game\nAnn,f5d6,1. f5 d6 2. a1\n", "/legal"), json!([false]));
    assert_eq!(column("Black,Moves,Game\nAnn,3,f5d6c3\n", "/moveCount"), json!([3]));
    let unnamed = column(named.replace("Moves", "Game"), "/error/detail");
    assert!(unnamed[1].as_str().unwrap().contains("Another column has more moves"));
}

#[test]
fn a_rule_between_games_is_no_game() {
    for rule in ["--------", "|---|---|", &"*".repeat(36), "[ ,  ,  ]"] {
        assert_eq!(column(format!("f5d6c3\n{rule}\nf5f6\n"), "/moveCount"), json!([3, 2]));
    }
    let table = "| Black | Moves |\n|---|---|\n| Ann | f5d6c3 |\n";
    assert_eq!(column(table, "/tags/Black"), json!(["Ann"]));
}

#[test]
fn one_game_over_several_lines_is_not_judged_line_by_line() {
    for file in ["f5\nd6\nc3\n", "Black plays f5\nWhite plays d6\n", "f5d6c3\nf4f6\n"] {
        let reply = post(FILE, file);
        reply.is_problem(422, "invalid_request").says("Line 2: This continues the game above");
    }
    post(FILE, "f5 f6\ne6 f4\ne3 c5\n").is_problem(422, "invalid_request").says("Line 3");
    assert_eq!(column("f5d6\nc4e3\na1\n", "/legal"), json!([true, true, false]));
}
