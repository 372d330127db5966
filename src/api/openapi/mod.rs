//! The OpenAPI document, generated from the routes' types. Its example replies are real ones.

mod schemas;

use std::sync::LazyLock;

use serde_json::{Map, Value, json};

use self::schemas::Schemas;
use super::limits::Limits;
use super::media_type::{JSON, PROBLEM_JSON};
use super::routes::{ROUTES, Route, Takes};
use crate::questions::limits::BATCH_ITEMS;
use crate::questions::{Body, Code, Problem};
use crate::solver::Budget;

pub(super) static AS_JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
pub(super) static AS_YAML: LazyLock<String> = LazyLock::new(|| {
    // The writer follows YAML 1.2. Without quotes, readers of YAML 1.1 take this seed for a date.
    let yaml = yaml_serde::to_string(&document()).unwrap_or_default();
    yaml.replace("seed: 2027-01-01", "seed: '2027-01-01'")
});

const INTRODUCTION: &str = "\
Referees three board puzzles, and shows why.

What a player did gets a verdict with status 200, yes or no. A request that describes no possible \
puzzle gets a problem (RFC 9457). A field that does not apply is left out of a reply.

The schemas show the plain spellings. Field names are also read in any case and with underscores, \
whole numbers as `4.0` or `\"4\"`, and `null` as a field left out. A single request may also be a \
list of `name = value`, as LeetCode prints its examples.";

// With JSON Lines as a second media type, generated clients would type the reply as a union.
const BATCH: &str = "\
An array of requests gets an array with one result for each, in order: its verdict, or its problem \
as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines \
too, as `application/x-ndjson`.";

const FILE: &str = "\
The body is the file itself. Each of its items gets what the route without `/file` answers to it as \
`text`, or its problem as `error`. That route's other fields go in the query string, and hold for \
every item: a value is JSON if it can be, and otherwise a string. A file has a batch's limits and \
allowance.";

const SINGLE_TAG: &str = "Single requests";
const BATCH_TAG: &str = "Batches";

fn document() -> Value {
    let mut schemas = Schemas::new();
    let mut paths = Map::new();
    for route in ROUTES {
        match route.takes {
            Takes::Json { .. } => paths.extend(path_items(route, &mut schemas)),
            Takes::File { content } => paths.extend([file_path_item(route, content, &mut schemas)]),
        }
    }
    let problem_responses = problems().map(|(name, description, example)| {
        let content =
            json!({ PROBLEM_JSON: { "schema": schemas.of::<Problem>(), "example": example } });
        let mut response = json!({ "description": description, "content": content });
        if example.code == Code::Overloaded {
            response["headers"] = json!({ "Retry-After": {
                "description": "The seconds to wait.",
                "schema": { "type": "integer" },
            } });
        }
        (name, response)
    });
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": env!("CARGO_PKG_NAME"),
            "version": env!("CARGO_PKG_VERSION"),
            "description": INTRODUCTION,
        },
        "servers": [{ "url": ".", "description": "The server that this document came from." }],
        "security": [],
        "tags": [
            { "name": SINGLE_TAG, "description": "One question, and its answer." },
            { "name": BATCH_TAG, "description": "Many questions in one body." },
        ],
        "paths": paths,
        "components": {
            "responses": Value::from_iter(problem_responses),
            "schemas": schemas.into_definitions(),
        },
    })
}

/// The problems that any operation may answer with: a name, a description and an example of each.
fn problems() -> [(&'static str, &'static str, Problem); 7] {
    let Limits { body_limit, body_timeout, .. } = Limits::default();
    let trailing_comma = "Not JSON at line 1, column 12: JSON allows no trailing comma.";
    [
        (
            "MalformedJson",
            "The body is not JSON.",
            Problem::new(Code::MalformedJson, trailing_comma),
        ),
        ("Timeout", "The body did not arrive in time.", Problem::timeout(body_timeout)),
        ("BodyTooLarge", "The body is over the limit.", Problem::too_large(body_limit)),
        (
            "UnsupportedEncoding",
            "The body has a `Content-Encoding`, or is a multipart form.",
            Problem::unsupported_encoding("gzip"),
        ),
        (
            "InvalidRequest",
            "The request describes no possible puzzle, or is over a limit.",
            Problem::invalid("/rows", "Found 0; a board's side is at least 1."),
        ),
        ("Internal", "The server hit a bug.", Problem::internal("")),
        ("Overloaded", "The server is busy; try again later.", Problem::overloaded()),
    ]
}

/// The entries of a route and of its batch.
fn path_items(route: &Route, schemas: &mut Schemas) -> [(String, Value); 2] {
    let request = schemas.request(route.request);
    let reply = schemas.result(route.reply);
    let error = schemas.result(route.error);
    let example: Value = serde_json::from_str(route.example).unwrap_or_default();
    let verdict = answer(route);
    let single = json!({ "post": {
        "tags": [SINGLE_TAG],
        "operationId": route.id,
        "summary": route.summary,
        "description": schemas.description(&request),
        "requestBody": body(JSON, json!(request), json!(example)),
        "responses": responses("The verdict.", json!(reply), json!(verdict)),
    } });
    let requests = json!({ "type": "array", "items": request, "maxItems": BATCH_ITEMS });
    let results = json!({ "type": "array", "items": { "anyOf": [reply, error] } });
    let batch = json!({ "post": {
        "tags": [BATCH_TAG],
        "operationId": format!("{}Batch", route.id),
        "summary": format!("Many requests to {} at once.", route.path),
        "description": BATCH,
        "requestBody": body(JSON, requests, json!([example])),
        "responses": responses("A result for each request.", results, json!([verdict])),
    } });
    [(route.path.into(), single), (route.batch_path(), batch)]
}

fn file_path_item(route: &Route, content: &[&str], schemas: &mut Schemas) -> (String, Value) {
    let result = json!({ "anyOf": [schemas.result(route.reply), schemas.define(route.error)] });
    let results = json!({ "type": "array", "items": result });
    let example = json!([answer(route)]);
    let item = json!({ "post": {
        "tags": [BATCH_TAG],
        "operationId": route.id,
        "summary": route.summary,
        "description": FILE,
        "parameters": schemas.parameters(route.request, content),
        "requestBody": { "required": true, "content": {
            "text/plain": { "schema": { "type": "string" }, "example": route.example },
            "application/octet-stream": { "schema": { "type": "string", "format": "binary" } },
        } },
        "responses": responses("A result for each item.", results, example),
    } });
    (route.path.into(), item)
}

fn body(media_type: &str, schema: Value, example: Value) -> Value {
    json!({ "required": true, "content": { media_type: { "schema": schema, "example": example } } })
}

fn responses(description: &str, schema: Value, example: Value) -> Value {
    let content = json!({ JSON: { "schema": schema, "example": example } });
    let mut responses = json!({ "200": { "description": description, "content": content } });
    for (name, _, problem) in problems() {
        responses[problem.status.to_string()] =
            json!({ "$ref": format!("#/components/responses/{name}") });
    }
    responses
}

/// What `route` answers to its example.
fn answer(route: &Route) -> Option<Value> {
    let body = Body {
        bytes: route.example.into(),
        query: String::new(),
        charset: None,
        limit: usize::MAX,
    };
    let mut verdict = Vec::new();
    (route.respond)(&body, &mut Budget::unlimited(), &mut verdict).ok()?;
    serde_json::from_slice(&verdict).ok()
}
