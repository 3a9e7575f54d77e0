//! The sides of a ladder's run: each is one level of the run's rules, with some of their values changed.

use crate::experiment::Study;
use crate::setup::SetupNames;
use regent_formats::edit::Insertion;
use regent_rules::{Fault, Source};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredLevel {
    #[serde(rename = "table")]
    pub setup: SetupNames,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub insertion: Option<Insertion>,
    /// Keys and values, as for `--set`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overrides: Vec<(String, String)>,
}

impl StoredLevel {
    /// The study's setup at a level.
    pub fn at(study: &Study, level: &str) -> Self {
        let setup = SetupNames { level: level.into(), ..SetupNames::new(&study.compiled.rules, &study.settings) };
        Self { setup, insertion: None, overrides: Vec::new() }
    }

    pub fn source(&self, base: &Source) -> Result<Source, Fault> {
        let mut source = base.clone();
        self.insertion.iter().try_for_each(|insertion| insertion.set(&mut source))?;
        self.overrides.iter().try_for_each(|(key, value)| source.set(key, value))?;
        Ok(source)
    }
}
