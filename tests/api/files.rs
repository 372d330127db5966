use serde_json::json;

use crate::client::{ask, post};

const FILE: &str = "/reversi-game/file";

#[test]
fn each_game_gets_its_verdict_its_line_and_its_tags() {
    let games = [
        "[Black \"Ada\"]\n[Result \"64-0\"]\n1. e6 f6 2. c4 c5 3. c6 e3 4. e2 d6 5. g6\n",
        "[Black \"Bo\"]\n1. f5 what\n",
        "[Black \"Cy\"]\n1. f5 f5\n",
    ];
    for line_end in ["\n", "\r\n", "\r"] {
        let mut results = post(FILE, games.join("\n").replace('\n', line_end)).verdict();
        for (index, (line, black)) in [(1, "Ada"), (5, "Bo"), (8, "Cy")].into_iter().enumerate() {
            let result = results[index].as_object_mut().unwrap();
            assert_eq!(result.remove("line").unwrap(), line);
            assert_eq!(result.remove("tags").unwrap()["Black"], black);
        }
        assert_eq!(results[1]["error"]["code"], "invalid_request");
        for index in [0, 2] {
            assert_eq!(
                results[index],
                ask("/reversi-game", json!({"text": games[index]})).verdict()
            );
        }
    }
}

#[test]
fn bytes_that_are_not_utf8_spoil_only_their_name() {
    let results = post(FILE, &b"[Black \"Ren\xe9\"]\n[White \"Bo\"]\n1. f5 d6\n"[..]).verdict();
    assert_eq!(results[0]["tags"], json!({"Black": "Ren\u{fffd}", "White": "Bo"}));
    assert_eq!(results[0]["moveCount"], 2);
}

#[test]
fn a_file_may_have_one_transcript_a_line_up_to_a_batchs_limit() {
    let results = post(FILE, "f5d6c3\n".repeat(7000)).verdict();
    assert_eq!(json!([results[6999]["line"], results[6999]["moveCount"]]), json!([7000, 3]));
    post(FILE, "f5d6c3\n".repeat(100_001)).is_problem(422, "limit_exceeded");
    post(FILE, "\n").is_problem(422, "invalid_request").says("no game");
}
