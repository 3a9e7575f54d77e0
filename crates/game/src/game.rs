//! The state of one game.

use crate::diplomacy::Session;
use crate::empire::Pace;
use crate::map::Map;
use crate::prelude::*;
use std::hash::{Hash, Hasher};

#[derive(Clone)]
pub struct Game<'r> {
    pub(crate) rules: &'r Ruleset,
    pub(crate) settings: Settings,
    pub(crate) seed: u64,
    pub(crate) turn: i32,
    pub(crate) first_turn: i32,
    pub(crate) year: i32,
    pub(crate) pace: Pace,
    pub(crate) active: PlayerId,
    pub(crate) outcome: Option<Outcome>,

    pub(crate) map: Map,
    /// The starting players, then seats for colonies, and last the barbarians.
    pub(crate) players: Table<PlayerId, Player>,
    /// The living players, without the barbarians.
    pub(crate) living: PlayerSet,
    pub(crate) cities: Table<CityId, City>,
    pub(crate) units: Table<UnitId, Unit>,
    pub(crate) free_unit_slots: Vec<UnitId>,
    pub(crate) units_made: u32,
    pub(crate) offers: Vec<Offer>,
    pub(crate) agreements: Vec<Agreement>,
    /// The last number given to an offer or an agreement.
    pub(crate) serials: u32,
    pub(crate) sessions: Table<AssemblyId, Option<Session>>,
    /// Who has won a vote on the victory.
    pub(crate) elected: Option<PlayerId>,
    /// The civilizations ever alive.
    pub(crate) seats_ever: i32,
    /// Of any land unit that anyone has had.
    pub(crate) best_land_strength: i32,
    pub(crate) journal: Option<Vec<Entry>>,

    /// Who knows each tech, the barbarians aside.
    pub(crate) tech_knowers: Table<TechId, PlayerSet>,
    pub(crate) religions: Table<ReligionId, Faith>,
    pub(crate) buildings_made: Table<BuildingClassId, i32>,
    pub(crate) unit_classes_made: Table<UnitClassId, i32>,
    pub(crate) projects_made: Table<ProjectId, i32>,
    pub(crate) circumnavigated: bool,
    /// Civ3's barbarian camps.
    pub(crate) camps: Vec<TileId>,
    pub(crate) vp: crate::vp::VpWorld,
    pub(crate) chronicle: Chronicle,
}

#[derive(Clone, Debug, Default, Hash, Serialize, Deserialize)]
pub(crate) struct Faith {
    /// Its tech has founded a religion: under Choose Religions, perhaps another.
    pub claimed: bool,
    pub founded: bool,
    pub holy_city: Option<CityId>,
    /// The cities that spread it without missionaries.
    pub sources: Vec<CityId>,
}

impl<'r> Game<'r> {
    pub fn rules(&self) -> &'r Ruleset {
        self.rules
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn turn(&self) -> i32 {
        self.turn
    }

    pub fn year(&self) -> i32 {
        self.year
    }

    /// The player whose turn it is.
    pub fn active(&self) -> PlayerId {
        self.active
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Every player, with no fog; the barbarians are last. A controller must use its [`View`] instead.
    pub fn players(&self) -> &Table<PlayerId, Player> {
        &self.players
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// Every civilization that has been in the game, in seat order.
    pub fn seats(&self) -> impl Iterator<Item = &Player> + Clone {
        self.players.values().filter(|player| player.born.is_some() && matches!(player.role, Role::Human | Role::Ai))
    }

    /// The players who have an offer to answer.
    pub fn awaited(&self) -> PlayerSet {
        self.offers.iter().map(|offer| offer.to).collect()
    }

    pub fn view(&self, player: PlayerId) -> View<'_, 'r> {
        View::new(self, player)
    }

    /// A hash of the whole state but for its caches. Two games that differ anywhere soon differ here.
    pub fn hash(&self) -> u64 {
        let mut state = StableHasher::default();
        (self.turn, self.active, self.outcome, &self.religions, &self.offers, &self.agreements, &self.sessions)
            .hash(&mut state);
        self.map.hash_state(&mut state);
        self.hash_vp(&mut state);
        self.players.values().for_each(|player| player.hash_state(&mut state));
        self.cities.values().for_each(|city| city.hash_state(&mut state));
        self.units.values().filter(|unit| unit.alive).for_each(|unit| unit.hash(&mut state));
        state.finish()
    }

    #[inline]
    pub(crate) fn barbarians(&self) -> PlayerId {
        PlayerId::new(self.players.len() - 1)
    }

    /// The record that a player thinks with, which Random Personalities makes another leader's.
    #[inline]
    pub(crate) fn personality(&self, player: PlayerId) -> &'r Leader {
        &self.rules.leaders[self.players[player].personality]
    }

    #[inline]
    pub(crate) fn formulas(&self, player: PlayerId) -> Formulas<'r> {
        let player = &self.players[player];
        Formulas::new(self.rules, self.settings.scale, player.role, player.era).under(self.pace.costs)
    }

    #[inline]
    pub(crate) fn dice(&self, draw: Draw, subject: usize) -> Dice {
        Dice::new(self.seed, draw, self.turn).about(subject)
    }

    pub(crate) fn elapsed(&self) -> i32 {
        self.turn - self.first_turn
    }

    /// The mean era of the living players, the barbarians included.
    pub(crate) fn era(&self) -> EraId {
        let eras = self.players.values().filter(|player| player.alive).map(|player| player.era.index());
        EraId::new(eras.sum::<usize>() / (self.living.len() + 1))
    }

    #[inline]
    pub(crate) fn at_war(&self, one: PlayerId, other: PlayerId) -> bool {
        self.players[one].enemies.contains(other)
    }

    pub(crate) fn cities_of(&self, player: PlayerId) -> impl Iterator<Item = &City> + Clone {
        self.players[player].cities.iter().map(|&city| &self.cities[city])
    }

    pub(crate) fn area_of(&self, city: &City) -> AreaId {
        self.map.land[city.tile].area
    }

    pub(crate) fn capital_tile(&self, player: PlayerId) -> Option<TileId> {
        self.players[player].capital.map(|capital| self.cities[capital].tile)
    }

    pub(crate) fn city_at(&self, tile: TileId) -> Option<&City> {
        self.map.surface[tile].city.map(|city| &self.cities[city])
    }

    /// Runs `step` on each of a player's cities, in list order.
    pub(crate) fn for_each_city(&mut self, player: PlayerId, mut step: impl FnMut(&mut Self, CityId)) {
        let mut index = 0;
        while let Some(&city) = self.players[player].cities.get(index) {
            step(self, city);
            index += 1;
        }
    }
}
