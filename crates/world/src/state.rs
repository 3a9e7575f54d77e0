//! The state of one game, and plain questions about it.

use crate::assembly::Session;
use crate::chronicle::Chronicle;
use crate::city::City;
use crate::congress::Congress;
use crate::deal::{Agreement, Offer};
use crate::dice::{Dice, Draw};
use crate::event::Award;
use crate::globals::{Camp, Faith, Habitat, Outcome, Site};
use crate::ids::{AreaId, CityId, PlayerId, PlayerSet, TileId, UnitId};
use crate::journal::{Decision, Entry, Journal};
use crate::lookups::Lookups;
use crate::map::Map;
use crate::pace::Pace;
use crate::players::Players;
use crate::reason::Reason;
use crate::settings::Settings;
use crate::stale::Stale;
use crate::unit::Unit;
use regent_rules::formula::{Formulas, Role};
use regent_rules::{
    AssemblyId, BonusId, BuildingClassId, CivicCategoryId, CivicId, CorporationId, EraId, Gift, Id, ImprovementId,
    Leader, Motion, ProjectId, ReligionId, Ruleset, Table, TechId, Totals, Trigger, UnitClassId, Withheld,
};
use std::sync::Arc;

#[derive(Clone)]
pub struct World<'r> {
    pub rules: &'r Ruleset,
    pub settings: Settings,
    pub seed: u64,
    pub turn: i32,
    pub first_turn: i32,
    pub year: i32,
    pub pace: Pace,
    /// Each role's, for this turn.
    pub formulas_by_role: [Formulas<'r>; 4],
    pub lookups: Arc<Lookups>,
    pub active: PlayerId,
    pub outcome: Option<Outcome>,

    pub map: Map,
    pub players: Players,
    /// The living players, without the barbarians.
    pub living: PlayerSet,
    pub cities: Table<CityId, City>,
    pub units: Table<UnitId, Unit>,
    pub free_unit_slots: Vec<UnitId>,
    pub units_made: u32,
    pub offers: Vec<Offer>,
    pub agreements: Vec<Agreement>,
    /// The last number given to an offer or an agreement.
    pub serials: u32,
    pub sessions: Table<AssemblyId, Option<Session>>,
    /// Who has won a vote on the victory.
    pub elected: Option<PlayerId>,
    /// The civilizations ever alive.
    pub seats_ever: i32,
    /// Of any land unit that anyone has had.
    pub best_land_strength: i32,
    pub journal: Option<Journal>,

    /// Who knows each tech, the barbarians aside.
    pub tech_knowers: Table<TechId, PlayerSet>,
    pub religions: Table<ReligionId, Faith>,
    /// Those that have been founded, each with its headquarters while that stands.
    pub corporations: Vec<(CorporationId, Option<CityId>)>,
    /// Of nukes and of buildings.
    pub explosions: i32,
    pub buildings_made: Table<BuildingClassId, i32>,
    pub unit_classes_made: Table<UnitClassId, i32>,
    pub projects_made: Table<ProjectId, i32>,
    pub circumnavigated: bool,
    pub horde_camps: Vec<TileId>,
    pub habitats: Vec<Habitat>,
    /// The city-states' seats, whether they still stand or not.
    pub city_states: PlayerSet,
    /// The turns before barbarians may cross a border.
    pub release_turn: i32,
    /// For each need, in hundredths for each citizen.
    pub need_medians: [i32; 4],
    pub camps: Vec<Camp>,
    /// Where camps were cleared, and when.
    pub cleared_camps: Vec<(TileId, i32)>,
    pub dig_sites: Vec<Site>,
    /// Each pillaged tile with what was left on it, until that changes.
    pub pillaged: Vec<(TileId, Option<ImprovementId>)>,
    /// Events whose bonus is still to be paid.
    pub unpaid_bonuses: Vec<(PlayerId, Trigger)>,
    pub awards: Vec<Award>,
    /// Those still to be given, each with its city and its amount.
    pub unpaid_gifts: Vec<(CityId, Gift, i32)>,
    pub congress: Option<Congress>,
    pub chronicle: Chronicle,
}

impl<'r> World<'r> {
    /// Before anyone has come to life.
    pub fn new(rules: &'r Ruleset, settings: &Settings, seed: u64, map: Map, players: Players) -> Self {
        let formulas = Formulas::new(rules, settings.scale, Role::Human, settings.scale.start_era);
        let first_turn = formulas.start_turn();
        let year = formulas.date(first_turn).year();
        let pace = Pace::new(rules, settings, first_turn, year);
        Self {
            rules,
            settings: settings.clone(),
            seed,
            turn: first_turn,
            first_turn,
            year,
            formulas_by_role: pace.formulas(rules, settings),
            pace,
            lookups: Arc::new(Lookups::new(rules)),
            active: PlayerId::new(0),
            outcome: None,
            players,
            map,
            living: PlayerSet::default(),
            cities: Table::default(),
            units: Table::default(),
            free_unit_slots: Vec::new(),
            units_made: 0,
            offers: Vec::new(),
            agreements: Vec::new(),
            serials: 0,
            sessions: rules.assemblies.map(|_| None),
            elected: None,
            seats_ever: 0,
            best_land_strength: 0,
            journal: None,
            tech_knowers: Table::filled(rules.techs.len(), PlayerSet::default()),
            religions: Table::filled(rules.religions.len(), Default::default()),
            corporations: Vec::new(),
            explosions: 0,
            buildings_made: Table::filled(rules.building_classes.len(), 0),
            unit_classes_made: Table::filled(rules.unit_classes.len(), 0),
            projects_made: Table::filled(rules.projects.len(), 0),
            circumnavigated: false,
            horde_camps: Vec::new(),
            habitats: Vec::new(),
            city_states: Default::default(),
            release_turn: Default::default(),
            need_medians: Default::default(),
            camps: Vec::new(),
            cleared_camps: Vec::new(),
            dig_sites: Vec::new(),
            pillaged: Vec::new(),
            unpaid_bonuses: Vec::new(),
            awards: Vec::new(),
            unpaid_gifts: Vec::new(),
            congress: None,
            chronicle: Chronicle::new(rules, settings.seats(rules)),
        }
    }

    pub fn in_disorder(&self, city: &City) -> bool {
        city.resistance > 0 || self.players[city.owner].anarchy_turns > 0
    }

    #[inline]
    pub fn mark_stale(&mut self, city: Option<CityId>) {
        if let Some(city) = city {
            self.cities[city].stale = Stale::ALL;
        }
    }

    /// For a change to what the tile yields, and to nothing else.
    pub fn mark_tile_stale(&mut self, tile: TileId) {
        if let Some(city) = self.map.tiles[tile].assigned.map(|city| &mut self.cities[city]) {
            let place = self.map.grid.city_places(city.tile).filter(|&(_, near)| near == tile);
            place.for_each(|(place, _)| city.stale |= Stale::tile(place));
        }
    }

    pub fn mark_all_stale(&mut self, player: PlayerId) {
        self.for_each_city(player, |world, city| world.cities[city].stale = Stale::ALL);
    }

    pub fn government(&self, id: PlayerId) -> CivicId {
        let player = &self.players[id];
        let chosen = player.civics[CivicCategoryId::default()];
        self.rules.standard.anarchy.filter(|_| player.anarchy_turns > 0).or(chosen).unwrap_or_default()
    }

    #[inline]
    pub fn own_unit(&self, player: PlayerId, id: UnitId) -> Option<&Unit> {
        self.units.get(id).filter(|unit| unit.alive && unit.owner == player)
    }

    #[inline]
    pub fn own_city(&self, player: PlayerId, id: CityId) -> Option<&City> {
        self.cities.get(id).filter(|city| city.alive && city.owner == player)
    }

    /// The civilizations that a player is at war with.
    #[inline]
    pub fn foes(&self, player: PlayerId) -> PlayerSet {
        self.players[player].enemies.shared(self.living)
    }

    /// The record that a player thinks with, which Random Personalities makes another leader's.
    #[inline]
    pub fn personality(&self, player: PlayerId) -> &'r Leader {
        &self.rules.leaders[self.players[player].personality]
    }

    #[inline(always)]
    pub fn formulas(&self, player: PlayerId) -> Formulas<'r> {
        let player = &self.players[player];
        let mut formulas = self.formulas_by_role[player.role as usize];
        formulas.era = player.era;
        formulas
    }

    /// Its owner's, with what slows or speeds its own growth.
    #[inline]
    pub fn formulas_in(&self, city: &City) -> Formulas<'r> {
        city.growing_by(self.formulas(city.owner))
    }

    #[inline]
    pub fn dice(&self, draw: Draw, subject: usize) -> Dice {
        Dice::new(self.seed, draw, self.turn).about(subject)
    }

    /// The laws that the assemblies have passed.
    pub fn laws(&self) -> impl Iterator<Item = &'r Motion> {
        self.sessions.values().flatten().flat_map(|session| &session.laws).map(|&law| &self.rules.motions[law])
    }

    /// The civic that a law imposes on everyone in a category. Of two, the later holds.
    pub fn imposed_civic(&self, category: CivicCategoryId) -> Option<CivicId> {
        let imposed = self.laws().flat_map(|law| &law.civics).copied();
        imposed.filter(|&civic| self.rules.civics[civic].category == category).last()
    }

    pub fn elapsed(&self) -> i32 {
        self.turn - self.first_turn
    }

    /// The mean era of the living players, the barbarians included.
    pub fn era(&self) -> EraId {
        let eras = self.players.values().filter(|player| player.alive).map(|player| player.era.index());
        EraId::new(eras.sum::<usize>() / (self.living.len() + 1))
    }

    pub fn cities_of(&self, player: PlayerId) -> impl Iterator<Item = &City> + Clone {
        self.players[player].cities.iter().map(|&city| &self.cities[city])
    }

    pub fn area_of(&self, city: &City) -> AreaId {
        self.map.land[city.tile].area
    }

    pub fn capital_tile(&self, player: PlayerId) -> Option<TileId> {
        self.players[player].capital.map(|capital| self.cities[capital].tile)
    }

    /// The effects on a player as a whole. They are its capital's, which also has those that come once or by a count.
    #[inline]
    pub fn national_effects(&self, player: PlayerId) -> &Totals {
        let player = &self.players[player];
        player.capital.map_or(player.effects(), |capital| self.cities[capital].effects())
    }

    /// The religion whose holy city the player holds. Of several, its own.
    pub fn held_religion(&self, player: PlayerId) -> Option<ReligionId> {
        self.players[player]
            .faith
            .filter(|&it| self.religions[it].holy_city.is_some_and(|city| self.cities[city].owner == player))
    }

    /// The kinds take turns, in seat order.
    pub fn kind_of_city_state(&self, id: PlayerId) -> Option<&'r regent_rules::CityStateKind> {
        let kinds = &self.rules.city_state_kinds;
        kinds.get(id.index().checked_rem(kinds.len())?)
    }

    pub fn city_at(&self, tile: TileId) -> Option<&City> {
        self.map.surface[tile].city.map(|city| &self.cities[city])
    }

    /// Runs `step` on each of a player's cities, in list order.
    pub fn for_each_city(&mut self, player: PlayerId, mut step: impl FnMut(&mut Self, CityId)) {
        let mut index = 0;
        while let Some(&city) = self.players[player].cities.get(index) {
            step(self, city);
            index += 1;
        }
    }

    #[inline]
    pub fn keeps_decisions(&self) -> bool {
        self.journal.as_ref().is_some_and(|journal| journal.keeps_decisions)
    }

    #[inline]
    pub fn withheld_from(&self, player: PlayerId) -> &'r Withheld {
        &self.rules.civs[self.players[player].civ].withheld
    }

    pub fn note(&mut self, player: PlayerId, entry: impl FnOnce() -> (Decision, Reason)) {
        if let Some(journal) = self.journal.as_mut().filter(|journal| journal.keeps_decisions) {
            let (decision, reason) = entry();
            journal.decisions.push(Entry { turn: self.turn, player, decision, reason });
        }
    }

    /// The tile's resource, if the player has the tech to see it.
    #[inline(always)]
    pub fn known_bonus(&self, player: PlayerId, tile: TileId) -> Option<BonusId> {
        let techs = &self.players[player].techs;
        let bonus = if self.map.masks.with_bonus.contains(tile) { self.map.tiles[tile].bonus } else { None };
        bonus.filter(|&bonus| techs.allows(self.rules.bonuses[bonus].reveal_tech))
    }

    #[inline]
    pub fn units_at(&self, tile: TileId) -> impl Iterator<Item = &Unit> + Clone {
        let unit = |id: Option<UnitId>| id.map(|id| &self.units[id]);
        std::iter::successors(unit(self.map.first_unit[tile]), move |at| unit(at.next))
    }

    pub fn units_of(&self, player: PlayerId) -> impl Iterator<Item = &Unit> + Clone {
        self.players[player].units.iter().map(|&unit| &self.units[unit])
    }

    /// Runs `step` on each unit that is on the tile now and is still there when its turn comes.
    pub fn for_each_unit_at(&mut self, tile: TileId, mut step: impl FnMut(&mut Self, UnitId)) {
        let present: Vec<(UnitId, u32)> = self.units_at(tile).map(|unit| (unit.id, unit.serial)).collect();
        for (id, serial) in present {
            let unit = &self.units[id];
            if unit.alive && unit.serial == serial && unit.tile == tile {
                step(self, id);
            }
        }
    }

    /// Last first, so that `step` may kill the unit that it is given.
    pub fn for_each_unit(&mut self, player: PlayerId, mut step: impl FnMut(&mut Self, UnitId)) {
        for place in (0..self.players[player].units.len()).rev() {
            if let Some(&unit) = self.players[player].units.get(place) {
                step(self, unit);
            }
        }
    }

    /// The owner's units on the tile that keep order.
    pub fn garrison(&self, tile: TileId, owner: PlayerId) -> i32 {
        self.units_at(tile).filter(|unit| unit.owner == owner && self.rules.units[unit.kind].keeps_order).count() as i32
    }

    /// The mean era of the living majors, rounded down.
    pub fn world_era(&self) -> EraId {
        let eras: usize = self.living.iter().map(|player| self.players[player].era.index()).sum();
        EraId::new(eras / self.living.len().max(1))
    }

    /// The player's cities that are no puppets.
    pub fn ruled_cities(&self, player: PlayerId) -> impl Iterator<Item = &City> + Clone {
        self.cities_of(player).filter(|city| !city.is_puppet)
    }
}
