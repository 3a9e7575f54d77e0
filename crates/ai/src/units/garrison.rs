//! Who guards each city, and who goes after intruders.

use super::is_wounded;
use crate::prelude::*;
use crate::strength::{might, toughness};

const MOST_GUARDS: i32 = 12;
const HUNTING_RANGE: i32 = 8;
/// Until then, in standard turns, one spare soldier explores.
const EXPLORING_TURNS: i32 = 60;

impl Mind {
    fn guards_wanted(&self, view: View, city: &City) -> i32 {
        let advancement = advancement(view);
        let usual = 1
            + i32::from(city.population >= 4)
            + i32::from(advancement >= 30 && city.population >= 8)
            + i32::from(self.goal.is_culture_city(city.id));
        let keeps_order = city.effects().has(Stat::HappinessPerGarrison) && city.output.happiness <= 0;
        let present = || {
            view.units_at(city.tile).filter(|unit| matches!(self.errands.task(unit), Some(Task::Guard(_)))).count()
                as i32
        };
        let for_order = if keeps_order {
            (present() - city.output.happiness).min(crate::civ3::police_limit(view).unwrap_or(6))
        } else {
            0
        };
        let menace = self.survey.menace(view.grid(), city.tile);
        let each =
            || view.units_at(city.tile).map(|unit| toughness(view.rules(), unit)).max().unwrap_or(0).max(200) * 3 / 2;
        let for_safety = if menace > 0 { (menace / each()).min(MOST_GUARDS.into()) as i32 + 1 } else { 0 };
        // An army that its supply limits cannot tie down more than one soldier a city.
        let usual = if view.rules().systems.empire_cost == EmpireCostSystem::Supply { 1 } else { usual };
        usual.max(for_order).max(for_safety)
    }

    /// Frees the soldiers whose task is over, and gives each city that lacks guards the nearest free ones.
    pub(super) fn post_guards(&mut self, view: View) {
        let mut posts: Vec<(&City, i32, i32)> =
            view.cities().map(|city| (city, self.guards_wanted(view, city), 0)).collect();
        self.survey.guards_wanted = posts.iter().map(|&(_, wanted, _)| wanted).sum();
        let mut explorers = 0;
        for unit in view.units().filter(|unit| self.catalog.duties[unit.kind] == Duty::Soldier) {
            let is_over = match self.errands[unit.id].task {
                Task::Guard(id) => {
                    posts.iter_mut().find(|(city, ..)| city.id == id).is_none_or(|(_, wanted, posted)| {
                        *posted += 1;
                        *posted > *wanted + 1
                    })
                }
                Task::Escort(ward) => view.unit(ward).is_none_or(|ward| {
                    ward.tile != unit.tile || !matches!(self.errands.task(ward), Some(Task::Settle(_)))
                }),
                Task::Explore => {
                    explorers += 1;
                    self.survey.at_war
                }
                Task::Hunt(_) => true,
                _ => false,
            };
            if is_over {
                self.errands.assign(unit.id, Task::Free);
            }
        }
        posts.sort_by_key(|&(_, _, posted)| posted);
        for (city, wanted, posted) in posts {
            for guards in posted..wanted {
                let Some(guard) = self.recruit_guard(view, city, guards) else { break };
                self.errands.assign(guard, Task::Guard(city.id));
            }
        }
        if explorers == 0
            && self.survey.count(Duty::Scout) == 0
            && view.turn() < scaled_turns(view, EXPLORING_TURNS)
            && !self.survey.at_war
        {
            let spare = self
                .soldiers(view)
                .find(|&(unit, task)| task == Task::Free && self.errands[unit.id].wakes == 0)
                .map(|(unit, _)| unit.id);
            spare.into_iter().for_each(|unit| self.errands.assign(unit, Task::Explore));
        }
    }

    /// An army in the field gives up soldiers only to a city that is empty or in danger.
    fn recruit_guard(&self, view: View, city: &City, guards: i32) -> Option<UnitId> {
        let is_urgent = guards == 0 || self.survey.menace(view.grid(), city.tile) > 0;
        let is_arming = self.war.is_arming();
        let distance = |unit: &Unit| view.grid().step_distance(unit.tile, city.tile);
        let is_defender = |unit: &Unit| view.rules().units[unit.kind].purpose == Purpose::DefendCities;
        let is_available = |unit: &Unit, task| match task {
            Task::Free if is_urgent => guards == 0 || distance(unit) <= HUNTING_RANGE,
            Task::Free => view.surface(unit.tile).owner == Some(unit.owner) && (!is_arming || is_defender(unit)),
            Task::Explore => guards == 0 && distance(unit) <= 3 && view.turn() > scaled_turns(view, 20),
            _ => false,
        };
        let near = self.soldiers(view).filter(|&(unit, task)| {
            is_available(unit, task)
                && self.errands[unit.id].wakes <= view.turn()
                && area_of(view, unit.tile) == area_of(view, city.tile)
        });
        near.min_by_key(|(unit, _)| distance(unit) + if is_defender(unit) { 0 } else { 3 }).map(|(unit, _)| unit.id)
    }

    pub(super) fn guard(&mut self, seat: &mut Seat, id: UnitId, city: CityId) {
        let view = seat.view();
        let Some((unit, city)) = view.unit(id).zip(view.city(city)) else { return };
        if unit.tile != city.tile {
            if self.go_to(seat, &[id], city.tile) == Progress::NoWay {
                self.errands.rest(seat.view(), id, 5);
            }
            return;
        }
        let soldiers = || {
            view.units_at(city.tile)
                .filter(|other| other.owner == unit.owner && view.rules().units[other.kind].fights())
                .count()
        };
        if self.survey.danger.contains(unit.tile) && soldiers() > 2 {
            self.strike_nearby(seat, id, 80);
        }
    }

    /// Sets soldiers and warships on each enemy in the player's land that they can outmatch.
    pub(super) fn send_hunters(&mut self, view: View) {
        for place in 0..self.survey.threats.len() {
            let threat = self.survey.threats[place];
            if view.surface(threat.tile).owner != Some(view.me().id) {
                continue;
            }
            let duty = if threat.at_sea { Duty::Warship } else { Duty::Soldier };
            let distance = |unit: &Unit| view.grid().step_distance(unit.tile, threat.tile);
            let is_free = |unit: &&Unit| {
                self.catalog.duties[unit.kind] == duty
                    && self.errands[unit.id].task == Task::Free
                    && unit.carrier.is_none()
            };
            let is_fit = |unit: &&Unit| {
                view.rules().units[unit.kind].attacks()
                    && !is_wounded(view, unit)
                    && !view.me().enemies.holds(view.surface(unit.tile).owner)
            };
            let mut near: Vec<&Unit> =
                view.units().filter(is_free).filter(|unit| distance(unit) <= HUNTING_RANGE).filter(is_fit).collect();
            near.sort_by_key(|unit| (distance(unit), Reverse(might(view.rules(), unit))));
            let mut total = 0;
            let enough = near.iter().position(|unit| {
                total += might(view.rules(), unit);
                total >= 2 * threat.might
            });
            if let Some(last) = enough.or((4 * total >= 5 * threat.might).then(|| near.len().saturating_sub(1))) {
                near.iter().take(last + 1).for_each(|unit| self.errands.assign(unit.id, Task::Hunt(threat.tile)));
            }
        }
    }

    pub(super) fn hunt(&mut self, seat: &mut Seat, id: UnitId, prey: TileId) {
        let is_there = |seat: &Seat| seat.view().has_enemy(prey);
        if is_there(seat) && self.go_beside(seat, &[id], prey) == Progress::Arrived {
            self.assault(seat, prey);
        }
        if seat.view().unit(id).is_some_and(|unit| self.catalog.duties[unit.kind] != Duty::Soldier) {
            self.errands.assign(id, Task::Free);
        }
    }
}
