//! What one player may know.

mod overview;
mod questions;
mod rivals;
mod seat;
mod systems;
mod talks;

pub use overview::Overview;
pub use rivals::{ForeignCity, Rival};
pub use seat::Seat;
pub use talks::Party;

use crate::prelude::*;

/// The game through one player's fog of war.
#[derive(Clone, Copy)]
pub struct View<'a, 'r> {
    game: &'a Game<'r>,
    me: &'a Player,
}

impl<'a, 'r> View<'a, 'r> {
    #[inline]
    pub(crate) fn new(game: &'a Game<'r>, player: PlayerId) -> Self {
        Self { game, me: &game.players[player] }
    }

    #[inline]
    pub fn rules(self) -> &'r Ruleset {
        self.game.rules
    }

    pub fn settings(self) -> &'a Settings {
        &self.game.settings
    }

    #[inline]
    pub fn turn(self) -> i32 {
        self.game.turn
    }

    #[inline]
    pub fn me(self) -> &'a Player {
        self.me
    }

    pub fn formulas(self) -> Formulas<'r> {
        self.game.formulas(self.me.id)
    }

    /// This turn's rolls on a subject of the controller's choosing. They tell nothing of the game's own.
    pub fn dice(self, subject: usize) -> Dice {
        self.game.dice(Draw::Controller, self.me.id.index()).about(subject)
    }

    #[inline]
    pub fn grid(self) -> &'a Grid {
        &self.game.map.grid
    }

    #[inline]
    pub fn revealed(self) -> &'a IdSet<TileId> {
        &self.me.knowledge.revealed
    }

    pub fn revealed_land(self) -> IdSet<TileId> {
        self.revealed().shared(&self.game.map.masks.land)
    }

    #[inline]
    pub fn sees(self, tile: TileId) -> bool {
        self.game.map.watchers[tile].contains(self.me.id)
    }

    /// `None` for a tile that the player has never seen.
    #[inline]
    pub fn land(self, tile: TileId) -> Option<&'a Land> {
        self.revealed().contains(tile).then(|| &self.game.map.land[tile])
    }

    /// The tile as last seen.
    #[inline]
    pub fn surface(self, tile: TileId) -> &'a Surface {
        &self.me.knowledge.surface[tile]
    }

    #[inline]
    pub fn bonus(self, tile: TileId) -> Option<BonusId> {
        self.game.known_bonus(self.me.id, tile).filter(|_| self.revealed().contains(tile))
    }

    /// The real AI knows how large a landmass or a sea is once it has touched it.
    pub fn area_size(self, area: AreaId) -> usize {
        self.game.map.areas[area].tiles.len()
    }

    pub fn is_coastal(self, tile: TileId) -> bool {
        self.revealed().contains(tile) && self.game.map.is_coastal(tile, self.rules().defines.ocean_min_size)
    }

    pub fn cities(self) -> impl Iterator<Item = &'a City> + Clone {
        self.me.cities.iter().map(move |&city| &self.game.cities[city])
    }

    #[inline]
    pub fn city(self, id: CityId) -> Option<&'a City> {
        self.game.own_city(self.me.id, id)
    }

    pub fn capital(self) -> Option<&'a City> {
        self.city(self.me.capital?)
    }

    pub fn units(self) -> impl Iterator<Item = &'a Unit> + Clone {
        self.me.units.iter().map(move |&unit| &self.game.units[unit])
    }

    #[inline]
    pub fn unit(self, id: UnitId) -> Option<&'a Unit> {
        self.game.own_unit(self.me.id, id)
    }

    /// Whose units are in sight on the tile.
    #[inline]
    pub fn occupants(self, tile: TileId) -> PlayerSet {
        if self.sees(tile) { self.game.map.occupants[tile] } else { PlayerSet::default() }
    }

    /// Whether an enemy's unit is in sight on the tile.
    #[inline]
    pub fn has_enemy(self, tile: TileId) -> bool {
        self.game.map.occupants[tile].meets(self.me.enemies) && self.sees(tile)
    }

    /// Whether a step onto the tile would be an attack, on a unit in sight or on a city.
    #[inline]
    pub fn is_held(self, tile: TileId) -> bool {
        let surface = self.surface(tile);
        self.has_enemy(tile) || (surface.city.is_some() && self.me.enemies.holds(surface.owner))
    }

    /// The units in sight on the tile. Others' cargo is hidden.
    pub fn units_at(self, tile: TileId) -> impl Iterator<Item = &'a Unit> + Clone {
        self.game.units_at(tile).filter(move |unit| self.shows(unit))
    }

    /// Every enemy unit in sight.
    pub fn hostiles(self) -> impl Iterator<Item = &'a Unit> {
        self.me.enemies.iter().flat_map(move |enemy| self.game.units_of(enemy)).filter(move |unit| self.shows(unit))
    }

    #[inline]
    fn shows(self, unit: &Unit) -> bool {
        unit.owner == self.me.id || (self.sees(unit.tile) && unit.carrier.is_none())
    }

    /// Whether the command would be carried out now. A step into the fog may still be refused.
    pub fn check(self, command: &Command) -> Result<(), Refusal> {
        self.game.check(self.me.id, command)
    }
}
