use axum::body::Bytes;
use serde_json::{Value, json};

use crate::client::{ask, post};

const FILE: &str = "/reversi-game/file";
const TOUR: &str = "1 4 7 10\n12 9 2 5\n3 6 11 8";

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
            let text = "\n".repeat([0, 4, 7][index]) + games[index];
            assert_eq!(results[index], ask("/reversi-game", json!({"text": text})).verdict());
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
    post(FILE, "% a comment\n").is_problem(422, "invalid_request").says("no game");
}

/// The value of `field` in each of the results of a file.
fn column(path: &str, file: impl Into<Bytes>, field: &str) -> Value {
    let results = post(path, file).verdict();
    results.as_array().unwrap().iter().map(|it| it.pointer(field).cloned()).collect()
}

#[test]
fn each_whole_tour_of_a_file_gets_a_verdict_under_the_querys_fields() {
    let swapped = TOUR.replace("1 4 7", "4 1 7");
    let file = format!("Tour 1\n{TOUR}\n\nTour 2\n{swapped}\nTime: 0.1 s\n");
    assert_eq!(column("/knight-tour/file", file.clone(), "/valid"), json!([true, false]));
    assert_eq!(column("/knight-tour/file", file, "/line"), json!([2, 7]));
    for (query, code) in [
        ("rows=3&cols=4&start=a3", Value::Null),
        ("start=%5B1,1%5D", json!("wrong_start")),
        ("closed=true", json!("not_closed")),
        ("rows=8", json!("wrong_size")),
    ] {
        assert_eq!(column(&format!("/knight-tour/file?{query}"), TOUR, "/fault/code")[0], code);
    }
}

#[test]
fn a_list_of_tours_has_an_item_for_each_that_has_lines_of_its_own() {
    let tour = "[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]";
    let spoilt = tour.replace("7, 10", "10, 7");
    let file = format!("[{tour},\n {spoilt},\n {tour}]");
    assert_eq!(column("/knight-tour/file", file.clone(), "/valid"), json!([true, false, true]));
    ask("/knight-tour", json!({"text": file.replace('\n', "")}))
        .advises("text", "lines of its own");
}

#[test]
fn drafts_go_with_the_next_tour_and_a_rest_is_an_item() {
    let tour = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";
    let short = tour.trim_end_matches(" a2");
    let long = format!("{tour} c3");
    for route in ["/knight-tour/file", "/knight-tour/file?rows=3&cols=4"] {
        let file = [short, tour, tour, short, tour, &long, tour, short].join("\nNext tour:\n");
        assert_eq!(column(route, file, "/valid"), json!([true, true, true, false, true, false]));
        assert_eq!(column(route, [tour; 3].join("\n"), "/valid"), json!([true, true, true]));
    }
}

#[test]
fn each_tour_of_a_file_keeps_the_start_above_it() {
    let table = format!("Starting at (0, 0)\n{TOUR}\n");
    let list = "Starting at a3\nc2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\n";
    let file = [&table, list, &table, list].concat();
    assert_eq!(
        column("/knight-tour/file", file.clone(), "/valid"),
        json!([true, true, true, true])
    );
    assert_eq!(column("/knight-tour/file", file, "/line"), json!([2, 5, 8, 11]));
}

#[test]
fn damage_spoils_only_its_own_item() {
    let file = [TOUR, &TOUR.replace(" 2 ", " x "), TOUR].join("\n\n");
    assert_eq!(column("/knight-tour/file", file, "/valid"), json!([true, null, true]));
}

#[test]
fn a_table_in_indented_json_is_one_item() {
    let grid =
        ask("/knight-tour/solve", json!({"rows": 5, "format": "grid"})).verdict()["grid"].take();
    let file = format!("{grid:#}\n").repeat(2);
    assert_eq!(column("/knight-tour/file", file, "/valid"), json!([true, true]));
}

#[test]
fn tables_in_brackets_are_items_whatever_their_width() {
    for side in 5..=8 {
        let solved = ask("/knight-tour/solve", json!({"rows": side, "format": "grid"})).verdict();
        let file = format!("{}\n", solved["grid"]).repeat(3);
        assert_eq!(column("/knight-tour/file", file, "/valid"), json!([true, true, true]));
    }
}

#[test]
fn tags_count_against_the_allowance() {
    // JSON takes six bytes for a control character, so eleven of these games fill the allowance.
    let game = format!("[Event \"{}\"]\n1. f5 *\n", "\x01".repeat(1_040_000));
    let reply = post(FILE, game.repeat(13));
    assert_eq!(reply.status, 200);
    assert_eq!(reply.text.matches(r#""legal":true"#).count(), 11);
    assert_eq!(reply.text.matches(r#""tags":{},"error""#).count(), 2);
    assert_eq!(reply.text.matches("batch_exhausted").count(), 2);
}

#[test]
fn a_query_may_name_only_the_routes_other_fields() {
    for query in ["api_key=1", "text=a1", "rows=eight"] {
        post(&format!("/knight-tour/file?{query}"), TOUR).is_problem(422, "invalid_request");
    }
}

#[test]
fn a_file_of_rooks_is_one_item() {
    for file in ["3\n0 0\n1 0\n1 1\n", "Rooks:\nR . .\nR R .\n. . .\n"] {
        assert_eq!(column("/peaceful-board/file", file, "/minMoves"), json!([3]));
    }
    let from_one = column("/peaceful-board/file?countFrom=1", "1 1\n2 1\n2 2", "/minMoves");
    assert_eq!(from_one, json!([3]));
}

#[test]
fn transcripts_among_other_columns_have_those_as_tags() {
    let csv = "name,moves,year\n\"Smith, A.\",f5d6c3,1999\nJones,f5f5,2001\n";
    let tags = json!([{"name": "Smith, A.", "year": "1999"}, {"name": "Jones", "year": "2001"}]);
    assert_eq!(column(FILE, csv, "/tags"), tags);
    assert_eq!(column(FILE, csv, "/legal"), json!([true, false]));
}

#[test]
fn the_main_line_of_sgf_is_played_and_written_as_a_transcript() {
    let sgf = "(;GM[2]SZ[8];B[fe](;W[df];B[cc])(;W[ff]))";
    assert_eq!(column(&format!("{FILE}?history=true"), sgf, "/transcript"), json!(["f5d6c3"]));
}

#[test]
fn a_wthor_file_that_is_cut_short_gives_its_whole_games_and_an_error() {
    let header = [20, 24, 1, 1, 2, 0, 0, 0, 0, 0, 0xe8, 0x07, 8, 0, 22, 0];
    let mut game = vec![7, 0, 1, 0, 2, 0, 64, 64, 65, 66, 43, 53, 63, 35, 25, 64, 67];
    game.resize(68, 0);
    let file = [&header[..], &game, &game].concat();
    assert_eq!(column(FILE, file.clone(), "/result/agrees"), json!([true, true]));
    assert_eq!(column(FILE, file.clone(), "/tags/Year"), json!(["2024", "2024"]));
    assert_eq!(column(FILE, file[..100].to_vec(), "/error/code"), json!([null, "invalid_request"]));
}

#[test]
fn a_summary_of_a_tours_ends_is_not_judged_as_another_attempt() {
    for summary in ["Start: (0, 0)\nEnd: (1, 0)", "Tour from a3 to a2"] {
        let details = column("/knight-tour/file", format!("{TOUR}\n{summary}"), "/error/detail");
        assert_eq!(details.as_array().unwrap().len(), 1);
        assert!(details[0].as_str().unwrap().starts_with("Line 4: This may add to the answer"));
    }
}
