//! Bonuses that wait for a tech which comes too early or too late to matter.

use super::tech_order::TechOrder;
use super::{Check, Report};
use crate::ids::{BonusId, Id, TechId};
use crate::source::{Kind, Node, Source};
use crate::tables::Ruleset;

/// An entry of a list that waits for a tech: one that it names, or one that reveals its resource.
struct Tie<'s> {
    subject: String,
    key: &'s Node,
    tech: TechId,
    names_the_tech: bool,
}

pub(super) fn check(report: &mut Report, rules: &Ruleset, order: &TechOrder) {
    let source = report.source;
    for (building, record) in rules.buildings.values().zip(source.table(Kind::Building)) {
        for tie in ties(source, rules, record) {
            let name = &rules.techs[tie.tech].name;
            if let Some(&obsolete) = building.obsolete_techs.iter().find(|&&it| order.implies(&[tie.tech], it)) {
                let obsolete = &rules.techs[obsolete].name;
                let when = if name == obsolete { "is" } else { &format!("comes after {obsolete},") };
                let cause =
                    format!("{} never applies: {name} {when} the tech that makes the building obsolete", tie.subject);
                report.add(Check::LateBonus, tie.subject, tie.key, cause);
            } else if tie.names_the_tech && building.cost >= 0 && order.implies(&building.needs.techs, tie.tech) {
                add_early(report, tie, name, "building");
            }
        }
    }
    for (id, record) in rules.improvements.ids().zip(source.table(Kind::Improvement)) {
        let jobs: Vec<_> = rules.builds.values().filter(|job| job.improvement == Some(id)).collect();
        for tie in ties(source, rules, record).filter(|tie| tie.names_the_tech && !jobs.is_empty()) {
            if jobs.iter().all(|job| order.implies(job.tech.as_slice(), tie.tech)) {
                let name = &rules.techs[tie.tech].name;
                add_early(report, tie, name, "improvement");
            }
        }
    }
}

fn add_early(report: &mut Report, tie: Tie, tech: &str, noun: &str) {
    let cause = format!("{} always applies: {tech} is known by the time the {noun} can be built", tie.subject);
    report.add(Check::EarlyBonus, tie.subject, tie.key, cause);
}

fn ties<'s>(source: &'s Source, rules: &'s Ruleset, record: &'s Node) -> impl Iterator<Item = Tie<'s>> {
    let lists = record.children.iter().filter(|it| it.name.starts_with("Tech") || it.name.starts_with("Bonus"));
    let entries = lists.flat_map(|list| list.children.iter().map(move |entry| (list, entry)));
    let gainful = entries.filter(|(_, entry)| entry.children.iter().skip(1).any(|gain| !gain.is_blank()));
    gainful.filter_map(|(list, entry)| {
        let key = entry.key();
        let (kind, index) = source.position(&key.text)?;
        let tech = match kind {
            Kind::Tech => TechId::new(index),
            Kind::Bonus => rules.bonuses.get(BonusId::new(index))?.reveal_tech?,
            _ => return None,
        };
        let subject = format!("{}.{}.{}", record.name, list.name, key.text);
        Some(Tie { subject, key, tech, names_the_tech: kind == Kind::Tech })
    })
}
