//! The manual and the OpenAPI document tell the truth.

use std::fs;

use serde_json::Value;

use crate::client::{ask, get, post};

const REFRESH: &str = "openapi.yaml is stale. Refresh it with: UPDATE_OPENAPI=1 cargo test openapi";

/// A file of the project, with the line endings that git holds.
fn read(path: impl AsRef<std::path::Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_committed_openapi_document_is_the_one_served() {
    let served = get("/openapi.yaml").text;
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write("openapi.yaml", &served).unwrap();
    }
    assert!(read("openapi.yaml") == served, "{REFRESH}");
    assert_eq!(yaml_serde::from_str::<Value>(&served).unwrap(), get("/openapi.json").json());
}

#[test]
fn each_example_of_the_api_gets_the_reply_beside_it() {
    let document = get("/openapi.json").json();
    let paths = document["paths"].as_object().unwrap();
    assert_eq!(paths.len(), 12);
    for (path, item) in paths {
        for (media_type, body) in item["post"]["requestBody"]["content"].as_object().unwrap() {
            let expected = &item["post"]["responses"]["200"]["content"][media_type]["example"];
            match &body["example"] {
                Value::String(lines) => assert_eq!(post(path, lines.clone()).text, *expected),
                request => assert_eq!(ask(path, request.clone()).verdict(), *expected),
            }
        }
    }
}

/// Sends each `curl localhost:8080/… -d '…'` that a block of JSON follows, and counts them.
fn check_examples(page: &str) -> usize {
    let blocks = Vec::from_iter(page.split("```").skip(1).step_by(2));
    let examples = blocks.windows(2).filter_map(|pair| {
        let (path, body) = pair[0].strip_prefix("sh\ncurl localhost:8080")?.split_once(" -d '")?;
        Some((path, body.strip_suffix("'\n").unwrap(), pair[1].strip_prefix("json").unwrap()))
    });
    let values = |text: &str| -> Vec<Value> {
        serde_json::Deserializer::from_str(text).into_iter().map(Result::unwrap).collect()
    };
    let check = |&(path, body, reply): &(&str, &str, &str)| {
        assert_eq!(values(&post(path, body.to_owned()).text), values(reply), "{path} {body}");
    };
    examples.inspect(check).count()
}

#[test]
fn each_curl_line_of_the_manual_gets_the_reply_under_it() {
    assert_eq!(check_examples(&read("README.md")), 3);
    let files = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    assert!(pages.map(|path| check_examples(&read(path))).sum::<usize>() >= 10);
}
