use serde_json::{Value, json};

use crate::client::{ask, get};

fn picture(route: &str, mut request: Value, format: &str) -> String {
    request["picture"] = format.into();
    ask(route, request).verdict()["picture"].as_str().unwrap().into()
}

#[test]
fn every_route_that_takes_json_adds_a_picture_and_changes_nothing_else() {
    let (document, mut routes) = (get("/openapi.json").json(), 0);
    for (route, item) in document["paths"].as_object().unwrap() {
        let mut request =
            item["post"]["requestBody"]["content"]["application/json"]["example"].clone();
        if !request.is_object() {
            continue;
        }
        request["id"] = json!("<script>");
        let plain = ask(route, request.clone()).has(json!({"picture": null})).verdict();
        assert!(picture(route, request.clone(), "text").lines().count() > 3, "{route}");
        request["picture"] = json!("svg");
        let verdict = ask(route, request).has(plain).verdict();
        let svg = verdict["picture"].as_str().unwrap();
        assert!(svg.starts_with("<svg") && !svg.contains("script"), "{route}");
        routes += 1;
    }
    assert!(routes >= 10);
}

#[test]
fn a_text_picture_can_be_sent_back() {
    let game = json!({"moves": "f5d6c3", "history": true});
    let verdict = ask("/reversi-game", game.clone()).verdict();
    ask("/reversi-game", json!({"text": picture("/reversi-game", game, "text")}))
        .has(json!({"board": verdict["board"], "turn": "W", "warnings": null}));

    let tour = ask("/knight-tour/solve", json!({"rows": 5, "picture": "text"})).verdict();
    ask("/knight-tour", json!({"text": tour["picture"], "history": true}))
        .has(json!({"valid": true, "path": tour["path"]}));
}

#[test]
fn without_a_tour_it_shows_the_path_given() {
    let dead_end = json!({"path": "c7 d5 b6 c4"});
    assert_eq!(
        picture("/knight-tour/solve", dead_end.clone(), "svg"),
        picture("/knight-tour", dead_end, "svg")
    );
}

#[test]
fn a_board_too_large_to_draw_is_over_a_limit() {
    for (format, side) in [("svg", 100), ("text", 26)] {
        picture("/knight-tour/solve", json!({"rows": side}), format);
        let reply = ask("/knight-tour/solve", json!({"rows": side + 1, "picture": format}));
        assert_eq!(reply.is_problem(422, "limit_exceeded").json()["pointer"], "/picture");
    }
    ask("/reversi-game", json!({"picture": "png"}))
        .is_invalid("/picture")
        .says(r#""svg" or "text""#);
}

#[test]
fn a_text_picture_keeps_its_holes() {
    for path in ["a1 b3 c1 a2 c3 b1 a3 c2", "a1 b3"] {
        let request = json!({"rows": 3, "holes": ["b2"], "path": path, "history": true});
        let verdict = ask("/knight-tour", request.clone()).verdict();
        ask(
            "/knight-tour",
            json!({"text": picture("/knight-tour", request, "text"), "history": true}),
        )
        .has(verdict);
    }
}

#[test]
fn a_picture_of_rooks_that_move_has_a_key() {
    for (rooks, has_key) in [("a2 a1", true), ("a2 b1", false)] {
        let request = json!({"rooks": rooks, "plan": true, "picture": "svg"});
        let verdict = ask("/peaceful-board", request).verdict();
        assert_eq!(verdict["picture"].as_str().unwrap().contains("white ones end"), has_key);
    }
}
