//! City-states: where they stand, what they learn, and what their friends and allies get.

use crate::prelude::*;
use regent_rules::{Gain, Gains};

/// They are placed this far from any other start if there is room, and at the least one tile past the cities' spacing.
const ROOMY_DISTANCE: i32 = 7;
/// One in this many loses its friends' regard faster.
const HOSTILE_ONE_IN: usize = 5;
const GIFTS: [Gain; 4] = [Gain::Culture, Gain::Food, Gain::Gold, Gain::Science];

impl Game<'_> {
    /// A seat for which the map has no room stays empty.
    pub(crate) fn seat_city_states(&mut self, starts: &[TileId]) {
        let rules = self.rules;
        let map = &self.map;
        let natural =
            |tile| map.land[tile].natural_yields(rules, map.surface[tile].feature, map.tiles[tile].bonus).sum();
        let worth: Table<TileId, i32> = map.grid.tiles().map(natural).collect();
        let fit = map.land_tiles.iter().filter(|&&tile| map.land[tile].allows_city(rules, map.surface[tile].feature));
        let rated = fit.map(|&tile| (tile, map.grid.city_tiles(tile).map(|near| worth[near]).sum(), i32::MAX));
        let mut sites: Vec<(TileId, i32, i32)> = rated.collect();
        let keep_away = |game: &Self, sites: &mut [(TileId, i32, i32)], start| {
            sites.iter_mut().for_each(|(tile, _, gap)| *gap = game.map.grid.step_distance(*tile, start).min(*gap));
        };
        starts.iter().for_each(|&start| keep_away(self, &mut sites, start));
        let seats = self.players.values().filter(|player| player.role == Role::CityState);
        self.city_states = seats.map(|player| player.id).collect::<PlayerSet>();
        for id in self.city_states.iter() {
            let open = sites.iter().filter(|&&(.., gap)| gap > rules.defines.min_city_range + 1);
            let Some(&(site, ..)) = open.max_by_key(|&&(_, worth, gap)| (gap.min(ROOMY_DISTANCE), worth)) else {
                break;
            };
            keep_away(self, &mut sites, site);
            self.found_city_state(id, site);
        }
    }

    fn found_city_state(&mut self, id: PlayerId, site: TileId) {
        self.bring_to_life(id);
        self.give_starting_techs(id);
        self.refresh_empire(id);
        self.found_city(id, site);
        let of_era = self.rules.eras[self.settings.scale.start_era].city_state_defenders;
        self.create_units(id, self.best_starting_unit(id, Purpose::DefendCities), of_era, site);
        self.give_role_units(id, site);
    }

    /// They do no research, and learn each tech once half of the majors know it.
    pub(crate) fn teach_city_states(&mut self) {
        if self.city_states.is_empty() {
            return;
        }
        for tech in self.rules.techs.ids() {
            let knowers = self.tech_knowers[tech];
            if 2 * knowers.shared(self.living).len() >= self.living.len().max(1) {
                for id in self.city_states.minus(knowers).iter() {
                    if self.players[id].alive {
                        self.learn(id, tech);
                    }
                }
            }
        }
    }

    /// A living city-state whose city the player has seen.
    pub(crate) fn check_city_state(&self, id: PlayerId, other: PlayerId) -> Check {
        let stands = self.players.get(other).is_some_and(|it| it.role == Role::CityState && it.alive);
        let is_seen = |city: &City| self.players[id].knowledge.surface[city.tile].city.is_some();
        require(stands && self.cities_of(other).any(is_seen), "the player knows no such city-state")
    }

    pub(crate) fn envoy_price(&self, id: PlayerId) -> i32 {
        let formulas = self.formulas(id);
        percent(
            formulas.rules.defines.city_states.envoy_gold * (self.players[id].era.index() as i32 + 1),
            formulas.speed.gold_percent,
        )
        .max(0)
    }

    pub(crate) fn add_influence(&mut self, id: PlayerId, city_state: PlayerId, points: i32) {
        let influence = &mut self.players[id].stances[city_state].influence;
        *influence = influence.saturating_add(100 * points);
    }

    pub(crate) fn influence(&self, id: PlayerId, city_state: PlayerId) -> i32 {
        self.players[id].stances[city_state].influence / 100
    }

    /// The major with the most influence, if that is enough.
    pub(crate) fn ally_of(&self, city_state: PlayerId) -> Option<PlayerId> {
        let best = self.living.iter().max_by_key(|&major| self.players[major].stances[city_state].influence)?;
        (self.influence(best, city_state) >= self.rules.defines.city_states.ally_influence).then_some(best)
    }

    /// Influence fades. A friend's capital gets a city-state's own yield each turn, and its ally's twice as much.
    pub(crate) fn tend_influence(&mut self, id: PlayerId) {
        if !self.rules.systems.city_states || !self.living.contains(id) {
            return;
        }
        let defines = &self.rules.defines;
        let mut tribute = Gains::default();
        let each = i64::from(defines.city_states.tribute) * (self.players[id].era.index() as i64 + 1);
        for (place, other) in self.city_states.iter().enumerate() {
            let is_hostile = place % HOSTILE_ONE_IN == HOSTILE_ONE_IN - 1;
            let drop = if is_hostile {
                defines.city_states.hostile_influence_drop
            } else {
                defines.city_states.influence_drop
            };
            let is_lost = !self.players[other].alive || self.at_war(id, other);
            let influence = &mut self.players[id].stances[other].influence;
            *influence = if is_lost { 0 } else { influence.saturating_add(drop).max(0) };
            if !is_lost && self.influence(id, other) >= defines.city_states.friend_influence.max(1) {
                tribute[GIFTS[place % GIFTS.len()]] += each * (1 + i64::from(self.ally_of(other) == Some(id)));
            }
        }
        if std::mem::replace(&mut self.players[id].tribute, tribute) != tribute {
            self.mark_stale(self.players[id].capital);
        }
    }
}
