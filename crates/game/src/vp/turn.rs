//! The order of a turn under Vox Populi.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn close_vp_turn(&mut self, player: PlayerId) {
        let is_major = self.living.contains(player);
        self.continue_jobs(player);
        self.update_resources(player);
        self.keep_agreements(player);
        if player != self.barbarians() {
            self.count_supply(player);
        }
        self.for_each_city(player, Self::update_city);
        if is_major {
            self.reckon_mood(player);
            self.collect_yields(player);
            self.pay_bonuses();
        }
        self.for_each_city(player, Self::vp_city_step);
        self.count_down_empire(player);
        if is_major {
            self.test_golden_age(player);
            self.advance_routes(player);
            self.tend_influence(player);
            self.age_relations(player);
            self.pay_bonuses();
        }
        self.test_survival(player);
    }

    fn vp_city_step(&mut self, city: CityId) {
        self.update_city_if_stale(city);
        self.check_queue(city);
        self.grow_under_penalties(city);
        self.add_city_culture(city);
        self.produce(city);
        self.raise_great_people(city);
        self.tend_worked_tiles(city);
        self.pave_city(city);
        self.count_down_city(city);
        self.pay_bonuses();
    }

    pub(crate) fn vp_world_step(&mut self) {
        self.find_medians();
        self.count_route_tiles();
        self.teach_city_states();
        self.tend_vp_camps();
        self.forgive_warmongers();
        self.spot_near_victories();
        self.pay_bonuses();
    }
}
