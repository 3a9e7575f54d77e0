//! Civilizations, and the traits of their leaders.

use super::common::Flavors;
use crate::domain::Domain;
use crate::effect::{Change, Effects, Keyed, Prerequisite, Scope, Stat};
use crate::ids::{
    BuildingClassId, BuildingId, CivId, CivicId, ImprovementId, LeaderId, PolicyId, PromotionId, Table, TechId,
    TraitId, UnitClassId, UnitTypeId,
};

#[derive(Clone, Debug, Default, Hash)]
pub struct Trait {
    pub name: String,
    pub max_anarchy: Option<i32>,
    pub min_anarchy: i32,
    pub effects: Effects,
    /// For one that a leader can gain in play.
    pub step: Option<TraitStep>,
}

#[derive(Clone, Debug, Hash)]
pub struct TraitStep {
    /// How far along its line it is.
    pub rank: i32,
    pub is_negative: bool,
    pub needs: Vec<Prerequisite>,
    /// A leader that has this one cannot gain these.
    pub bars: Vec<TraitId>,
    pub flavors: Flavors,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Civilization {
    pub name: String,
    pub playable: bool,
    /// The one that a colony of it would rather be.
    pub derivative: Option<CivId>,
    pub leaders: Vec<LeaderId>,
    /// Its own unit or building for each class; `None` if the class is barred to it.
    pub units: Table<UnitClassId, Option<UnitTypeId>>,
    pub buildings: Table<BuildingClassId, Option<BuildingId>>,
    pub free_units: Vec<(UnitClassId, i32)>,
    pub capital_buildings: Vec<BuildingClassId>,
    pub free_techs: Vec<TechId>,
    pub barred_techs: Vec<TechId>,
    pub initial_civics: Vec<CivicId>,
    pub traits: Vec<CivTrait>,
    pub aggression: i32,
    /// What it can do from the start.
    pub effects: Effects,
    pub withheld: Withheld,
}

/// What a civilization may not choose in a game that measures what those things are worth. No file sets these.
///
/// Unlike a class that is barred, a withheld unit still links its line of upgrades, and a player may start with one.
/// A withheld tech is passed over: the techs after it need only what it needs.
#[derive(Clone, Debug, Default, Hash)]
pub struct Withheld {
    pub units: Vec<UnitTypeId>,
    pub buildings: Vec<BuildingId>,
    pub civics: Vec<CivicId>,
    pub policies: Vec<PolicyId>,
    pub techs: Vec<TechId>,
    pub promotions: Vec<PromotionId>,
    pub improvements: Vec<ImprovementId>,
}

impl Civilization {
    /// Gives it a trait or takes one away, with the trait's effect.
    pub fn set_trait(&mut self, which: CivTrait, has_it: bool) {
        let times = i32::from(has_it) - i32::from(self.traits.contains(&which));
        self.traits.retain(|&other| other != which);
        self.traits.extend(has_it.then_some(which));
        let mut add = |change: Change, amount| self.effects.push(Scope::Player, change, times * amount);
        match which {
            CivTrait::Industrious => add(Stat::WorkerSpeed.into(), 50),
            CivTrait::Seafaring => add(Keyed::DomainMoves(Domain::Sea).into(), 1),
            CivTrait::Commercial => add(Stat::MoreOptimalCities.into(), 1),
            CivTrait::Religious => add(Stat::ShortAnarchy.into(), 1),
            CivTrait::Militaristic => add(Stat::FasterRanks.into(), 1),
            CivTrait::Scientific => add(Stat::TechsPerEra.into(), 1),
            CivTrait::Expansionist => add(Stat::NoHostileHuts.into(), 1),
            CivTrait::Agricultural => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CivTrait {
    Militaristic,
    Commercial,
    Expansionist,
    Scientific,
    Religious,
    Industrious,
    Agricultural,
    Seafaring,
}

impl CivTrait {
    /// In the order of a civilization's bits.
    pub const WORDS: [(&str, Self); 8] = [
        ("militaristic", Self::Militaristic),
        ("commercial", Self::Commercial),
        ("expansionist", Self::Expansionist),
        ("scientific", Self::Scientific),
        ("religious", Self::Religious),
        ("industrious", Self::Industrious),
        ("agricultural", Self::Agricultural),
        ("seafaring", Self::Seafaring),
    ];
}
