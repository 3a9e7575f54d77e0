//! What a city builds next: each need and each building gets a weight, and the level says how many of the best are drawn from.

use super::{COMMERCE_WORTH, Choice, choose};
use crate::Roll;
use crate::prelude::*;

/// The weights of the needs. One that is over twice the next is always taken.
mod weight {
    pub const DEFENCE: i32 = 2000;
    pub const FIRST_WORKERS: i32 = 420;
    pub const PROJECT: i32 = 420;
    pub const SETTLER: i32 = 400;
    pub const WAR: i32 = 330;
    pub const WORK_BOAT: i32 = 300;
    pub const TRADER: i32 = 250;
    pub const GUARDS: i32 = 250;
    pub const WORKERS: i32 = 220;
    pub const ARMY: i32 = 150;
    pub const DIGGER: i32 = 170;
    pub const SHIP: i32 = 130;
    pub const SPARE_UNIT: i32 = 60;
    /// A building's is this over its turns to pay back and `PATIENCE`.
    pub const BUILDING: i64 = 9000;
    pub const PATIENCE: i64 = 15;
}

/// No wonder is begun that would take longer than this at the standard speed.
const LONGEST_WONDER: i32 = 25;

/// A specialist is an unhappy citizen, so an unhappy empire keeps its people on the land.
pub(crate) fn focus(view: View, city: &City) -> Option<Focus> {
    if view.rules().systems.mood != MoodSystem::Needs {
        return None;
    }
    let me = view.me();
    let is_content = view.me().approval.percent() >= 55;
    let food = if city.population <= 4 { 18 } else { 12 };
    let gold = if me.accounts.in_trouble { 9 } else { 4 };
    let commerce = COMMERCE_WORTH.map(|worth| if is_content { worth / 25 } else { worth / 75 });
    Some(Focus { yields: Yields::of_tile([food, 9, gold]) + commerce, great_people: if is_content { 3 } else { 0 } })
}

impl Mind {
    pub(crate) fn choose_vp_order(&self, view: View, city: &City) -> Option<Order> {
        let dice = &mut Roll::Production.dice(view, city.tile.index());
        let mut options = self.unit_options(view, city, dice);
        options.extend(self.building_options(view, city));
        options.extend(self.project(view, city).map(|order| (weight::PROJECT, order)));
        options.sort_by_key(|&(weight, _)| Reverse(weight));
        let chosen = options.get(choose(view, Choice::Production, options.iter().map(|it| it.0), dice));
        chosen.map(|it| it.1).or_else(|| self.process(view, city))
    }

    fn unit_options(&self, view: View, city: &City, dice: &mut Dice) -> Vec<(i32, Order)> {
        let me = view.me();
        let spare = self.spare_supply(view).unwrap_or(0);
        let is_major = me.role != Role::CityState;
        let can_pay = !me.accounts.in_trouble;
        let mut needs = vec![
            (weight::DEFENCE, self.first_defender(view, city, dice).filter(|_| spare > -2)),
            (weight::FIRST_WORKERS, self.worker(view, city, 50)),
            (weight::WORKERS, self.worker(view, city, 100)),
            (weight::WORK_BOAT, self.work_boat(view, city)),
        ];
        if is_major {
            let is_content = me.approval.percent() >= 50;
            needs.push((weight::SETTLER, self.settler(view, city).filter(|_| is_content)));
            needs.push((weight::TRADER, self.trader(view, city)));
            needs.push((weight::DIGGER, self.digger(view, city)));
        }
        if spare > 0 && can_pay {
            let for_army = match (self.war.is_arming(), 3 * spare > me.supply.limit) {
                (true, _) if !self.is_overwhelming(view) => weight::WAR,
                (_, true) if is_major => weight::ARMY + 2 * view.personality().build_unit_percent.clamp(0, 50),
                _ => weight::SPARE_UNIT,
            };
            let purpose = dice.pick(&[Purpose::AttackCities, Purpose::AttackCities, Purpose::Attack, Purpose::Field]);
            let purpose = purpose.filter(|_| is_major).unwrap_or(Purpose::DefendCities);
            let lacks_guards = self.planned(view, Duty::Soldier) < self.survey.guards_wanted + 1;
            needs.push(match lacks_guards {
                true => (weight::GUARDS.max(for_army), self.soldier(view, city, Purpose::DefendCities, dice)),
                false => (for_army, self.soldier(view, city, purpose, dice)),
            });
            let for_ship = if self.war.crossing.is_some() { weight::WAR } else { weight::SHIP };
            needs.push((for_ship, is_major.then(|| self.ship(view, city)).flatten()));
        }
        let mut options: Vec<(i32, Order)> =
            needs.into_iter().filter_map(|(weight, order)| Some((weight, order?))).collect();
        options.dedup_by_key(|&mut (_, order)| order);
        options
    }

    fn building_options<'a>(&'a self, view: View<'a, 'a>, city: &'a City) -> impl Iterator<Item = (i32, Order)> + 'a {
        let rules = view.rules();
        let appraiser = self.appraiser(view, city);
        let is_open =
            move |&&id: &&BuildingId| !city.has(rules.buildings[id].class) && view.can_order(city, Order::Building(id));
        view.me().unlocked_buildings().iter().filter(is_open).filter_map(move |&id| {
            let building = &rules.buildings[id];
            let order = Order::Building(id);
            let is_wonder = rules.building_classes[building.class].limits.is_limited();
            let turns = turns_to_build(view, city, order);
            let appetite = if is_wonder { view.personality().wonder_rand.clamp(0, 100) } else { 0 };
            let taste = 100 + i64::from(appetite + building.flavors.dot(&view.personality().flavors).clamp(0, 100));
            let worth = self.building_worth(&appraiser, id) * taste / 100;
            let price = i64::from(view.order_cost(order)?) * i64::from(crate::scale::YIELD_WORTH[Yield::Production]);
            let payback = 100 * (price / worth.max(1) + i64::from(turns) / 2) / i64::from(scaled_turns(view, 100));
            let is_worth_it = worth > 0 && !(is_wonder && turns > scaled_turns(view, LONGEST_WONDER));
            is_worth_it.then_some(((weight::BUILDING / (payback + weight::PATIENCE)) as i32, order))
        })
    }
}
