//! The periodic yield bonus. An event is noted where it happens, and paid once the command or the phase is over,
//! since a payment can bring a tech, and that an era.

use crate::prelude::*;
use regent_rules::formula::vp::Occasion;
use regent_rules::vp::{Gain, Gains};

/// One payment of the bonus.
#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Award {
    pub turn: i32,
    pub player: PlayerId,
    pub trigger: Trigger,
    /// The player's own.
    pub era: EraId,
    /// All that it got, its cities together.
    pub paid: Gains,
    /// The figures of the game's log.
    pub logged: Gains,
}

impl Game<'_> {
    /// In the order of payment. The 2020 model also lists an AI's events that paid nothing, as its log does.
    pub fn awards(&self) -> &[Award] {
        &self.vp.awards
    }

    #[inline]
    pub(crate) fn note_event(&mut self, player: PlayerId, trigger: Trigger) {
        if self.is_vp() && self.living.contains(player) && !self.players[player].cities.is_empty() {
            self.vp.pending.push((player, trigger));
        }
    }

    #[inline]
    pub(crate) fn pay_bonuses(&mut self) {
        while !self.vp.pending.is_empty() {
            let (player, trigger) = self.vp.pending.remove(0);
            self.pay_bonus(player, trigger);
        }
    }

    fn pay_bonus(&mut self, id: PlayerId, trigger: Trigger) {
        let formulas = self.vp_formulas(id);
        let player = &self.players[id];
        let sharers = self.cities_of(id).filter(|city| !(formulas.is_later() && city.vp.is_puppet));
        let sharers: Vec<CityId> = sharers.map(|city| city.id).collect();
        let cities = sharers.len() as i32;
        let payment =
            formulas.periodic_bonus(&Occasion { trigger, world_era: self.world_era(), cities, speed_percent: None });
        let is_logged_anyway = !formulas.is_later() && player.role == Role::Ai && trigger.is_of_2020();
        if player.cities.is_empty() || (payment.each == Gains::default() && !is_logged_anyway) {
            return;
        }
        let each = |gain| narrow(payment.each[gain]);
        let paid = Gains::from_fn(|gain| i64::from(each(gain)) * if gain.is_local() { cities.into() } else { 1 });
        let award = Award { turn: self.turn, player: id, trigger, era: player.era, paid, logged: payment.logged };
        self.vp.awards.push(award);
        for city in sharers {
            self.cities[city].add_food(each(Gain::Food));
            self.give_production(city, each(Gain::Production));
        }
        let player = &mut self.players[id];
        player.add_gold(each(Gain::Gold));
        player.vp.golden_age_points = player.vp.golden_age_points.saturating_add(each(Gain::GoldenAgePoints));
        player.vp.culture = player.vp.culture.saturating_add(each(Gain::Culture));
        self.give_science(id, each(Gain::Science));
    }

    fn give_production(&mut self, id: CityId, hammers: i32) {
        let city = &mut self.cities[id];
        match city.order() {
            _ if hammers == 0 => {}
            None | Some(Order::Process(_)) => city.add_chopped(hammers),
            Some(order) => city.add_hammers(order, hammers),
        }
    }

    fn give_science(&mut self, id: PlayerId, beakers: i32) {
        let left = match self.players[id].research {
            Some(tech) if beakers > 0 => self.add_beakers(id, tech, beakers),
            _ => beakers,
        };
        let overflow = &mut self.players[id].research_overflow;
        *overflow = overflow.saturating_add(left);
    }
}
