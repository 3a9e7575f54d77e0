//! The periodic yield bonus. An event is noted where it happens, and paid once the command or the phase is over,
//! since a payment can bring a tech, and that an era.

use crate::prelude::*;
use regent_rules::formula::BonusFactors;
use regent_rules::{Gain, Gains};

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
        &self.awards
    }

    pub(crate) fn queue_bonus(&mut self, event: &Event) {
        let is_paid = |&(player, _): &(PlayerId, Trigger)| {
            self.living.contains(player) && !self.players[player].cities.is_empty()
        };
        let due = self.trigger_of(event).filter(is_paid);
        self.unpaid_bonuses.extend(due);
    }

    fn trigger_of(&self, event: &Event) -> Option<(PlayerId, Trigger)> {
        Some(match *event {
            Event::CityFounded { player, is_first: true, .. } => (player, Trigger::FoundCapital),
            Event::CityFounded { player, .. } => (player, Trigger::FoundCity),
            Event::CityConquered { player, .. } => (player, Trigger::Conquest),
            Event::BuildingBuilt { player, building, .. } if self.rules.is_world_wonder(building) => {
                (player, Trigger::Wonder)
            }
            Event::GreatPersonBorn { player, .. } => (player, Trigger::GreatPerson),
            Event::UnitKilled { winner, loser, .. } => match self.players[loser].role {
                Role::Barbarian => (winner, Trigger::KillBarbarian),
                Role::CityState => (winner, Trigger::KillCityState),
                Role::Human | Role::Ai => (winner, Trigger::KillMajor),
            },
            Event::TechLearned { player, is_given: false, .. } => (player, Trigger::Tech),
            Event::EraEntered { player, .. } => (player, Trigger::Era),
            Event::PolicyAdopted { player, .. } => (player, Trigger::Policy),
            Event::PolicyBranchCompleted { player, .. } => (player, Trigger::PolicyBranch),
            Event::GoldenAgeStarted { player } => (player, Trigger::GoldenAge),
            Event::RouteCompleted { player, kind: RouteKind::Foreign, domain: Domain::Sea } => {
                (player, Trigger::TradeSea)
            }
            Event::RouteCompleted { player, kind: RouteKind::Foreign, .. } => (player, Trigger::TradeLand),
            Event::RouteCompleted { player, kind: RouteKind::CityState, .. } => (player, Trigger::TradeCityState),
            Event::SiteDug { player } => (player, Trigger::Dig),
            Event::WarWon { winner, .. } => (winner, Trigger::War),
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn pay_bonuses(&mut self) {
        while !self.unpaid_bonuses.is_empty() {
            let (player, trigger) = self.unpaid_bonuses.remove(0);
            self.pay_bonus(player, trigger);
        }
    }

    fn pay_bonus(&mut self, id: PlayerId, trigger: Trigger) {
        let formulas = self.formulas(id);
        let player = &self.players[id];
        let sharers = self.cities_of(id).filter(|city| !(formulas.has_later_model() && city.is_puppet));
        let sharers: Vec<CityId> = sharers.map(|city| city.id).collect();
        let cities = sharers.len() as i32;
        let payment = formulas.periodic_bonus(&BonusFactors {
            trigger,
            world_era: self.world_era(),
            cities,
            speed_percent: None,
        });
        let is_logged_anyway = !formulas.has_later_model() && player.role == Role::Ai && trigger.is_of_2020();
        if player.cities.is_empty() || (payment.each == Gains::default() && !is_logged_anyway) {
            return;
        }
        let each = |gain| narrow(payment.each[gain]);
        let paid = Gains::from_fn(|gain| i64::from(each(gain)) * if gain.is_local() { cities.into() } else { 1 });
        let award = Award { turn: self.turn, player: id, trigger, era: player.era, paid, logged: payment.logged };
        self.awards.push(award);
        for city in sharers {
            self.cities[city].add_food(each(Gain::Food));
            self.give_production(city, each(Gain::Production));
        }
        let player = &mut self.players[id];
        player.add_gold(each(Gain::Gold));
        player.golden_age_points = player.golden_age_points.saturating_add(each(Gain::GoldenAgePoints));
        player.policy_culture = player.policy_culture.saturating_add(each(Gain::Culture));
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
