//! One thing whose worth can be measured, and what the rules say of it.

use regent_rules::{
    BuildingId, CivId, CivTrait, CivicId, Domain, EraId, ImprovementId, LeaderId, PolicyId, PromotionId, Ruleset,
    TechId, TraitId, UnitTypeId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Trait(TraitId),
    CivTrait(CivTrait),
    Leader(LeaderId),
    Civ(CivId),
    Unit(UnitTypeId),
    Building(BuildingId),
    Civic(CivicId),
    Policy(PolicyId),
    Tech(TechId),
    Promotion(PromotionId),
    Improvement(ImprovementId),
}

impl Subject {
    pub fn name(self, rules: &Ruleset) -> &str {
        match self {
            Self::Trait(id) => &rules.traits[id].name,
            Self::CivTrait(which) => CivTrait::WORDS[which as usize].0,
            Self::Leader(id) => &rules.leaders[id].name,
            Self::Civ(id) => &rules.civs[id].name,
            Self::Unit(id) => &rules.units[id].name,
            Self::Building(id) => &rules.buildings[id].name,
            Self::Civic(id) => &rules.civics[id].name,
            Self::Policy(id) => &rules.policies[id].name,
            Self::Tech(id) => &rules.techs[id].name,
            Self::Promotion(id) => &rules.promotions[id].name,
            Self::Improvement(id) => &rules.improvements[id].name,
        }
    }

    /// Whether a player has it from the start, and does not choose it.
    pub(crate) fn is_innate(self) -> bool {
        matches!(self, Self::Trait(_) | Self::CivTrait(_) | Self::Leader(_) | Self::Civ(_))
    }

    /// Whether it is the usual settler or worker, whose worth is that of having an empire at all.
    pub(crate) fn is_essential(self, rules: &Ruleset) -> bool {
        let Self::Unit(id) = self else { return false };
        let unit = &rules.units[id];
        let works = unit.domain == Domain::Land && unit.work_rate > 0 && !unit.builds.is_empty() && !unit.fights();
        !rules.is_unique(id) && (unit.founds || works)
    }

    pub(crate) fn is_one_in_the_world(self, rules: &Ruleset) -> bool {
        match self {
            Self::Unit(id) => rules.unit_classes[rules.units[id].class].limits.world.is_some(),
            Self::Building(id) => rules.is_world_wonder(id),
            Self::Tech(id) => rules.techs[id].is_global,
            _ => false,
        }
    }

    /// In hammers or beakers, as the files have it.
    pub(crate) fn cost(self, rules: &Ruleset) -> Option<i32> {
        let cost = match self {
            Self::Unit(id) => rules.units[id].cost,
            Self::Building(id) => rules.buildings[id].cost,
            Self::Tech(id) => rules.techs[id].cost,
            _ => return None,
        };
        (cost >= 0).then_some(cost)
    }

    /// The techs that a player needs before it can choose this.
    pub(crate) fn techs(self, rules: &Ruleset) -> Vec<TechId> {
        match self {
            Self::Unit(id) => rules.units[id].needs.techs.clone(),
            Self::Building(id) => rules.buildings[id].needs.techs.clone(),
            Self::Civic(id) => rules.civics[id].tech.into_iter().collect(),
            Self::Tech(id) => rules.techs[id].needs_all.clone(),
            Self::Promotion(id) => rules.promotions[id].tech.into_iter().collect(),
            Self::Improvement(id) => {
                let builds = rules.builds.values().filter(|build| build.improvement == Some(id));
                let earliest = builds.map(|build| build.tech).min_by_key(|tech| tech.map(|it| rules.techs[it].cost));
                earliest.flatten().into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    pub(crate) fn era(self, rules: &Ruleset) -> Option<EraId> {
        match self {
            _ if self.is_innate() => None,
            Self::Tech(id) => Some(rules.techs[id].era),
            Self::Policy(id) => Some(rules.policy_branches[rules.policies[id].branch].era.unwrap_or_default()),
            _ => Some(self.techs(rules).into_iter().map(|tech| rules.techs[tech].era).max().unwrap_or_default()),
        }
    }
}
