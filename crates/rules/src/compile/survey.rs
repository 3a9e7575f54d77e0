//! Sets the fields in the files against those that the compiler asked for.

use super::left_out::classify;
use super::reader::{Fields, Reader};
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Origin};
use std::collections::{BTreeMap, BTreeSet};

pub(super) fn survey<'s>(reader: &'s Reader<'s>) -> Vec<FieldCoverage> {
    Kind::ALL.iter().flat_map(|&kind| survey_table(reader, kind)).collect()
}

fn survey_table<'s>(reader: &'s Reader<'s>, table: Kind) -> Vec<FieldCoverage> {
    let asked = reader.asked.borrow();
    let asked: BTreeSet<&str> = asked.iter().filter(|(kind, _)| *kind == table).map(|(_, field)| *field).collect();
    let mut uses: BTreeMap<&str, Vec<Fields>> = BTreeMap::new();
    for record in reader.records(table) {
        for field in record.children().filter(|field| field.node.name != "Type") {
            uses.entry(&field.node.name).or_default().push(field);
        }
    }
    let in_files = |fields: &[Fields]| fields.iter().any(|field| field.node.origin != Origin::Added);
    let known =
        || asked.iter().chain(uses.iter().filter(|(_, fields)| in_files(fields)).map(|(name, _)| name)).copied();
    uses.iter()
        .map(|(&name, fields)| {
            let (status, reason) = if asked.contains(name) { (Status::Simulated, None) } else { classify(table, name) };
            match status {
                Status::Unknown => report_unknown(fields[0], in_files(fields), known().filter(|&other| other != name)),
                Status::Simulated => fields.iter().for_each(|&field| check_entries(field, &asked)),
                _ => {}
            }
            let records = fields.iter().filter(|field| !field.node.is_blank()).count();
            FieldCoverage { table, field: name.into(), status, reason, records }
        })
        .collect()
}

/// A mod's DLL may read a field of its own, so only what was typed for Regent is reported. An override has to be right.
fn report_unknown<'n>(field: Fields, is_in_a_file: bool, known: impl Iterator<Item = &'n str>) {
    let fault = || field.fault("unknown field").suggest(&field.node.name, known);
    if !is_in_a_file {
        field.fail(fault());
    } else if field.reader.is_native(field.node) {
        field.reader.warnings.borrow_mut().push(fault());
    }
}

/// Looks for slips among the named fields of a list's entries.
fn check_entries(list: Fields, asked: &BTreeSet<&str>) {
    for item in list.children() {
        if !item.node.name.is_empty() && !asked.contains(item.node.name.as_str()) {
            report_unknown(item, item.node.origin != Origin::Added, asked.iter().copied());
        }
        check_entries(item, asked);
    }
}
