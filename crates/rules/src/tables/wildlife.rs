//! Where wild units appear, and what comes of killing or spending one.

use crate::effect::Prerequisite;
use crate::ids::{BonusId, BuildingClassId, FeatureId, OutcomeId, PromotionId, TechId, TerrainId, UnitTypeId};
use crate::yields::Yield;

#[derive(Clone, Debug, Default, Hash)]
pub struct Spawn {
    pub name: String,
    pub unit: UnitTypeId,
    pub companions: Vec<UnitTypeId>,
    /// The mean turns between two units: on one tile, and on all its tiles together, in hundredths. 0 is not given.
    pub turns: i32,
    pub global_turns: i32,
    /// On those turns, from its owner's civilization.
    pub owner_modifier: i32,
    /// They are divided by this percentage. At 0 nothing spawns.
    pub rate_percent: i32,
    pub ignores_speed: bool,
    /// The options on barbarians apply to it.
    pub is_barbarian: bool,

    /// It spawns from when anyone has the one tech until anyone has the other. Without either, it goes by the years.
    pub tech: Option<TechId>,
    pub obsolete_tech: Option<TechId>,
    pub years: [i32; 2],

    pub neutral_only: bool,
    pub latitudes: [i32; 2],
    pub both_hemispheres: bool,
    pub longitudes: [i32; 2],
    pub flat: bool,
    pub hills: bool,
    pub needs_fresh_water: bool,
    pub bonuses: Vec<BonusId>,
    /// Where there is no feature.
    pub terrains: Vec<TerrainId>,
    pub features: Vec<FeatureId>,
    pub terrains_under_features: Vec<TerrainId>,

    /// The tiles that each unit needs: of its type nearby, of its type on the landmass, and of any type there.
    pub tiles_nearby: i32,
    pub tiles_for_type: i32,
    pub tiles_for_all: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Territory {
    Friendly,
    Neutral,
    Hostile,
    Barbarian,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct OutcomeType {
    pub name: String,
    pub tech: Option<TechId>,
    pub obsolete_tech: Option<TechId>,
    pub buildings: Vec<BuildingClassId>,
    pub territories: Vec<Territory>,
    /// Whether it must be in a city, or must not.
    pub in_city: Option<bool>,
    pub to_port: bool,
    pub replaces: Vec<OutcomeId>,
    /// What each promotion adds to its chance.
    pub promotions: Vec<(PromotionId, i32)>,
}

/// One row of a list from which at most one is drawn.
#[derive(Clone, Debug, Hash)]
pub struct PossibleOutcome {
    pub kind: OutcomeId,
    pub chance: i32,
    pub grants: Vec<Grant>,
    pub unit: Option<UnitTypeId>,
    /// While this holds, the unit appears in the nearest city.
    pub unit_to_city: Prerequisite,
    /// It appears on the tile.
    pub bonus: Option<BonusId>,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Grant {
    pub kind: Yield,
    pub amount: i32,
    /// A roll below this is added.
    pub roll: i32,
    /// Which of the speed's `adaptations` scales it.
    pub adaptation: Option<usize>,
}

/// Something that a unit can be spent on.
#[derive(Clone, Debug, Hash)]
pub struct Action {
    pub name: String,
    pub outcomes: Vec<PossibleOutcome>,
}
