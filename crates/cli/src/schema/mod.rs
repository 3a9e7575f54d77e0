//! `regent schema`: the JSON Schemas of the files that people and programs write for Regent.

mod project;
mod ruleset;

use crate::console::Console;
use crate::outcome::{Outcome, Verdict};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

const DIALECT: &str = "http://json-schema.org/draft-07/schema#";

#[derive(Clone, Copy, ValueEnum)]
enum FileKind {
    /// regent.toml
    Project,
    /// A native .toml ruleset
    Ruleset,
    /// One line of games.jsonl
    GameRecord,
}

#[derive(Args)]
pub struct Schema {
    /// The kind of file
    #[arg(value_name = "FILE")]
    file: FileKind,
}

impl Schema {
    pub fn run(self, console: Console) -> Outcome {
        let schema = match self.file {
            FileKind::Project => project::schema(),
            FileKind::Ruleset => ruleset::schema()?,
            FileKind::GameRecord => game_record(),
        };
        console.answer(&schema, || format!("{schema:#}"))?;
        Ok(Verdict::Done)
    }
}

fn game_record() -> Value {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<regent_study::record::GameRecord>().to_value();
    schema["title"] = "Regent game record".into();
    schema["properties"]["format"] = json!({ "const": regent_study::record::GameRecord::FORMAT });
    schema
}

/// A TOML file that starts with its `format`, and has no other keys than `properties`.
fn versioned(title: &str, format: i64, properties: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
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

fn profiles() -> Value {
    regent_rules::source::Profile::ALL.iter().map(|profile| profile.name()).collect()
}
