//! The JSON Schemas of the files that people and programs write for Regent.

mod common;
mod project;
mod ruleset;

pub use project::project_schema;
pub use ruleset::ruleset_schema;

use serde_json::{Value, json};

pub fn game_record_schema() -> Value {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<regent_study::record::GameRecord>().to_value();
    schema["title"] = "Regent game record".into();
    schema["properties"]["format"] = json!({ "const": regent_study::record::GameRecord::FORMAT });
    schema
}
