//! Names that lead nowhere in Civilization V's own tables, most of whose columns no formula reads.

use super::{Check, Report};
use crate::source::Kind;

/// A table, and the columns and lists that name its records.
const REFERENCES: &[(Kind, &str)] = &[
    (
        Kind::Tech,
        "PrereqTech PillagePrereqTech TechPrereq TechAndPrereqs TechTypes ObsoleteTech EnhancedYieldTech TechReveal \
         TechCityTrade",
    ),
    (Kind::Era, "EraPrereq FreeStartEra MaxStartEra"),
    (Kind::UnitClass, "GoodyHutUpgradeUnitClass FirstFreeUnitClass Capture"),
    (Kind::BuildingClass, "FreeBuilding FreeBuildingThisCity ReplacementBuildingClass"),
    (Kind::Project, "ProjectPrereq AnyonePrereqProject"),
    (Kind::Promotion, "FreePromotion FreePromotions TrainedFreePromotion PromotionPrereq"),
    (Kind::PolicyBranch, "PolicyBranchType"),
    (Kind::Policy, "PolicyType PrereqPolicies FreePolicy FreeFinishingPolicy"),
    (Kind::Trait, "Traits"),
];

pub(super) fn check(report: &mut Report) {
    let source = report.source;
    for record in Kind::ALL.iter().flat_map(|&kind| source.civ5_table(kind)) {
        for field in &record.children {
            let target = REFERENCES.iter().find(|(_, columns)| columns.split(' ').any(|it| it == field.name));
            let Some(&(target, _)) = target.filter(|(kind, _)| !source.civ5_table(*kind).is_empty()) else {
                continue;
            };
            for value in [field].into_iter().chain(&field.children) {
                let is_name =
                    !value.is_blank() && !["", "NULL"].contains(&&*value.text) && !value.text.starts_with("NO_");
                if !is_name || source.civ5_table(target).iter().any(|it| it.name == value.text) {
                    continue;
                }
                let subject = format!("{}.{}", record.name, value.text);
                // The compiler has reported those that it reads.
                if !report.findings.iter().any(|it| it.check == Check::DanglingReference && it.subject == subject) {
                    let cause = format!("{}.{}: unknown {} \"{}\"", record.name, field.name, target.noun(), value.text);
                    report.add(Check::DanglingReference, subject, value, cause);
                }
            }
        }
    }
}
