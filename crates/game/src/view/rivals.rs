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
    pub(crate) game: &'a Game<'a>,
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
        self.game.personality(self.id).is_above(threshold, attitude)
    }

    pub fn own_power(&self) -> i32 {
        self.game.own_power(self.id)
    }

    /// With all who would fight for it.
    pub fn defensive_power(&self) -> i32 {
        self.game.defensive_power(self.id)
    }

    pub fn enemies_power(&self) -> i32 {
        self.game.power_of(self.foes)
    }

    pub fn assets(&self) -> i64 {
        self.game.assets(self.id)
    }

    pub fn state_religion(&self) -> Option<ReligionId> {
        self.player.state_religion()
    }

    pub fn holds_any_holy_city(&self) -> bool {
        self.game.rules.religions.ids().any(|religion| self.game.holds_holy_city(self.id, religion))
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
        self.game.is_alone(self.id)
    }

    /// Whether it, or anyone who would defend it, is the viewer's land target.
    pub fn is_within_reach(&self) -> bool {
        self.game.borders_on_protectors(self.viewer, self.id)
    }

    /// How near its capital is beside the other capitals, in tiles.
    pub fn nearness(&self) -> i32 {
        self.game.nearness(self.viewer, self.id)
    }

    /// How much its cities crowd the viewer's.
    pub fn closeness(&self) -> i32 {
        self.game.closeness(self.viewer, self.id)
    }

    /// How much the files tell an AI to covet its resources.
    pub fn objectives(&self) -> i32 {
        let map = &self.game.map;
        let bonuses = &self.game.rules.bonuses;
        let owned = map.holdings[self.id].bonus_tiles.iter();
        owned
            .filter_map(|tile| self.game.known_bonus(self.viewer, tile))
            .map(|it| bonuses[it].objective)
            .fold(0, i32::saturating_add)
    }
}

impl<'a, 'r> View<'a, 'r> {
    pub fn rival(self, id: PlayerId) -> Option<Rival<'a>> {
        let game = self.game;
        let viewer = self.me.id;
        let player = game.players.get(id).filter(|_| self.me.met.contains(id))?;
        let master = player.vassalage.map(|it| it.master);
        let frontier = self.me.relations[id].frontier;
        Some(Rival { game, viewer, player, id, role: player.role, foes: game.foes(id), master, frontier })
    }

    pub fn rivals(self) -> impl Iterator<Item = Rival<'a>> + Clone {
        self.me.met.iter().filter_map(move |id| self.rival(id))
    }

    /// The living players, the barbarians aside.
    pub fn living(self) -> PlayerSet {
        self.game.living
    }

    /// The civilizations that it is at war with.
    pub fn foes(self) -> PlayerSet {
        self.game.foes(self.me.id)
    }

    pub fn barbarians(self) -> PlayerId {
        self.game.barbarians()
    }

    pub fn foreign_cities(self) -> impl Iterator<Item = ForeignCity<'a>> + Clone {
        self.game.cities.values().filter_map(move |city| self.foreign_city(city))
    }

    /// Quicker than sifting them all, but in no order of founding.
    pub fn foreign_cities_of(self, owners: PlayerSet) -> impl Iterator<Item = ForeignCity<'a>> {
        owners.iter().flat_map(move |owner| self.game.cities_of(owner)).filter_map(move |city| self.foreign_city(city))
    }

    #[inline]
    fn foreign_city(self, city: &'a City) -> Option<ForeignCity<'a>> {
        let City { id, owner, tile, population, ref religions, .. } = *city;
        let is_known = city.alive && owner != self.me.id && self.surface(tile).city == Some(id);
        is_known.then_some(ForeignCity { id, owner, tile, population, religions })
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
        self.game.holds_holy_city(self.me.id, religion)
    }

    pub fn cities_with_religion(self, religion: ReligionId) -> i32 {
        self.game.cities_with_religion(religion)
    }

    /// Whether the world has room for another building of the class.
    pub fn is_unclaimed(self, class: BuildingClassId) -> bool {
        self.game.is_unclaimed(class)
    }

    pub fn living_teams(self) -> i32 {
        self.game.living_teams()
    }

    /// Whether no other civilization has a city on its capital's landmass.
    pub fn is_alone(self) -> bool {
        self.game.is_alone(self.me.id)
    }
}
