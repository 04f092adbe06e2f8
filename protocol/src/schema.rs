//! Generating JSON Schema (2020-12) from the types on the wire.

use schemars::{Schema, SchemaGenerator, generate::SchemaSettings, transform::RecursiveTransform};
use serde_json::{Map, Value, json};

use crate::{Code, Request, ServerMessage};

/// What a reader of either document must allow for.
pub const COMPATIBILITY_NOTE: &str = "This describes one version of the server. A later one only adds: objects may gain \
    fields, there may be new events and message types, and enums such as `phase`, `ask`, `kind` and `code` may gain \
    values. Ignore what you don't know.";

/// The named schemas of one document. Serde reads a type more freely than it writes it, so each way has its own.
pub struct Definitions {
    /// For what clients send.
    pub inputs: SchemaGenerator,
    /// For what the server sends.
    pub outputs: SchemaGenerator,
    path: &'static str,
}

impl Definitions {
    /// Definitions that the document will keep at the JSON pointer `path`.
    pub fn at(path: &'static str) -> Definitions {
        let settings = SchemaSettings::draft2020_12().with(|settings| settings.definitions_path = path.into());
        let outputs = settings.clone().for_serialize().with_transform(RecursiveTransform(absent_is_never_null));
        let mut outputs = outputs.into_generator();
        // A `code` is any string, since the rules have codes too, but the server's own are worth listing.
        outputs.subschema_for::<Code>();
        Definitions { inputs: settings.for_deserialize().into_generator(), outputs, path }
    }

    /// Every schema by name. An input that differs from the output of its name gets `Input` after that name.
    /// The document's own references aren't renamed, so a whole message or body must go only one way.
    pub fn finish(mut self) -> Map<String, Value> {
        let (mut inputs, mut all) = (self.inputs.take_definitions(true), self.outputs.take_definitions(true));
        // Renaming one schema changes those that refer to it, which may then differ in their turn.
        while let Some(name) =
            inputs.keys().find(|&name| all.get(name).is_some_and(|out| *out != inputs[name])).cloned()
        {
            let (old, new) = (format!("#{}/{name}", self.path), format!("#{}/{name}Input", self.path));
            let schema = inputs.remove(&name).unwrap_or_default();
            inputs.insert(format!("{name}Input"), schema);
            inputs.values_mut().for_each(|schema| repoint(schema, &old, &new));
        }
        all.extend(inputs);
        all
    }
}

fn repoint(schema: &mut Value, old: &str, new: &str) {
    match schema {
        Value::String(reference) if reference == old => new.clone_into(reference),
        Value::Array(items) => items.iter_mut().for_each(|item| repoint(item, old, new)),
        Value::Object(fields) => fields.values_mut().for_each(|field| repoint(field, old, new)),
        _ => {}
    }
}

/// The server either leaves an empty field out or writes null, so one that may be left out is never null.
fn absent_is_never_null(object: &mut Schema) {
    let required = object.get("required").and_then(Value::as_array).cloned().unwrap_or_default();
    let fields = object.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (_, field) in fields.filter(|(name, _)| !required.contains(&json!(name))) {
        if field["type"][1] == "null" {
            field["type"] = field["type"][0].take();
        } else if field["anyOf"][1]["type"] == "null"
            && let Value::Object(present) = field["anyOf"][0].take()
            && let Value::Object(field) = field
        {
            field.remove("anyOf");
            field.extend(present);
        }
    }
}

/// The JSON Schema of any frame on a room's socket. Its `$defs` have `Request` and `ServerMessage`, for one way alone.
pub fn socket_schema() -> Value {
    let mut definitions = Definitions::at("/$defs");
    let ways = [definitions.outputs.subschema_for::<ServerMessage>(), definitions.inputs.subschema_for::<Request>()];
    json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Paizhuo socket message",
        "description": format!("One text frame: a `ServerMessage`, or a client's `Request`. {COMPATIBILITY_NOTE}"),
        "anyOf": ways,
        "$defs": definitions.finish(),
    })
}
