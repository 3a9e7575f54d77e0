//! What a turn has brought the player, which shows only beside what it had before.

use super::session::{Session, person};
use crate::live::event::Event;
use crate::live::names;
use regent_game::{City, CityId, Order, PlayerSet, Unit, View};
use regent_rules::{IdSet, TechId};

impl Session {
    /// Tells what the turn has brought, and which of the units that ended it have been lost since.
    pub(super) fn report(&mut self, before: &Holdings, units: &[Unit]) {
        let view = self.view();
        let rules = self.board.rules();
        let game = self.board.game();
        let event = |kind, text| Event::new(before.turn, kind, text, &[person()]);
        let techs =
            view.me().techs.minus(&before.techs).map(|it| event("tech", format!("You learn {}", rules.tech(it))));
        let met = view.me().met.minus(before.met).iter();
        let met = met.map(|other| event("contact", format!("You meet {}", names::player(game, other))));
        let is_lost = |unit: &&Unit| unit.job.is_none() && view.unit(unit.id).is_none_or(|it| it.serial != unit.serial);
        let alert = |kind, unit: &Unit, fate: &str| Event {
            alert: true,
            ..event(kind, format!("Your {} {fate}", rules.unit(unit.kind))).at(unit.tile)
        };
        let lost = units.iter().filter(is_lost).map(|unit| alert("loss", unit, "is lost"));
        // Between its owner's turns a unit is hurt, and learns, only by being attacked.
        let has_fought = |unit: &&Unit| {
            let now = view.unit(unit.id).filter(|it| it.serial == unit.serial);
            now.is_some_and(|it| {
                it.hit_points < unit.hit_points || (it.experience, it.level) > (unit.experience, unit.level)
            })
        };
        let tried = units.iter().filter(has_fought).map(|unit| alert("defence", unit, "survives an attack"));
        let built = before.orders.iter().filter_map(|&(id, order, hammers)| {
            let city = view.city(id).filter(|city| city.hammers_in(order) < hammers || city.queue.is_empty())?;
            let is_done = match order {
                Order::Unit(kind) => {
                    view.units_at(city.tile).any(|it| it.kind == kind && Some(it.serial) > before.newest)
                }
                Order::Building(building) => city.buildings().any(|it| it == building),
                Order::Project(project) => view.me().projects[project] > 0,
                Order::Process(_) => false,
            };
            is_done
                .then(|| event("built", format!("{} completes {}", names::city(id), rules.order(order))).at(city.tile))
        });
        let besieged = before.walls.iter().filter_map(|&(id, damage)| {
            let city = view.city(id).filter(|it| it.defense_damage > damage && view.city_might(it.tile).is_some())?;
            Some(Event { alert: true, ..event("defence", format!("{} is attacked", names::city(id))).at(city.tile) })
        });
        let events: Vec<Event> = techs.chain(met).chain(built).chain(besieged).chain(tried).chain(lost).collect();
        self.desk.events.extend(events);
    }
}

/// What the person had before a turn ended.
pub struct Holdings {
    turn: i32,
    techs: IdSet<TechId>,
    met: PlayerSet,
    /// Each city's order, with the hammers in it.
    orders: Vec<(CityId, Order, i32)>,
    /// The damage that each city had taken.
    walls: Vec<(CityId, i32)>,
    /// The serial of its latest unit.
    newest: Option<u32>,
}

impl Holdings {
    pub fn of(view: View) -> Self {
        let order = |city: &City| city.order().map(|order| (city.id, order, city.hammers_in(order)));
        Self {
            turn: view.turn(),
            techs: view.me().techs.clone(),
            met: view.me().met,
            orders: view.cities().filter_map(order).collect(),
            walls: view.cities().map(|city| (city.id, city.defense_damage)).collect(),
            newest: view.units().map(|unit| unit.serial).max(),
        }
    }
}
