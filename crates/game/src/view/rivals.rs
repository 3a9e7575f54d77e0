//! What a player knows of the others: what it has seen, and the facts that the real game's AI has.

use crate::relations::frontier;
use crate::systems::combat::city_defense;
use crate::systems::production::orders;
use crate::systems::religion;
use crate::teams;
use crate::view::fog::View;
use regent_rules::formula::Role;
use regent_rules::{Attitude, BuildingClassId, IdSet, ReligionId, TechId, Threshold};
use regent_world::{City, CityId, Frontier, Player, PlayerId, PlayerSet, TileId, World};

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
    pub(crate) world: &'a World<'a>,
    pub(crate) viewer: PlayerId,
    player: &'a Player,
    pub id: PlayerId,
    pub role: Role,
    /// The civilizations that it is at war with.
    pub foes: PlayerSet,
    pub master: Option<PlayerId>,
    pub frontier: Frontier,
}

impl<'a> Rival<'a> {
    /// For the two thresholds that an AI reads from the personality of the human whom it addresses.
    pub fn is_above(&self, threshold: Threshold, attitude: Attitude) -> bool {
        self.world.personality(self.id).is_above(threshold, attitude)
    }

    pub fn own_power(&self) -> i32 {
        teams::own_power(self.world, self.id)
    }

    /// With all who would fight for it.
    pub fn defensive_power(&self) -> i32 {
        teams::defensive_power(self.world, self.id)
    }

    pub fn enemies_power(&self) -> i32 {
        teams::power_of(self.world, self.foes)
    }

    pub fn assets(&self) -> i64 {
        teams::assets(self.world, self.id)
    }

    pub fn state_religion(&self) -> Option<ReligionId> {
        self.player.state_religion()
    }

    pub fn holds_any_holy_city(&self) -> bool {
        self.world.rules.religions.ids().any(|religion| religion::holds_holy_city(self.world, self.id, religion))
    }

    pub fn unconverted_percent(&self, religion: ReligionId) -> i32 {
        100 - 100 * self.player.religion_counts[religion] / (self.player.cities.len() as i32).max(1)
    }

    pub fn techs(&self) -> &'a IdSet<TechId> {
        &self.player.techs
    }

    /// The turn on which its ship will land.
    pub fn arrival(&self) -> Option<i32> {
        self.player.arrival()
    }

    pub fn is_alone(&self) -> bool {
        frontier::is_alone(self.world, self.id)
    }

    /// Whether it, or anyone who would defend it, is the viewer's land target.
    pub fn is_within_reach(&self) -> bool {
        frontier::borders_on_protectors(&self.world.players, self.viewer, self.id)
    }

    /// How near its capital is beside the other capitals, in tiles.
    pub fn nearness(&self) -> i32 {
        frontier::nearness(self.world, self.viewer, self.id)
    }

    /// How much its cities crowd the viewer's.
    pub fn closeness(&self) -> i32 {
        frontier::closeness(self.world, self.viewer, self.id)
    }

    /// How much the files tell an AI to covet its resources.
    pub fn objectives(&self) -> i32 {
        let map = &self.world.map;
        let bonuses = &self.world.rules.bonuses;
        let owned = map.holdings[self.id].bonus_tiles.iter();
        owned
            .filter_map(|tile| self.world.known_bonus(self.viewer, tile))
            .map(|it| bonuses[it].objective)
            .fold(0, i32::saturating_add)
    }
}

impl<'a, 'r> View<'a, 'r> {
    pub fn rival(self, id: PlayerId) -> Option<Rival<'a>> {
        let world = self.world;
        let viewer = self.me.id;
        let player = world.players.get(id).filter(|_| self.me.met.contains(id))?;
        let master = player.vassalage.map(|it| it.master);
        let frontier = self.me.relations[id].frontier;
        Some(Rival { world, viewer, player, id, role: player.role, foes: world.foes(id), master, frontier })
    }

    pub fn rivals(self) -> impl Iterator<Item = Rival<'a>> + Clone {
        self.me.met.iter().filter_map(move |id| self.rival(id))
    }

    /// The living players, the barbarians aside.
    pub fn living(self) -> PlayerSet {
        self.world.living
    }

    /// The civilizations that it is at war with.
    pub fn foes(self) -> PlayerSet {
        self.world.foes(self.me.id)
    }

    pub fn barbarians(self) -> PlayerId {
        self.world.players.barbarians()
    }

    pub fn foreign_cities(self) -> impl Iterator<Item = ForeignCity<'a>> + Clone {
        self.world.cities.values().filter_map(move |city| self.foreign_city(city))
    }

    /// Quicker than sifting them all, but in no order of founding.
    pub fn foreign_cities_of(self, owners: PlayerSet) -> impl Iterator<Item = ForeignCity<'a>> {
        owners.iter().flat_map(move |owner| self.world.cities_of(owner)).filter_map(move |city| self.foreign_city(city))
    }

    #[inline]
    fn foreign_city(self, city: &'a City) -> Option<ForeignCity<'a>> {
        let City { id, owner, tile, population, ref religions, .. } = *city;
        let is_known = city.alive && owner != self.me.id && self.surface(tile).city == Some(id);
        is_known.then_some(ForeignCity { id, owner, tile, population, religions })
    }

    /// The percent that a city in sight gives its defenders.
    pub fn city_defense(self, tile: TileId, ignores_walls: bool) -> Option<i32> {
        self.world
            .city_at(tile)
            .filter(|_| self.sees(tile))
            .map(|city| city_defense::city_defense(self.world.rules, city, ignores_walls))
    }

    /// Whether nobody has the tech yet, so that its rewards for being first are still open.
    pub fn is_undiscovered(self, tech: TechId) -> bool {
        self.world.tech_knowers[tech].is_empty()
    }

    pub fn holds_holy_city(self, religion: ReligionId) -> bool {
        religion::holds_holy_city(self.world, self.me.id, religion)
    }

    pub fn cities_with_religion(self, religion: ReligionId) -> i32 {
        religion::cities_with_religion(&self.world.players, religion)
    }

    /// Whether the world has room for another building of the class.
    pub fn is_unclaimed(self, class: BuildingClassId) -> bool {
        orders::is_unclaimed(self.world, class)
    }

    /// Those of all the living players.
    pub fn civilized_cities(self) -> i32 {
        self.world.living.iter().map(|player| self.world.players[player].cities.len() as i32).sum()
    }

    pub fn living_teams(self) -> i32 {
        teams::living_teams(self.world)
    }

    /// Whether no other civilization has a city on its capital's landmass.
    pub fn is_alone(self) -> bool {
        frontier::is_alone(self.world, self.me.id)
    }
}
