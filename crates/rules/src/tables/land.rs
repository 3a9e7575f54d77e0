//! What a tile can be, hold and become.

use super::property::PropertySource;
use crate::effect::{Effects, Prerequisite, Speedups, TileKind};
use crate::ids::{
    BonusClassId, BonusId, CivId, EraId, FeatureId, IdSet, ImprovementId, RouteId, Table, TechId, TerrainId,
    UnitClassId,
};
use crate::yields::{Yield, Yields};
use std::hash::Hash;

/// The parts that terrains and features play in a generated map, and the climate.
#[derive(Clone, Debug, Hash)]
pub struct Geography {
    pub lush: TerrainId,
    pub dry: TerrainId,
    pub desert: TerrainId,
    pub cold: TerrainId,
    pub frozen: TerrainId,
    pub shallow: TerrainId,
    pub deep: TerrainId,
    pub woods: Option<FeatureId>,
    pub tropics: Option<FeatureId>,
    pub pack_ice: Option<FeatureId>,
    /// The land on a map of continents, in thousandths, if it is not the grid's usual share.
    pub continents_land: Option<i32>,
    pub water_percent_change: i32,
    pub desert_percent_change: i32,
    pub hill_range: i32,
    pub peak_percent: i32,
    pub woods_percent: i32,
    pub tropics_latitude: i32,
    /// Latitudes in percent: where dry ground begins, where deserts begin and end, and where cold and frost begin.
    pub belts: [i32; 5],
    /// How far from a pole there can be pack ice, in percent of the way to the equator.
    pub ice_reach: i32,
    /// By world, how many times its patches of terrain and of features are halved, if it says.
    pub grain_changes: Vec<[Option<i32>; 2]>,
    /// A river rises more than this many steps from fresh water, and from any water.
    pub spring_ranges: [i32; 2],
    /// Scales the distance that starts try to keep, which is at least the second.
    pub start_distance_percent: i32,
    pub min_start_distance: i32,
    /// A pangaea is dealt on the grid of the next smaller world.
    pub compact_pangaea: bool,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct YieldRules {
    pub hills: Yields,
    pub lake: Yields,
    pub city_minimum: Yields,
    pub golden_age: Yields,
    pub golden_age_threshold: Yields,
    pub from_trade: Yields,
    /// What the real AI makes of each yield and commerce, in percent of the stock game's weight.
    pub ai_weights: Yields,
    /// The least that a city's own tile gives on flat ground and on hills, each without fresh water and with it.
    pub city_floors: [[Yields; 2]; 2],
}

#[derive(Clone, Debug, Hash)]
pub struct SliderRules {
    /// What commerce is split into, in the order in which the game shows it.
    pub kinds: [Yield; 4],
    pub initial: Yields,
    pub happiness: Yields,
    pub unlocked: Yields,
}

/// What terrains and features have in common.
#[derive(Clone, Debug, Default, Hash)]
pub struct Ground {
    /// The further rings that it counts as, where culture follows paths.
    pub culture_distance: i32,
    pub yields: Yields,
    pub river_yields: Yields,
    pub hills_yields: Yields,
    pub move_cost: i32,
    pub defense: i32,
    pub impassable: bool,
}

#[derive(Clone, Debug, Hash)]
pub struct Terrain {
    pub name: String,
    pub ground: Ground,
    pub found: bool,
    pub found_on_coast: bool,
    pub found_by_fresh_water: bool,
    pub work_modifier: i32,
    /// The height that one looks from there, and the height that hides what is behind. A ruleset need not give them.
    pub see_from: Option<i32>,
    pub see_through: Option<i32>,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Feature {
    pub properties: Vec<PropertySource>,
    pub name: String,
    pub ground: Ground,
    pub blocks_sight: bool,
    pub health_percent: i32,
    /// A city on it clears it on reaching this size.
    pub cleared_at_size: i32,
    /// Its culture distance stands in place of the terrain's.
    pub carries_culture: bool,
    /// Chances in 10,000: of being there at the start, of spreading and of vanishing.
    pub appearance: i32,
    pub growth: i32,
    pub disappearance: i32,
    pub terrains: Vec<TerrainId>,
    pub no_coast: bool,
    pub no_river: bool,
    pub no_adjacent: bool,
    pub needs_flat: bool,
    pub needs_river: bool,
    pub fresh_water: bool,
    pub no_city: bool,
    pub no_improvement: bool,
    pub nuke_immune: bool,
    /// A map has a few of these. One can be worked although nobody can enter it.
    pub is_wonder: bool,
    /// Its yields stand in place of the terrain's.
    pub hides_terrain: bool,
    pub is_rough: bool,
    /// What it adds for each era.
    pub era_yields: Yields,
}

/// A resource.
#[derive(Clone, Debug, Default, Hash)]
pub struct Bonus {
    pub name: String,
    pub reveal_tech: Option<TechId>,
    pub trade_tech: Option<TechId>,
    pub obsolete_tech: Option<TechId>,
    pub yields: Yields,
    pub health: i32,
    pub happiness: i32,
    pub trade_modifier: i32,
    /// How much an AI covets land that has it.
    pub objective: i32,
    pub placement: Placement,
    /// The sizes of its deposits. Without any, a tile gives one copy.
    pub quantities: Vec<i32>,
    pub is_strategic: bool,
    /// For the player who has most of the world's copies.
    pub monopoly: Effects,
}

impl Bonus {
    /// The copies on a tile, by the tile's index.
    pub fn quantity(&self, tile: usize) -> i32 {
        self.quantities.get(tile % self.quantities.len().max(1)).copied().unwrap_or(1)
    }
    #[inline]
    pub fn is_obsolete(&self, techs: &IdSet<TechId>) -> bool {
        self.obsolete_tech.is_some_and(|tech| techs.contains(tech))
    }

    /// Whether a player with these techs can use and sell a copy from its own land.
    #[inline]
    pub fn can_be_tapped(&self, techs: &IdSet<TechId>) -> bool {
        techs.allows(self.reveal_tech) && techs.allows(self.trade_tech) && !self.is_obsolete(techs)
    }
}

/// Where, and how often, the map generator puts a resource.
#[derive(Clone, Debug, Default, Hash)]
pub struct Placement {
    /// Resources are placed in this order; a negative one is never placed.
    pub order: i32,
    pub class: Option<BonusClassId>,
    pub class_spacing: i32,
    pub spacing: i32,
    pub base_percent: i32,
    pub random_percents: [i32; 4],
    pub percent_per_player: i32,
    pub tiles_per: i32,
    pub min_area: i32,
    /// None is put in water while less than this share is on land.
    pub min_land_percent: i32,
    pub min_latitude: i32,
    pub max_latitude: i32,
    pub group_range: i32,
    pub group_percent: i32,
    pub one_landmass: bool,
    /// It may lie beside a resource of another kind.
    pub may_touch: bool,
    /// It may be the one that a start has to itself.
    pub is_regional: bool,
    pub on_hills: bool,
    pub on_flat: bool,
    pub no_river: bool,
    pub evens_starts: bool,
    pub terrains: Vec<TerrainId>,
    pub features: Vec<FeatureId>,
    pub feature_terrains: Vec<TerrainId>,
}

/// What an improvement does with a resource under it.
#[derive(Clone, Copy, Debug, Hash)]
pub struct BonusUse {
    pub makes_valid: bool,
    pub connects: bool,
    /// One worked turn in this many finds the resource on an empty tile.
    pub discover_rand: i32,
    pub yields: Yields,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Improvement {
    /// On its growth.
    pub speedups: Speedups,
    pub properties: Vec<PropertySource>,
    pub name: String,
    pub yields: Yields,
    pub river_yields: Yields,
    pub hills_yields: Yields,
    pub irrigated_yields: Yields,
    pub route_yields: Vec<(RouteId, Yields)>,
    pub bonuses: Vec<(BonusId, BonusUse)>,
    pub needs_nature: Yields,
    pub terrains: Vec<TerrainId>,
    pub features: Vec<FeatureId>,
    pub on_water: bool,
    pub valid_on_hills: bool,
    pub valid_by_fresh_water: bool,
    pub valid_by_river: bool,
    pub no_fresh_water: bool,
    pub needs_flat: bool,
    pub needs_river: bool,
    pub needs_irrigation: bool,
    pub needs_feature: bool,
    pub carries_irrigation: bool,
    pub acts_as_city: bool,
    pub outside_borders: bool,
    pub permanent: bool,
    pub hut: Option<HutPlacement>,
    pub grows_into: Option<ImprovementId>,
    pub growth_turns: i32,
    pub pillaged_into: Option<ImprovementId>,
    pub pillage_gold: i32,
    /// Negative if bombs cannot harm it.
    pub bomb_defense: i32,
    pub defense: i32,
    pub happiness: i32,
    pub feature_growth: i32,
    pub health_percent: i32,
    /// No other of its line may be this near.
    pub spacing: i32,
    /// Only this civilization can build it.
    pub civ: Option<CivId>,
    /// The tiles of each kind that must lie beside it, and the kinds that must not.
    pub beside: Vec<(TileKind, i32)>,
    pub not_beside: Vec<TileKind>,
    /// What it gains from its neighbours, and what it gives them.
    pub gains: Vec<Adjacency>,
    pub gifts: Vec<Adjacency>,
    /// It brings in whatever resource lies under it.
    pub connects_any: bool,
    /// It takes the tiles this near for its builder.
    pub seizes: i32,
    /// It stands on a city-state's land, and gives its builder so many votes.
    pub votes: i32,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Adjacency {
    pub tile: TileKind,
    pub yields: Yields,
    /// So many such tiles give the yields once.
    pub per: i32,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct HutPlacement {
    pub tiles_per: i32,
    pub spacing: i32,
}

#[derive(Clone, Debug, Default, Hash)]
pub struct Route {
    /// A route replaces those of a lower rank.
    pub rank: i32,
    pub move_cost: i32,
    /// A cost for each move that the unit has, so that all units go equally far.
    pub flat_cost: i32,
    pub yields: Yields,
    /// In hundredths of gold.
    pub upkeep: i32,
    pub needs_bonus: Option<BonusId>,
    pub needs_one_bonus: Vec<BonusId>,
}

/// What a worker's job does on a tile with a feature.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Clearing {
    pub tech: Option<TechId>,
    pub work: i32,
    pub hammers: i32,
    pub removes: bool,
}

/// A worker's job.
#[derive(Clone, Debug, Default, Hash)]
pub struct Build {
    pub name: String,
    pub tech: Option<TechId>,
    pub work: i32,
    pub gold: i32,
    pub spends_unit: bool,
    pub improvement: Option<ImprovementId>,
    pub route: Option<RouteId>,
    pub clearings: Vec<(FeatureId, Clearing)>,
    /// Of the worker's owner.
    pub further: Vec<Prerequisite>,
    pub speedups: Speedups,
}

/// What a hut can hold.
#[derive(Clone, Debug, Default, Hash)]
pub struct Goody {
    pub gold: i32,
    pub gold_rands: [i32; 2],
    pub map_offset: i32,
    pub map_range: i32,
    pub map_percent: i32,
    pub experience: i32,
    pub healing: i32,
    pub needs_damage: i32,
    pub tech: bool,
    pub founds_city: bool,
    pub bad: bool,
    pub unit: Option<UnitClassId>,
    pub hostile: Option<UnitClassId>,
    pub hostile_percent: i32,
    pub min_hostiles: i32,
    /// In percent of the present tech's cost. The rolls then add to this, and not to the gold.
    pub research_percent: i32,
    pub era: Option<EraId>,
    pub at_sea: bool,
    /// For the finder's nearest city.
    pub gifts: Effects,
}

/// Hills, mountains and flood plains are terrains here. Woods and wetlands are features, which hide the terrain.
#[derive(Clone, Debug, Hash)]
pub struct Landscape {
    pub hills: TerrainId,
    pub mountains: TerrainId,
    pub volcano: TerrainId,
    pub flood_plain: TerrainId,
    pub sea: TerrainId,
    /// Grassland with a shield.
    pub rich_grass: TerrainId,
    pub marsh: Option<FeatureId>,
    pub mine: ImprovementId,
    pub irrigation: ImprovementId,
    /// The food of irrigation, the shields of a mine and the commerce of a road.
    pub terrain_gains: Table<TerrainId, Yields>,
    pub feature_gains: Table<FeatureId, Yields>,
}
