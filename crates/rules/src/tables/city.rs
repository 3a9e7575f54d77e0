//! What a city can build and employ, units aside.

use super::common::{Flavors, Limits};
use super::people::CivTrait;
use super::property::PropertySource;
use super::unit::Raid;
use crate::effect::{Effects, Prerequisite, Speedups, WorkKind};
use crate::ids::{
    AssemblyId, BonusId, BuildingClassId, BuildingId, CivicId, CombatClassId, CorporationId, EraId, PolicyId,
    ProjectId, PropertyId, ReligionId, SpecialBuildingId, TechId, TraitId, UnitClassId, UnitTypeId, VictoryId,
};
use crate::yields::Yields;
use std::hash::Hash;

#[derive(Clone, Debug, Default, Hash)]
pub struct Specialist {
    pub investigation: i32,
    pub yields: Yields,
    pub great_person: Option<UnitClassId>,
    pub great_people_points: i32,
    pub experience: i32,
    pub properties: Vec<PropertySource>,
}

#[derive(Clone, Debug, Hash)]
pub struct Hurry {
    pub name: String,
    pub gold_per_hammer: i32,
    pub hammers_per_citizen: i32,
    pub angers: bool,
}

/// An order that turns hammers into commerce.
#[derive(Clone, Debug, Hash)]
pub struct Process {
    pub name: String,
    pub tech: Option<TechId>,
    pub percents: Yields,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Project {
    pub name: String,
    pub cost: i32,
    pub limits: Limits,
    pub tech: Option<TechId>,
    pub needs_victory: Option<VictoryId>,
    pub needs_anyone: Option<ProjectId>,
    pub needs_own: Vec<(ProjectId, i32)>,
    pub bonus_modifiers: Vec<(BonusId, i32)>,
    pub spaceship: bool,
    pub part: Option<Part>,
    pub unlocks_buildings: Option<SpecialBuildingId>,
    /// For every player, as with a building's.
    pub allows_nukes: bool,
    pub effects: Effects,
    /// The unit that is built in its place, in whose record its cost and tech stand.
    pub built_as: Option<UnitTypeId>,
    /// The first to finish it gets this.
    pub first_policy: Option<PolicyId>,
    /// Its owner must be influential over every rival, and have this many tenets of the last level.
    pub needs_influence: bool,
    pub needs_tenets: i32,
    pub further: Vec<Prerequisite>,
}

/// A project's share in a victory.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Part {
    pub victory: VictoryId,
    pub full: i32,
    pub least: i32,
    /// How much longer the voyage takes with all of these missing.
    pub delay_percent: i32,
    /// The chance of failure for each one missing.
    pub risk_percent: i32,
}

#[derive(Clone, Debug, Hash)]
pub struct BuildingClass {
    pub limits: Limits,
    /// Copies that may be under way beyond the player's limit: a new palace replaces the old.
    pub extra_instances: i32,
    pub outside_city_limit: bool,
    pub default: Option<BuildingId>,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Building {
    pub name: String,
    pub class: BuildingClassId,
    /// Negative if only a great person can raise it.
    pub cost: i32,
    pub hurry_modifier: i32,
    pub needs: BuildingNeeds,
    pub special: Option<SpecialBuildingId>,
    pub obsolete_techs: Vec<TechId>,
    pub free_from_era: Option<EraId>,
    pub religion: Option<ReligionId>,
    pub trait_modifiers: Vec<(TraitId, i32)>,
    pub bonus_modifiers: Vec<(BonusId, i32)>,
    pub speedups: Speedups,
    /// A city gets it for nothing as soon as it may have it.
    pub builds_itself: bool,
    /// A new city has it for nothing, if this holds.
    pub free_when: Option<Prerequisite>,
    pub trap: Option<Trap>,
    /// A unit that appears in the city, the oftener the more it has of the property.
    pub spawns: Option<(PropertyId, UnitClassId)>,
    pub bombed_in: Option<Raid>,
    /// While its city has one of these, it cannot be built and does nothing.
    pub replaced_by: Vec<BuildingClassId>,
    /// It does nothing unless its owner meets these.
    pub works_while: Vec<Prerequisite>,
    /// Added to its city's properties for as long as it stands.
    pub properties: Vec<(PropertyId, i32)>,
    pub capital: bool,
    pub never_captured: bool,
    pub capture_percent: i32,
    pub power: i32,
    pub asset: i32,
    /// The assembly that it opens.
    pub assembly: Option<AssemblyId>,
    pub founds: Option<CorporationId>,
    /// Its effects on the whole empire reach its owner's teammates too.
    pub team_shared: bool,
    pub allows_nukes: bool,
    pub nuke_immune: bool,
    /// It blows up on one turn in this many, if that is above 0.
    pub meltdown_one_in: i32,
    pub ai_weight: i32,
    pub flavors: Flavors,

    pub commerce: Yields,
    /// Commerce that outlasts the building's obsolescence.
    pub lasting_commerce: Yields,
    pub doubles_after_years: Yields,
    /// Which kinds of commerce only its builder gets.
    pub builder_only: Yields,
    pub effects: Effects,
    /// In gold, where the cost of empire is corruption.
    pub upkeep: i32,
    /// The traits of a civilization that halve its cost.
    pub cheap_for: Vec<CivTrait>,
    pub starts_golden_age: bool,
    pub free_techs: i32,
    pub population_everywhere: i32,
    /// Above 0 if a belief may let it be bought with faith.
    pub faith_cost: i32,
    /// On its cost, for each of its owner's cities.
    pub cost_per_city: i32,
    /// The copies of resources that it ties up.
    pub consumes: Vec<(BonusId, i32)>,
    pub gallery: Option<Gallery>,
}

/// A building's room for great works.
#[derive(Clone, Debug, Hash)]
pub struct Gallery {
    pub slot: WorkKind,
    pub slots: usize,
    /// It is themed while it is full and its works make one of these.
    pub themes: Vec<Theme>,
    pub themed_yields: Yields,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Theme {
    pub tourism: i32,
    pub same_era: bool,
    pub unique_eras: bool,
    pub only: Option<WorkKind>,
    /// Half art, and half artifacts.
    pub is_mixed: bool,
    /// Whether the works must all be the owner's own, or none.
    pub is_own: Option<bool>,
    pub same_maker: bool,
    pub unique_makers: bool,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct BuildingNeeds {
    pub techs: Vec<TechId>,
    pub bonus: Option<BonusId>,
    pub one_bonus: Vec<BonusId>,
    pub religion: Option<ReligionId>,
    pub holy_city: Option<ReligionId>,
    pub state_religion: Option<ReligionId>,
    pub any_state_religion: bool,
    pub victory: Option<VictoryId>,
    pub government: Option<CivicId>,
    /// Its kind must first be unlocked by someone's project.
    pub unlocking: bool,
    pub latest_start_era: Option<EraId>,
    pub in_city: Vec<BuildingClassId>,
    pub in_empire: Vec<(BuildingClassId, i32)>,
    pub coast: bool,
    pub river: bool,
    pub min_area: i32,
    pub min_latitude: i32,
    pub max_latitude: i32,
    pub cities: i32,
    pub teams: i32,
    pub unit_level: i32,
    pub corporation: Option<CorporationId>,
    pub further: Vec<Prerequisite>,
    /// It is for another map or another option, so nobody can have it.
    pub left_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SizeClass {
    Town,
    City,
    Metropolis,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct CitySizes {
    /// The largest town, and the largest city.
    pub limits: [i32; 2],
    /// The percent on the defenders of a town, a city and a metropolis.
    pub defense: [i32; 3],
}

impl CitySizes {
    #[inline]
    pub fn class(&self, population: i32) -> SizeClass {
        match self.limits {
            [town, _] if population <= town => SizeClass::Town,
            [_, city] if population <= city => SizeClass::City,
            _ => SizeClass::Metropolis,
        }
    }
}

/// What a building may do to a unit that attacks its city.
#[derive(Clone, Debug, Hash)]
pub struct Trap {
    pub chance: i32,
    pub damage: i32,
    /// With none, it catches every class.
    pub victims: Option<Vec<CombatClassId>>,
}
