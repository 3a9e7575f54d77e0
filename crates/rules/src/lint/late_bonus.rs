//! What a building would gain from a tech that can only come once the building is obsolete.

use super::tech_tree::TechTree;
use super::{Check, Report};
use crate::source::{Kind, Node};
use crate::*;
use std::collections::BTreeMap;

pub(super) fn check(report: &mut Report, rules: &Ruleset, tree: &TechTree) {
    let source = report.source;
    let within_reach = tree.reach(&[], &[]);
    let mut by_obsolete_tech: BTreeMap<TechId, Vec<&Node>> = BTreeMap::new();
    for (building, record) in rules.buildings.values().zip(source.table(Kind::Building)) {
        building.obsolete_techs.iter().for_each(|&tech| by_obsolete_tech.entry(tech).or_default().push(record));
    }
    for (obsolete, buildings) in by_obsolete_tech {
        let behind = tree.behind(obsolete, &within_reach);
        for building in buildings {
            for (field, key, tech) in ties(source, rules, building).filter(|&(.., tech)| behind[tech]) {
                let subject = format!("{}.{}.{}", building.name, field.name, key.text);
                let (tech, obsolete) = (&rules.techs[tech].name, &rules.techs[obsolete].name);
                let when = if tech == obsolete { "is" } else { &format!("comes after {obsolete},") };
                let cause = format!("{subject} never applies: {tech} {when} the tech that makes the building obsolete");
                report.add(Check::LateBonus, subject, key, cause);
            }
        }
    }
}

/// The entries of a building's lists that wait for a tech: one that they name, or one that reveals their resource.
fn ties<'s>(
    source: &'s Source,
    rules: &'s Ruleset,
    building: &'s Node,
) -> impl Iterator<Item = (&'s Node, &'s Node, TechId)> {
    let lists = building.children.iter().filter(|it| it.name.starts_with("Tech") || it.name.starts_with("Bonus"));
    let entries = lists.flat_map(|list| list.children.iter().map(move |entry| (list, entry)));
    entries.filter(|(_, entry)| entry.children.iter().skip(1).any(|gain| !gain.is_blank())).filter_map(
        |(list, entry)| {
            let tech = match source.position(&entry.key().text)? {
                (Kind::Tech, index) => TechId::new(index),
                (Kind::Bonus, index) => rules.bonuses[BonusId::new(index)].reveal_tech?,
                _ => return None,
            };
            Some((list, entry.key(), tech))
        },
    )
}
