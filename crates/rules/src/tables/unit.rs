//! Units and their promotions.

use super::common::{Flavors, Limits};
use super::property::PropertySource;
use super::wildlife::{Action, PossibleOutcome};
use crate::ability::{Abilities, Ability};
use crate::domain::Domain;
use crate::effect::{Prerequisite, Speedups, WorkKind};
use crate::ids::{
    BonusId, BuildId, BuildingClassId, BuildingId, CombatClassId, CorporationId, FeatureId, ImprovementId, PromotionId,
    ReligionId, SpecialUnitId, SpecialistId, TechId, TerrainId, TraitId, UnitClassId, UnitTypeId,
};
use crate::yields::Yield;
use serde::{Deserialize, Serialize};
use std::hash::Hash;

/// The job that a ruleset's author meant a unit for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Animal,
    Settle,
    Work,
    WorkAtSea,
    Explore,
    ExploreAtSea,
    Attack,
    AttackCities,
    Field,
    DefendCities,
    Missionary,
    Warship,
    Transport,
    Spy,
    AirAttack,
    AirDefense,
    Nuke,
    Hunt,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct UnitClass {
    pub name: String,
    pub limits: Limits,
    pub cost_per_instance: i32,
    pub default: Option<UnitTypeId>,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct UnitType {
    pub name: String,
    pub class: UnitClassId,
    pub combat_class: Option<CombatClassId>,
    /// The further combat classes that it counts as.
    pub sub_classes: Vec<CombatClassId>,
    pub special: Option<SpecialUnitId>,
    pub domain: Domain,
    pub purpose: Purpose,
    /// Every job that it suits, its main one included.
    pub purposes: Vec<Purpose>,
    /// What the real AI adds to its worth in any job, where the world's best strength is 100.
    pub ai_weight: i32,
    /// The jobs that the AI must not give it.
    pub barred_purposes: Vec<Purpose>,
    /// Negative if it cannot be built.
    pub cost: i32,
    pub hurry_modifier: i32,
    pub needs: UnitNeeds,
    pub upgrades: Vec<UnitClassId>,
    pub captured_as: Option<UnitClassId>,
    /// It is obsolete as soon as one of these can be trained.
    pub ousted_by: Vec<UnitClassId>,
    /// Only the percentages for its own type or class speed it.
    pub shuns_general_speedups: bool,
    pub is_for_sale: bool,
    pub trait_modifiers: Vec<(TraitId, i32)>,
    pub bonus_modifiers: Vec<(BonusId, i32)>,
    pub speedups: Speedups,
    pub built_with_food: bool,
    pub military_production: bool,
    pub military_support: bool,
    pub keeps_order: bool,
    pub extra_upkeep: i32,
    /// The citizens that it takes from its city.
    pub population_cost: i32,
    pub draft_rank: i32,
    pub culture_garrison: i32,
    pub power: i32,
    pub asset: i32,
    /// The first of its techs, under which the tech tree shows it.
    pub main_tech: Option<TechId>,
    pub secrecy: Secrecy,

    pub moves: i32,
    pub sight_range: i32,
    pub enters_rival_land: bool,
    pub crosses_impassable: bool,
    pub ignores_terrain_cost: bool,
    pub flat_move_cost: bool,
    /// Ground that it cannot enter, until the tech if one is given.
    pub barred_terrains: Vec<(TerrainId, Option<TechId>)>,
    pub barred_features: Vec<(FeatureId, Option<TechId>)>,
    pub carries_special: Option<SpecialUnitId>,
    pub carries_domain: Option<Domain>,

    pub combat: CombatTraits,
    pub air: AirTraits,
    pub abilities: Abilities,
    pub free_promotions: Vec<PromotionId>,

    pub animal: bool,
    pub native_terrains: Vec<TerrainId>,
    pub native_features: Vec<FeatureId>,
    pub no_bad_huts: bool,
    pub founds: bool,
    pub pillages: bool,
    pub trades: bool,
    pub digs: bool,
    pub work_rate: i32,
    pub builds: Vec<BuildId>,
    pub spreads: Vec<(ReligionId, i32)>,
    pub spreads_corporations: Vec<(CorporationId, i32)>,
    /// Nobody sees it, so it goes among enemies and bars no tile.
    pub is_hidden: bool,
    pub is_spy: bool,
    /// It makes rivals' spies on its tile likelier to be caught.
    pub is_counterspy: bool,
    pub great_person: GreatPersonActions,
    pub properties: Vec<PropertySource>,
    pub kill_outcomes: Vec<PossibleOutcome>,
    pub actions: Vec<Action>,
    /// Wild units of different factions prey on one another.
    pub faction: Option<i32>,
    /// How readily an animal of a faction attacks, in tenths.
    pub aggression: i32,
    /// The combat classes by which medics and buildings heal it.
    pub heals_as: Vec<CombatClassId>,
    /// What its conqueror may get for it.
    pub captive: Option<UnitTypeId>,
    /// Added to its cost for each era after the second.
    pub cost_per_era: i32,
    /// The copies of resources that it ties up.
    pub consumes: Vec<(BonusId, i32)>,
    /// A city needs these to buy it with gold.
    pub shops: Vec<BuildingClassId>,
    /// A city that it founds starts with these, and with this many more citizens.
    pub founds_with: Vec<BuildingClassId>,
    pub settlers: i32,
    pub faith: FaithTraits,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct FaithTraits {
    /// Above 0 if faith can buy it.
    pub cost: i32,
    pub needs_belief: bool,
    pub is_prophet: bool,
    pub spreads: i32,
    pub strength: i32,
}

/// A lump that a great person can be spent on: so many turns of its owner's rate of a yield.
#[derive(Clone, Debug, Hash)]
pub struct Windfall {
    pub kind: Yield,
    pub turns: i32,
    /// Percentages for each such improvement, great work and themed building that its owner has.
    pub per_improvement: Vec<(ImprovementId, i32)>,
    pub per_work: i32,
    pub per_theme: i32,
    /// Each of its owner's cities celebrates for so long.
    pub festival_turns: i32,
}

/// What a unit's role adds to the weight of its tech, which a leader then trades less readily.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Secrecy {
    pub in_peace: i32,
    pub with_plan: i32,
    pub naval: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct UnitNeeds {
    pub techs: Vec<TechId>,
    pub bonus: Option<BonusId>,
    pub one_bonus: Vec<BonusId>,
    pub all_bonuses: Vec<BonusId>,
    pub building: Option<BuildingId>,
    pub religion: Option<ReligionId>,
    pub state_religion: Option<ReligionId>,
    pub holy_city: Option<ReligionId>,
    pub min_area: i32,
    pub corporation: Option<CorporationId>,
    pub obsolete_techs: Vec<TechId>,
    pub further: Vec<Prerequisite>,
    /// It belongs to a system that the engine lacks, to another map or to another option, so nobody can build it.
    pub left_out: bool,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct CombatTraits {
    pub strength: i32,
    /// These differ from the strength only in fights by hit points.
    pub attack: i32,
    pub defense: i32,
    pub extra_hit_points: i32,
    /// Above 0 for a unit that shoots, and never charges.
    pub ranged: i32,
    /// Its first win starts a golden age.
    pub starts_golden_age: bool,
    /// The most damage that its attack can leave a defender with.
    pub damage_limit: i32,
    pub only_defends: bool,
    pub cannot_capture: bool,
    pub no_defensive_bonus: bool,
    pub ignores_walls: bool,
    pub experience_when_attacked: i32,
    pub experience_when_attacking: i32,
    pub collateral_limit: i32,
    pub collateral_victims: i32,
    pub collateral_immune: Vec<CombatClassId>,
    /// The classes that it hits beside its defender, each with a percent of its damage.
    pub flanks: Vec<(UnitClassId, i32)>,
    /// Whom it singles out when it attacks in the open.
    pub target_classes: Vec<UnitClassId>,
    pub target_combat_classes: Vec<CombatClassId>,
    /// The attackers against whom it defends first.
    pub guard_classes: Vec<UnitClassId>,
    pub guard_combat_classes: Vec<CombatClassId>,
}

/// What a unit does in the air, or from it.
#[derive(Clone, Debug, Default, Hash)]
pub struct AirTraits {
    pub strength: i32,
    /// The most damage that its strikes can leave a unit with.
    pub damage_limit: i32,
    pub bomb_rate: i32,
    pub drop_range: i32,
    /// How much of a city's room for aircraft it takes.
    pub size: i32,
    pub dies_in_use: bool,
    /// How far a nuke's blast reaches.
    pub blast: Option<i32>,
    pub nuke_immune: bool,
    pub raids: Vec<Raid>,
}

/// What a bomber can aim at in a city, other than its defences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Raid {
    Buildings,
    Factories,
    Ships,
    Production,
}

/// An amount that grows with a population.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Scaled {
    pub base: i32,
    pub multiplier: i32,
}

impl Scaled {
    pub fn is_some(self) -> bool {
        self.base > 0 || self.multiplier > 0
    }

    pub fn at(self, count: i32) -> i32 {
        self.base.saturating_add(self.multiplier.saturating_mul(count))
    }
}

/// What a great person can be spent on.
#[derive(Clone, Debug, Default, Hash)]
pub struct GreatPersonActions {
    pub golden_age: bool,
    pub joins_as: Vec<SpecialistId>,
    pub buildings: Vec<BuildingId>,
    pub discovery: Scaled,
    pub flavors: Flavors,
    pub hurry: Scaled,
    pub trade: Scaled,
    pub culture: i32,
    pub espionage: i32,
    pub leader_promotion: Option<PromotionId>,
    pub leader_experience: i32,
    pub work: Option<WorkKind>,
    pub windfall: Option<Windfall>,
    /// What it adds to its influence with a city-state for each era, and to the point at which that rests.
    pub influence_per_era: i32,
    pub resting_influence: i32,
    /// It is born and not built, whatever else it can do.
    pub is_born: bool,
}

impl GreatPersonActions {
    /// Whether it is a general.
    pub fn leads(&self) -> bool {
        self.leader_experience > 0 || self.leader_promotion.is_some()
    }

    pub fn is_great(&self) -> bool {
        self.is_born
            || self.golden_age
            || self.discovery.is_some()
            || self.leader_experience > 0
            || !self.joins_as.is_empty()
    }
}

impl UnitType {
    #[inline]
    pub fn is_of(&self, class: CombatClassId) -> bool {
        self.combat_class == Some(class) || self.sub_classes.contains(&class)
    }

    #[inline]
    pub fn combat_classes(&self) -> impl Iterator<Item = CombatClassId> {
        self.combat_class.into_iter().chain(self.sub_classes.iter().copied())
    }

    pub fn fights(&self) -> bool {
        self.combat.strength > 0
    }

    pub fn attacks(&self) -> bool {
        self.fights() && !self.combat.only_defends
    }

    #[inline]
    pub fn shoots(&self) -> bool {
        self.combat.ranged > 0
    }

    pub fn needs_bonus(&self, bonus: BonusId) -> bool {
        self.needs.bonus == Some(bonus) || self.needs.one_bonus.contains(&bonus)
    }

    pub fn is_offensive(&self) -> bool {
        self.attacks() && (self.suits(Purpose::Attack) || self.suits(Purpose::AttackCities))
    }

    pub fn suits(&self, purpose: Purpose) -> bool {
        self.purposes.contains(&purpose)
    }

    /// Whether it has room for units of the other type.
    pub fn carries(&self, cargo: &Self) -> bool {
        self.abilities.general.has(Ability::Cargo)
            && self.carries_domain.is_none_or(|domain| domain == cargo.domain)
            && self.carries_special.is_none_or(|special| cargo.special == Some(special))
    }
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Promotion {
    pub name: String,
    pub needs: Option<PromotionId>,
    pub needs_one: Vec<PromotionId>,
    /// A unit needs one of these too: the step before it in its line.
    pub follows: Vec<PromotionId>,
    pub tech: Option<TechId>,
    pub state_religion: Option<ReligionId>,
    /// Of the unit's owner.
    pub further: Vec<Prerequisite>,
    pub level: i32,
    pub needs_ranged_bombardment: bool,
    /// Only a great general can give it.
    pub from_leader: bool,
    /// It is for another option, or comes only in some other way, so nobody can choose it.
    pub left_out: bool,
    pub combat_classes: Vec<CombatClassId>,
    pub barred_classes: Vec<CombatClassId>,
    pub barred_domains: Vec<Domain>,
    /// The units of no combat class that may have it.
    pub civilians: Vec<UnitTypeId>,
    pub abilities: Abilities,
    pub properties: Vec<PropertySource>,
}

impl Promotion {
    /// Whether it can be given to the unit, which may have no class to choose it by.
    pub fn befits(&self, id: UnitTypeId, unit: &UnitType) -> bool {
        self.suits(unit) || self.civilians.contains(&id)
    }
    #[inline]
    pub fn suits(&self, unit: &UnitType) -> bool {
        self.combat_classes.iter().any(|&class| unit.is_of(class))
            && !self.barred_classes.iter().any(|&class| unit.is_of(class))
            && !self.barred_domains.contains(&unit.domain)
    }
}
