//! What a city builds next where supply limits the army: each need and building gets a priority, and the difficulty
//! level says how many of the best are drawn from.

use super::projects::{best_process, needed_project};
use super::recruiting::{
    best_soldier, first_defender, needed_archaeologist, needed_settler, needed_ship, needed_trade_unit,
    needed_work_boat, needed_worker,
};
use crate::catalog::UnitCategory;
use crate::choice::{Choice, choose_by_level};
use crate::facts::{flavor_match, scaled_turns, turns_to_build};
use crate::forces::{is_overwhelming, planned_count, spare_supply};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::valuation::buildings::building_worth;
use crate::valuation::valuer::city_valuer;
use crate::valuation::yields::yield_values;
use regent_game::{City, Dice, Order, View};
use regent_rules::formula::Role;
use regent_rules::{BuildingId, Id, MoodSystem, Purpose, Yield};
use std::cmp::Reverse;

pub(super) fn choose_weighted_order(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let dice = &mut Roll::Production.dice(view, city.tile.index());
    let mut options = unit_options(ai, view, city, dice);
    options.extend(building_options(ai, view, city));
    options.extend(needed_project(ai, view, city).map(|order| (ai.weights.priorities.project, order)));
    options.sort_by_key(|&(weight, _)| Reverse(weight));
    let chosen = options.get(choose_by_level(view, Choice::Production, options.iter().map(|it| it.0), dice));
    chosen.map(|it| it.1).or_else(|| best_process(ai, view, city))
}

fn unit_options(ai: &AiState, view: View, city: &City, dice: &mut Dice) -> Vec<(i32, Order)> {
    let w = &ai.weights.priorities;
    let me = view.me();
    let spare = spare_supply(view).unwrap_or(0);
    let is_major = me.role != Role::CityState;
    let can_pay = !me.accounts.in_trouble;
    let mut needs = vec![
        (w.first_defender, first_defender(ai, view, city, dice).filter(|_| spare > -w.defender_over_supply)),
        (w.first_workers, needed_worker(ai, view, city, ai.weights.production.urgent_workers_percent)),
        (w.worker, needed_worker(ai, view, city, 100)),
        (w.work_boat, needed_work_boat(ai, view, city)),
    ];
    if is_major {
        let is_content = view.rules().systems.mood != MoodSystem::Needs || me.approval.percent() >= w.settler_approval;
        needs.push((w.settler, needed_settler(ai, view, city).filter(|_| is_content)));
        needs.push((w.trade_unit, needed_trade_unit(&ai.weights, view, city)));
        needs.push((w.archaeologist, needed_archaeologist(&ai.weights, view, city)));
    }
    if spare > 0 && can_pay {
        let for_army = match (ai.war.is_arming(), w.unused_supply_one_in * spare > me.supply.limit) {
            (true, _) if !is_overwhelming(&ai.weights, &ai.war, view) => w.war_unit,
            (_, true) if is_major => {
                w.army + w.army_per_unit_percent * view.personality().build_unit_percent.clamp(0, w.max_unit_percent)
            }
            _ => w.spare_unit,
        };
        let purpose = dice.pick(&[Purpose::AttackCities, Purpose::AttackCities, Purpose::Attack, Purpose::Field]);
        let purpose = purpose.filter(|_| is_major).unwrap_or(Purpose::DefendCities);
        let lacks_guards = planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Soldier)
            < ai.survey.guards_wanted + w.spare_guards;
        needs.push(match lacks_guards {
            true => {
                (w.guard.max(for_army), best_soldier(&ai.weights, &ai.catalog, view, city, Purpose::DefendCities, dice))
            }
            false => (for_army, best_soldier(&ai.weights, &ai.catalog, view, city, purpose, dice)),
        });
        let for_ship = if ai.war.voyage.is_some() { w.war_unit } else { w.ship };
        needs.push((for_ship, is_major.then(|| needed_ship(ai, view, city)).flatten()));
    }
    let mut options: Vec<(i32, Order)> =
        needs.into_iter().filter_map(|(weight, order)| Some((weight, order?))).collect();
    options.dedup_by_key(|&mut (_, order)| order);
    options
}

fn building_options<'a>(
    ai: &'a AiState,
    view: View<'a, 'a>,
    city: &'a City,
) -> impl Iterator<Item = (i32, Order)> + 'a {
    let w = &ai.weights.priorities;
    let rules = view.rules();
    let valuer = city_valuer(ai, view, city);
    let is_open =
        move |&&id: &&BuildingId| !city.has(rules.buildings[id].class) && view.can_order(city, Order::Building(id));
    view.me().unlocked_buildings().iter().filter(is_open).filter_map(move |&id| {
        let building = &rules.buildings[id];
        let order = Order::Building(id);
        let is_wonder = rules.building_classes[building.class].limits.is_limited();
        let turns = turns_to_build(view, city, order);
        let appetite =
            if is_wonder { view.personality().wonder_rand.clamp(0, ai.weights.production.max_wonder_taste) } else { 0 };
        let taste = 100 + i64::from(appetite + flavor_match(&ai.weights, view, &building.flavors));
        let worth = building_worth(ai, &valuer, id) * taste / 100;
        let price = i64::from(view.order_cost(order)?) * i64::from(yield_values(&ai.weights)[Yield::Production]);
        let payback = 100 * (price / worth.max(1) + i64::from(turns) * ai.weights.production.build_time_percent / 100)
            / i64::from(scaled_turns(view, 100));
        let is_worth_it = worth > 0 && !(is_wonder && turns > scaled_turns(view, w.max_wonder_turns));
        is_worth_it.then_some(((w.building / (payback + w.building_offset)) as i32, order))
    })
}
