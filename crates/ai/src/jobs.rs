//! The jobs that each city's land needs: improvements, and the roads that link it and its resources.

use crate::catalog::UnitCategory;
use crate::facts::{area_of, lacks_outer_ring, scaled_turns};
use crate::improvements::{base_values, best_job, is_wanted_resource, priorities};
use crate::pathfinding::Query;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::state::jobs::{CityJobs, Job};
use crate::weights::Weights;
use regent_game::{City, Surface, TileId, View};
use regent_rules::formula::percent;
use regent_rules::{BuildId, Id, RouteId, Stat, TradeSystem, lookup};

/// Makes new plans for the cities whose plans have run out, and for all when a new job is learnt.
pub(crate) fn plan_jobs(ai: &mut AiState, view: View) {
    let is_known = |&&build: &&BuildId| view.me().techs.allows(view.rules().builds[build].tech);
    let has_learnt = ai.catalog.builds.iter().filter(is_known).count() != ai.worker_jobs.known.len();
    if has_learnt {
        ai.worker_jobs.known = ai.catalog.builds.iter().filter(is_known).copied().collect();
    }
    let mut taken = None;
    for city in view.cities() {
        while ai.worker_jobs.plans.len() <= city.id.index() {
            ai.worker_jobs.plans.push(CityJobs::default());
        }
        if has_learnt || ai.worker_jobs.plans[city.id].expires <= view.turn() {
            let mut jobs = std::mem::take(&mut ai.worker_jobs.plans[city.id].jobs);
            jobs.clear();
            plan_improvements(ai, view, city, &mut jobs);
            plan_roads(ai, view, city, &mut jobs);
            let taken = taken.get_or_insert_with(|| tiles_being_worked(ai, view));
            jobs.retain(|job| !taken.contains(&job.tile));
            let w = &ai.weights.jobs;
            let turns =
                if lacks_outer_ring(city) { percent(w.plan_turns, w.young_city_plan_percent) } else { w.plan_turns };
            let lasts = scaled_turns(view, turns);
            ai.worker_jobs.plans[city.id] = CityJobs { expires: view.turn() + lasts, jobs };
        }
    }
}

fn tiles_being_worked(ai: &AiState, view: View) -> Vec<TileId> {
    let tasks = view.units().filter_map(|unit| ai.assignments.task(unit));
    tasks.filter_map(|task| if let Task::Work(tile, _) = task { Some(tile) } else { None }).collect()
}

fn plan_improvements(ai: &AiState, view: View, city: &City, jobs: &mut Vec<Job>) {
    let w = &ai.weights.jobs;
    let priorities = priorities(ai, view, city);
    let tiles = || city.tiles(view.grid()).filter(|&(tile, ..)| tile != city.tile);
    let improved = tiles().filter(|&(tile, ..)| view.surface(tile).improvement.is_some()).count() as i32;
    let has_enough = improved > city.population + w.spare_improvements;
    for (tile, worked, _) in tiles() {
        let urgency = match worked {
            true => w.worked_percent,
            false if has_enough && view.bonus(tile).is_none() => w.surplus_percent,
            false => 100,
        };
        jobs.extend(
            best_job(ai, view, city, tile, Some(priorities))
                .map(|job| Job { worth: percent(job.worth, urgency), ..job }),
        );
    }

    let spreads_water = view.me().effects().has(Stat::SpreadsIrrigation);
    let has_use = |tile| view.bonus(tile).is_some() || (spreads_water && view.surface(tile).improvement.is_none());
    let is_outlying = |tile| view.grid().distance(city.tile, tile) > view.grid().city_reach() && has_use(tile);
    let outlying = outskirts(&ai.weights, view, city, is_outlying).filter(|&tile| !view.is_workable(tile));
    jobs.extend(outlying.filter_map(|tile| best_job(ai, view, city, tile, None)));
}

fn plan_roads(ai: &mut AiState, view: View, city: &City, jobs: &mut Vec<Job>) {
    let w = &ai.weights.jobs;
    let rules = view.rules();
    let grid = view.grid();
    let rank = |route: Option<RouteId>| route.map(|route| rules.routes[route].rank);
    // A city is paved with the best route that its owner can lay.
    let best = view.surface(city.tile).route;
    let Some(&build) = ai.worker_jobs.known.iter().find(|&&build| best.is_some() && rules.builds[build].route == best)
    else {
        return;
    };
    let Some(worker) = view.units().find(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Worker) else {
        return;
    };
    let needs_paving = |&tile: &TileId| {
        view.land(tile).is_some_and(|land| !land.is_water())
            && rank(view.surface(tile).route) < rank(best)
            && view.surface(tile).city.is_none()
    };
    let is_cut_off = |tile| !view.is_linked_to_capital(tile);
    let is_on_land = |tile| area_of(view, tile) == area_of(view, city.tile);
    let is_tapped = |tile| rules.systems.trade == TradeSystem::Roads || view.surface(tile).improvement.is_some();
    let is_resource = |tile| is_tapped(tile) && is_on_land(tile);
    let resources = outskirts(&ai.weights, view, city, |tile| view.bonus(tile).is_some())
        .filter(|&tile| !rules.systems.stockpiles && is_resource(tile) && is_cut_off(tile) && !is_cut_off(city.tile));
    let for_spare = percent(w.urgent, w.spare_resource_road_percent);
    let worth = |tile| if is_wanted_resource(&ai.catalog, view, city, tile) { w.new_resource } else { for_spare };
    let resources = resources.map(|tile| (tile, worth(tile)));
    let to_capital = |other: &City| view.capital().map_or(0, |capital| grid.distance(capital.tile, other.tile));
    let inward = view
        .cities()
        .filter(|other| is_on_land(other.tile) && (to_capital(other), other.id) < (to_capital(city), city.id));
    let neighbour = inward.min_by_key(|other| grid.distance(other.tile, city.tile));
    let ends: Vec<(TileId, i32)> = resources
        .chain(neighbour.map(|other| (other.tile, if is_cut_off(city.tile) { w.city_link } else { w.urgent })))
        .collect();
    for (end, worth) in ends {
        let query = Query { from: city.tile, toward: Some(end), avoid: None, budget: w.road_search_tiles };
        if ai.pathfinder.search(&ai.weights, view, &view.mover(worker), query, |tile| tile == end).is_some() {
            jobs.extend(ai.pathfinder.path_to(end).filter(needs_paving).map(|tile| Job { tile, build, worth }));
        }
    }
    if let Some(route) = best.filter(|_| rules.systems.landscape().is_some()) {
        return jobs.extend(trade_roads(&ai.weights, view, city, route).map(|(tile, worth)| Job {
            tile,
            build,
            worth,
        }));
    }
    // Where a road costs upkeep, none is laid in spare time.
    if best.is_some_and(|route| rules.routes[route].upkeep >= 100) {
        return;
    }
    let values = base_values(&ai.weights, view);
    for tile in city.tiles(grid).map(|(tile, ..)| tile).filter(needs_paving) {
        let Some(improvement) = view.surface(tile).improvement.filter(|_| is_on_land(tile)) else { continue };
        let gain =
            best.and_then(|route| lookup(&rules.improvements[improvement].route_yields, route)).unwrap_or_default();
        jobs.push(Job { tile, build, worth: w.spare_time_road + gain.dot(values) });
    }
}

/// The player's tiles near a city that pass a test, which comes first since few do.
fn outskirts(
    weights: &Weights,
    view: View,
    city: &City,
    test: impl Fn(TileId) -> bool,
) -> impl Iterator<Item = TileId> {
    let near = view.grid().within(city.tile, weights.jobs.resource_range);
    near.filter(move |&tile| test(tile) && view.surface(tile).owner == Some(city.owner))
}

/// A road on each tile where it brings commerce, the worked ones first.
fn trade_roads<'a>(
    weights: &'a Weights,
    view: View<'a, 'a>,
    city: &'a City,
    route: RouteId,
) -> impl Iterator<Item = (TileId, i32)> {
    city.tiles(view.grid()).filter_map(move |(tile, worked, now)| {
        let surface = view.surface(tile);
        let is_due = surface.route < Some(route) && area_of(view, tile) == area_of(view, city.tile);
        let gain = is_due.then(|| view.tile_yields(city, tile, &Surface { route: Some(route), ..*surface }) - now)?;
        Some((
            tile,
            1 + gain.dot(base_values(weights, view)) * if worked { weights.jobs.worked_road_factor } else { 1 },
        ))
    })
}
