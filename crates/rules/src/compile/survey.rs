//! Sets the fields in the files against those that the compiler asked for.

use super::left_out::{classify, is_dead};
use super::pacing::is_historical_year;
use super::reader::{Fields, Reader};
use super::vp;
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Origin, Source};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

pub(super) fn survey<'s>(reader: &'s Reader<'s>) -> Vec<FieldCoverage> {
    Kind::ALL.iter().flat_map(|&kind| survey_table(reader, kind)).collect()
}

/// The stock fields that a mod has done away with. To read one as 0 misleads.
pub(super) fn dropped(source: &Source) -> Vec<(Kind, String)> {
    let mut dropped = Vec::new();
    for (&kind, stock) in source.stock.iter().filter(|(kind, _)| !source.table(**kind).is_empty()) {
        let own: HashSet<&str> = source.table(kind).iter().flat_map(|it| &it.children).map(|it| &*it.name).collect();
        let used = stock.iter().flat_map(|record| &record.children).filter(|field| !field.is_blank());
        let gone: BTreeSet<&str> = used.map(|field| &*field.name).filter(|name| !own.contains(name)).collect();
        let matters =
            |name: &&str| !is_dead(source.profile, kind, name) && classify(kind, name).0 != Status::Presentation;
        dropped.extend(gone.into_iter().filter(matters).map(|name| (kind, name.to_owned())));
    }
    dropped
}

fn survey_table<'s>(reader: &'s Reader<'s>, table: Kind) -> Vec<FieldCoverage> {
    let asked = reader.asked(table);
    let is_civ5 = reader.source.has_civ5_tables();
    let mut uses: HashMap<&str, Vec<Fields>> = HashMap::new();
    for record in reader.records(table) {
        for field in record.children().filter(|field| field.node.name != "Type") {
            uses.entry(&field.node.name).or_default().push(field);
        }
    }
    let uses: BTreeMap<&str, Vec<Fields>> = uses.into_iter().collect();
    let in_files = |fields: &[Fields]| fields.iter().any(|field| field.node.origin != Origin::Added);
    let known =
        || asked.iter().chain(uses.iter().filter(|(_, fields)| in_files(fields)).map(|(name, _)| name)).copied();
    uses.iter()
        .map(|(&name, fields)| {
            let key = (table, name.to_owned());
            let declared = reader.declared.borrow().get(&key).copied();
            let (status, reason) = if let Some(status) = declared {
                (status, None)
            } else if let Some(own) = vp::status(reader.source.profile, table, name, asked.contains(name)) {
                own
            } else if is_civ5 && !asked.contains(name) && in_files(fields) {
                super::civ5::status(table, name)
            } else if is_dead(reader.source.profile, table, name) {
                (Status::Dead, Some("no rule of the game reads it"))
            } else if asked.contains(name) || is_historical_year(reader.source, table, name) {
                (Status::Simulated, None)
            } else if let Some(switch) = reader.switch_of(table, name) {
                (Status::Optional, Some(switch))
            } else {
                classify(table, name)
            };
            let listed = super::c2c::left_out(reader.source.profile, table, name);
            let of_c2c = listed.filter(|_| status == Status::Unknown);
            let (status, reason) = of_c2c.map_or((status, reason), |system| (Status::ExactOnly, Some(system)));
            match status {
                Status::Unknown => report_unknown(fields[0], in_files(fields), known().filter(|&other| other != name)),
                // The cells of a belief's rows are told apart by what they hold, whatever their names.
                Status::Simulated if declared.is_none() && table != Kind::Belief => {
                    fields.iter().for_each(|&field| check_entries(field, &asked))
                }
                _ => {}
            }
            let default = reader.source.column_defaults.get(&key);
            let set =
                fields.iter().filter(|field| !field.node.is_blank() && default.is_none_or(|it| *it != field.node.text));
            let records = set.clone().count();
            let values: usize = set.map(|field| field.node.values()).sum();
            let skipped = reader.skipped.borrow().get(&key).copied().unwrap_or(0);
            let is_read = status.is_played() || status == Status::Optional;
            let values_played = if is_read { values.saturating_sub(skipped) } else { 0 };
            let is_own = matches!(status, Status::Unknown | Status::Optional)
                || declared.is_some()
                || of_c2c.is_some()
                || (status == Status::Simulated && asked.contains(name) && !reader.is_stock(table, name));
            let is_own = if is_civ5 {
                super::civ5::is_effect(table, name)
            } else {
                is_own && listed.is_none_or(super::c2c::is_a_rule)
            };
            FieldCoverage { table, field: name.into(), status, reason, records, values, values_played, is_own }
        })
        .collect()
}

/// A mod's DLL may read a field of its own, so only what was typed for Regent is reported. An override has to be right.
fn report_unknown<'n>(field: Fields, is_in_a_file: bool, known: impl Iterator<Item = &'n str>) {
    let fault = || field.fault("unknown field").suggest(&field.node.name, known);
    if !is_in_a_file {
        field.fail(fault());
    } else if field.reader.source.is_native(field.node) {
        field.warn_of_slip(fault());
    }
}

/// Looks for slips among the named fields of a list's entries.
fn check_entries(list: Fields, asked: &BTreeSet<&str>) {
    for item in list.children() {
        if item.reader.is_strict(item.node) && !item.node.name.is_empty() && !asked.contains(item.node.name.as_str()) {
            report_unknown(item, item.node.origin != Origin::Added, asked.iter().copied());
        }
        check_entries(item, asked);
    }
}
