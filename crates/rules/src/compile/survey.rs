//! Sets the fields in the files against those that the compiler asked for.

use super::left_out::classify;
use super::reader::{Fields, Reader};
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Origin};
use std::collections::BTreeMap;

pub(super) fn survey<'s>(reader: &'s Reader<'s>) -> Vec<FieldCoverage> {
    Kind::ALL.iter().flat_map(|&kind| survey_table(reader, kind)).collect()
}

fn survey_table<'s>(reader: &'s Reader<'s>, table: Kind) -> Vec<FieldCoverage> {
    let asked = reader.asked.borrow();
    let asked: BTreeMap<&str, _> =
        asked.iter().filter(|((kind, _), _)| *kind == table).map(|((_, field), status)| (*field, *status)).collect();
    let mut uses: BTreeMap<&str, Vec<Fields>> = BTreeMap::new();
    for record in reader.records(table) {
        for field in record.as_items().filter(|field| field.node.name != "Type") {
            uses.entry(&field.node.name).or_default().push(field);
        }
    }
    let in_files = |fields: &[Fields]| fields.iter().any(|field| field.node.origin != Origin::Added);
    let known =
        || asked.keys().chain(uses.iter().filter(|(_, fields)| in_files(fields)).map(|(name, _)| name)).copied();
    uses.iter()
        .map(|(&name, fields)| {
            let (status, reason) = asked.get(name).copied().unwrap_or_else(|| classify(table, name));
            let unknown = || fields[0].fault("unknown field").suggest(name, known().filter(|&other| other != name));
            if status != Status::Simulated && !in_files(fields) {
                fields[0].fail(unknown());
            } else if status == Status::Unknown && reader.is_strict(fields[0].node) && !fields[0].node.is_blank() {
                reader.warnings.borrow_mut().push(unknown());
            }
            let records = fields.iter().filter(|field| !field.node.is_blank()).count();
            FieldCoverage { table, field: name.into(), status, reason, records }
        })
        .collect()
}
