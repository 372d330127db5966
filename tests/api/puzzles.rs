//! Each puzzle can be sent as it is to its other routes. The solvers' own tests pin the puzzles.

use serde_json::{Value, json};

use crate::client::ask;

/// The puzzle of `reply`, with its solution in `field`.
fn solved(reply: &Value, field: &str) -> Value {
    let mut request = reply["puzzle"].clone();
    request[field] = reply["solution"].clone();
    request
}

#[test]
fn a_knights_puzzle_is_solved_by_its_solution() {
    for count_from in [0, 1] {
        let request =
            json!({"seed": "a", "rows": 6, "difficulty": "HARD", "countFrom": count_from});
        let reply =
            ask("/knight-tour/puzzle", request).has(json!({"difficulty": "hard"})).verdict();
        ask("/knight-tour", solved(&reply, "path")).has(json!({"valid": true, "squareCount": 27}));
        ask("/knight-tour", reply["puzzle"].clone()).has(json!({"legal": true, "visitedCount": 0}));
        ask("/knight-tour/solve", reply["puzzle"].clone()).has(json!({"outcome": "found"}));
    }
}

#[test]
fn a_rook_puzzle_is_solved_by_its_solution() {
    for count_from in [0, 1] {
        let request = json!({"seed": 5, "minMoves": 9, "countFrom": count_from});
        let reply = ask("/peaceful-board/puzzle", request).has(json!({"minMoves": 9})).verdict();
        ask("/peaceful-board/replay", solved(&reply, "moves")).has(json!({"optimal": true}));
        ask("/peaceful-board/replay", reply["puzzle"].clone()).has(json!({"remaining": 9}));
        ask("/peaceful-board", reply["puzzle"].clone()).has(json!({"minMoves": 9}));
    }
}

#[test]
fn a_reversi_puzzle_is_reached_by_its_moves_and_has_one_winning_move() {
    let reply = ask("/reversi-game/puzzle", json!({"seed": "2027-01-01"})).verdict();
    ask("/reversi-game", json!({"moves": reply["moves"]}))
        .has(reply["puzzle"].clone())
        .has(json!({"moveCount": 50}));
    ask("/reversi-game/solve", reply["puzzle"].clone())
        .has(json!({"margin": reply["margin"], "next": reply["solution"][0]}));
    let reply =
        ask("/reversi-game/puzzle", json!({"seed": "2027-01-01", "countFrom": 1})).verdict();
    ask("/reversi-game", solved(&reply, "moves")).has(json!({"winner": reply["puzzle"]["turn"]}));
}

#[test]
fn a_seed_is_required_and_a_number_is_its_digits() {
    for route in ["/knight-tour/puzzle", "/peaceful-board/puzzle", "/reversi-game/puzzle"] {
        let puzzle = |seed: Value| ask(route, json!({"seed": seed})).verdict();
        assert_eq!([puzzle(json!(7.0)), puzzle(json!("7"))], [(); 2].map(|()| puzzle(json!(7))));
        assert_ne!(puzzle(json!(7)), puzzle(json!(8)));
        ask(route, json!({})).is_invalid("/seed");
        ask(route, json!({"seed": "é".repeat(129)})).is_invalid("/seed");
    }
}

#[test]
fn what_cannot_be_made_says_what_can() {
    for (route, mut request, pointer, can) in [
        ("/knight-tour", json!({"cols": 2}), "/cols", "from 3 to 26"),
        ("/knight-tour", json!({"rows": 4, "squares": 16}), "/squares", "from 2 to 15"),
        ("/knight-tour", json!({"squares": -1}), "/squares", "from 2 to 64"),
        ("/knight-tour", json!({"rows": 3, "difficulty": "hard"}), "/difficulty", "5 to 12"),
        ("/peaceful-board", json!({"size": 501}), "/size", "from 2 to 500"),
        ("/peaceful-board", json!({"minMoves": 29}), "/minMoves", "28"),
        ("/reversi-game", json!({"empties": 15}), "/empties", "from 4 to 14"),
    ] {
        request["seed"] = json!(1);
        ask(&format!("{route}/puzzle"), request).is_invalid(pointer).says(can);
    }
}
