//! Fog of war and contact.
//!
//! Each player counts its eyes on each tile. An owned tile sees its neighbours. A unit sees those too, and a tile two
//! steps away if what lies between is no higher than the unit's tile and lower than it or the far one.

use super::Map;
use super::grid::OFFSETS;
use crate::ids::bits;
use crate::prelude::*;

const NEIGHBOURHOOD: u32 = (1 << 9) - 1;
/// The bits of a mask of sight that stand for the nearest tiles.
pub(crate) const NEAR_BITS: u32 = 25;
pub(crate) const EVERYTHING_NEAR: u32 = (1 << NEAR_BITS) - 1;

/// What one player knows of the map.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Knowledge {
    pub eyes: Table<TileId, u32>,
    pub revealed: IdSet<TileId>,
    /// Each tile as last seen.
    pub surface: Table<TileId, Surface>,
    pub columns: Vec<bool>,
}

impl Knowledge {
    pub fn new(grid: &Grid) -> Self {
        let tiles = grid.tiles().len();
        Self {
            eyes: Table::filled(tiles, 0),
            revealed: IdSet::new(tiles),
            surface: Table::filled(tiles, Surface::default()),
            columns: vec![false; grid.width as usize],
        }
    }
}

impl Map {
    pub(crate) fn trace_sight(&self, rules: &Ruleset, from: TileId) -> u32 {
        let height = |tile: TileId| self.land[tile].relief as i32;
        let cover = |tile: TileId| {
            height(tile)
                + i32::from(self.surface[tile].feature.is_some_and(|feature| rules.features[feature].blocks_sight))
        };
        let near = self.grid.near(from);
        let own = height(from);
        let mut covers = [[i32::MAX; 3]; 3];
        for (&(dx, dy), tile) in OFFSETS.iter().zip(near).take(9) {
            covers[(dx + 1) as usize][(dy + 1) as usize] = tile.map_or(i32::MAX, cover);
        }
        let cover_at = |dx: i32, dy: i32| covers[(dx + 1) as usize][(dy + 1) as usize];
        let sees = |index: usize| {
            let (dx, dy) = OFFSETS[index];
            let between = cover_at(dx / 2, dy / 2).min(cover_at(dx.signum(), dy.signum()));
            between <= own && near[index].is_some_and(|far| between < own.max(height(far)))
        };
        (9..25).filter(|&index| sees(index)).fold(NEIGHBOURHOOD, |mask, index| mask | (1 << index))
    }
}

impl Game<'_> {
    /// What a unit sees from where it stands. Cargo sees nothing of its own.
    pub(crate) fn sight_of(&self, unit: &Unit) -> u32 {
        let far_at_sea =
            self.map.land[unit.tile].is_water() && self.players[unit.owner].empire.effects.has(Stat::FarSightAtSea);
        match unit.carrier {
            Some(_) => 0,
            None if self.rules.systems.sight == SightSystem::Range => {
                self.sight_by_range(unit, if far_at_sea { EVERYTHING_NEAR } else { self.map.sight_lines[unit.tile] })
            }
            None if far_at_sea || unit.abilities.has(Ability::Sight) => EVERYTHING_NEAR,
            None => self.map.sight_lines[unit.tile],
        }
    }

    /// Brings a unit's eyes up to date, given the tile that it last looked from.
    pub(crate) fn look_again(&mut self, id: UnitId, from: TileId) {
        let unit = &self.units[id];
        let owner = unit.owner;
        let tile = unit.tile;
        let old = unit.sight;
        let new = if unit.alive { self.sight_of(unit) } else { 0 };
        if (tile, new) == (from, old) {
            return;
        }
        self.units[id].sight = new;
        self.open_eyes(owner, tile, new & EVERYTHING_NEAR);
        if new.max(old) > EVERYTHING_NEAR {
            self.look_far(owner, (from, old), (tile, new));
        }
        self.close_eyes(owner, from, old & EVERYTHING_NEAR);
    }

    pub(crate) fn pass_territory_sight(&mut self, tile: TileId, from: Option<PlayerId>, to: Option<PlayerId>) {
        from.into_iter().for_each(|player| self.close_eyes(player, tile, NEIGHBOURHOOD));
        to.into_iter().for_each(|player| self.open_eyes(player, tile, NEIGHBOURHOOD));
    }

    pub(crate) fn retrace_sight_around(&mut self, changed: TileId) {
        for tile in self.map.grid.neighbours(changed) {
            self.map.sight_lines[tile] = self.map.trace_sight(self.rules, tile);
            self.for_each_unit_at(tile, |game, unit| game.look_again(unit, tile));
        }
    }

    pub(crate) fn open_eyes(&mut self, player: PlayerId, from: TileId, mask: u32) {
        let near = self.map.grid.near(from);
        for tile in bits(mask.into()).filter_map(|index| near[index]) {
            let eyes = &mut self.players[player].knowledge.eyes[tile];
            *eyes += 1;
            if *eyes == 1 {
                self.map.watchers[tile].set(player, true);
                self.reveal(player, tile);
                let mut present = self.map.occupants[tile];
                self.map.surface[tile].owner.into_iter().for_each(|owner| present.set(owner, true));
                self.meet_all(player, present);
            }
        }
    }

    pub(crate) fn close_eyes(&mut self, player: PlayerId, from: TileId, mask: u32) {
        let eyes = &mut self.players[player].knowledge.eyes;
        let near = self.map.grid.near(from);
        for tile in bits(mask.into()).filter_map(|index| near[index]) {
            eyes[tile] -= 1;
            if eyes[tile] == 0 {
                self.map.watchers[tile].set(player, false);
            }
        }
    }

    /// Shows a player the tile as it is now.
    pub(crate) fn reveal(&mut self, player: PlayerId, tile: TileId) {
        let knowledge = &mut self.players[player].knowledge;
        knowledge.surface[tile] = self.map.surface[tile];
        if knowledge.revealed.insert(tile) {
            knowledge.columns[self.map.grid.position(tile).0 as usize] = true;
            self.update_network(player, tile);
        }
    }

    /// Shows a player the tiles that only another knows, as that one last saw them.
    pub(crate) fn share_map(&mut self, from: PlayerId, to: PlayerId) {
        let news: Vec<TileId> =
            self.players[from].knowledge.revealed.minus(&self.players[to].knowledge.revealed).collect();
        for tile in news {
            self.reveal(to, tile);
            self.players[to].knowledge.surface[tile] = self.players[from].knowledge.surface[tile];
        }
    }

    /// The first player to have seen every longitude gets faster ships.
    pub(crate) fn test_circumnavigation(&mut self, player: PlayerId) {
        if self.rules.systems.circumnavigation
            && !self.circumnavigated
            && self.living.contains(player)
            && !self.players[player].knowledge.columns.contains(&false)
        {
            self.circumnavigated = true;
            self.players[player].circumnavigated = true;
            self.refresh_empire(player);
        }
    }
}
