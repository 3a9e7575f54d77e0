//! One seat's own copy of its civilization and leader, which can be given a thing or denied it.

use super::facts::Subject;
use regent_rules::{CivId, CivTrait, Civilization, Leader, LeaderId, Purpose, Ruleset, UnitClassId};

pub(crate) struct Holder {
    civ: Civilization,
    leader: Leader,
}

impl Holder {
    pub fn new(rules: &Ruleset, (civ, leader): (CivId, LeaderId)) -> Self {
        Self { civ: rules.civs[civ].clone(), leader: rules.leaders[leader].clone() }
    }

    /// Adds the two copies to the rules, where no random draw will find them.
    pub fn enter(self, rules: &mut Ruleset) -> LeaderId {
        let leader = rules.leaders.push(self.leader);
        rules.civs.push(Civilization { playable: false, leaders: vec![leader], ..self.civ });
        leader
    }

    pub fn give(&mut self, rules: &Ruleset, subject: Subject) {
        match subject {
            Subject::Trait(id) if !self.leader.traits.contains(&id) => self.leader.traits.push(id),
            Subject::CivTrait(which) => self.set_civ_trait(rules, which, true),
            Subject::Leader(id) => self.leader = rules.leaders[id].clone(),
            Subject::Civ(id) => self.civ = rules.civs[id].clone(),
            Subject::Unit(id) => {
                subject.replaced(rules).into_iter().for_each(|usual| self.strike(rules, usual));
                self.civ.units[rules.units[id].class] = Some(id);
            }
            Subject::Building(id) => self.civ.buildings[rules.buildings[id].class] = Some(id),
            _ => {}
        }
    }

    /// Without a leader or a civilization, the seat keeps the one that it drew.
    pub fn deny(&mut self, rules: &Ruleset, subject: Subject) {
        if subject.is_unique(rules) {
            self.strike(rules, subject);
            return subject.replaced(rules).into_iter().for_each(|usual| self.give(rules, usual));
        }
        if !subject.is_innate() {
            // Its own version of a usual unit or building goes too.
            self.give(rules, subject);
        }
        let withheld = &mut self.civ.withheld;
        match subject {
            Subject::Trait(id) => self.leader.traits.retain(|&other| other != id),
            Subject::CivTrait(which) => self.set_civ_trait(rules, which, false),
            Subject::Leader(_) | Subject::Civ(_) => {}
            Subject::Unit(id) => withheld.units.push(id),
            Subject::Building(id) => withheld.buildings.push(id),
            Subject::Civic(id) => {
                withheld.civics.push(id);
                self.civ.initial_civics.retain(|&other| other != id);
            }
            Subject::Policy(id) => withheld.policies.push(id),
            Subject::Tech(id) => {
                withheld.techs.push(id);
                self.civ.free_techs.retain(|&other| other != id);
            }
            Subject::Promotion(id) => withheld.promotions.push(id),
            Subject::Improvement(id) => withheld.improvements.push(id),
        }
    }

    fn strike(&mut self, rules: &Ruleset, subject: Subject) {
        match subject {
            Subject::Unit(id) => self.civ.units[rules.units[id].class] = None,
            Subject::Building(id) => self.civ.buildings[rules.buildings[id].class] = None,
            _ => {}
        }
    }

    /// With the scout that a trait's civilizations start with.
    fn set_civ_trait(&mut self, rules: &Ruleset, which: CivTrait, has_it: bool) {
        self.civ.set_trait(which, has_it);
        let civs = || rules.civs.values().filter(|civ| civ.playable);
        let starts_with = |civ: &Civilization, class: UnitClassId| civ.free_units.iter().any(|it| it.0 == class);
        let scouts = rules.units.iter().filter(|(_, unit)| {
            unit.suits(Purpose::Explore)
                && civs().all(|civ| civ.traits.contains(&which) == starts_with(civ, unit.class))
        });
        for (id, scout) in scouts {
            self.civ.free_units.retain(|it| it.0 != scout.class);
            self.civ.free_units.extend(has_it.then_some((scout.class, 1)));
            self.civ.units[scout.class] = has_it.then_some(id);
        }
    }
}
