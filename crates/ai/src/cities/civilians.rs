//! A city's needs for workers, settlers, trade units and archaeologists.

use super::workforce::Workforce;
use crate::catalog::UnitCategory;
use crate::chooser::{Chosen, Score, choose};
use crate::cities::case::{Answer, Case};
use crate::cities::recruiting::{best_of, soldier};
use crate::facts::{ambition, can_walk};
use crate::forces::{has_ships, planned_defenders};
use crate::sites::overseas_site;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::units::archaeologists::is_in_reach;
use crate::units::traders::{best_route, route_worth};
use regent_game::{Land, Order, Unit, View};
use regent_rules::formula::percent;
use regent_rules::{Ambition, GrowthSystem, Purpose, UnitType, UnitTypeId};

/// A worker, if the landmass has under this percent of those that it wants.
pub(super) fn worker(case: &mut Case, share: i32) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let can_spare_food = city.population > 1
        || view.me().capital == Some(city.id)
        || view.rules().systems.growth != GrowthSystem::FoodBox;
    let is_short = || case.workforce.get_or_init(|| Workforce::of(ai, view, city)).is_under(ai, view, share);
    (can_spare_food && !case.in_danger && is_short()).then(|| best_of(case, UnitCategory::Worker))?
}

pub(super) fn work_boat(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.workers;
    let is_near = |tile, range| view.grid().step_distance(tile, city.tile) <= range;
    let at_sea =
        ai.worker_jobs.jobs(city.id).iter().filter(|job| view.land(job.tile).is_some_and(Land::is_water)).count();
    let is_idle = |unit: &&Unit| {
        ai.catalog.categories[unit.kind] == UnitCategory::WorkBoat
            && ai.assignments.task(unit).is_none_or(|task| task == Task::Free)
            && is_near(unit.tile, w.boat_idle_range)
    };
    let is_safe = || !ai.survey.threats.iter().any(|threat| threat.at_sea && is_near(threat.tile, w.boat_danger_range));
    (at_sea > 0 && at_sea > view.units().filter(is_idle).count() && is_safe())
        .then(|| best_of(case, UnitCategory::WorkBoat))?
}

/// What a site must be worth. It rises as costs take more of the income, so expansion slows by degrees.
pub(super) fn site_threshold(ai: &AiState, view: View) -> i32 {
    let w = &ai.weights.settlers;
    let in_peace = 100 * w.site_threshold / view.me().accounts.funded.clamp(w.min_funding, 100);
    if ai.war.is_arming() { percent(in_peace, w.war_threshold_percent) } else { in_peace }
}

pub(super) fn settler(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let w = &ai.weights.settlers;
    let threshold = site_threshold(ai, view);
    let by_land = ai
        .sites
        .best
        .iter()
        .filter(|site| site.worth > threshold && can_walk(&ai.weights, view, city.tile, site.tile))
        .count() as i32;
    let overseas = overseas_site(&ai.sites, view)
        .filter(|&tile| ai.sites.best.iter().any(|it| it.tile == tile && it.worth > threshold));
    let by_sea = i32::from(overseas.is_some() && has_ships(&ai.catalog, view));
    let at_once = ((case.cities() + w.cities_per_settler - 1) / w.cities_per_settler).min(by_land + by_sea);
    let at_once = if ai.war.is_arming() { (at_once + w.war_divisor - 1) / w.war_divisor } else { at_once };
    // With a food box a settler costs citizens, not food, and `best_of` checks that there are enough.
    let is_grown = view.rules().systems.growth == GrowthSystem::FoodBox || city.population >= w.min_population;
    let is_due = case.planned(UnitCategory::Settler) < at_once && is_grown && !view.me().accounts.in_trouble;
    is_due
        .then(|| best_of(case, UnitCategory::Settler))?
        .filter(|chosen| case.is_within(chosen.option.order, w.max_build_turns))
}

/// A settler that would have nobody to go with it waits for a defender.
pub(super) fn settler_or_escort(case: &mut Case) -> Answer {
    let keeps_its_place = !case.ai.war.is_land_war() || case.dice.chance(case.ai.weights.production.war_settler_chance);
    let settler = keeps_its_place.then(|| settler(case))??;
    let has_escort = planned_defenders(case.ai, case.view) > case.cities() + case.planned(UnitCategory::Settler);
    if has_escort { Some(settler) } else { soldier(case, Purpose::DefendCities).or(Some(settler)) }
}

/// The types that the city can train and that have the ability.
fn trainable_with<'a>(case: &Case<'a>, can: fn(&UnitType) -> bool) -> impl Iterator<Item = UnitTypeId> + use<'a> {
    let Case { view, city, .. } = *case;
    let is_able = move |&id: &UnitTypeId| can(&view.rules().units[id]);
    view.me().unlocked_units().iter().copied().filter(is_able).filter(move |&id| view.can_order(city, Order::Unit(id)))
}

pub(super) fn trade_unit(case: &mut Case) -> Answer {
    let weights = &case.ai.weights;
    let routes =
        trainable_with(case, |unit| unit.trades).filter_map(|unit| best_route(weights, case.view, case.city, unit));
    choose(routes.map(|route| {
        (
            Order::Unit(route.unit).into(),
            Score::new(case.view).plus("its best route", route_worth(weights, &route).max(1)),
        )
    }))
}

pub(super) fn diplomat(case: &mut Case) -> Answer {
    let w = &case.ai.weights.priorities;
    let most = if ambition(case.view) == Ambition::Diplomacy { w.max_ambitious_diplomats } else { w.max_diplomats };
    let is_due = case.planned(UnitCategory::Diplomat) < most;
    let chosen = is_due.then(|| best_of(case, UnitCategory::Diplomat))??;
    crate::units::diplomats::host_for(case.ai, case.view, case.city.tile, 1, false).map(|_| chosen)
}

pub(super) fn archaeologist(case: &mut Case) -> Answer {
    let Case { ai, view, city, .. } = *case;
    let kind = trainable_with(case, |unit| unit.digs).next()?;
    let diggers = view.units().filter(|unit| unit.kind == kind).count()
        + view.cities().filter(|other| other.order() == Some(Order::Unit(kind))).count();
    let sites = view.dig_sites().filter(|&site| is_in_reach(&ai.weights, view, city.tile, site)).count();
    (diggers < sites.min(ai.weights.caravans.max_archaeologists)).then(|| Chosen::only(Order::Unit(kind).into()))
}
