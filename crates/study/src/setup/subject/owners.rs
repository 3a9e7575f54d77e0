//! Who can have a thing, and what the others have in its place.

use super::facts::Subject;
use regent_rules::{CivId, Civilization, LeaderId, Ruleset, UnitTypeId};

impl Subject {
    /// A game's rules may hold copies of leaders and civilizations, so those go by name.
    pub(crate) fn is_open_to(self, rules: &Ruleset, civ: CivId, leader: LeaderId) -> bool {
        let (civ, leader) = (&rules.civs[civ], &rules.leaders[leader]);
        let withheld = &civ.withheld;
        match self {
            Self::Trait(id) => leader.traits.contains(&id),
            Self::CivTrait(which) => civ.traits.contains(&which),
            Self::Leader(_) => leader.name == self.name(rules),
            Self::Civ(_) => civ.name == self.name(rules),
            Self::Unit(id) => civ.units[rules.units[id].class] == Some(id) && !withheld.units.contains(&id),
            Self::Building(id) => {
                civ.buildings[rules.buildings[id].class] == Some(id) && !withheld.buildings.contains(&id)
            }
            Self::Civic(id) => !withheld.civics.contains(&id),
            Self::Policy(id) => !withheld.policies.contains(&id),
            Self::Tech(id) => !civ.barred_techs.contains(&id) && !withheld.techs.contains(&id),
            Self::Promotion(id) => !withheld.promotions.contains(&id),
            Self::Improvement(id) => !withheld.improvements.contains(&id),
        }
    }

    /// Whether it is some civilizations' own unit or building.
    pub(crate) fn is_unique(self, rules: &Ruleset) -> bool {
        match self {
            Self::Unit(id) => rules.is_unique(id),
            Self::Building(id) => rules.building_classes[rules.buildings[id].class].default != Some(id),
            _ => false,
        }
    }

    /// The leaders who can have it, if it is a thing that only some have.
    pub fn owners(self, rules: &Ruleset) -> Vec<LeaderId> {
        let playable = rules.playable();
        let owners = playable.iter().filter(|&&(civ, leader)| self.is_open_to(rules, civ, leader));
        let owners: Vec<LeaderId> = owners.map(|&(_, leader)| leader).collect();
        let is_rare = (self.is_innate() || self.is_unique(rules)) && owners.len() < playable.len();
        if is_rare { owners } else { Vec::new() }
    }

    /// What the other civilizations have in place of a unique unit or building.
    pub(crate) fn replaced(self, rules: &Ruleset) -> Option<Self> {
        match self {
            _ if !self.is_unique(rules) => None,
            Self::Unit(id) => {
                rules.unit_classes[rules.units[id].class].default.or_else(|| forgone(rules, id)).map(Self::Unit)
            }
            Self::Building(id) => rules.building_classes[rules.buildings[id].class].default.map(Self::Building),
            _ => None,
        }
    }
}

/// Where each unit is a class of its own: the usual unit that its owners lack, and that is most like it.
fn forgone(rules: &Ruleset, id: UnitTypeId) -> Option<UnitTypeId> {
    let own = &rules.units[id];
    let owners: Vec<&Civilization> =
        rules.civs.values().filter(|civ| civ.playable && civ.units[own.class] == Some(id)).collect();
    let lacked = rules.units.iter().filter(|&(other, unit)| {
        !rules.is_unique(other) && unit.domain == own.domain && owners.iter().all(|civ| civ.units[unit.class].is_none())
    });
    lacked.min_by_key(|(_, unit)| (unit.needs.techs != own.needs.techs, unit.cost.abs_diff(own.cost))).map(|it| it.0)
}
