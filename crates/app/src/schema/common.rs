//! What the schemas of the TOML files share.

use serde_json::{Value, json};

const DIALECT: &str = "http://json-schema.org/draft-07/schema#";

/// A TOML file that starts with its `format`, and has no other keys than `properties`.
pub fn versioned(title: &str, format: i64, properties: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    let properties = Value::from_iter([("format", json!({ "const": format }))].into_iter().chain(properties));
    json!({
        "$schema": DIALECT,
        "title": title,
        "type": "object",
        "required": ["format"],
        "properties": properties,
        "additionalProperties": false,
    })
}

pub fn profiles() -> Value {
    regent_rules::source::Profile::ALL.iter().map(|profile| profile.name()).collect()
}
