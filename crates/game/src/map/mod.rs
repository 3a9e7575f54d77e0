//! The tiles: what never changes, what can be seen to change, and what only the game knows.

mod borders;
mod grid;
mod holdings;
mod irrigation;
mod masks;
mod nature;
mod network;
mod sight;
mod yields;

pub use grid::{CITY_TILES, Grid};
pub(crate) use network::Network;
pub(crate) use sight::{EVERYTHING_NEAR, Knowledge, NEAR_BITS};

use crate::prelude::*;
use arrayvec::ArrayVec;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Relief {
    Water,
    Flat,
    Hills,
    Peak,
}

/// The part of a tile that is fixed once the map is made.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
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
}

/// The part of a tile that changes in plain sight. A player remembers it as last seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Surface {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub feature: Option<FeatureId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub improvement: Option<ImprovementId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<RouteId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub city: Option<CityId>,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub(crate) struct Tile {
    pub bonus: Option<BonusId>,
    pub irrigated: bool,
    /// The city that may work it.
    pub assigned: Option<CityId>,
    /// Hundredths of a worked turn toward the improvement's next stage.
    pub growth: i32,
    pub owned_since: i32,
    pub work: ArrayVec<(BuildId, i32), 3>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Area {
    pub water: bool,
    pub tiles: Vec<TileId>,
}

/// A map in the making.
pub(crate) struct Sketch {
    pub grid: Grid,
    pub areas: Table<AreaId, Area>,
    pub land: Table<TileId, Land>,
    pub surface: Table<TileId, Surface>,
    pub bonus: Table<TileId, Option<BonusId>>,
    /// The best first.
    pub starts: Vec<TileId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Map {
    pub grid: Grid,
    pub areas: Table<AreaId, Area>,
    pub land: Table<TileId, Land>,
    pub surface: Table<TileId, Surface>,
    pub tiles: Table<TileId, Tile>,
    pub land_tiles: Vec<TileId>,
    #[serde(skip)]
    pub holdings: Table<PlayerId, holdings::Holding>,
    #[serde(skip)]
    pub masks: masks::Masks,

    pub first_unit: Table<TileId, Option<UnitId>>,
    pub occupants: Table<TileId, PlayerSet>,
    pub watchers: Table<TileId, PlayerSet>,
    /// Which of the 25 nearest tiles a unit there sees.
    #[serde(skip)]
    pub sight_lines: Table<TileId, u32>,

    players: usize,
    culture: Vec<i32>,
    /// How many of each player's cities reach each tile.
    claims: Vec<u16>,
    /// Tiles whose owner may have to change.
    disputed: Vec<TileId>,
    pub owned_tiles: Table<AreaId, i32>,
    pub irrigation_stale: bool,
    /// The score's measure of how many people the map can feed.
    pub most_population: i32,
}

impl Map {
    pub fn new(rules: &Ruleset, sketch: Sketch, players: usize) -> Self {
        let Sketch { grid, areas, land, surface, bonus, .. } = sketch;
        let count = land.len();
        let mut map = Self {
            holdings: Table::default(),
            masks: masks::Masks::default(),
            land_tiles: land.ids().filter(|&tile| !land[tile].is_water()).collect(),
            tiles: bonus.map(|&bonus| Tile { bonus, ..Tile::default() }),
            first_unit: Table::filled(count, None),
            occupants: Table::filled(count, PlayerSet::default()),
            watchers: Table::filled(count, PlayerSet::default()),
            sight_lines: Table::default(),
            players,
            culture: vec![0; count * players],
            claims: vec![0; count * players],
            disputed: Vec::new(),
            owned_tiles: Table::filled(areas.len(), 0),
            irrigation_stale: false,
            most_population: 0,
            grid,
            areas,
            land,
            surface,
        };
        map.rebuild_caches(rules);
        let fertile = |tile| !map.land[tile].is_water() || map.land[tile].terrain == rules.geography.shallow;
        let food = |tile| {
            let natural = |feature| map.land[tile].natural_yields(rules, feature, map.tiles[tile].bonus)[Yield::Food];
            natural(None).max(natural(map.surface[tile].feature))
        };
        let food: i32 = map.land.ids().filter(|&tile| fertile(tile)).map(food).sum();
        map.most_population = food / rules.defines.food_per_population.max(1);
        map
    }

    pub fn rebuild_caches(&mut self, rules: &Ruleset) {
        self.sight_lines = self.grid.tiles().map(|tile| self.trace_sight(rules, tile)).collect();
        self.holdings = self.survey_holdings();
        self.masks = self.survey_masks();
    }

    /// Each player's culture on a tile.
    #[inline]
    pub fn culture(&self, tile: TileId) -> &[i32] {
        &self.culture[tile.index() * self.players..][..self.players]
    }

    pub fn is_coastal(&self, tile: TileId, least_water: i32) -> bool {
        self.land[tile].shore.is_some_and(|sea| self.areas[sea].tiles.len() as i32 >= least_water)
    }

    /// Whether the lists that are not tables have the sizes that the tiles and players give them.
    pub fn is_whole(&self, players: usize) -> bool {
        self.players == players && [self.culture.len(), self.claims.len()] == [self.land.len() * players; 2]
    }

    pub fn hash_state(&self, state: &mut impl Hasher) {
        (&self.land, &self.surface, &self.tiles, &self.culture).hash(state);
    }
}

/// One player's percent of a list of amounts by player.
pub(crate) fn share(amounts: &[i32], player: PlayerId) -> i32 {
    let total: i64 = amounts.iter().map(|&amount| i64::from(amount)).sum();
    (100 * i64::from(amounts[player.index()]) / total.max(1)) as i32
}

impl Game<'_> {
    /// The one way to change a surface: it keeps memories, trade networks and cities in step.
    pub(crate) fn alter(&mut self, tile: TileId, change: impl FnOnce(&mut Surface)) {
        let before = self.map.surface[tile];
        change(&mut self.map.surface[tile]);
        let after = self.map.surface[tile];
        if after == before {
            return;
        }
        for player in self.map.watchers[tile].iter() {
            self.players[player].knowledge.surface[tile] = after;
        }
        if before.owner != after.owner {
            self.map.pass_holding(tile, before.owner, after.owner);
        }
        if before.improvement != after.improvement {
            self.map.tiles[tile].growth = 0;
        }
        if before.feature != after.feature {
            self.retrace_sight_around(tile);
        }
        self.update_networks_at(tile, &before);
        self.map.irrigation_stale |= self.map.tiles[tile].irrigated != self.carries_water(tile);
        let cheers =
            |surface: Surface| surface.improvement.is_some_and(|id| self.rules.improvements[id].happiness != 0);
        if before.feature != after.feature || cheers(before) || cheers(after) {
            // These bear on the health and mood of every city in reach.
            for near in self.map.grid.city_tiles(tile) {
                self.mark_stale(self.map.surface[near].city);
            }
        }
        self.mark_stale(self.map.tiles[tile].assigned);
    }
}
