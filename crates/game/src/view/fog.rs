//! The map, cities and units through one player's fog of war.

use crate::command;
use crate::command::Command;
use crate::refusal::Refusal;
use regent_rules::formula::Formulas;
use regent_rules::{BonusId, Id, IdSet, Ruleset};
use regent_world::{
    AreaId, City, CityId, Dice, Draw, Grid, Land, Player, PlayerId, PlayerSet, Settings, Surface, TileId, Unit, UnitId,
    World,
};

/// The game through one player's fog of war.
#[derive(Clone, Copy)]
pub struct View<'a, 'r> {
    pub(super) world: &'a World<'r>,
    pub(super) me: &'a Player,
}

impl<'a, 'r> View<'a, 'r> {
    #[inline]
    pub(crate) fn new(world: &'a World<'r>, player: PlayerId) -> Self {
        Self { world, me: &world.players[player] }
    }

    #[inline]
    pub fn rules(self) -> &'r Ruleset {
        self.world.rules
    }

    pub fn settings(self) -> &'a Settings {
        &self.world.settings
    }

    #[inline]
    pub fn turn(self) -> i32 {
        self.world.turn
    }

    /// The turns played, which after a later start are fewer than the turn's number.
    pub fn elapsed(self) -> i32 {
        self.world.elapsed()
    }

    #[inline]
    pub fn me(self) -> &'a Player {
        self.me
    }

    #[inline(always)]
    pub fn formulas(self) -> Formulas<'r> {
        self.world.formulas(self.me.id)
    }

    /// This turn's rolls on a subject of the controller's choosing. They tell nothing of the game's own.
    pub fn dice(self, subject: usize) -> Dice {
        self.world.dice(Draw::Controller, self.me.id.index()).about(subject)
    }

    #[inline]
    pub fn grid(self) -> &'a Grid {
        &self.world.map.grid
    }

    #[inline]
    pub fn revealed(self) -> &'a IdSet<TileId> {
        &self.me.knowledge.revealed
    }

    /// How many of the tile's neighbours the player has never seen.
    #[inline]
    pub fn unknown_beside(self, tile: TileId) -> u8 {
        self.me.knowledge.unknown_beside[tile]
    }

    pub fn revealed_land(self) -> IdSet<TileId> {
        self.revealed().shared(&self.world.map.masks.land)
    }

    #[inline]
    pub fn sees(self, tile: TileId) -> bool {
        self.world.map.watchers[tile].contains(self.me.id)
    }

    /// `None` for a tile that the player has never seen.
    #[inline]
    pub fn land(self, tile: TileId) -> Option<&'a Land> {
        self.revealed().contains(tile).then(|| &self.world.map.land[tile])
    }

    /// The tile as last seen.
    #[inline]
    pub fn surface(self, tile: TileId) -> &'a Surface {
        &self.me.knowledge.surface[tile]
    }

    #[inline]
    pub fn bonus(self, tile: TileId) -> Option<BonusId> {
        self.world.known_bonus(self.me.id, tile).filter(|_| self.revealed().contains(tile))
    }

    /// Whether the tile is for one of the player's cities to work.
    #[inline]
    pub fn is_workable(self, tile: TileId) -> bool {
        self.world.map.tiles[tile].assigned.is_some_and(|city| self.world.cities[city].owner == self.me.id)
    }

    /// The real AI knows how large a landmass or a sea is once it has touched it.
    pub fn area_size(self, area: AreaId) -> usize {
        self.world.map.areas[area].tiles.len()
    }

    pub fn is_coastal(self, tile: TileId) -> bool {
        self.revealed().contains(tile) && self.world.map.is_coastal(tile, self.rules().defines.ocean_min_size)
    }

    pub fn cities(self) -> impl Iterator<Item = &'a City> + Clone {
        self.me.cities.iter().map(move |&city| &self.world.cities[city])
    }

    #[inline]
    pub fn city(self, id: CityId) -> Option<&'a City> {
        self.world.own_city(self.me.id, id)
    }

    pub fn capital(self) -> Option<&'a City> {
        self.city(self.me.capital?)
    }

    pub fn units(self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.me.units.iter().map(move |&unit| &self.world.units[unit])
    }

    #[inline]
    pub fn unit(self, id: UnitId) -> Option<&'a Unit> {
        self.world.own_unit(self.me.id, id)
    }

    /// Whose units are in sight on the tile.
    #[inline]
    pub fn occupants(self, tile: TileId) -> PlayerSet {
        if self.sees(tile) { self.world.map.occupants[tile] } else { PlayerSet::default() }
    }

    /// Whether an enemy's unit is in sight on the tile.
    #[inline]
    pub fn has_enemy(self, tile: TileId) -> bool {
        self.world.map.occupants[tile].meets(self.me.enemies) && self.sees(tile)
    }

    /// Whether a step onto the tile would be an attack, on a unit in sight or on a city.
    #[inline]
    pub fn is_held(self, tile: TileId) -> bool {
        let surface = self.surface(tile);
        self.has_enemy(tile) || (surface.city.is_some() && self.me.enemies.holds(surface.owner))
    }

    /// The units in sight on the tile. Others' cargo is hidden.
    pub fn units_at(self, tile: TileId) -> impl Iterator<Item = &'a Unit> + Clone {
        self.world.units_at(tile).filter(move |unit| self.shows(unit))
    }

    /// Every enemy unit in sight.
    pub fn hostiles(self) -> impl Iterator<Item = &'a Unit> {
        self.me.enemies.iter().flat_map(move |enemy| self.world.units_of(enemy)).filter(move |unit| self.shows(unit))
    }

    #[inline]
    fn shows(self, unit: &Unit) -> bool {
        unit.owner == self.me.id
            || (self.sees(unit.tile) && unit.carrier.is_none() && !self.rules().units[unit.kind].is_hidden)
    }

    /// Whether anyone will read the reasons for a decision.
    #[inline]
    pub fn keeps_journal(self) -> bool {
        self.world.keeps_decisions()
    }

    /// Whether the command would be carried out now. A step into the fog may still be refused.
    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        command::check(self.world, self.me.id, command)
    }
}
