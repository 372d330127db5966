use serde_json::{Value, json};

use crate::client::{Reply, ask};

fn solve(request: Value) -> Reply {
    ask("/knight-tour/solve", request)
}

/// Solves `request`, and has the checker judge the tour under the same terms.
fn assert_solved(mut request: Value) {
    request["path"] =
        solve(request.clone()).has(json!({"outcome": "found"})).verdict()["path"].take();
    ask("/knight-tour", request).has(json!({"valid": true}));
}

fn impossible(code: &str) -> Value {
    json!({"outcome": "impossible", "fault": {"code": code}, "path": null, "next": null})
}

#[test]
fn five_by_five_has_no_tour_from_the_other_colour() {
    solve(json!({"rows": 5, "start": [0, 1]})).has(impossible("no_tour_from_start")).says("colour");
    assert_solved(json!({"rows": 5, "start": [0, 2]}));
}

#[test]
fn three_by_four_and_four_by_three_are_the_other_way_round() {
    for (rows, cols, good, bad) in [(3, 4, [1, 0], [0, 1]), (4, 3, [0, 1], [1, 0])] {
        assert_solved(json!({"rows": rows, "cols": cols, "start": good}));
        solve(json!({"rows": rows, "cols": cols, "start": bad}))
            .has(impossible("no_tour_from_start"));
    }
}

#[test]
fn four_rows_allow_an_open_tour_and_no_closed_one() {
    assert_solved(json!({"rows": 4, "cols": 100}));
    solve(json!({"rows": 4, "cols": 100, "closed": true}))
        .has(impossible("no_tour_on_board"))
        .says("four squares wide");
}

#[test]
fn a_short_request_may_ask_for_a_large_tour() {
    assert_solved(json!({"rows": 300, "cols": 201, "closed": true, "start": [77, 130]}));
}

#[test]
fn the_hint_is_the_square_after_those_given() {
    for (request, given) in
        [(json!({}), 0), (json!({"start": "a8"}), 1), (json!({"path": "a8 b6"}), 2)]
    {
        let solution = solve(request).verdict();
        assert_eq!(
            (&solution["path"][0], &solution["next"]),
            (&json!([0, 0]), &solution["path"][given])
        );
    }
    let tour = solve(json!({"closed": true})).verdict()["path"].take();
    solve(json!({"path": tour})).has(json!({"outcome": "found", "closed": true, "next": null}));
}

#[test]
fn a_grid_counts_from_0_and_leaves_holes_null() {
    solve(json!({"rows": 3, "holes": ["b2"], "path": "a3 c2", "format": "grid"}))
        .has(json!({"grid": [[0, 3, 6], [5, null, 1], [2, 7, 4]], "path": null, "closed": true}));
}

#[test]
fn with_holes_a_tour_starts_elsewhere_if_it_must() {
    solve(json!({"rows": 5, "holes": [[0, 1]]})).has(impossible("no_tour_on_board"));
    // Without two corners, the top left has the rarer colour.
    assert_solved(json!({"rows": 5, "holes": [[4, 4], [0, 4]]}));
}

#[test]
fn a_path_that_cannot_be_finished_says_so() {
    solve(json!({"path": "c7 d5 b6 c4"})).has(impossible("dead_end")).says("a8 is cut off");
    solve(json!({"path": "b3 d4 c2 e1"})).has(impossible("dead_end")).says("a1 is cut off");
    solve(json!({"path": "a8 a7"})).has(impossible("not_a_knight_move"));
}

#[test]
fn the_same_request_gets_the_same_answer() {
    let request = json!({"rows": 30, "path": "o15 p17 q15", "holes": ["a1", "a2"], "closed": true});
    assert_eq!(solve(request.clone()).has(json!({"outcome": "found"})).text, solve(request).text);
}

#[test]
fn a_dead_end_says_how_much_to_keep() {
    solve(json!({"path": "c7 d5 b6 c4"})).has(json!({"keep": 2}));
    solve(json!({"path": "c7 d5"})).has(json!({"outcome": "found", "keep": null}));
}

#[test]
fn a_path_on_a_board_four_wide_is_decided() {
    let outcome =
        solve(json!({"rows": 4, "cols": 12, "path": "a1 b3 d2"})).verdict()["outcome"].take();
    assert!(outcome == "found" || outcome == "impossible", "{outcome}");
}
