//! Names that lead nowhere, in the fields that the compiler does not read.
//!
//! Nothing says which table such a field refers to, so a value counts as a reference when it begins as most types of
//! some table do.

use super::{Check, Report};
use crate::coverage::{FieldCoverage, Status};
use crate::source::{Kind, Node, Source};
use std::collections::BTreeMap;

pub(super) fn check(report: &mut Report, coverage: &[FieldCoverage]) {
    let source = report.source;
    // Its words for choices begin as its types do, so its references are listed by column.
    if source.has_civ5_tables() {
        return;
    }
    let tables: BTreeMap<&str, Kind> =
        Kind::ALL.iter().filter_map(|&kind| Some((prefix(source, kind)?, kind))).collect();
    let unread = coverage.iter().filter(|field| field.is_left_out() && field.table != Kind::Define);
    let unread: BTreeMap<_, _> = unread.map(|field| ((field.table, field.field.as_str()), field.status)).collect();
    for (kind, record) in Kind::ALL.iter().flat_map(|&kind| source.table(kind).iter().map(move |it| (kind, it))) {
        for field in &record.children {
            let Some(&status) = unread.get(&(kind, field.name.as_str())) else { continue };
            // What a mod's own DLL makes of a missing type, only that DLL knows.
            let check = if status == Status::Unknown { Check::LikelySlip } else { Check::DanglingReference };
            each_value(field, &mut |value| {
                let table = value.text.split_once('_').and_then(|(prefix, _)| tables.get(prefix));
                if let Some(table) = table.filter(|&&it| source.record(&value.text).is_none() && !source.is_broken(it))
                {
                    let cause = format!("{}.{}: unknown {} \"{}\"", record.name, field.name, table.noun(), value.text);
                    report.add(check, format!("{}.{}", record.name, value.text), value, cause);
                }
            });
        }
    }
}

fn prefix(source: &Source, kind: Kind) -> Option<&str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (prefix, _) in source.table(kind).iter().filter_map(|record| record.name.split_once('_')) {
        *counts.entry(prefix).or_default() += 1;
    }
    counts.into_iter().find(|&(_, count)| 2 * count > source.table(kind).len()).map(|(prefix, _)| prefix)
}

fn each_value<'n>(node: &'n Node, visit: &mut impl FnMut(&'n Node)) {
    visit(node);
    node.children.iter().for_each(|child| each_value(child, visit));
}
