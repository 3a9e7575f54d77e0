//! Units and buildings that are obsolete by the time they can be built.

use super::tech_order::TechOrder;
use super::{Check, Report};
use crate::coverage::{FieldCoverage, Status};
use crate::domain::Domain;
use crate::ids::{Id, UnitTypeId};
use crate::source::{Kind, Node};
use crate::tables::{Civilization, Ruleset};
use std::collections::BTreeSet;

pub(super) fn check(report: &mut Report, rules: &Ruleset, order: &TechOrder, coverage: &[FieldCoverage]) {
    let source = report.source;
    for (building, record) in rules.buildings.values().zip(source.table(Kind::Building)) {
        let mut techs = building.obsolete_techs.iter().filter(|_| building.cost >= 0);
        if let Some(&tech) = techs.find(|&&tech| order.implies(&building.needs.techs, tech)) {
            add(report, record, "ObsoleteTech", &format!("{} is known by then", rules.techs[tech].name));
        }
    }
    let own = coverage.iter().filter(|field| field.table == Kind::Unit && field.status == Status::Unknown);
    let upgrades =
        Upgrades { rules, order, records: source.table(Kind::Unit), own: own.map(|it| &*it.field).collect() };
    for ((id, unit), record) in rules.units.iter().zip(upgrades.records).filter(|((_, unit), _)| unit.cost >= 0) {
        // Civilization V and several mods of Civ4 give a unit such a tech.
        let whole = source.real.as_ref().and_then(|real| real.record(&unit.name)).unwrap_or(record);
        let obsolete = whole.child("ObsoleteTech").and_then(|tech| rules.techs.find(&tech.text).ok());
        if let Some(tech) = obsolete.filter(|&tech| order.implies(&unit.needs.techs, tech)) {
            add(report, whole, "ObsoleteTech", &format!("{} is known by then", rules.techs[tech].name));
        } else if let Some(names) = upgrades.replacing(id).filter(|_| source.real.is_none()) {
            add(
                report,
                record,
                "UnitClassUpgrades",
                &format!("a city can by then build {names}, to which it upgrades"),
            );
        }
    }
}

fn add(report: &mut Report, record: &Node, field: &str, reason: &str) {
    let cause = format!("{} is obsolete before it can be built: {reason}", record.name);
    report.add(Check::AlreadyObsolete, record.name.as_str(), record.child(field).unwrap_or(record), cause);
}

struct Upgrades<'a> {
    rules: &'a Ruleset,
    order: &'a TechOrder<'a>,
    records: &'a [Node],
    /// The mod's own fields of units.
    own: BTreeSet<&'a str>,
}

impl Upgrades<'_> {
    /// A city stops offering a unit once it can build all its upgrades. Gives their names, if that is so from the
    /// start for each civilization that has the unit.
    fn replacing(&self, id: UnitTypeId) -> Option<String> {
        let unit = &self.rules.units[id];
        let heirs = |civ: &Civilization| unit.upgrades.iter().filter_map(|&class| civ.units[class]).collect::<Vec<_>>();
        let owners = self.rules.civs.values().filter(|civ| civ.units[unit.class] == Some(id));
        let choices: BTreeSet<Vec<UnitTypeId>> = owners.map(heirs).collect();
        let replace =
            |heirs: &Vec<UnitTypeId>| !heirs.is_empty() && heirs.iter().all(|&heir| self.comes_with(heir, id));
        let first = choices.first().filter(|_| choices.iter().all(replace))?;
        Some(first.iter().map(|&heir| &*self.rules.units[heir].name).collect::<Vec<_>>().join(" and "))
    }

    /// Whether any city that can build the old unit can build the new one.
    fn comes_with(&self, new_id: UnitTypeId, old_id: UnitTypeId) -> bool {
        let new = &self.rules.units[new_id];
        let old = &self.rules.units[old_id];
        let needs = &new.needs;
        let has = &old.needs;
        let resources = |id: UnitTypeId| &self.rules.units[id].needs.all_bonuses;
        let has_a_choice = needs.one_bonus.is_empty()
            || has.bonus.is_some_and(|bonus| needs.one_bonus.contains(&bonus))
            || (!has.one_bonus.is_empty() && has.one_bonus.iter().all(|bonus| needs.one_bonus.contains(bonus)));
        new.cost >= 0
            && !self.rules.unit_classes[new.class].limits.is_limited()
            && (new.domain != Domain::Sea || old.domain == Domain::Sea)
            && needs.min_area <= has.min_area.max(0)
            && follows(needs.bonus, has.bonus)
            && has_a_choice
            && resources(new_id).iter().all(|resource| resources(old_id).contains(resource))
            && follows(needs.building, has.building)
            && follows(needs.religion, has.religion)
            && follows(needs.state_religion, has.state_religion)
            && follows(needs.holy_city, has.holy_city)
            && !self.may_need_more(new_id)
            && !self.may_need_more(old_id)
            && needs.techs.iter().all(|&tech| self.order.implies(&has.techs, tech))
    }

    /// A mod's own field may be one more requirement, or may keep a unit from going obsolete.
    fn may_need_more(&self, id: UnitTypeId) -> bool {
        let mut set = self.records[id.index()].children.iter().filter(|field| !field.is_blank());
        set.any(|field| field.name == "PrereqCorporation" || self.own.contains(field.name.as_str()))
    }
}

fn follows<T: PartialEq>(needed: Option<T>, given: Option<T>) -> bool {
    needed.is_none() || needed == given
}
