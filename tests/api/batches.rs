use serde_json::{Value, json};

use crate::client::{ask, post};

fn lines(path: &str, body: String) -> Vec<Value> {
    let reply = post(path, body);
    assert_eq!((reply.status, reply.header("content-type")), (200, "application/x-ndjson"));
    reply.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_item_gets_what_it_would_get_alone() {
    let items = [
        json!({"id": 1, "moves": "f5"}),
        json!({"rows": 7, "id": "odd"}),
        json!(5),
        json!({"moves": "a1"}),
    ];
    let alone = |index: usize| ask("/reversi-game", items[index].clone()).json();
    let expected =
        [alone(0), json!({"id": "odd", "error": alone(1)}), json!({"error": alone(2)}), alone(3)];
    assert_eq!(ask("/reversi-game/batch", json!(items)).verdict(), json!(expected));

    let compact = items.each_ref().map(Value::to_string);
    let pretty = items.each_ref().map(|item| format!("{item:#}"));
    for body in [
        compact.join("\n"),
        compact.join("\r\n\r\n"),
        compact.concat(),
        compact.join(",\n"),
        pretty.join("\n"),
    ] {
        assert_eq!(lines("/reversi-game/batch", body), expected);
    }
}

#[test]
fn reading_resumes_at_the_line_after_malformed_json() {
    let body = "{\"id\": 1}\n{\"id\": 2, \"moves\": [\n{\"id\": 3}\n{id: 4}\n  more\n{\"id\": 5}";
    let results = lines("/reversi-game/batch", body.into());
    let summary = results.iter().map(|result| json!([result["id"], result["error"]["code"]]));
    assert_eq!(
        Value::from_iter(summary),
        json!([[1, null], [2, "malformed_json"], [3, null], [null, "malformed_json"], [5, null]])
    );
    assert!(results[3]["error"]["detail"].as_str().unwrap().contains("line 4, column 2"));
}

#[test]
fn a_body_with_no_certain_items_is_one_problem() {
    assert_eq!(post("/reversi-game/batch", " [ ]\n").verdict(), json!([]));
    post("/reversi-game/batch", "[{}, {},]")
        .is_problem(400, "malformed_json")
        .says("trailing comma");
    post("/reversi-game/batch", "\n").is_problem(400, "malformed_json").says("empty");
}

#[test]
fn fifty_thousand_games_fit() {
    let reply =
        post("/reversi-game/batch", "{\"moves\": \"f5d6c3d3c4f4f6f3e6e7\"}\n".repeat(50_000));
    assert_eq!(reply.text.matches(r#""moveCount":10,"#).count(), 50_000);
}

#[test]
fn items_past_the_allowance_are_to_be_sent_again() {
    let body: String = (0..30).map(|id| json!({"id": id, "rows": 600}).to_string()).collect();
    let reply = post("/knight-tour/solve/batch", body);
    let results = Vec::from_iter(reply.text.lines());
    let answered =
        results.iter().take_while(|result| result.contains(r#""outcome":"found""#)).count();
    assert!(results.len() == 30 && (15..25).contains(&answered), "{answered} were answered");
    for (id, result) in results.iter().enumerate().skip(answered) {
        let Ok(Value::Object(result)) = serde_json::from_str(result) else { panic!("{result}") };
        let Value::Object(error) = &result["error"] else { panic!("{result:?}") };
        assert!(result["id"] == id && error["code"] == "batch_exhausted" && error["status"] == 503);
    }
}

#[test]
fn bytes_that_are_no_text_spoil_only_their_item() {
    let reply = post("/reversi-game/batch", &b"{\"id\": \"\xe9\"}\n{\"id\": 2}"[..]);
    let results = Vec::from_iter(reply.text.lines());
    assert!(
        results[0].contains("malformed_json") && results[1].starts_with(r#"{"id":2,"legal":true"#)
    );
}
