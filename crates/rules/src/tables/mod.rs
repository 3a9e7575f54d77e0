//! The compiled ruleset: dense tables that a game reads, with every name resolved.

mod city;
mod defines;
mod handicap;
mod land;
mod leader;
mod pacing;
mod people;
mod periodic_bonus;
mod setup;
mod society;
mod system_defines;
mod systems;
mod unit;
mod vote;

pub use city::*;
pub use defines::Defines;
pub use handicap::*;
pub use land::*;
pub use leader::*;
pub use pacing::{DefaultOptions, Pacing};
pub use people::*;
pub use periodic_bonus::*;
pub use setup::*;
pub use society::*;
pub use system_defines::*;
pub use systems::*;
pub use unit::*;
pub use vote::*;

use crate::source::Profile;
use crate::*;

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

    /// The techs that count as all there are: none that is disabled or repeats.
    pub fn tech_count(&self) -> i32 {
        self.techs.values().filter(|tech| !tech.disabled && !tech.repeats).count() as i32
    }

    pub fn is_world_wonder(&self, building: BuildingId) -> bool {
        self.building_classes[self.buildings[building].class].limits.world.is_some()
    }

    /// Whether a unit is some civilization's own, in place of its class's usual one.
    pub fn is_unique(&self, unit: UnitTypeId) -> bool {
        self.unit_classes[self.units[unit].class].default != Some(unit)
    }
}

/// How much a thing appeals to, or a leader cares for, each flavor.
#[derive(Clone, Debug, Default, Hash)]
pub struct Flavors(pub Vec<(FlavorId, i32)>);

impl Flavors {
    pub fn dot(&self, other: &Self) -> i32 {
        /// Far above any real appeal, and with room to be multiplied again.
        const MOST: i64 = 1_000_000;
        let appeal =
            |&(flavor, weight): &(FlavorId, i32)| i64::from(weight) * i64::from(lookup(&other.0, flavor).unwrap_or(0));
        self.0.iter().map(appeal).sum::<i64>().clamp(-MOST, MOST) as i32
    }
}

/// The value that a short keyed list gives a key.
#[inline]
pub fn lookup<K: PartialEq, V: Copy>(list: &[(K, V)], key: K) -> Option<V> {
    list.iter().find(|(listed, _)| *listed == key).map(|&(_, value)| value)
}

/// The count for a key in a short keyed list, which starts at 0.
pub fn tally<K: PartialEq>(list: &mut Vec<(K, i32)>, key: K) -> &mut i32 {
    let place = list.iter().position(|(listed, _)| *listed == key).unwrap_or_else(|| {
        list.push((key, 0));
        list.len() - 1
    });
    &mut list[place].1
}

/// How many of a class may exist. `None` is no limit.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Limits {
    pub world: Option<i32>,
    pub team: Option<i32>,
    pub player: Option<i32>,
}

impl Limits {
    /// The limit on one player, who is a whole team.
    pub fn own(&self) -> Option<i32> {
        self.team.into_iter().chain(self.player).min()
    }

    pub fn is_limited(&self) -> bool {
        self.world.is_some() || self.own().is_some()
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
    Leader,
    Civilization
);
