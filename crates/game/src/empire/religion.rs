//! Founding religions, and their spread.

use crate::prelude::*;
use std::cmp::Reverse;

impl Game<'_> {
    pub(crate) fn holds_holy_city(&self, player: PlayerId, religion: ReligionId) -> bool {
        self.religions[religion].holy_city.is_some_and(|city| self.cities[city].owner == player)
    }

    /// Under Choose Religions a leader founds its favourite, in place of the one that the tech gives.
    fn religion_to_found(&self, player: PlayerId, due: ReligionId) -> Option<ReligionId> {
        let favorite = self.rules.leaders[self.players[player].leader].favorite_religion;
        let choices = favorite.filter(|_| self.settings.has(GameOption::ChooseReligions)).into_iter().chain([due]);
        choices.chain(self.rules.religions.ids()).find(|&religion| !self.religions[religion].founded)
    }

    pub(crate) fn found_religion(&mut self, player: PlayerId, due: ReligionId) {
        let Some(id) = self.religion_to_found(player, due).filter(|_| !self.religions[due].claimed) else { return };
        let formulas = self.formulas(player);
        let mut dice = self.dice(Draw::HolyCity, id.index());
        let best = self.cities_of(player).min_by_key(|city| {
            let roll = dice.below(self.rules.defines.holy_city_rand);
            let is_capital = self.players[player].capital == Some(city.id);
            Reverse(formulas.holy_city_score(city.population, roll, city.religions.len() as i32, is_capital))
        });
        let Some((city, tile)) = best.map(|city| (city.id, city.tile)) else {
            return;
        };
        self.religions[due].claimed = true;
        self.religions[id].founded = true;
        self.emit(Event::ReligionFounded { player, religion: id });
        self.religions[id].holy_city = Some(city);
        self.add_religion_source(id, city);
        self.add_religion(city, id);
        let religion = &self.rules.religions[id];
        for class in (0..religion.free_units).filter_map(|_| religion.free_unit) {
            self.create_of_class(player, class, tile);
        }
    }

    /// A religion whose tech was given, not discovered, goes to the knower who holds the fewest holy cities.
    pub(crate) fn found_missing_religions(&mut self) {
        const FIRST_TURN: i32 = 5;
        for (id, religion) in self.rules.religions.iter() {
            let Some(tech) = religion.tech.filter(|_| !self.religions[id].claimed && self.elapsed() >= FIRST_TURN)
            else {
                continue;
            };
            let mut dice = self.dice(Draw::HolyCity, id.index());
            let held = |player| {
                self.religions
                    .values()
                    .filter_map(|it| it.holy_city)
                    .filter(|&it| self.cities[it].owner == player)
                    .count()
            };
            let knowers = self.tech_knowers[tech].iter().filter(|&player| !self.players[player].cities.is_empty());
            if let Some(founder) = knowers.min_by_key(|&player| (held(player), dice.below(100))) {
                self.found_religion(founder, id);
            }
        }
    }

    pub(crate) fn add_religion_source(&mut self, religion: ReligionId, city: CityId) {
        let sources = &mut self.religions[religion].sources;
        if !sources.contains(&city) {
            sources.push(city);
        }
    }

    pub(crate) fn add_religion(&mut self, city: CityId, religion: ReligionId) {
        if self.cities[city].religions.insert(religion) {
            self.players[self.cities[city].owner].religion_counts[religion] += 1;
        }
        self.mark_stale(Some(city));
    }

    pub(crate) fn admits_religion(&self, player: PlayerId, religion: ReligionId) -> bool {
        let player = &self.players[player];
        !player.empire.effects.has(Stat::NoOtherReligionSpread) || player.state_religion() == Some(religion)
    }

    pub(crate) fn cities_with_religion(&self, religion: ReligionId) -> i32 {
        self.players.values().map(|player| player.religion_counts[religion]).sum()
    }

    /// Only a city with no religion takes one up unasked.
    pub(crate) fn receive_religion(&mut self, id: CityId) {
        let city = &self.cities[id];
        if !city.religions.is_empty() {
            return;
        }
        let mut dice = self.dice(Draw::ReligionSpread, city.tile.index());
        let mut admitted = self.rules.religions.ids().filter(|&religion| self.admits_religion(city.owner, religion));
        if let Some(religion) =
            admitted.find(|&it| dice.below(self.rules.defines.religion_spread_rand) < self.spread_chance(city, it))
        {
            self.add_religion(id, religion);
        }
    }

    fn spread_chance(&self, city: &City, religion: ReligionId) -> i32 {
        let defines = &self.rules.defines;
        let faith = &self.religions[religion];
        let network = &self.players[city.owner].network;
        let sources = faith.sources.iter().map(|&source| &self.cities[source]);
        let linked = sources.filter(|source| source.alive && network.group(source.tile) == network.group(city.tile));
        let chance = |source: &City| {
            let holy = if faith.holy_city == Some(source.id) { defines.holy_city_influence } else { 0 };
            let influence = holy + source.derived.effects.amount(Keyed::ReligionInfluence(religion));
            let distance = self.map.grid.distance(source.tile, city.tile);
            let remoteness =
                defines.religion_distance_divisor.saturating_mul(distance) / self.map.grid.max_distance() - 5;
            influence.saturating_mul(self.rules.religions[religion].spread_factor) / remoteness.max(1)
        };
        linked.map(chance).max().unwrap_or(0)
    }
}
