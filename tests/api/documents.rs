//! The manual and the OpenAPI document tell the truth.

use std::collections::BTreeSet;
use std::fs;

use serde_json::Value;

use crate::client::{ask, get, post};

const REFRESH: &str = "openapi.yaml is stale. Refresh it with: UPDATE_OPENAPI=1 cargo test openapi";

/// A file of the project, with the line endings that git holds.
fn read(path: impl AsRef<std::path::Path>) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_committed_openapi_document_is_the_one_served_but_for_its_server() {
    let served = get("/openapi.yaml").text;
    assert_eq!(yaml_serde::from_str::<Value>(&served).unwrap(), get("/openapi.json").json());

    // A file came from no server, so a relative URL would mean nothing to a generator.
    let relative = "- url: .\n  description: The server that this document came from.\n";
    let committed = served
        .replace(relative, "- url: http://localhost:8080\n  description: The default address.\n");
    assert_ne!(committed, served);
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write("openapi.yaml", &committed).unwrap();
    }
    assert!(read("openapi.yaml") == committed, "{REFRESH}");
}

#[test]
fn the_router_and_the_openapi_document_have_the_same_routes() {
    // axum lists a router's paths only in its debug output.
    let router = format!("{:?}", boardcheck::router::<()>(Default::default()));
    let paths = router.split('"').filter(|text| text.starts_with('/'));
    let posted = BTreeSet::from_iter(paths.filter(|path| get(path).header("allow") == "POST"));
    let document = get("/openapi.json").json();
    assert_eq!(posted, document["paths"].as_object().unwrap().keys().map(String::as_str).collect());
}

#[test]
fn each_example_of_the_api_gets_the_reply_beside_it() {
    for (path, item) in get("/openapi.json").json()["paths"].as_object().unwrap() {
        let expected = &item["post"]["responses"]["200"]["content"]["application/json"]["example"];
        let bodies = item["post"]["requestBody"]["content"].as_object().unwrap();
        // A second media type makes a union in generated clients. For a file, both are strings.
        assert_eq!(bodies.len(), if path.ends_with("/file") { 2 } else { 1 });
        let reply = match &bodies.values().next().unwrap()["example"] {
            Value::String(file) => post(path, file.clone()),
            request => ask(path, request.clone()),
        };
        assert_eq!(reply.verdict(), *expected, "{path}");
    }
}

#[test]
fn each_problem_response_has_an_example_of_its_own_status() {
    let document = get("/openapi.json").json();
    let responses = document["paths"]["/move-legal"]["post"]["responses"].as_object().unwrap();
    assert_eq!(responses.len(), 8);
    for (status, response) in responses.iter().filter(|&(status, _)| status != "200") {
        let response = document.pointer(&response["$ref"].as_str().unwrap()[1..]).unwrap();
        let example = &response["content"]["application/problem+json"]["example"];
        assert_eq!(example["status"].to_string(), *status);
        assert_eq!(response["headers"]["Retry-After"].is_object(), status == "503");
    }
}

/// The places under `value` of the fields and parameters that have no description.
fn undescribed(value: &Value, place: &str) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, it)| (name.clone(), it)).collect(),
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let holds_fields = place.ends_with("/properties") || place.ends_with("/parameters");
    let mut places = Vec::new();
    for (name, child) in children {
        let place = format!("{place}/{name}");
        places.extend(undescribed(child, &place));
        if holds_fields && child["description"].as_str().is_none_or(str::is_empty) {
            places.push(place);
        }
    }
    places
}

#[test]
fn every_field_of_the_openapi_document_has_a_description() {
    assert_eq!(undescribed(&get("/openapi.json").json(), "#"), Vec::<String>::new());
}

#[test]
fn each_fault_of_the_openapi_document_describes_its_own_codes_and_no_others() {
    let document = get("/openapi.json").json();
    let faults = ["ReversiFault", "KnightFault", "RookFault"];
    let faults = faults.map(|name| &document["components"]["schemas"][name]);
    let codes_of = |fault: &Value| fault["properties"]["code"]["enum"].as_array().unwrap().clone();
    for code in faults.into_iter().flat_map(codes_of) {
        let quoted = format!("`{}`", code.as_str().unwrap());
        for fault in faults {
            let is_described = fault.to_string().contains(&quoted);
            assert_eq!(is_described, codes_of(fault).contains(&code), "{quoted} in {fault}");
        }
    }
}

/// Sends each `curl localhost:8080/… -d '…'` that a block of JSON follows, and counts them.
fn check_examples(page: &str) -> usize {
    let blocks = Vec::from_iter(page.split("```").skip(1).step_by(2));
    let examples = blocks.windows(2).filter_map(|pair| {
        let (path, body) = pair[0].strip_prefix("sh\ncurl localhost:8080")?.split_once(" -d '")?;
        Some((path, body.strip_suffix("'\n")?, pair[1].strip_prefix("json").unwrap()))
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
    assert!(pages.map(|path| check_examples(&read(path))).sum::<usize>() >= 15);
}

#[test]
fn the_readme_shows_the_picture_that_is_drawn() {
    let readme = read("README.md");
    let (_, example) = readme.split_once("curl -s localhost:8080/reversi-game -d '").unwrap();
    let (request, rest) = example.split_once("' | jq -r .picture\n```\n```text\n").unwrap();
    let verdict = post("/reversi-game", request.to_owned()).verdict();
    assert_eq!(verdict["picture"], rest.split_once("```").unwrap().0);
}

#[test]
fn each_link_of_the_manual_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        String::from_iter(words.chars().filter(|&c| c.is_alphanumeric() || c == '-'))
    };
    let files = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    for page in pages.chain(["README.md".into(), "CHANGELOG.md".into()]) {
        for link in read(&page).split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{link} in {page:?}");
            let has_heading =
                || read(&target).lines().any(|it| it.starts_with('#') && anchor(it) == heading);
            assert!(heading.is_empty() || has_heading(), "{link} in {page:?}");
        }
    }
}
