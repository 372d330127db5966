use serde_json::{Value, json};

use crate::client::{Reply, ask};

fn solve(request: Value) -> Reply {
    ask("/reversi-game/solve", request)
}

#[test]
fn an_ending_has_a_proven_margin_and_a_line_that_reaches_it() {
    let solution = solve(json!({"rows": 4, "all": true}))
        .has(json!({"legal": true, "over": false, "turn": "B", "exact": true, "margin": -10}))
        .verdict();
    assert_eq!(solution["next"], solution["line"][0]);
    assert_eq!(solution["options"][0], json!({"square": [0, 1], "margin": -10}));
    ask("/reversi-game", json!({"rows": 4, "moves": solution["line"]}))
        .has(json!({"over": true, "score": {"B": 3, "W": 13}}));
    solve(json!({"rows": 4})).has(json!({"options": null}));
}

#[test]
fn a_look_ahead_or_a_lower_level_is_never_exact() {
    for mut request in [json!({"moves": ["f5"]}), json!({"rows": 4, "moves": [], "level": 4})] {
        let unproven = json!({"exact": false, "margin": null, "line": null});
        request["all"] = json!(true);
        let next = solve(request.clone()).has(unproven).verdict()["next"].take();
        request["moves"].as_array_mut().unwrap().push(next);
        solve(request).has(json!({"legal": true}));
    }
}

#[test]
fn only_an_unproven_answer_of_level_5_has_estimates() {
    let solution = solve(json!({"moves": "f5", "all": true})).verdict();
    let options = solution["options"].as_array().unwrap();
    let best = options.iter().map(|option| option["estimate"].as_i64().unwrap()).max().unwrap();
    assert!(options.contains(&json!({"square": solution["next"], "estimate": best})));
    assert_eq!((options.len(), &solution["estimate"]), (3, &json!(best)));
    assert!(best.abs() <= 4, "the opening is close");

    solve(json!({"rows": 4})).has(json!({"estimate": null}));
    solve(json!({"level": 4, "all": true})).has(json!({"estimate": null, "options": null}));
}

#[test]
fn after_is_the_game_once_next_is_played_to_its_very_end() {
    let mut moves = Vec::new();
    loop {
        let solution = solve(json!({"rows": 4, "moves": moves, "countFrom": 1})).verdict();
        let Some(next) = solution.get("next") else {
            break assert!(solution.get("after").is_none());
        };
        moves.push(next.clone());
        let game = ask("/reversi-game", json!({"rows": 4, "moves": moves, "countFrom": 1}));
        assert_eq!(solution["after"], game.verdict());
    }
    assert!(moves.len() > 8);
}

#[test]
fn a_seed_varies_the_choice_and_repeats_it() {
    let next = |seed| solve(json!({"level": 1, "seed": seed})).text;
    assert!((1..20).any(|seed| next(seed) != next(0)));
    assert_eq!(next(7), next(7));
}

#[test]
fn there_is_no_move_after_the_end_or_a_fault() {
    solve(json!({"text": "e6f6c4c5c6e3e2d6g6"}))
        .has(json!({"over": true, "exact": true, "turn": null, "next": null, "margin": null}));
    solve(json!({"moves": "f5f5"}))
        .has(json!({"legal": false, "exact": false, "next": null, "fault": {"code": "occupied"}}));
}

#[test]
fn a_board_over_8_by_8_or_an_unknown_level_is_a_problem() {
    let reply = solve(json!({"rows": 8, "cols": 10, "moves": "a1"}));
    assert_eq!(reply.is_problem(422, "limit_exceeded").says("8 × 8").json()["pointer"], "/cols");
    solve(json!({"level": 6})).is_invalid("/level").says("from 1 to 5");
}
