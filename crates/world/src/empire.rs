//! The parts of a player's state that a system keeps.

use crate::grid::Grid;
use crate::ids::{AreaId, CityId, PlayerId, TileId};
use crate::tile::Surface;
use regent_rules::{
    BonusId, BuildingId, Change, CivId, Effect, Effects, Gains, IdSet, ImprovementId, Keyed, RouteId, Scope, Table,
    TechId, TerrainId, Totals, UnitTypeId, VictoryId, Yields,
};
use serde::{Deserialize, Serialize};
use std::hash::Hash;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Empire {
    pub effects: Totals,
    /// Buildings that act on the cities of their own landmass.
    pub landmass_buildings: Vec<(AreaId, BuildingId)>,
    pub government_centers: Vec<TileId>,
    /// Each improvement's own yields, with those from techs and civics.
    pub improvement_yields: Table<ImprovementId, Yields>,
    /// The yield from which a tile gives more; 0 for never.
    pub extra_yield_from: Yields,
    pub route_costs: Table<RouteId, i32>,
    pub trade_terrains: IdSet<TerrainId>,
    pub extra_moves: [i32; 3],
    pub usable_bonuses: IdSet<BonusId>,
    pub unlocked: Unlocked,
    pub tech_power: i32,
}

/// What a civilization's techs open to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unlocked {
    /// What the lists were made from. A large mod's are slow to make, so they are kept while this holds.
    pub made_for: Option<(CivId, IdSet<TechId>)>,
    pub units: Vec<UnitTypeId>,
    /// The same units, for testing one.
    pub unit_set: IdSet<UnitTypeId>,
    /// Every building that its techs allow, other civilizations' and those that no city can order too.
    pub building_set: IdSet<BuildingId>,
    pub buildings: Vec<BuildingId>,
    /// Those that come by themselves.
    pub auto_buildings: Vec<BuildingId>,
}

impl Empire {
    /// Effects that the turn looks up by key go to tables of their own.
    pub fn add(&mut self, effects: &Effects) {
        for effect @ &Effect { change, amount, .. } in effects.within(Scope::Player) {
            match change {
                _ if effect.is_conditional() => self.effects.conditional.push(*effect),
                Change::Keyed(Keyed::ImprovementYield(improvement, kind)) => {
                    self.improvement_yields[improvement][kind] += amount
                }
                Change::Keyed(Keyed::RouteCost(route)) => self.route_costs[route] += amount,
                Change::Keyed(Keyed::DomainMoves(domain)) => self.extra_moves[domain as usize] += amount,
                Change::Keyed(Keyed::TerrainTrade(terrain)) => _ = self.trade_terrains.insert(terrain),
                Change::Keyed(Keyed::ExtraYieldFrom(kind, from)) => {
                    let least = &mut self.extra_yield_from[kind];
                    *least = if *least == 0 { from } else { from.min(*least) };
                }
                _ => self.effects.add(change, amount),
            }
        }
    }
}

/// The accounts of a player's last turn of government.
#[derive(Clone, Copy, Debug, Default)]
pub struct Accounts {
    /// After inflation.
    pub expenses: i32,
    /// Before deals.
    pub net_gold: i32,
    /// The percent of its gold and research that is left after expenses.
    pub funded: i32,
    pub in_trouble: bool,
    pub unit_upkeep: i32,
    /// Unit upkeep as a percent of all costs.
    pub unit_cost_percent: i32,
}

/// What one player knows of the map.
#[derive(Clone, Debug)]
pub struct Knowledge {
    pub eyes: Table<TileId, u32>,
    pub revealed: IdSet<TileId>,
    /// Each tile as last seen.
    pub surface: Table<TileId, Surface>,
    pub columns: Vec<bool>,
    /// How many of each tile's neighbours are not revealed.
    pub unknown_beside: Table<TileId, u8>,
}

impl Knowledge {
    pub fn new(grid: &Grid) -> Self {
        let tiles = grid.tiles().len();
        Self {
            eyes: Table::filled(tiles, 0),
            revealed: IdSet::new(tiles),
            surface: Table::filled(tiles, Surface::default()),
            columns: vec![false; grid.width as usize],
            unknown_beside: grid.tiles().map(|tile| grid.neighbours(tile).count() as u8).collect(),
        }
    }

    /// With no cache.
    pub fn count_unknown_beside(&self, grid: &Grid) -> Table<TileId, u8> {
        grid.tiles().map(|tile| grid.neighbours(tile).filter(|&it| !self.revealed.contains(it)).count() as u8).collect()
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Voyage {
    pub victory: VictoryId,
    pub arrival: i32,
    pub risk_percent: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RouteKind {
    /// It carries food to another of the player's cities.
    Home,
    Foreign,
    CityState,
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct TradeRoute {
    pub unit: UnitTypeId,
    pub from: CityId,
    pub to: CityId,
    /// The owner of the city that it goes to.
    pub partner: PlayerId,
    pub kind: RouteKind,
    /// Each turn's, fixed when it starts. Food goes to the far city, and the rest to the home one.
    pub gains: Gains,
    pub turns_left: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Supply {
    pub limit: i32,
    /// Its military units.
    pub used: i32,
    /// In percent.
    pub production_penalty: i32,
    pub growth_penalty: i32,
}

/// Sight that comes from no unit and no land: a spy's watch on a city, or a flight's on the turn that it is flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lookout {
    pub tile: TileId,
    pub range: i32,
    pub is_flight: bool,
}
