//! The fields in the files, by what Regent makes of them.

use crate::columns::{columns, wrapped};
use regent_rules::coverage::{FieldCoverage, Status};
use serde::Serialize;
use std::collections::BTreeMap;

const FIELDS_SHOWN: usize = 2;

#[derive(Serialize)]
pub struct Coverage<'a> {
    by_status: BTreeMap<Status, usize>,
    /// The fields that have a value and that a simulation leaves out, by the system that they belong to.
    left_out: Vec<System>,
    fields: &'a [FieldCoverage],
}

#[derive(Serialize)]
struct System {
    system: &'static str,
    fields: Vec<String>,
}

impl<'a> Coverage<'a> {
    pub fn new(fields: &'a [FieldCoverage]) -> Self {
        let count = |status| (status, fields.iter().filter(|field| field.status == status).count());
        let mut systems: BTreeMap<_, Vec<String>> = BTreeMap::new();
        for field in fields.iter().filter(|field| field.is_left_out()) {
            let system = field.reason.unwrap_or(field.status.name());
            systems.entry((field.status, system)).or_default().push(format!("{}.{}", field.table.name(), field.field));
        }
        Self {
            by_status: Status::ALL.map(count).into(),
            left_out: systems.into_iter().map(|((_, system), fields)| System { system, fields }).collect(),
            fields,
        }
    }

    pub fn text(&self, all: bool) -> String {
        let row =
            |(status, count): (&Status, &usize)| [count.to_string(), status.name().into(), status.meaning().into()];
        let statuses = format!("Fields\n{}", columns(self.by_status.iter().map(row), &[0]));
        if self.left_out.is_empty() {
            return statuses;
        }
        let systems = self.left_out.iter();
        let systems = if all {
            systems.map(System::in_full).collect::<Vec<_>>().join("\n")
        } else {
            columns(systems.map(System::in_brief), &[0])
        };
        format!("{statuses}\n\nSet in the files, and left out of a simulation\n{systems}")
    }
}

impl System {
    fn in_full(&self) -> String {
        format!("{}:\n{}", self.system, wrapped(self.fields.iter().cloned()))
    }

    fn in_brief(&self) -> [String; 3] {
        let more = (self.fields.len() > FIELDS_SHOWN).then_some("...");
        let shown: Vec<&str> = self.fields.iter().take(FIELDS_SHOWN).map(String::as_str).chain(more).collect();
        [self.fields.len().to_string(), self.system.into(), shown.join(", ")]
    }
}
