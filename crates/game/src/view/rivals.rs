//! What a player knows of the others: what it has seen, and the facts that the real game's AI has.

use crate::prelude::*;

/// Another player's city, at a tile where this one remembers it.
#[derive(Clone, Copy, Debug)]
pub struct ForeignCity<'a> {
    pub id: CityId,
    pub owner: PlayerId,
    pub tile: TileId,
    pub population: i32,
    pub religions: &'a IdSet<ReligionId>,
}

/// A player that has been met.
#[derive(Clone, Copy)]
pub struct Rival<'a> {
    game: &'a Game<'a>,
    player: &'a Player,
    pub id: PlayerId,
    pub leader: LeaderId,
    pub role: Role,
    pub enemies: PlayerSet,
    pub cities: i32,
    pub population: i32,
    pub land: i32,
    pub techs_received: i32,
    /// Its side of its standing with the viewer.
    pub relation: Relation,
}

impl<'a> Rival<'a> {
    pub fn power(&self) -> i32 {
        self.game.power(self.id)
    }

    pub fn state_religion(&self) -> Option<ReligionId> {
        self.player.state_religion()
    }

    pub fn techs(&self) -> &'a IdSet<TechId> {
        &self.player.techs
    }

    pub fn terms(&self) -> Terms<'a> {
        self.game.terms(self.id)
    }

    pub fn has_launched(&self) -> bool {
        self.player.has_launched()
    }
}

impl<'a, 'r> View<'a, 'r> {
    pub fn rival(self, id: PlayerId) -> Option<Rival<'a>> {
        let player = self.game.players.get(id).filter(|_| self.me.met.contains(id))?;
        let Player { leader, role, enemies, population, land, techs_received, .. } = *player;
        let (cities, relation) = (player.cities.len() as i32, player.relations[self.me.id]);
        Some(Rival {
            game: self.game,
            player,
            id,
            leader,
            role,
            enemies,
            cities,
            population,
            land,
            techs_received,
            relation,
        })
    }

    pub fn rivals(self) -> impl Iterator<Item = Rival<'a>> + Clone {
        self.me.met.iter().filter_map(move |id| self.rival(id))
    }

    /// The living players, the barbarians aside.
    pub fn living(self) -> PlayerSet {
        self.game.living
    }

    pub fn barbarians(self) -> PlayerId {
        self.game.barbarians()
    }

    pub fn foreign_cities(self) -> impl Iterator<Item = ForeignCity<'a>> + Clone {
        let known =
            move |city: &&City| city.alive && city.owner != self.me.id && self.surface(city.tile).city == Some(city.id);
        self.game.cities.values().filter(known).map(|city| {
            let City { id, owner, tile, population, ref religions, .. } = *city;
            ForeignCity { id, owner, tile, population, religions }
        })
    }

    /// The percent that a city in sight gives its defenders.
    pub fn city_defense(self, tile: TileId, ignores_walls: bool) -> Option<i32> {
        self.game.city_at(tile).filter(|_| self.sees(tile)).map(|city| self.game.city_defense(city, ignores_walls))
    }

    /// Whether nobody has the tech yet, so that its rewards for being first are still open.
    pub fn is_undiscovered(self, tech: TechId) -> bool {
        self.game.tech_knowers[tech].is_empty()
    }

    pub fn holds_holy_city(self, religion: ReligionId) -> bool {
        self.game.religions[religion].holy_city.is_some_and(|city| self.city(city).is_some())
    }

    pub fn cities_with_religion(self, religion: ReligionId) -> i32 {
        self.game.cities_with_religion(religion)
    }

    /// Whether the world has room for another building of the class.
    pub fn is_unclaimed(self, class: BuildingClassId) -> bool {
        self.rules().building_classes[class].limits.world.is_none_or(|limit| self.game.buildings_made[class] < limit)
    }

    pub fn can_pass_tech(self, from: PlayerId, to: PlayerId, tech: TechId) -> bool {
        let is_party = |one, other| one == self.me.id && self.me.met.contains(other);
        (is_party(from, to) || is_party(to, from)) && self.game.can_pass_tech(from, to, tech)
    }
}
