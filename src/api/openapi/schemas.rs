//! The document's schemas, derived from the request and reply types.

use schemars::generate::SchemaSettings;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

use crate::api::routes::Define;
use crate::questions::json::{Id, Options};

pub(super) struct Schemas(SchemaGenerator);

impl Schemas {
    pub(super) fn new() -> Self {
        let mut settings = SchemaSettings::draft2020_12();
        settings.definitions_path = "/components/schemas".into();
        Self(settings.with_transform(RecursiveTransform(simplify)).into_generator())
    }

    /// Defines a type, and gives a reference to it.
    pub(super) fn of<T: JsonSchema>(&mut self) -> Schema {
        self.0.subschema_for::<T>()
    }

    /// The same for a request, which has the common options too, and no other field.
    pub(super) fn request(&mut self, define: Define) -> Schema {
        let reference = define(&mut self.0);
        let options = Options::json_schema(&mut self.0);
        if let Some(request) = self.definition(&reference) {
            for (name, option) in
                options.get("properties").and_then(Value::as_object).into_iter().flatten()
            {
                request["properties"][name] = option.clone();
            }
            request["additionalProperties"] = false.into();
        }
        reference
    }

    /// The same for a result, which repeats the request's `id`.
    pub(super) fn result(&mut self, define: Define) -> Schema {
        let reference = define(&mut self.0);
        let id = self.of::<Id>();
        if let Some(result) = self.definition(&reference) {
            result["properties"]["id"] = id.into();
        }
        reference
    }

    pub(super) fn define(&mut self, define: Define) -> Schema {
        define(&mut self.0)
    }

    /// The fields of a request, other than those of its `content`, as parameters in a query string.
    pub(super) fn parameters(&mut self, request: Define, content: &[&str]) -> Vec<Value> {
        let reference = self.request(request);
        let mut request = self
            .definition(&reference)
            .and_then(|it| Schema::try_from(it.clone()).ok())
            .unwrap_or_default();
        RecursiveTransform(simplify).transform(&mut request);
        let types = self.0.clone().take_definitions(true);
        let fields = request.get("properties").and_then(Value::as_object).into_iter().flatten();
        let parameter = |(name, field): (&String, &Value)| {
            // OpenAPI would spread a list or an object over several parameters, so those are strings.
            let schema = match &field["type"] {
                Value::String(_) => field.clone(),
                _ => json!({ "type": "string" }),
            };
            let description = describe(field, &types);
            json!({ "name": name, "in": "query", "description": description, "schema": schema })
        };
        fields.filter(|(name, _)| !content.contains(&name.as_str())).map(parameter).collect()
    }

    /// The doc comment of the type that `reference` leads to.
    pub(super) fn description(&mut self, reference: &Schema) -> Option<String> {
        self.definition(reference)?["description"].as_str().map(unwrap_lines)
    }

    pub(super) fn into_definitions(mut self) -> Map<String, Value> {
        let mut definitions = self.0.take_definitions(true);
        definitions.sort_keys();
        let types = definitions.clone();
        let fields =
            definitions.values_mut().filter_map(|it| it.get_mut("properties")?.as_object_mut());
        for field in fields.flat_map(Map::values_mut) {
            if let Some(description) = describe(field, &types) {
                field["description"] = description.into();
            }
        }
        definitions
    }

    fn definition(&mut self, reference: &Schema) -> Option<&mut Value> {
        let (_, name) = reference.get("$ref")?.as_str()?.rsplit_once('/')?;
        self.0.definitions_mut().get_mut(name)
    }
}

/// The description of `field`, and then that of its type. Beside a `$ref`, viewers show only the field's.
fn describe(field: &Value, types: &Map<String, Value>) -> Option<String> {
    let named = field["$ref"].as_str().and_then(|it| types.get(it.rsplit('/').next()?));
    let parts = [Some(field), named].into_iter().flatten();
    let parts = Vec::from_iter(parts.filter_map(|it| it["description"].as_str()));
    (!parts.is_empty()).then(|| parts.join("\n\n"))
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
    list_variants(schema);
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

/// An enum whose variants have doc comments derives as `oneOf`, of which generators make a class
/// for each. This turns it back into an `enum`, and lists the comments in its description.
fn list_variants(schema: &mut Schema) -> Option<()> {
    let mut description = schema.get("description")?.as_str()?.to_owned() + "\n";
    let mut names = Vec::new();
    for variant in schema.get("oneOf")?.as_array()? {
        let name = variant["const"].as_str()?;
        description += &format!("\n- `{name}`: {}", unwrap_lines(variant["description"].as_str()?));
        names.push(name.to_owned());
    }
    schema.remove("oneOf");
    schema.insert("type".into(), "string".into());
    schema.insert("enum".into(), names.into());
    schema.insert("description".into(), description.into());
    Some(())
}

/// A doc comment without the line breaks that only fit it to the source.
fn unwrap_lines(text: &str) -> String {
    text.replace('\n', " ")
}
