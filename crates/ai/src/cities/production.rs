//! What a city builds next: the first that applies of an ordered list of needs.

use super::military::{any_unit, first_attackers, invader, mobile_defender, unit_by_chance, unit_chance};
use super::missionaries::missionary_option;
use super::priorities::choose_weighted_order;
use super::projects::{best_process, needed_project, production_rank};
use super::recruiting::{first_defender, more_defenders, needed_settler, needed_ship, needed_work_boat, needed_worker};
use crate::facts::{area_of, flavor_match, has_wonder, scaled_turns, turns_to_build};
use crate::rolls::Roll;
use crate::state::ai::AiState;
use crate::state::strategy::Goal;
use crate::state::war::WarState;
use crate::valuation::buildings::building_worth;
use crate::valuation::valuer::city_valuer;
use crate::valuation::yields::yield_values;
use crate::weights::Weights;
use regent_game::{City, Dice, GameOption, Order, View};
use regent_rules::formula::wonder_lead;
use regent_rules::{EmpireCostSystem, Id, Yield};

#[derive(Clone, Copy)]
struct Candidate {
    order: Order,
    payback_turns: i64,
    build_turns: i32,
}

pub(super) fn choose_order(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let w = &ai.weights.production;
    if view.rules().systems.empire_cost == EmpireCostSystem::Supply {
        return choose_weighted_order(ai, view, city);
    }
    if view.me().anarchy_turns > 0 {
        return None;
    }
    let dice = &mut Roll::Production.dice(view, city.tile.index());
    let (building, wonder) = best_buildings(ai, view, city, dice);
    let taste = unit_chance(view, city);
    let cities = view.me().cities.len();
    let has_wonder = has_wonder(view, city);
    let best_missionary = missionary_option(ai, view, city, taste, dice);
    let missionary = |urgency| best_missionary.filter(|it| it.urgency > urgency).map(|it| it.order);
    let repays = |turns| building.filter(|it| it.payback_turns <= scaled_turns(view, turns).into()).map(|it| it.order);
    let wonder_within = |turns| wonder.filter(|it| it.build_turns <= scaled_turns(view, turns)).map(|it| it.order);
    let quick_wonder = |turns: i32, dice: &mut Dice| {
        wonder_within(turns + dice.below(view.personality().wonder_rand) / w.quick_wonder_roll_divisor)
    };
    None.or_else(|| first_defender(ai, view, city, dice))
        .or_else(|| needed_worker(ai, view, city, w.urgent_workers_percent))
        .or_else(|| needed_work_boat(ai, view, city))
        .or_else(|| mobile_defender(ai, view, city, w.urgent_reserve_percent, dice))
        .or_else(|| first_attackers(ai, view, city, taste, dice))
        .or_else(|| {
            (cities <= w.early_wonder_cities && !has_wonder).then(|| quick_wonder(w.early_wonder_turns, dice))?
        })
        .or_else(|| missionary(w.missionary_urgent_percent))
        .or_else(|| needed_project(ai, view, city))
        .or_else(|| needed_settler(ai, view, city))
        .or_else(|| repays(w.payback_fast_turns))
        .or_else(|| more_defenders(ai, view, city, dice))
        .or_else(|| needed_worker(ai, view, city, 100))
        .or_else(|| {
            (cities > w.early_wonder_cities || !has_wonder).then(|| quick_wonder(w.quick_wonder_turns, dice))?
        })
        .or_else(|| missionary(w.missionary_soon_percent))
        .or_else(|| needed_ship(ai, view, city))
        .or_else(|| invader(ai, view, city, taste, dice))
        .or_else(|| missionary(w.missionary_late_percent))
        .or_else(|| dice.chance(w.reserve_chance).then(|| mobile_defender(ai, view, city, 100, dice))?)
        .or_else(|| slow_wonder_turns(&ai.weights, &ai.war, view, city, dice).and_then(wonder_within))
        .or_else(|| repays(if ai.goal == Goal::Space { w.payback_space_turns } else { w.payback_soon_turns }))
        .or_else(|| unit_by_chance(ai, view, city, taste, dice))
        .or_else(|| view.me().accounts.in_trouble.then(|| best_process(ai, view, city))?)
        .or_else(|| repays(w.payback_slow_turns))
        .or_else(|| wonder_within(w.idle_wonder_turns))
        .or_else(|| building.map(|it| it.order))
        .or_else(|| best_process(ai, view, city))
        .or_else(|| any_unit(ai, view, city, dice))
        .or_else(|| wonder.map(|it| it.order))
}

/// How long a wonder may take, if this is one of the most productive cities and the leader's roll is for one.
fn slow_wonder_turns(weights: &Weights, war: &WarState, view: View, city: &City, dice: &mut Dice) -> Option<i32> {
    let w = &weights.production;
    let rank = production_rank(view, city);
    let cities = view.me().cities.len();
    let fellows = view.cities().filter(|other| area_of(view, other.tile) == area_of(view, city.tile)).count();
    let factor = match fellows {
        _ if fellows >= w.wonder_early_cities && view.turn() < scaled_turns(view, w.wonder_early_turns) => {
            w.wonder_factor_early
        }
        _ if fellows >= w.wonder_settled_cities => w.wonder_factor_settled,
        _ => w.wonder_factor,
    };
    let factor =
        if view.settings().has(GameOption::AggressiveAi) { factor * w.wonder_aggressive_thirds / 3 } else { factor };
    let lead = wonder_lead(dice.below(view.personality().wonder_rand), factor, dice.below(100), rank == 0);
    let is_fit = rank < w.wonder_cities + usize::from(cities >= w.wonder_large_empire)
        && city.population >= w.wonder_population
        && lead > 0;
    is_fit.then(|| {
        (w.slow_wonder_turns + w.slow_wonder_turns_per_point * lead.min(1000))
            / if war.is_land_war() { w.land_war_wonder_divisor } else { 1 }
    })
}

/// The building, and the world wonder, that repay their hammers soonest.
fn best_buildings(ai: &AiState, view: View, city: &City, dice: &mut Dice) -> (Option<Candidate>, Option<Candidate>) {
    let w = &ai.weights.production;
    let rules = view.rules();
    let valuer = city_valuer(ai, view, city);
    let is_top_city = production_rank(view, city) < w.top_cities;
    let mut best: [Option<Candidate>; 2] = [None; 2];
    for &id in view.me().unlocked_buildings() {
        let building = &rules.buildings[id];
        let order = Order::Building(id);
        let limits = &rules.building_classes[building.class].limits;
        if city.has(building.class)
            || building.capital
            || !view.is_unclaimed(building.class)
            || !view.can_order(city, order)
        {
            continue;
        }
        let appetite = if limits.world.is_some() && is_top_city {
            dice.below(view.personality().wonder_rand).min(w.max_wonder_taste)
        } else {
            0
        };
        let taste = 100
            + i64::from(appetite)
            + i64::from(flavor_match(&ai.weights, view, &building.flavors)) * w.flavor_percent / 100
            + i64::from(dice.below(w.building_roll));
        let worth = building_worth(ai, &valuer, id) * taste / 100;
        let build_turns = turns_to_build(view, city, order);
        let hammers = i64::from(build_turns) * i64::from(city.output.yields[Yield::Production].max(1));
        let payback_turns = hammers * i64::from(yield_values(&ai.weights)[Yield::Production]) / worth.max(1)
            + i64::from(build_turns) * w.build_time_percent / 100;
        // The one copy of a national wonder should not go to a weak city.
        let is_misplaced = limits.own().is_some() && build_turns > scaled_turns(view, w.national_wonder_turns);
        let slot = &mut best[usize::from(limits.world.is_some())];
        if worth > 0 && !is_misplaced && slot.is_none_or(|other| payback_turns < other.payback_turns) {
            *slot = Some(Candidate { order, payback_turns, build_turns });
        }
    }
    (
        best[0],
        best[1].filter(|wonder| {
            wonder.payback_turns <= scaled_turns(view, w.wonder_payback_factor * w.payback_slow_turns).into()
        }),
    )
}
