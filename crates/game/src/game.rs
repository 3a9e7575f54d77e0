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
    pub(crate) journal: Option<crate::journal::Journal>,

    /// Who knows each tech, the barbarians aside.
    pub(crate) tech_knowers: Table<TechId, PlayerSet>,
    pub(crate) religions: Table<ReligionId, Faith>,
    pub(crate) buildings_made: Table<BuildingClassId, i32>,
    pub(crate) unit_classes_made: Table<UnitClassId, i32>,
    pub(crate) projects_made: Table<ProjectId, i32>,
    pub(crate) circumnavigated: bool,
    pub(crate) horde_camps: Vec<TileId>,
    /// The city-states' seats, whether they still stand or not.
    pub(crate) city_states: PlayerSet,
    /// The turns before barbarians may cross a border.
    pub(crate) release_turn: i32,
    /// For each need, in hundredths for each citizen.
    pub(crate) need_medians: [i32; 4],
    pub(crate) camps: Vec<crate::vp::Camp>,
    /// Where camps were cleared, and when.
    pub(crate) cleared_camps: Vec<(TileId, i32)>,
    pub(crate) dig_sites: Vec<crate::vp::Site>,
    /// Each pillaged tile with what was left on it, until that changes.
    pub(crate) pillaged: Vec<(TileId, Option<ImprovementId>)>,
    /// Events whose bonus is still to be paid.
    pub(crate) unpaid_bonuses: Vec<(PlayerId, Trigger)>,
    pub(crate) awards: Vec<Award>,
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
        if self.rules.systems.mood == MoodSystem::Needs {
            self.hash_further_systems(&mut state);
        }
        self.players.values().for_each(|player| player.hash_state(self.rules, &mut state));
        self.cities.values().for_each(|city| city.hash_state(&mut state));
        self.units.values().filter(|unit| unit.alive).for_each(|unit| unit.hash(&mut state));
        state.finish()
    }

    fn hash_further_systems(&self, state: &mut impl Hasher) {
        self.city_states.hash(state);
        self.release_turn.hash(state);
        self.need_medians.hash(state);
        self.camps.hash(state);
        self.cleared_camps.hash(state);
        self.dig_sites.hash(state);
        self.pillaged.hash(state);
        self.unpaid_bonuses.hash(state);
        self.awards.hash(state);
        for player in self.players.values() {
            player.policy_culture.hash(state);
            player.policies.hash(state);
            player.golden_age_points.hash(state);
            player.golden_ages_earned.hash(state);
            player.approval.hash(state);
            player.supply.hash(state);
            player.caravans.hash(state);
            player.great_people_by_kind.hash(state);
            player.route_tiles.hash(state);
            player.near_victories.hash(state);
            player.stances.hash(state);
            player.tribute.hash(state);
            player.earned.hash(state);
        }
        for city in self.cities.values() {
            city.founder.hash(state);
            city.was_first_capital.hash(state);
            city.is_puppet.hash(state);
            city.approval.hash(state);
            city.need_yields.hash(state);
            city.needy.hash(state);
            city.great_people_by_kind.hash(state);
            city.finds.hash(state);
        }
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
