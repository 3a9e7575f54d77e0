//! Cities that change hands or are razed.

use super::Stores;
use crate::map::share;
use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn capture_city(&mut self, id: CityId, captor: PlayerId) {
        self.note_capture(id, captor);
        self.emit(Event::CityConquered { player: captor, city: id });
        let rules = self.rules;
        let defines = &self.rules.defines;
        let city = &self.cities[id];
        let loser = city.owner;
        let tile = city.tile;
        let culture_percent = share(&city.culture, captor);
        let mut dice = self.dice(Draw::Capture, tile.index());
        let rolls = [
            defines.loot_per_population.saturating_mul(city.population),
            dice.below(defines.loot_rand_1),
            dice.below(defines.loot_rand_2),
        ];
        let full_turns = i64::from(defines.loot_full_turns.max(1));
        let loot = i64::from(rolls.into_iter().fold(defines.loot_base, i32::saturating_add))
            * i64::from(self.turn - city.acquired).min(full_turns);
        let liberated = culture_percent > 0 && city.culture.iter().all(|&other| other <= city.culture[captor.index()]);
        let razing = !self.settings.has(GameOption::NoCityRazing);
        let population = (city.population - i32::from(!liberated)).max(1);
        let never_grew = city.highest_population == 1;
        self.players[captor].add_gold((loot / full_turns) as i32);
        self.add_success(captor, loser, defines.success_city_captured);
        self.weary(captor, loser, tile, defines.weariness_city_captured);
        if (razing && never_grew) || self.has_its_one_city(captor) {
            self.resent_razing(id, captor);
            return self.raze(id);
        }
        let resistance = self.formulas(captor).occupation_turns(population, culture_percent).max(0);
        self.transfer(id, captor, population, resistance, |building| {
            liberated || dice.chance(rules.buildings[building].capture_percent)
        });
        self.cities[id].razable_on =
            (razing && culture_percent < defines.razing_culture_threshold).then_some(self.turn);
    }

    /// A city that goes over by culture or by treaty keeps its people and its buildings. A human may disband it.
    pub(crate) fn hand_over(&mut self, id: CityId, to: PlayerId) {
        if self.has_its_one_city(to) {
            return self.raze(id);
        }
        self.transfer(id, to, self.cities[id].population, 0, |_| true);
        self.cities[id].razable_on = (self.players[to].role == Role::Human).then_some(self.turn + 1);
    }

    fn transfer(
        &mut self,
        id: CityId,
        to: PlayerId,
        population: i32,
        resistance: i32,
        mut survives: impl FnMut(BuildingId) -> bool,
    ) {
        let rules = self.rules;
        let from = self.cities[id].owner;
        let turn = self.turn;
        self.leave_empire(id);
        let city = &mut self.cities[id];
        let roster = &rules.civs[self.players[to].civ].buildings;
        city.buildings.retain_mut(|built| {
            let building = &rules.buildings[built.building];
            let kept = !building.never_captured && !building.capital && survives(built.building);
            built.building = roster[building.class].unwrap_or(built.building);
            kept && rules.building_classes[building.class].limits.own().is_none()
        });
        city.owner = to;
        city.acquired = turn;
        city.resistance = resistance;
        city.stores = Stores::default();
        city.focus = Focus::default();
        city.trade_routes = 0;
        city.trade_profit = 0;
        city.queue.clear();
        city.is_puppet = rules.systems.puppets && city.founder.is_some_and(|founder| founder != to);
        city.great_people_by_kind.clear();
        self.emit(Event::CityChangedHands { from, to, city: id });
        self.set_population(id, population);
        self.refresh_empire(from);
        self.join_empire(id);
        self.recover_from_loss(from, id);
        self.crown_if_returned(to);
    }

    /// Under Complete Kills a player may lose every city and then gain one, which becomes its capital.
    pub(crate) fn crown_if_returned(&mut self, id: PlayerId) {
        let player = &self.players[id];
        if player.has_lost_capital && player.capital.is_none() && self.settings.has(GameOption::CompleteKills) {
            self.crown_largest_city(id);
        }
    }

    pub(crate) fn check_razing(&self, city: &City) -> Check {
        require(
            city.razable_on == Some(self.turn),
            "a city can be razed only when it is taken, and only if it is foreign",
        )
    }

    pub(crate) fn raze(&mut self, id: CityId) {
        let owner = self.cities[id].owner;
        let tile = self.cities[id].tile;
        self.leave_empire(id);
        self.cities[id].alive = false;
        self.emit(Event::CityRazed { player: owner, city: id });
        self.religions.values_mut().for_each(|faith| faith.holy_city = faith.holy_city.filter(|&holy| holy != id));
        self.alter(tile, |surface| surface.city = None);
        self.redraw_around(tile);
        self.evict_trespassers(tile);
        self.refresh_empire(owner);
        self.recover_from_loss(owner, id);
    }

    fn recover_from_loss(&mut self, player: PlayerId, lost: CityId) {
        if self.players[player].capital == Some(lost) {
            self.players[player].capital = None;
            self.players[player].has_lost_capital = true;
            self.lose_ship(player);
            self.crown_largest_city(player);
        }
        self.test_survival(player);
    }

    pub(crate) fn crown_largest_city(&mut self, player: PlayerId) {
        let roster = &self.rules.civs[self.players[player].civ].buildings;
        let palace = self.rules.standard.capital_building.and_then(|class| roster[class]);
        if let Some((heir, palace)) =
            self.cities_of(player).max_by_key(|city| city.population).map(|city| city.id).zip(palace)
        {
            self.construct(heir, palace);
        }
    }
}
