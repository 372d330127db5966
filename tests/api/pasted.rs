//! Text as programs print it and people paste it gets the verdict of the clean form.

use boardcheck::notation::Tour;
use boardcheck::solver::knight::Rules;
use serde_json::{Value, json};

use crate::client::{Reply, ask};

const WIPEOUT: &str = "e6f6c4c5c6e3e2d6g6";

pub(crate) fn check(request: Value) -> Reply {
    ask("/knight-tour", request)
}

pub(crate) fn play(request: Value) -> Reply {
    ask("/reversi-game", request)
}

pub(crate) fn opening_run() -> String {
    format!("{0}OX------XO{0}", "-".repeat(27))
}

/// A tour's squares, and its steps in row order.
fn tour(rows: usize, cols: usize) -> (Vec<[usize; 2]>, Vec<usize>) {
    let path =
        ask("/knight-tour/solve", json!({"rows": rows, "cols": cols})).verdict()["path"].take();
    let path: Vec<[usize; 2]> = serde_json::from_value(path).unwrap();
    let step = |index| path.iter().position(|&at| at == [index / cols, index % cols]).unwrap();
    let steps = (0..rows * cols).map(step).collect();
    (path, steps)
}

fn lines(pairs: &[[usize; 2]]) -> String {
    pairs.iter().map(|[row, col]| format!("{row} {col}\n")).collect()
}

#[test]
fn a_path_may_be_a_list_of_tuples() {
    for field in ["path", "text"] {
        check(json!({field: "[(0, 0), (1, 2), (2, 0)]"}))
            .has(json!({"legal": true, "visitedCount": 3, "rows": 8}));
    }
}

#[test]
fn a_grid_may_be_nested_lists_as_text() {
    let grid = json!([[0, 3, 6], [5, 8, 1], [2, 7, 4]]);
    assert_eq!(check(json!({"grid": grid.to_string()})).text, check(json!({"grid": grid})).text);
}

#[test]
fn a_line_or_a_flat_list_of_numbers_is_cut_into_rows() {
    let (_, steps) = tour(5, 5);
    let line = Vec::from_iter(steps.iter().map(usize::to_string)).join(" ");
    for grid in [json!(line), json!(steps)] {
        check(json!({"grid": grid})).has(json!({"valid": true, "rows": 5}));
    }
    let (_, steps) = tour(3, 4);
    check(json!({"grid": steps, "rows": 3, "cols": 4})).has(json!({"valid": true}));
    check(json!({"grid": steps})).is_invalid("/grid").says("flat list of 12 numbers");
    check(json!({"grid": [[0, 1], 2]})).is_invalid("/grid/1").says("a row");
    check(json!({"grid": [0, [1, 2]]})).is_invalid("/grid/1").says("a step");
}

#[test]
fn lines_of_row_and_column_are_a_path_as_text_and_explained_as_a_grid() {
    let text = lines(&tour(8, 8).0);
    check(json!({"text": text})).has(json!({"valid": true}));
    check(json!({"grid": text})).is_invalid("/grid").advises("path", "pair");
}

#[test]
fn a_pasted_path_is_on_the_board_that_it_fills() {
    let (path, _) = tour(5, 6);
    check(json!({"text": lines(&path)})).has(json!({"valid": true, "rows": 5, "cols": 6}));
    check(json!({"text": lines(&path[..29])})).has(json!({"valid": false, "rows": 8, "cols": 8}));
    check(json!({"text": lines(&path), "rows": 6})).has(json!({"valid": false, "rows": 6}));
    check(json!({"path": lines(&path)})).has(json!({"valid": false, "rows": 8}));

    let closed = ask("/knight-tour/solve", json!({"rows": 6, "closed": true})).verdict();
    let text = format!(
        "{}, {}]",
        closed["path"].to_string().strip_suffix(']').unwrap(),
        closed["path"][0]
    );
    check(json!({"text": text})).has(json!({"valid": true, "closed": true, "rows": 6}));
}

#[test]
fn a_pasted_tour_starts_anywhere_unless_told() {
    let text = "10 7 4 1\n5 2 9 12\n8 11 6 3";
    check(json!({"text": text})).has(json!({"valid": true, "firstStep": 1}));
    check(json!({"text": text, "start": "a3"})).has(json!({"fault": {"code": "wrong_start"}}));
}

#[test]
fn a_tour_that_is_read_in_rust_gets_the_services_verdict() {
    let (path, _) = tour(5, 5);
    let from_one = Vec::from_iter(path.iter().map(|at| at.map(|line| line + 1)));
    let texts = [
        lines(&path),
        lines(&from_one),
        lines(&[&path[..9], &path[10..]].concat()),
        "a8 b6 c8 c7".into(),
        "1 4 7 10\n12 9 2 5\n3 6 8 11".into(),
        "0 3 6\n5 - 1\n2 7 4\nHoles: b2".into(),
    ];
    for text in texts {
        let verdict = text.parse::<Tour>().unwrap().check(Rules::OPEN).unwrap();
        let expected = json!({"valid": verdict.fault.is_none(), "visitedCount": verdict.visited});
        check(json!({"text": text})).has(expected).has(json!({"closed": verdict.closed}));
    }
}

#[test]
fn text_stands_in_for_the_other_fields() {
    check(json!({"text": "a8", "path": "a8"})).is_invalid("/text");
    play(json!({"text": "f5", "moves": "f5"})).is_invalid("/text");
    play(json!({"text": "f5", "board": ["."]})).is_invalid("/text");
    ask("/peaceful-board", json!({"text": "a1", "rooks": ["a1"]})).is_invalid("/text");
    check(json!({"text": "(0, 0) (2, 1, 5)"})).is_invalid("/text");
}

#[test]
fn rooks_may_be_text() {
    let clean = ask("/peaceful-board", json!({"rooks": [[0, 0], [1, 0], [1, 1]]})).verdict();
    assert_eq!(ask("/peaceful-board", json!({"rooks": "a3, a2, b2"})).verdict(), clean);
    ask("/peaceful-board", json!({"text": "3\n0 0\n1 0\n1 1\n"}))
        .has(clean)
        .has(json!({"textLines": [2, 4]}));
    ask("/peaceful-board", json!({"text": "a1 a1"})).is_invalid("/text").says("Rook 1 is on a1");
}

#[test]
fn moves_after_a_run_are_played_as_text_and_refused_as_a_board() {
    let line = opening_run() + " X;F5D6";
    play(json!({"text": line})).has(json!({"moveCount": 2}));
    play(json!({"board": line})).is_invalid("/board").says("text");
}

#[test]
fn turn_must_not_disagree_with_a_text_and_wins_in_a_board() {
    let diagram = "  a b c d\n1 . . . .\n2 . O X .\n3 . X O .\n4 . . . .\n";
    play(json!({"text": diagram})).has(json!({"turn": "B"}));
    play(json!({"text": diagram, "turn": "W"})).has(json!({"turn": "W"}));
    let stated = format!("{diagram}White to move");
    play(json!({"text": stated, "turn": "B"})).is_invalid("/text").says("Line 6");
    play(json!({"board": stated, "turn": "B"})).has(json!({"turn": "B"}));
}

#[test]
fn ggf_brings_its_own_start() {
    let ggf = "(;GM[Othello]TY[4]BO[4 ---- -O*- -*O- ---- *]B[b1]W[a1];)";
    for field in ["text", "moves"] {
        play(json!({field: ggf})).has(json!({"board": ["WB..", ".WB.", ".BW.", "...."]}));
    }
    play(json!({"moves": ggf, "board": ["."], "turn": "B"})).is_invalid("/board");
}

#[test]
fn a_recorded_result_is_checked_once_the_game_is_over() {
    let recorded = |result, moves| play(json!({"text": format!("[Result \"{result}\"]\n{moves}")}));
    for (result, agrees) in [("64-0", true), ("13-0", true), ("1-0", true), ("34-30", false)] {
        recorded(result, WIPEOUT)
            .has(json!({"legal": true, "result": {"written": result, "agrees": agrees}}));
    }
    for moves in ["f5", "e6f6c4c5c6e3e2d6g6h7"] {
        recorded("64-0", moves).has(json!({"result": {"written": "64-0", "agrees": null}}));
    }
    play(json!({"text": WIPEOUT})).has(json!({"result": null}));
}

#[test]
fn a_loose_wording_names_a_side_only_if_the_discs_agree() {
    let with = |board: &str, line| play(json!({"text": format!("{board}\n{line}")}));
    for line in ["Player O, enter your move:", "Player: O", "White plays", "Now playing: White"] {
        with("....\nXXX.\n.XO.\n....", line).has(json!({"turn": "W"}));
        with("....\n.OX.\n.XO.\n....", line).is_invalid("/turn");
    }
    for line in ["White wins", "White has no move", "Last move by White"] {
        with("....\nXXX.\n.XO.\n....", line).is_invalid("/turn");
        with("....\n.OX.\n.XO.\n....", line).has(json!({"turn": "B"}));
    }
}

#[test]
fn a_board_needs_no_turn_if_at_most_one_side_can_move() {
    play(json!({"board": ["BB", "B."]})).has(json!({"over": true}));
    play(json!({"board": ["WB."]})).has(json!({"turn": "W"}));
}

#[test]
fn advice_on_a_legend_names_turn_too_if_that_is_missing() {
    let text = "0 0 0 0\n0 1 2 0\n0 2 1 0\n0 0 0 0";
    play(json!({"text": text})).advises("legend", r#""turn""#);
    assert!(!play(json!({"text": text, "turn": "B"})).text.contains("turn"));
}

#[test]
fn moves_hold_no_diagram() {
    play(json!({"moves": "....\n.OX.\n.XO.\n....\nb1"})).is_invalid("/moves").advises("text", "");
}

#[test]
fn a_doubt_turns_a_no_into_a_problem_and_leaves_a_yes() {
    let (path, steps) = tour(5, 5);
    let worded =
        |path: &[[usize; 2]]| String::from_iter(path.iter().map(|at| format!("Move to {at:?}\n")));
    let interrupted = |rest| format!("{}Thinking\n{}", worded(&path[..9]), worded(rest));
    check(json!({"text": interrupted(&path[9..])})).has(json!({"valid": true}));
    let places = Vec::from_iter(path.iter().map(|[row, col]| 5 * row + col));
    let prefixed =
        String::from_iter(steps.chunks(5).map(|row| format!("{:?}\n", [&[7], row].concat())));
    for (text, cause) in [
        (
            interrupted(&path[7..]),
            "Line 10: The answer is wrong as it was read, but this line interrupts",
        ),
        (format!("Starting at (4, 3)\n{}", worded(&path)), "may not begin with the start"),
        (format!("5 5\n{}", lines(&path)), "without its edges"),
        (prefixed, "without its edges"),
        (format!("{places:?}"), "places in row order"),
        ("2 3 2\n3 4 3\n2 3 2".into(), "repeats"),
    ] {
        check(json!({"text": text})).is_invalid("/text").says(cause);
    }
    let moves = "Move a2 to b2\nNo, wait.\nMove a2 to a1";
    ask("/peaceful-board/replay", json!({"rooks": "a2 a1", "moves": moves}))
        .is_invalid("/moves")
        .says("Line 2");
}

#[test]
fn a_flat_list_may_have_one_number_a_line_up_to_the_limit() {
    let (_, steps) = tour(4, 3);
    check(json!({"text": format!("{steps:#?}"), "rows": 4, "cols": 3})).has(json!({"valid": true}));
    check(json!({"text": "1\n".repeat(2_000_001)})).is_problem(422, "limit_exceeded");
}

#[test]
fn text_that_would_be_misread_is_a_problem() {
    for (text, cause) in [
        ("{a comment}", "no moves"),
        ("f5 d6 what c3", "not written alike"),
        ("f5 d6\nThen a1", "Line 2: This may add to the answer on line 1"),
        (
            "Black plays a1\nTry again.\nBlack plays f5",
            "Line 2: The answer is wrong as it was read",
        ),
        ("(2, 3) (2, 2)", "order is unknown"),
        ("....\n.OX.\n.XOx\n....", "marks for black"),
        ("____\n_@#_\n_#@_\n____\nBlack plays b1", r#"Line 1: Found "_""#),
        ("....\n.\x1b[37m●\x1b[30m●.\n.●●.\n....", "one mark"),
        (". . . .\n. O X .\n. X O .\n- - - -", "a rule or a row"),
    ] {
        play(json!({"text": text})).is_invalid("/text").says(cause);
    }
    check(json!({"text": "(0,0) (2,1) a4"})).is_invalid("/text").says("not written alike");
    check(json!({"text": "1 4 7 10 12 9 2 5 3 6 11 8"})).advises("rows", "more than one row");
}
