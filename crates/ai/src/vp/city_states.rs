//! A city-state's own turn, and how majors court city-states or fall on them.

use super::send;
use crate::Roll;
use crate::prelude::*;

const ENVOY_TURNS: i32 = 3;
const PREY_REVIEW_TURNS: i32 = 10;
const PREY_REACH: i32 = 7;
/// It attacks a city-state that has under one part in this many of its own power.
const PREY_POWER_RATIO: i32 = 8;
const LONGEST_WAR: i32 = 25;
const SALLY_ODDS: i32 = 80;

impl Mind {
    /// Its soldiers keep to the city, and sally only with a comrade left behind.
    pub(crate) fn play_city_state(&mut self, seat: &mut Seat) {
        self.take_survey(seat.view());
        self.survey.guards_wanted = 1 + seat.view().me().era.index() as i32 / 2;
        self.train_units(seat);
        self.plan_works(seat.view());
        for id in seat.view().me().units.clone() {
            let view = seat.view();
            let Some(unit) = view.unit(id) else { continue };
            let is_home = view.surface(unit.tile).city.is_some();
            match self.awake(view, id) {
                Some((Duty::Worker | Duty::WorkBoat, _)) => self.work(seat, id),
                Some(_) if !is_home => _ = self.go_home(seat, id, 0),
                Some(_) if self.survey.danger.contains(unit.tile) && self.has_comrade(view, unit) => {
                    self.strike_nearby(seat, id, SALLY_ODDS);
                }
                _ => {}
            }
        }
        self.run_cities(seat);
    }

    fn has_comrade(&self, view: View, unit: &Unit) -> bool {
        view.units_at(unit.tile).any(|other| {
            other.id != unit.id && other.owner == unit.owner && self.catalog.duties[other.kind] == Duty::Soldier
        })
    }

    /// Spare gold goes to the city-state that is nearest to being its ally, or to being lost as one.
    pub(super) fn court_city_states(&self, seat: &mut Seat) {
        let view = seat.view();
        let me = seat.view().me();
        if !self.is_due(view, ENVOY_TURNS) {
            return;
        }
        if me.gold < view.envoy_price().saturating_add(self.gold_target(view)) || me.accounts.in_trouble {
            return;
        }
        let defines = &view.rules().defines;
        let lack = |other| {
            let rival = view.ally_of(other).filter(|&(ally, _)| ally != me.id).map_or(0, |(_, influence)| influence);
            rival.max(defines.city_states.ally_influence) + defines.city_states.envoy_influence / 2
                - view.influence(other)
        };
        let open = view.city_states().filter(|&other| !me.enemies.contains(other)).map(|other| (lack(other), other));
        if let Some((_, other)) = open.filter(|&(lack, _)| lack > 0).min() {
            send(seat, Command::SendEnvoy(other));
        }
    }

    /// A leader that is quick to a limited war, and has no other, now and then falls on a weak neighbour.
    pub(super) fn prey_on_city_states(&self, seat: &mut Seat) {
        let view = seat.view();
        let me = seat.view().me();
        if !self.is_due(view, PREY_REVIEW_TURNS) {
            return;
        }
        let enemy = view.city_states().find(|&other| me.enemies.contains(other));
        if let Some(enemy) = enemy {
            let turns = view.turn() - me.relations[enemy].changed.unwrap_or(0);
            if turns > scaled_turns(view, LONGEST_WAR) || self.survey.at_war {
                send(seat, Command::MakePeaceWithCityState(enemy));
            }
            return;
        }
        let sides = view.personality().war.rands[WarKind::Limited] / PREY_REVIEW_TURNS;
        let has_army = self.survey.count(Duty::Soldier) >= self.survey.guards_wanted + 4;
        if self.war.is_arming() || !has_army || !Roll::War.dice(view, 3).one_in(sides) {
            return;
        }
        let is_prey = |city: &ForeignCity| {
            let is_near = |own: &City| {
                view.grid().distance(own.tile, city.tile) <= PREY_REACH
                    && area_of(view, own.tile) == area_of(view, city.tile)
            };
            view.city_states().any(|other| other == city.owner)
                && view.influence(city.owner) < view.rules().defines.city_states.friend_influence
                && view.city_state_power(city.owner).saturating_mul(PREY_POWER_RATIO) < view.power()
                && view.cities().any(is_near)
        };
        let prey =
            view.foreign_cities().filter(is_prey).map(|city| city.owner).min_by_key(|&it| view.city_state_power(it));
        if let Some(prey) = prey {
            send(seat, Command::DeclareWarOnCityState(prey));
        }
    }
}
