//! The turn, as lists of phases. Players act in seat order, the barbarians last, and then the world takes its step.
//!
//! A phase that differs between games asks the ruleset for its system. One whose system the ruleset lacks does nothing.

use crate::prelude::*;

impl Game<'_> {
    /// Ends the active player's turn and begins the next player's. Once the game is over it does nothing.
    pub fn end_turn(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        self.close_turn(self.active);
        let waiting = self.players.iter().skip(self.active.index() + 1).find(|(_, player)| player.alive);
        self.active = match waiting.map(|(next, _)| next) {
            Some(next) => next,
            None => {
                self.world_step();
                self.living.iter().next().unwrap_or(self.barbarians())
            }
        };
        if self.outcome.is_none() && self.elapsed() > 0 {
            self.open_turn(self.active);
        }
    }

    fn open_turn(&mut self, player: PlayerId) {
        self.enforce_endless_wars(player);
        self.rest_units(player);
        self.for_each_city(player, Self::update_city_if_stale);
    }

    fn close_turn(&mut self, player: PlayerId) {
        self.let_offers_lapse(player);
        if !self.players[player].alive {
            return;
        }
        self.continue_jobs(player);
        self.update_resources(player);
        self.keep_agreements(player);
        self.count_supply(player);
        self.for_each_city(player, Self::update_city);
        self.measure_needs(player);
        self.collect_income(player);
        self.pay_bonuses();
        self.for_each_city(player, Self::city_step);
        self.count_down_empire(player);
        self.test_golden_age(player);
        self.run_trade(player);
        self.tend_influence(player);
        self.update_grievances(player);
        self.age_relations(player);
        self.test_circumnavigation(player);
        self.pay_bonuses();
        self.test_survival(player);
    }

    fn city_step(&mut self, city: CityId) {
        self.update_city_if_stale(city);
        self.check_queue(city);
        self.grow(city);
        self.add_city_culture(city);
        self.produce(city);
        self.decay_stock(city);
        self.receive_religion(city);
        self.gather_great_people(city);
        self.tend_worked_tiles(city);
        self.pave_city(city);
        self.count_down_city(city);
        self.pay_bonuses();
    }

    fn world_step(&mut self) {
        self.write_history();
        self.barbarian_research();
        self.share_techs();
        self.fade_war_weariness();
        self.grow_features();
        self.test_revolts();
        self.settle_borders();
        self.update_irrigation();
        self.find_medians();
        self.count_route_tiles();
        self.teach_city_states();
        self.run_barbarians();
        self.review_warmongers();
        self.pay_bonuses();
        self.found_missing_religions();
        self.survey_rivals();
        self.hold_meetings();
        self.advance_date();
        self.land_ships();
        self.test_victory();
    }

    pub(crate) fn collect_income(&mut self, player: PlayerId) {
        match self.rules.systems.empire_cost {
            EmpireCostSystem::Maintenance | EmpireCostSystem::Corruption => self.collect_by_sliders(player),
            EmpireCostSystem::Supply if self.living.contains(player) => self.collect_yields(player),
            EmpireCostSystem::Supply => {}
        }
    }

    fn collect_by_sliders(&mut self, player: PlayerId) {
        let income = self.collect_gold(player);
        self.collect_research(player, income[Yield::Research]);
        self.players[player].slider_points += i64::from(income[Yield::Espionage]) + i64::from(income[Yield::Luxury]);
    }

    pub(crate) fn run_trade(&mut self, player: PlayerId) {
        match self.rules.systems.trade {
            TradeSystem::Routes => self.update_trade_routes(player),
            TradeSystem::Roads => {}
            TradeSystem::Caravans => self.advance_routes(player),
        }
    }

    pub(crate) fn gather_great_people(&mut self, city: CityId) {
        match self.rules.systems.great_people {
            GreatPeopleSystem::Pooled => self.add_great_people_points(city),
            GreatPeopleSystem::ByKind => self.raise_great_people(city),
        }
    }

    pub(crate) fn run_barbarians(&mut self) {
        if self.settings.has(GameOption::NoBarbarians) {
            return;
        }
        match self.rules.systems.barbarians {
            BarbarianSystem::Roaming => {
                self.found_barbarian_city();
                self.spawn_barbarians();
            }
            BarbarianSystem::Hordes => self.tend_horde_camps(),
            BarbarianSystem::Camps => self.tend_camps(),
        }
    }

    pub(crate) fn grow(&mut self, city: CityId) {
        self.cut_food_surplus(city);
        match self.rules.systems.growth {
            GrowthSystem::Granary => self.fill_granary(city),
            GrowthSystem::FoodBox => self.fill_food_box(city),
        }
    }
}
