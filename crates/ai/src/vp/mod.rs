//! How the AI plays the systems of Vox Populi.

mod barbarians;
mod choice;
mod city_states;
mod errands;
mod policies;
mod production;
mod worth;

pub(crate) use barbarians::{Raid, plan_raids};
pub(crate) use choice::{Choice, choose};
pub(crate) use production::focus;
pub(crate) use worth::{COMMERCE_WORTH, stat_worth};

use crate::prelude::*;

impl Mind {
    /// What a major does beyond the turn that it has under any rules.
    pub(crate) fn play_vp(&mut self, seat: &mut Seat) {
        let systems = &seat.view().rules().systems;
        if systems.government == GovernmentSystem::Policies {
            self.adopt_policies(seat);
        }
        self.run_errands(seat);
        if systems.city_states {
            self.court_city_states(seat);
            self.prey_on_city_states(seat);
        }
        self.shed_excess_units(seat);
    }

    /// The military units that it could add before it is over its supply, those in training counted. `None` is no limit.
    pub(crate) fn spare_supply(&self, view: View) -> Option<i32> {
        let is_military =
            |city: &&City| matches!(city.order(), Some(Order::Unit(it)) if view.rules().units[it].military_support);
        let supply = (view.rules().systems.empire_cost == EmpireCostSystem::Supply
            && view.me().role != Role::Barbarian)
            .then_some(view.me().supply)?;
        Some(supply.limit - supply.used - view.cities().filter(is_military).count() as i32)
    }

    /// In peace, with a penalty to pay, it lets its weakest idle soldier go.
    fn shed_excess_units(&self, seat: &mut Seat) {
        let view = seat.view();
        let supply = seat.view().me().supply;
        if supply.used <= supply.limit || self.survey.at_war {
            return;
        }
        let is_idle = |unit: &&Unit| {
            view.rules().units[unit.kind].military_support
                && unit.load == 0
                && self.errands.task(unit) == Some(Task::Free)
        };
        if let Some(unit) = view.units().filter(is_idle).min_by_key(|unit| crate::strength::might(view.rules(), unit)) {
            crate::errand::order(seat, unit.id, UnitCommand::Disband);
        }
    }
}

fn send(seat: &mut Seat, command: Command) -> bool {
    seat.send(&command).is_ok()
}
