//! The OpenAPI document, generated from the routes and their types.

use std::sync::LazyLock;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::admission::{Memory, Meter, Reply};
use super::batch::{BatchError, JSON_LINES};
use super::endpoint::Route;
use super::json::Source;
use super::limits::{BATCH_ITEMS, ID_LENGTH};
use super::problem::{PROBLEM_JSON, Problem};
use super::routes::ROUTES;
use super::runner::JSON;

pub(super) static AS_JSON: LazyLock<String> = LazyLock::new(|| document().to_string());
pub(super) static AS_YAML: LazyLock<String> =
    LazyLock::new(|| yaml_serde::to_string(&document()).unwrap_or_default());

const SCHEMAS: &str = "/components/schemas";

const INTRODUCTION: &str = "\
Referees three board puzzles, and shows why.

What a player did gets a verdict with status 200, yes or no. A request that describes no possible \
puzzle gets a problem (RFC 9457). A field that does not apply is left out of a reply.

The schemas show the plain spellings. Field names are also read in any case and with underscores, \
whole numbers as `4.0` or `\"4\"`, and `null` as a field left out.";

const BATCH: &str = "\
A JSON array of requests gets an array of results. Requests one after another, as in JSON Lines, \
get JSON Lines. There is one result for each request, in order: its verdict, or its problem as \
`error`. Items past the batch's allowance get the error `batch_exhausted`; send those again.";

const PROBLEMS: [(&str, &str, &str); 7] = [
    ("400", "MalformedJson", "The body is not JSON."),
    ("408", "Timeout", "The body did not arrive in time."),
    ("413", "BodyTooLarge", "The body is over the limit."),
    ("415", "UnsupportedEncoding", "The body has a `Content-Encoding`."),
    ("422", "InvalidRequest", "The request describes no possible puzzle, or is over a limit."),
    ("500", "Internal", "The server hit a bug."),
    ("503", "Overloaded", "The server is busy; try again after `Retry-After` seconds."),
];

fn document() -> Value {
    let mut settings = SchemaSettings::draft2020_12();
    settings.definitions_path = SCHEMAS.into();
    let mut generator = settings.with_transform(RecursiveTransform(simplify)).into_generator();
    let problem = generator.subschema_for::<Problem>();
    let error = with_id(SchemaGenerator::subschema_for::<BatchError>, &mut generator);
    let paths: Map<_, _> =
        ROUTES.iter().flat_map(|route| paths(route, &error, &mut generator)).collect();
    let responses = PROBLEMS.map(|(_, name, description)| {
        let content = json!({ PROBLEM_JSON: { "schema": problem } });
        (name, json!({ "description": description, "content": content }))
    });
    let mut schemas = generator.take_definitions(true);
    schemas.sort_keys();
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": env!("CARGO_PKG_NAME"),
            "version": env!("CARGO_PKG_VERSION"),
            "description": INTRODUCTION,
        },
        "servers": [{ "url": ".", "description": "The server that this document came from." }],
        "paths": paths,
        "components": { "responses": Value::from_iter(responses), "schemas": schemas },
    })
}

/// The entries of a route and of its batch.
fn paths(route: &Route, error: &Schema, generator: &mut SchemaGenerator) -> [(String, Value); 2] {
    let request = with_id(route.request_schema, generator);
    let reply = with_id(route.reply_schema, generator);
    let description = definition(&request, generator).map(|schema| schema["description"].clone());
    let (example, verdict) = example(route).unwrap_or_default();
    let lines = |example: &Value| json!({ "schema": { "type": "string" }, "example": format!("{example}\n") });
    let requests = json!({ "type": "array", "items": request, "maxItems": BATCH_ITEMS });
    let results = json!({ "type": "array", "items": { "anyOf": [reply, error] } });
    let single = json!({
        "tags": ["Single requests"],
        "operationId": route.operation,
        "summary": route.summary,
        "description": description.as_ref().and_then(Value::as_str).map(unwrap_lines),
        "requestBody": body(json!({ JSON: { "schema": request, "example": example } })),
        "responses": responses("The verdict.", json!({ JSON: { "schema": reply, "example": verdict } })),
    });
    let batch = json!({
        "tags": ["Batches"],
        "operationId": format!("{}Batch", route.operation),
        "summary": format!("Many requests to {} at once.", route.path),
        "description": BATCH,
        "requestBody": body(json!({
            JSON: { "schema": requests, "example": [example] },
            JSON_LINES: lines(&example),
        })),
        "responses": responses("A result for each request.", json!({
            JSON: { "schema": results, "example": [verdict] },
            JSON_LINES: lines(&verdict),
        })),
    });
    [(route.path.into(), json!({ "post": single })), (route.batch_path(), json!({ "post": batch }))]
}

fn body(content: Value) -> Value {
    json!({ "required": true, "content": content })
}

fn responses(description: &str, content: Value) -> Value {
    let verdict = ("200", json!({ "description": description, "content": content }));
    let problems = PROBLEMS.map(|(status, name, _)| {
        (status, json!({ "$ref": format!("#/components/responses/{name}") }))
    });
    [verdict].into_iter().chain(problems).collect()
}

/// A route's example, and what the route answers to it.
fn example(route: &Route) -> Option<(Value, Value)> {
    let memory = Memory::new(0);
    let mut reply = Reply::new(&memory);
    (route.respond)(Source::whole(route.example.as_bytes()), &mut Meter::light(), &mut reply)
        .ok()?;
    serde_json::from_str(route.example).ok().zip(serde_json::from_slice(&reply.into_short()?).ok())
}

/// Defines a request or a reply, with the `id` that its Rust type leaves to the runner.
fn with_id(define: fn(&mut SchemaGenerator) -> Schema, generator: &mut SchemaGenerator) -> Schema {
    let reference = define(generator);
    if let Some(schema) = definition(&reference, generator) {
        schema["properties"]["id"] = json!({
            "description": "The caller's own label for a request, which its result repeats.",
            "anyOf": [{ "type": "string", "maxLength": ID_LENGTH }, { "type": "number" }],
        });
    }
    reference
}

fn definition<'a>(reference: &Schema, generator: &'a mut SchemaGenerator) -> Option<&'a mut Value> {
    let (_, name) = reference.get("$ref")?.as_str()?.rsplit_once('/')?;
    generator.definitions_mut().get_mut(name)
}

/// Makes a schema plain to use: an optional field is just left out, never `null`, and no format
/// names a Rust type.
fn simplify(schema: &mut Schema) {
    if schema.remove("format").is_some_and(|format| format == "uint64" || format == "int64") {
        schema.insert("format".into(), "int64".into());
    }
    if let Some(Value::String(description)) = schema.get_mut("description") {
        *description = unwrap_lines(description);
    }
    let Some(Value::Object(fields)) = schema.get_mut("properties") else { return };
    for field in fields.values_mut().filter_map(Value::as_object_mut) {
        for keyword in ["type", "enum", "anyOf"] {
            let Some(Value::Array(options)) = field.get_mut(keyword) else { continue };
            options
                .retain(|option| !option.is_null() && option != "null" && option["type"] != "null");
            match (keyword, options.clone().as_slice()) {
                ("type", [only]) => field[keyword] = only.clone(),
                ("anyOf", [Value::Object(only)]) => {
                    field.shift_remove(keyword);
                    field.extend(only.clone());
                }
                _ => {}
            }
        }
    }
}

/// A doc comment without the line breaks that only fit it to the source.
fn unwrap_lines(text: &str) -> String {
    text.replace('\n', " ")
}
