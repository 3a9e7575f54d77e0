//! The schema of a native ruleset. Its tables are the loader's, and its fields those that the built-ins use.
//!
//! A field that is not listed is allowed, since it may be a rare one or a mod's own. `inspect --check` tells which.

use regent_formats::{INSERT_AFTER, RULESET_FORMAT};
use regent_rules::Fault;
use regent_rules::source::{Kind, Node};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

const RECORD_NAME: &str = "^[^\\s.,:=/]+$";

/// The shapes in which each field of a table is written.
type Fields = BTreeMap<String, BTreeSet<&'static str>>;

pub fn ruleset_schema() -> Result<Value, Fault> {
    let mut tables: BTreeMap<Kind, Fields> = BTreeMap::new();
    for name in regent_formats::builtin_names() {
        let source = regent_formats::load(name, &[])?;
        for &kind in Kind::ALL {
            for field in source.table(kind).iter().flat_map(|record| &record.children) {
                tables.entry(kind).or_default().entry(field.name.to_string()).or_default().extend(shape(field));
            }
        }
    }
    let header = [
        ("extends", json!({ "type": "string", "description": "A built-in, or the path of the rules under these." })),
        ("profile", json!({ "enum": super::common::profiles() })),
    ];
    let tables = Kind::ALL.iter().map(|&kind| (kind.name(), table(kind, tables.remove(&kind).unwrap_or_default())));
    let mut schema = super::common::versioned("Regent ruleset", RULESET_FORMAT, header.into_iter().chain(tables));
    schema["definitions"] = json!({
        "number": { "type": ["integer", "boolean"], "minimum": i32::MIN, "maximum": i32::MAX },
        "decimal": { "type": "number" },
        "name": { "type": "string" },
        "list": { "type": ["array", "object", "string"] },
        // Civ4's tags tell their type by their first letter.
        "record": { "type": "object", "patternProperties": { "^[ib][A-Z]": reference("number") } },
    });
    Ok(schema)
}

fn shape(field: &Node) -> Option<&'static str> {
    match field.text.as_str() {
        _ if !field.children.is_empty() => Some("list"),
        "" => None,
        text if text.parse::<i64>().is_ok() => Some("number"),
        text if text.parse::<f64>().is_ok() => Some("decimal"),
        _ => Some("name"),
    }
}

fn table(kind: Kind, mut fields: Fields) -> Value {
    if kind != Kind::Define {
        fields.insert(INSERT_AFTER.into(), ["name"].into());
    }
    let field = |(name, shapes): (String, BTreeSet<&str>)| match Vec::from_iter(shapes)[..] {
        [only] => (name, reference(only)),
        _ => (name, json!({})),
    };
    let record =
        json!({ "allOf": [reference("record")], "properties": Value::from_iter(fields.into_iter().map(field)) });
    match kind {
        Kind::Define => record,
        _ => json!({ "type": "object", "propertyNames": { "pattern": RECORD_NAME }, "additionalProperties": record }),
    }
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}
