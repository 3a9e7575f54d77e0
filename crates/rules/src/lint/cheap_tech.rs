//! Techs that an edit has made cheaper than a prerequisite. The stock games have such techs of their own.

use super::tech_tree::{cost_field, prerequisites};
use super::{Check, Report};
use crate::source::Kind;
use crate::tables::{Ruleset, Tech};
use std::collections::BTreeMap;

/// `earlier` are the rules as they were before some edits.
pub(super) fn check(report: &mut Report, rules: &Ruleset, earlier: &[Ruleset]) {
    let versions: Vec<(&Ruleset, BTreeMap<&str, &Tech>)> =
        earlier.iter().map(|old| (old, old.techs.values().map(|tech| (&*tech.name, tech)).collect())).collect();
    for (tech, record) in rules.techs.values().zip(report.source.table(Kind::Tech)) {
        let made_dearer = |needed: &&Tech| {
            let was_in_order = |(old, by_name): &(&Ruleset, BTreeMap<&str, &Tech>)| {
                by_name
                    .get(&*tech.name)
                    .is_some_and(|was| dearer_prerequisites(old, was).all(|it| it.name != needed.name))
            };
            versions.iter().any(was_in_order)
        };
        // One that costs nothing has a finding of its own.
        let dearest = dearer_prerequisites(rules, tech).filter(made_dearer).max_by_key(|needed| needed.cost);
        if let Some(needed) = dearest.filter(|_| tech.cost > 0 && !tech.disabled) {
            let cause = format!(
                "an edit has made {} ({}) cheaper than its prerequisite {} ({})",
                tech.name, tech.cost, needed.name, needed.cost
            );
            report.add(Check::CheapTech, &tech.name, cost_field(record).unwrap_or(record), cause);
        }
    }
}

fn dearer_prerequisites<'r>(rules: &'r Ruleset, tech: &'r Tech) -> impl Iterator<Item = &'r Tech> {
    prerequisites(tech).map(|id| &rules.techs[id]).filter(|needed| needed.cost > tech.cost && !needed.disabled)
}
