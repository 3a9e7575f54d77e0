//! The tables together.

use super::city::{Building, BuildingClass, Hurry, Process, Project, Specialist};
use super::defines::Defines;
use super::land::{Bonus, Build, Feature, Geography, Goody, Improvement, Route, SliderRules, Terrain, YieldRules};
use super::leader::Leader;
use super::pacing::{Pacing, SeaLevel};
use super::people::{Civilization, Trait};
use super::property::Property;
use super::setup::{CultureLevel, Era, Level, Speed, Standard, Victory, WorldSize};
use super::society::{Civic, CivicCategory, Policy, PolicyBranch, Religion, Tech, Upkeep};
use super::systems::Systems;
use super::unit::{Promotion, UnitClass, UnitType};
use super::vote::Assembly;
use super::wildlife::{OutcomeType, Spawn};
use super::{Belief, CityStateKind, ResolutionType, Stage, WorldProject};
use crate::effect::Effects;
use crate::hash::stable_hash;
use crate::ids::{
    AssemblyId, BeliefId, BonusId, BuildId, BuildingClassId, BuildingId, CivId, CivicCategoryId, CivicId,
    CorporationId, CultureLevelId, EraId, FeatureId, GoodyId, HurryId, ImprovementId, LeaderId, LevelId, MotionId,
    Named, OutcomeId, PolicyBranchId, PolicyId, ProcessId, ProjectId, PromotionId, PropertyId, ReligionId,
    ResolutionId, RouteId, SpawnId, SpecialistId, SpeedId, SpyMissionId, StageId, Table, TechId, TerrainId, TraitId,
    UnitClassId, UnitTypeId, UpkeepId, VictoryId, WorldId, WorldProjectId,
};
use crate::source::Profile;
use crate::tables::corporation::Corporation;
use crate::tables::espionage::SpyMission;
use crate::tables::vote::Motion;
use std::hash::Hash;

#[derive(Clone, Debug, Hash)]
pub struct Ruleset {
    pub profile: Profile,
    pub systems: Systems,
    pub defines: Defines,
    pub pacing: Pacing,
    pub standard: Standard,
    pub geography: Geography,
    pub yields: YieldRules,
    pub sliders: SliderRules,

    pub levels: Table<LevelId, Level>,
    pub speeds: Table<SpeedId, Speed>,
    pub worlds: Table<WorldId, WorldSize>,
    pub eras: Table<EraId, Era>,
    pub victories: Table<VictoryId, Victory>,
    pub assemblies: Table<AssemblyId, Assembly>,
    pub motions: Table<MotionId, Motion>,
    pub corporations: Table<CorporationId, Corporation>,
    pub spy_missions: Table<SpyMissionId, SpyMission>,
    pub culture_levels: Table<CultureLevelId, CultureLevel>,

    pub terrains: Table<TerrainId, Terrain>,
    pub features: Table<FeatureId, Feature>,
    pub bonuses: Table<BonusId, Bonus>,
    pub improvements: Table<ImprovementId, Improvement>,
    pub routes: Table<RouteId, Route>,
    pub builds: Table<BuildId, Build>,
    pub goodies: Table<GoodyId, Goody>,

    pub techs: Table<TechId, Tech>,
    pub civic_categories: Table<CivicCategoryId, CivicCategory>,
    pub upkeeps: Table<UpkeepId, Upkeep>,
    pub civics: Table<CivicId, Civic>,
    pub policy_branches: Table<PolicyBranchId, PolicyBranch>,
    pub policies: Table<PolicyId, Policy>,
    pub religions: Table<ReligionId, Religion>,

    pub specialists: Table<SpecialistId, Specialist>,
    pub hurries: Table<HurryId, Hurry>,
    pub processes: Table<ProcessId, Process>,
    pub projects: Table<ProjectId, Project>,
    pub building_classes: Table<BuildingClassId, BuildingClass>,
    pub buildings: Table<BuildingId, Building>,

    pub promotions: Table<PromotionId, Promotion>,
    pub unit_classes: Table<UnitClassId, UnitClass>,
    pub units: Table<UnitTypeId, UnitType>,

    pub traits: Table<TraitId, Trait>,
    pub leaders: Table<LeaderId, Leader>,
    pub civs: Table<CivId, Civilization>,

    pub properties: Table<PropertyId, Property>,
    pub outcomes: Table<OutcomeId, OutcomeType>,
    pub spawns: Table<SpawnId, Spawn>,
    pub beliefs: Table<BeliefId, Belief>,
    /// Without any there is no Congress.
    pub stages: Table<StageId, Stage>,
    pub resolutions: Table<ResolutionId, ResolutionType>,
    pub world_projects: Table<WorldProjectId, WorldProject>,
    /// Without any, a city-state gives one yield, and is courted with gold.
    pub city_state_kinds: Vec<CityStateKind>,

    /// The techs that count as all there are: none that is disabled or repeats.
    pub tech_count: i32,

    /// What every player has from the start.
    pub base_effects: Effects,
    /// Whether costs come from Civ5's own tables, where the field is `Cost`.
    pub has_cost_columns: bool,
}

impl Ruleset {
    /// A hash of every value that a game or a formula reads. Comments, layout and unread fields leave it alone.
    pub fn fingerprint(&self) -> u64 {
        stable_hash(self)
    }

    pub fn is_world_wonder(&self, building: BuildingId) -> bool {
        self.building_classes[self.buildings[building].class].limits.world.is_some()
    }

    pub fn is_general(&self, id: UnitTypeId) -> bool {
        let unit = &self.units[id];
        let inspires = |&it: &PromotionId| self.promotions[it].abilities.general.has(crate::Ability::Leadership);
        unit.great_person.leads()
            || (unit.great_person.is_born
                && unit.domain == crate::Domain::Land
                && unit.free_promotions.iter().any(inspires))
    }

    pub fn era_of_building(&self, building: BuildingId) -> EraId {
        self.buildings[building].needs.techs.iter().map(|&tech| self.techs[tech].era).max().unwrap_or_default()
    }

    /// Whether a unit is some civilization's own, in place of its class's usual one.
    pub fn is_unique(&self, unit: UnitTypeId) -> bool {
        self.unit_classes[self.units[unit].class].default != Some(unit)
    }

    /// What an improvement grows into in the end, if it grows.
    #[inline]
    pub fn last_stage(&self, improvement: ImprovementId) -> Option<ImprovementId> {
        /// This only stops a cycle in a mod's stages.
        const MOST_STAGES: usize = 8;
        let next = |&stage: &ImprovementId| self.improvements[stage].grows_into;
        std::iter::successors(next(&improvement), next).take(MOST_STAGES).last()
    }

    /// In a fight by hit points. `rank` counts from 0, a conscript.
    pub fn hit_points(&self, unit: UnitTypeId, rank: i32) -> i32 {
        let ranks = &self.defines.rank_hit_points;
        (ranks[(rank.max(0) as usize).min(ranks.len() - 1)] + self.units[unit].combat.extra_hit_points).max(1)
    }

    /// The civilization that lists a leader, a playable one if there is a choice.
    pub fn civ_of(&self, leader: LeaderId) -> Option<CivId> {
        let listing =
            self.civs.iter().filter(|(id, civ)| civ.leaders.contains(&leader) && *id != self.standard.barbarian_civ);
        listing.min_by_key(|(_, civ)| !civ.playable).map(|(id, _)| id)
    }

    pub fn playable(&self) -> Vec<(CivId, LeaderId)> {
        let civs = self.civs.iter().filter(|(id, civ)| civ.playable && *id != self.standard.barbarian_civ);
        // A civilization with no first unit is a mod's placeholder, such as one that stands for a random choice.
        let some_have_units = civs.clone().any(|(_, civ)| !civ.free_units.is_empty());
        let civs = civs.filter(|(_, civ)| !civ.free_units.is_empty() || !some_have_units);
        civs.flat_map(|(id, civ)| civ.leaders.iter().map(move |&leader| (id, leader))).collect()
    }

    pub fn is_playable_level(&self, level: LevelId) -> bool {
        !self.levels[level].is_for_ai
    }

    /// The levels that a game can be played at, from the easiest.
    pub fn ladder(&self) -> impl Iterator<Item = LevelId> + Clone {
        self.levels.ids().filter(|&level| self.is_playable_level(level))
    }
}

macro_rules! named {
    ($($record:ty),*) => {$(
        impl Named for $record {
            fn name(&self) -> &str {
                &self.name
            }
        }
    )*};
}

named!(
    Level,
    Speed,
    WorldSize,
    Era,
    Victory,
    Terrain,
    Feature,
    Bonus,
    Improvement,
    Build,
    Tech,
    Civic,
    Policy,
    Religion,
    Hurry,
    Project,
    Building,
    Promotion,
    UnitType,
    Trait,
    Leader,
    Civilization,
    Corporation,
    Motion,
    SpyMission,
    Property,
    SeaLevel,
    Belief,
    ResolutionType
);
