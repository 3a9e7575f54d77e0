//! The fields in the files, by what Regent makes of them.

use regent_rules::coverage::{FieldCoverage, Status};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
pub struct Coverage {
    pub by_status: BTreeMap<Status, usize>,
    /// The fields that have a value and that a simulation leaves out, by the system that they belong to.
    pub left_out: Vec<System>,
    pub fields: Vec<FieldCoverage>,
}

#[derive(Serialize)]
pub struct System {
    pub system: &'static str,
    pub fields: Vec<String>,
}

impl Coverage {
    pub fn new(fields: &[FieldCoverage]) -> Self {
        let count = |status| (status, fields.iter().filter(|field| field.status == status).count());
        let mut systems: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for field in fields.iter().filter(|field| field.is_left_out()) {
            let system = field.reason.unwrap_or(field.status.name());
            systems.entry((field.status, system)).or_default().push(format!("{}.{}", field.table.name(), field.field));
        }
        Self {
            by_status: Status::ALL.map(count).into(),
            left_out: systems.into_iter().map(|((_, system), fields)| System { system, fields }).collect(),
            fields: fields.into(),
        }
    }
}
