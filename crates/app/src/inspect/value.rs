//! One value of the rules, by its key.

use crate::input::Loaded;
use crate::problem::Problem;
use crate::progress::ProgressSink;
use regent_formats::Recipe;
use regent_rules::{Fault, Place};
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
pub struct FieldValue {
    pub kind: &'static str,
    pub profile: &'static str,
    pub key: String,
    pub value: Value,
    pub file: String,
    pub line: Option<u32>,
    /// The value in the form that an override takes.
    #[serde(skip)]
    pub text: String,
}

pub fn get_value(rules: &Recipe, key: &str, progress: &dyn ProgressSink) -> Result<FieldValue, Problem> {
    Ok(Loaded::load(rules, progress)?.value(key)?)
}

impl Loaded {
    pub fn value(&self, key: &str) -> Result<FieldValue, Fault> {
        let node = self.source.real_value(key)?;
        let text = self.compiled.reading(node);
        let Place { file, line } = self.source.place(node);
        let value = text.parse::<i64>().map_or_else(|_| Value::from(text.as_str()), Value::from);
        Ok(FieldValue { kind: "exact", profile: self.source.profile.name(), key: key.into(), value, file, line, text })
    }
}
