//! A tile: what never changes, what can be seen to change, and what only the game knows.

use crate::ids::{AreaId, CityId, PlayerId, TileId};
use arrayvec::ArrayVec;
use regent_rules::Improvement;
use regent_rules::{
    BonusId, BuildId, Feature, FeatureId, Ground, ImprovementId, RouteId, Ruleset, TerrainId, TerrainSystem, Yield,
    Yields,
};
use serde::{Deserialize, Serialize};
use std::hash::Hash;

#[derive(Clone, Debug, Default, Hash)]
pub struct Tile {
    pub bonus: Option<BonusId>,
    pub irrigated: bool,
    /// The city that may work it.
    pub assigned: Option<CityId>,
    /// Hundredths of a worked turn toward the improvement's next stage.
    pub growth: i32,
    pub owned_since: i32,
    pub work: ArrayVec<(BuildId, i32), 3>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relief {
    Water,
    Flat,
    Hills,
    Peak,
}

/// The part of a tile that is fixed once the map is made.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Land {
    pub terrain: TerrainId,
    pub relief: Relief,
    pub area: AreaId,
    /// A bit for each direction in which a step crosses a river.
    pub river_crossings: u8,
    pub lake: bool,
    pub fresh_water: bool,
    /// For land, the largest body of water beside it.
    pub shore: Option<AreaId>,
    /// For water, whether land lies close enough for a city to work it.
    pub near_land: bool,
}

impl Land {
    #[inline]
    pub fn is_water(&self) -> bool {
        self.relief == Relief::Water
    }

    #[inline]
    pub fn is_hills(&self) -> bool {
        self.relief == Relief::Hills
    }

    #[inline]
    pub fn riverside(&self) -> bool {
        self.river_crossings != 0
    }

    #[inline]
    pub fn crosses_river(&self, direction: usize) -> bool {
        (self.river_crossings >> direction) & 1 == 1
    }

    /// Whether the ground suits a feature, neighbours aside.
    pub fn suits(&self, feature: &Feature) -> bool {
        let unfit = self.relief == Relief::Peak
            || (feature.no_coast && self.shore.is_some())
            || (feature.no_river && self.riverside())
            || (feature.needs_flat && self.is_hills())
            || (feature.needs_river && !self.riverside());
        !unfit && feature.terrains.contains(&self.terrain)
    }

    #[inline]
    pub fn is_impassable(&self, rules: &Ruleset, feature: Option<FeatureId>) -> bool {
        self.relief == Relief::Peak || self.ground(rules, feature).impassable
    }

    /// The feature if there is one, else the terrain.
    #[inline]
    pub fn ground<'r>(&self, rules: &'r Ruleset, feature: Option<FeatureId>) -> &'r Ground {
        feature.map_or(&rules.terrains[self.terrain].ground, |feature| &rules.features[feature].ground)
    }

    /// Whether the ground could take an improvement with no resource on it. Its other needs are not tested.
    #[inline]
    pub fn may_take(&self, improvement: &Improvement, feature: Option<FeatureId>, has_river_edge: bool) -> bool {
        (improvement.valid_on_hills && self.is_hills())
            || (improvement.valid_by_fresh_water && self.fresh_water)
            || (improvement.valid_by_river && has_river_edge)
            || improvement.terrains.contains(&self.terrain)
            || feature.is_some_and(|feature| improvement.features.contains(&feature))
    }

    pub fn allows_city(&self, rules: &Ruleset, feature: Option<FeatureId>) -> bool {
        let terrain = &rules.terrains[self.terrain];
        !self.is_water()
            && !self.is_impassable(rules, feature)
            && feature.is_none_or(|feature| !rules.features[feature].no_city)
            && (terrain.found
                || (terrain.found_on_coast && self.shore.is_some())
                || (terrain.found_by_fresh_water && self.fresh_water))
    }

    /// A natural wonder yields although nobody can enter it.
    fn yields_of_any_kind(&self, rules: &Ruleset, feature: Option<FeatureId>, bonus: Option<BonusId>) -> Yields {
        let cover = feature.map(|id| &rules.features[id]);
        if self.is_impassable(rules, feature) && !cover.is_some_and(|it| it.is_wonder) {
            return Yields::default();
        }
        let top = self.ground(rules, feature);
        let mut yields = if cover.is_some() { top.yields } else { Yields::default() };
        if !cover.is_some_and(|it| it.hides_terrain) {
            yields += rules.terrains[self.terrain].ground.yields;
            if self.is_hills() {
                yields += rules.yields.hills;
            }
            if self.lake {
                yields += rules.yields.lake;
            }
        }
        if self.is_hills() {
            yields += top.hills_yields;
        }
        if self.riverside() {
            yields += top.river_yields;
        }
        bonus.map_or(yields, |bonus| yields + rules.bonuses[bonus].yields).map(|amount| amount.max(0))
    }

    /// The yields before any improvement.
    pub fn natural_yields(&self, rules: &Ruleset, feature: Option<FeatureId>, bonus: Option<BonusId>) -> Yields {
        if matches!(rules.systems.terrain, TerrainSystem::Effects) {
            return self.yields_of_any_kind(rules, feature, bonus);
        }
        if self.is_impassable(rules, feature) {
            return Yields::default();
        }
        let top = self.ground(rules, feature);
        // In a landscape a feature's yields stand in place of the terrain's.
        let is_hidden = feature.is_some() && rules.systems.landscape().is_some();
        let mut yields = if is_hidden { Yields::default() } else { rules.terrains[self.terrain].ground.yields };
        if self.is_hills() {
            yields.add_tile(rules.yields.hills);
            yields.add_tile(top.hills_yields);
        }
        if self.lake {
            yields.add_tile(rules.yields.lake);
        }
        if self.riverside() {
            yields.add_tile(top.river_yields);
        }
        if feature.is_some() {
            yields.add_tile(top.yields);
        }
        if let Some(bonus) = bonus {
            yields.add_tile(rules.bonuses[bonus].yields);
        }
        Yields::from_fn(Yield::OF_TILES, |kind| yields[kind].max(0))
    }
}

/// The part of a tile that changes in plain sight. A player remembers it as last seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Surface {
    pub feature: Option<FeatureId>,
    pub improvement: Option<ImprovementId>,
    pub route: Option<RouteId>,
    pub owner: Option<PlayerId>,
    pub city: Option<CityId>,
}

#[derive(Clone, Debug)]
pub struct Area {
    pub water: bool,
    pub tiles: Vec<TileId>,
}
