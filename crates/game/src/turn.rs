//! The order of a turn. Players act in seat order, the barbarians last; then the world takes its step.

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
        if self.is_vp() {
            return self.close_vp_turn(player);
        }
        self.continue_jobs(player);
        self.update_resources(player);
        self.keep_agreements(player);
        self.for_each_city(player, Self::update_city);
        let income = self.collect_gold(player);
        self.collect_research(player, income[Commerce::Research]);
        self.players[player].espionage += i64::from(income[Commerce::Espionage]);
        self.for_each_city(player, Self::city_step);
        self.count_down_empire(player);
        self.update_trade_routes(player);
        self.update_grievances(player);
        self.age_relations(player);
        self.test_circumnavigation(player);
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
        self.add_great_people_points(city);
        self.tend_worked_tiles(city);
        self.pave_city(city);
        self.count_down_city(city);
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
        if self.is_vp() {
            self.vp_world_step();
        } else {
            self.found_barbarian_city();
            self.spawn_barbarians();
        }
        self.found_missing_religions();
        self.survey_rivals();
        self.hold_meetings();
        self.turn += 1;
        self.advance_date();
        self.outcome = self.test_victory();
    }
}
