//! A city's needs for units. Each function returns an order if its need applies.

use crate::catalog::{Catalog, UnitCategory};
use crate::facts::{area_of, port_count, scaled_turns, turns_to_build, will_have_people};
use crate::forces::{has_ships, is_overwhelming, is_training, planned_count};
use crate::sites::overseas_site;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::strength::defense_strength;
use crate::units::archaeologists::is_in_reach;
use crate::units::traders::{best_route, route_worth};
use crate::units::voyage::transports_wanted;
use crate::weights::Weights;
use regent_game::{City, Dice, Land, Order, Unit, View};
use regent_rules::{Ability, GrowthSystem, Purpose, UnitType, UnitTypeId, Yield};

pub(super) fn trainable<'a>(
    catalog: &'a Catalog,
    view: View<'a, 'a>,
    city: &'a City,
    category: UnitCategory,
) -> impl Iterator<Item = (UnitTypeId, &'a UnitType)> {
    let fits = move |&&id: &&UnitTypeId| catalog.categories[id] == category && view.can_order(city, Order::Unit(id));
    view.me().unlocked_units().iter().filter(fits).map(move |&id| (id, &view.rules().units[id]))
}

/// The fastest and strongest unit of a category.
pub(super) fn best_of(catalog: &Catalog, view: View, city: &City, category: UnitCategory) -> Option<Order> {
    let merit = |unit: &UnitType| {
        (unit.barred_terrains.is_empty(), unit.combat.strength, unit.moves, unit.work_rate, -unit.cost)
    };
    let best = trainable(catalog, view, city, category).max_by_key(|(_, unit)| merit(unit));
    best.map(|(id, _)| Order::Unit(id)).filter(|&order| will_have_people(view, city, order))
}

pub(crate) fn best_soldier(
    weights: &Weights,
    catalog: &Catalog,
    view: View,
    city: &City,
    purpose: Purpose,
    dice: &mut Dice,
) -> Option<Order> {
    let w = &weights.recruits;
    let wants_siege = purpose == Purpose::AttackCities && dice.chance(w.siege_chance);
    let mut merit = |id: UnitTypeId, unit: &UnitType| {
        let ability = |ability| unit.abilities.general.get(ability);
        let is_siege = unit.combat.damage_limit < view.rules().defines.hit_points || ability(Ability::Bombard) > 0;
        let edge = match purpose {
            Purpose::DefendCities => {
                ability(Ability::CityDefense)
                    - if unit.combat.no_defensive_bonus { w.no_defense_bonus_penalty } else { 0 }
            }
            _ if !unit.attacks() => return 0,
            Purpose::AttackCities if is_siege => {
                if wants_siege {
                    w.wanted_siege
                } else {
                    -w.unwanted_siege_penalty
                }
            }
            Purpose::AttackCities => ability(Ability::CityAttack) + ability(Ability::Withdrawal) / w.withdrawal_divisor,
            _ => {
                w.extra_move * (unit.moves - 1).min(w.max_extra_moves)
                    + ability(Ability::Withdrawal) / w.withdrawal_divisor
                    - if is_siege { w.unwanted_siege_penalty } else { 0 }
            }
        };
        let counters: i32 = unit
            .abilities
            .situations
            .iter()
            .map(|(_, amount)| (*amount).min(w.max_situation) / w.situation_divisor)
            .sum();
        let percent = 100
            + edge
            + counters
            + w.first_strike * ability(Ability::FirstStrikes)
            + w.suits_role * i32::from(unit.suits(purpose))
            + w.main_role * i32::from(unit.purpose == purpose)
            + dice.below(w.roll);
        let strength = if purpose == Purpose::DefendCities {
            view.rules().units[id].combat.defense
        } else {
            view.rules().units[id].combat.attack
        };
        let strength = i64::from(strength.min(10_000)) * i64::from(percent.clamp(1, 1000));
        strength * strength / i64::from(unit.cost.max(1))
    };
    trainable(catalog, view, city, UnitCategory::Soldier)
        .max_by_key(|&(id, unit)| merit(id, unit))
        .map(|(id, _)| Order::Unit(id))
}

/// Whether the city has no soldier, or too few for the enemies near it.
pub(super) fn is_undefended(ai: &AiState, view: View, city: &City) -> bool {
    let soldiers = view
        .units_at(city.tile)
        .filter(|unit| unit.owner == city.owner && ai.catalog.categories[unit.kind] == UnitCategory::Soldier);
    let mut strengths = soldiers.map(|unit| defense_strength(view.rules(), unit));
    match ai.survey.threat_near(&ai.weights, view.grid(), city.tile) {
        0 => strengths.next().is_none() && ai.survey.count(UnitCategory::Soldier) < view.me().cities.len() as i32,
        threat => 3 * strengths.sum::<i64>() < ai.weights.garrisons.undefended_thirds * threat,
    }
}

pub(super) fn first_defender(ai: &AiState, view: View, city: &City, dice: &mut Dice) -> Option<Order> {
    is_undefended(ai, view, city)
        .then(|| best_soldier(&ai.weights, &ai.catalog, view, city, Purpose::DefendCities, dice))?
}

/// A defender, if there are too few to guard each city and escort each settler.
pub(super) fn more_defenders(ai: &AiState, view: View, city: &City, dice: &mut Dice) -> Option<Order> {
    let wanted = ai.survey.guards_wanted + planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Settler);
    let is_short = planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Soldier) < wanted
        && ai.survey.expense_percent < ai.weights.garrisons.max_expense_percent;
    is_short.then(|| best_soldier(&ai.weights, &ai.catalog, view, city, Purpose::DefendCities, dice))?
}

/// A worker, if its landmass has under this percent of those that its jobs call for.
pub(super) fn needed_worker(ai: &AiState, view: View, city: &City, share: i32) -> Option<Order> {
    let w = &ai.weights.workers;
    let home = area_of(view, city.tile);
    let is_here = |tile| area_of(view, tile) == home;
    let cities = view.cities().filter(|other| is_here(other.tile));
    let jobs = cities
        .clone()
        .flat_map(|other| ai.worker_jobs.jobs(other.id))
        .filter(|job| job.worth >= ai.weights.jobs.urgent && is_here(job.tile))
        .count() as i32;
    let workers =
        view.units().filter(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Worker && is_here(unit.tile));
    let is_busy = |unit| matches!(ai.assignments.task(unit), Some(Task::Work(..)));
    let (trained, busy) = workers.fold((0, 0), |(all, busy), unit| (all + 1, busy + i32::from(is_busy(unit))));
    let have =
        trained + cities.clone().filter(|other| is_training(&ai.catalog, other, UnitCategory::Worker)).count() as i32;
    // With a food box, a worker costs its city a citizen.
    let halves_per_city = if view.rules().systems.growth == GrowthSystem::FoodBox {
        w.halves_per_city_costing_citizens
    } else {
        w.halves_per_city
    };
    let wanted = ((jobs + w.jobs_per_busy_worker * busy + w.extra_jobs) / w.jobs_per_worker)
        .min(halves_per_city * cities.count() as i32 / 2);
    let can_spare_food = city.population > 1 || view.me().capital == Some(city.id);
    (100 * have < wanted * share && can_spare_food).then(|| best_of(&ai.catalog, view, city, UnitCategory::Worker))?
}

pub(super) fn needed_work_boat(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let at_sea = |city: &City| {
        ai.worker_jobs.jobs(city.id).iter().filter(|job| view.land(job.tile).is_some_and(Land::is_water)).count() as i32
    };
    let is_near = |unit: &&Unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::WorkBoat
            && ai.assignments.task(unit).is_none_or(|task| task == Task::Free)
    };
    let is_safe = || {
        ai.survey.threats.iter().all(|threat| {
            !threat.at_sea || view.grid().step_distance(threat.tile, city.tile) > ai.weights.workers.boat_danger_range
        })
    };
    let idle = view
        .units()
        .filter(is_near)
        .filter(|boat| view.grid().step_distance(boat.tile, city.tile) <= ai.weights.workers.boat_idle_range);
    (at_sea(city) > idle.count() as i32 && is_safe())
        .then(|| best_of(&ai.catalog, view, city, UnitCategory::WorkBoat))?
}

pub(super) fn needed_settler(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let w = &ai.weights.settlers;
    let by_land =
        ai.sites.best.iter().filter(|site| area_of(view, site.tile) == area_of(view, city.tile)).count() as i32;
    let by_sea = i32::from(overseas_site(&ai.sites, view).is_some() && has_ships(&ai.catalog, view));

    let at_once = if ai.survey.at_war {
        i32::from(is_overwhelming(&ai.weights, &ai.war, view))
    } else {
        1 + i32::from(ai.survey.expense_percent < w.second_settler_expense_percent)
    };
    let best_food =
        city.tiles(view.grid()).filter(|&(_, worked, _)| !worked).map(|(.., yields)| yields[Yield::Food]).max();
    let is_stunted = city.output.happiness <= 0
        || best_food.unwrap_or(0) + city.output.food_surplus < view.rules().defines.food_per_population;
    // With a food box a settler costs citizens, not food, and `best_of` checks that there are enough.
    let is_grown = view.rules().systems.growth == GrowthSystem::FoodBox
        || city.population >= w.min_population
        || (city.population >= w.min_stunted_population && is_stunted);
    if planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Settler) >= (by_land + by_sea).min(at_once)
        || !is_grown
        || view.me().accounts.in_trouble
    {
        return None;
    }
    best_of(&ai.catalog, view, city, UnitCategory::Settler)
        .filter(|&order| turns_to_build(view, city, order) <= scaled_turns(view, w.max_build_turns))
}

/// Transports for the voyage under way, and a few warships to explore and to guard the coast.
pub(super) fn needed_ship(ai: &AiState, view: View, city: &City) -> Option<Order> {
    let w = &ai.weights.navy;
    if !view.is_coastal(city.tile)
        || city.population < w.min_population
        || ai.survey.expense_percent > w.max_expense_percent
    {
        return None;
    }
    let ports = port_count(view);
    let warships =
        w.warships + ports / w.ports_per_warship + i32::from(ai.survey.threats.iter().any(|threat| threat.at_sea));
    let transport = (planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Transport)
        < transports_wanted(ai, view, city))
    .then(|| best_of(&ai.catalog, view, city, UnitCategory::Transport));
    let lacks_seagoer = || {
        !view.units().any(|unit| {
            ai.catalog.categories[unit.kind] == UnitCategory::Warship
                && view.rules().units[unit.kind].barred_terrains.is_empty()
        })
    };
    let is_seagoer = |order| matches!(order, Order::Unit(kind) if view.rules().units[kind].barred_terrains.is_empty());
    let is_wanted = |&order: &Order| {
        let none_ordered = planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Warship)
            == ai.survey.count(UnitCategory::Warship);
        planned_count(&ai.catalog, &ai.survey, view, UnitCategory::Warship) < warships
            || (is_seagoer(order) && none_ordered && lacks_seagoer())
    };
    let is_quick = |&order: &Order| turns_to_build(view, city, order) <= scaled_turns(view, w.max_build_turns);
    transport
        .flatten()
        .or_else(|| best_of(&ai.catalog, view, city, UnitCategory::Warship).filter(is_wanted))
        .filter(is_quick)
}

/// The types that the city can train and that have the ability.
fn trainable_with<'a>(
    view: View<'a, 'a>,
    city: &'a City,
    can: fn(&UnitType) -> bool,
) -> impl Iterator<Item = UnitTypeId> + 'a {
    let is_able = move |&id: &UnitTypeId| can(&view.rules().units[id]);
    view.me().unlocked_units().iter().copied().filter(is_able).filter(move |&id| view.can_order(city, Order::Unit(id)))
}

pub(super) fn needed_trade_unit(weights: &Weights, view: View, city: &City) -> Option<Order> {
    let routes =
        trainable_with(view, city, |unit| unit.trades).filter_map(|unit| best_route(weights, view, city, unit));
    routes.max_by_key(|route| route_worth(weights, route)).map(|route| Order::Unit(route.unit))
}

pub(super) fn needed_archaeologist(weights: &Weights, view: View, city: &City) -> Option<Order> {
    let kind = trainable_with(view, city, |unit| unit.digs).next()?;
    let diggers = view.units().filter(|unit| unit.kind == kind).count()
        + view.cities().filter(|other| other.order() == Some(Order::Unit(kind))).count();
    let sites = view.dig_sites().filter(|&site| is_in_reach(weights, view, city.tile, site)).count();
    (diggers < sites.min(weights.caravans.max_archaeologists)).then_some(Order::Unit(kind))
}
