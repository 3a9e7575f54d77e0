//! What a simulation leaves out of the rules.

use regent_rules::coverage::FieldCoverage;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A system that the engine lacks, and the fields that the rules give it, each as `table.field`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub system: String,
    pub fields: Vec<String>,
}

impl LeftOut {
    pub fn list(coverage: &[FieldCoverage]) -> Vec<Self> {
        let mut systems: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for field in coverage.iter().filter(|field| field.is_left_out()) {
            let system = field.reason.unwrap_or("fields unknown to Regent");
            systems.entry(system).or_default().push(format!("{}.{}", field.table.name(), field.field));
        }
        systems.into_iter().map(|(system, fields)| Self { system: system.into(), fields }).collect()
    }
}
