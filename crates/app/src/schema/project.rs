//! The schema of `regent.toml`, from the keys that its reader goes by.

use crate::project::{DECLARATION, FORMAT, Key, Section, Shape, TARGET};
use regent_rules::declaration::TERMS;
use serde_json::{Value, json};

pub fn project_schema() -> Value {
    let table = |section: Section| {
        let others = if section == Section::Targets { value(&TARGET) } else { false.into() };
        let properties = Value::from_iter(properties(section));
        (section.name(), json!({ "type": "object", "properties": properties, "additionalProperties": others }))
    };
    let tables = Section::NAMED.map(table).into_iter().chain([(Section::Fields.name(), declarations())]);
    super::common::versioned("Regent project", FORMAT, properties(Section::Top).chain(tables))
}

/// By table, and then by field.
fn declarations() -> Value {
    let terms = Value::from_iter(
        TERMS.map(|term| (term, json!({ "type": if term == "times" { "integer" } else { "string" } }))),
    );
    let declaration = json!({ "type": "object", "description": DECLARATION.about, "properties": terms, "additionalProperties": false });
    json!({ "type": "object", "additionalProperties": { "type": "object", "additionalProperties": declaration } })
}

fn properties(section: Section) -> impl Iterator<Item = (&'static str, Value)> {
    section.keys().map(|key| (key.name, value(key)))
}

fn value(key: &Key) -> Value {
    let mut schema = match key.shape {
        _ if key.name == "profile" => json!({ "enum": super::common::profiles() }),
        Shape::Count if key.is_list => {
            json!({ "type": ["array", "integer"], "minimum": 0, "items": { "type": "integer", "minimum": 0 } })
        }
        _ if key.is_list => json!({ "type": ["array", "string"], "items": { "type": "string" } }),
        Shape::Text | Shape::Path => json!({ "type": "string" }),
        Shape::Count => json!({ "type": "integer", "minimum": 0 }),
        Shape::Amount => json!({ "type": ["number", "string"], "minimum": 0, "pattern": "^[0-9.]+%?$" }),
    };
    schema["description"] = key.about.into();
    schema
}
