//! The jobs that each city's land needs: improvements, and the roads that link it and its resources.

use crate::catalog::{Catalog, UnitCategory};
use crate::facts::{area_of, era_percent, lacks_outer_ring, scaled_turns};
use crate::pathfinding::Query;
use crate::state::ai::AiState;
use crate::state::assignments::Task;
use crate::state::jobs::{CityJobs, Job};
use crate::valuation::yields::yield_values;
use crate::weights::Weights;
use regent_game::{CITY_TILES, City, Land, Surface, TileId, View};
use regent_rules::formula::{percent, raised};
use regent_rules::{BuildId, Id, ImprovementId, RouteId, TradeSystem, Yield, Yields, lookup};
use std::cmp::Reverse;

/// Makes new plans for the cities whose plans have run out, and for all when a new job is learnt.
pub(crate) fn plan_jobs(ai: &mut AiState, view: View) {
    let is_known = |&&build: &&BuildId| view.me().techs.allows(view.rules().builds[build].tech);
    let has_learnt = ai.catalog.builds.iter().filter(is_known).count() != ai.worker_jobs.known.len();
    if has_learnt {
        ai.worker_jobs.known = ai.catalog.builds.iter().filter(is_known).copied().collect();
    }
    for city in view.cities() {
        while ai.worker_jobs.plans.len() <= city.id.index() {
            ai.worker_jobs.plans.push(CityJobs::default());
        }
        if has_learnt || ai.worker_jobs.plans[city.id].expires <= view.turn() {
            let mut jobs = std::mem::take(&mut ai.worker_jobs.plans[city.id].jobs);
            jobs.clear();
            plan_improvements(ai, view, city, &mut jobs);
            plan_roads(ai, view, city, &mut jobs);
            for unit in view.units() {
                if let Some(Task::Work(tile, _)) = ai.assignments.task(unit) {
                    jobs.retain(|job| job.tile != tile);
                }
            }
            let w = &ai.weights.jobs;
            let turns =
                if lacks_outer_ring(city) { percent(w.plan_turns, w.young_city_plan_percent) } else { w.plan_turns };
            let lasts = scaled_turns(view, turns);
            ai.worker_jobs.plans[city.id] = CityJobs { expires: view.turn() + lasts, jobs };
        }
    }
}

fn plan_improvements(ai: &AiState, view: View, city: &City, jobs: &mut Vec<Job>) {
    let w = &ai.weights.jobs;
    let values = tile_yield_values(&ai.weights, view, city);
    let tiles = || city.tiles(view.grid()).filter(|&(tile, ..)| tile != city.tile);
    let improved = tiles().filter(|&(tile, ..)| view.surface(tile).improvement.is_some()).count() as i32;
    let has_enough = improved > city.population + w.spare_improvements;
    for (tile, worked, _) in tiles() {
        let urgency = if worked {
            w.worked_urgency
        } else if has_enough && view.bonus(tile).is_none() {
            w.surplus_urgency
        } else {
            w.unworked_urgency
        };
        jobs.extend(
            best_job(ai, view, city, tile, values)
                .map(|job| Job { worth: job.worth * urgency * urgency / w.urgency_divisor, ..job }),
        );
    }
    let outlying = outskirts(&ai.weights, view, city)
        .filter(|&tile| view.grid().distance(city.tile, tile) > 2 && is_wanted_resource(&ai.catalog, view, city, tile));
    jobs.extend(outlying.filter_map(|tile| best_job(ai, view, city, tile, Yields::default())));
}

fn is_wanted_resource(catalog: &Catalog, view: View, city: &City, tile: TileId) -> bool {
    let is_of_use = |bonus| view.rules().bonuses[bonus].happiness > 0 || catalog.strategic.contains(bonus);
    view.bonus(tile).filter(|&bonus| view.rules().systems.trade != TradeSystem::Roads || is_of_use(bonus)).is_some_and(
        |bonus| !city.bonuses.contains(bonus) && view.me().techs.allows(view.rules().bonuses[bonus].trade_tech),
    )
}

fn best_job(ai: &AiState, view: View, city: &City, tile: TileId, values: Yields) -> Option<Job> {
    let w = &ai.weights.jobs;
    let rules = view.rules();
    let now = view.surface(tile);
    let bonus = view.bonus(tile);
    let is_grown = now.improvement.is_some_and(|it| rules.improvements[it].pillaged_into.is_some());
    if bonus.is_none() && (is_grown || view.land(tile)?.is_water()) {
        return None;
    }
    let resource = if is_wanted_resource(&ai.catalog, view, city, tile) { w.new_resource } else { w.spare_resource };
    let worth = |surface: &Surface| {
        let taps =
            surface.improvement.zip(bonus).and_then(|(it, bonus)| lookup(&rules.improvements[it].bonuses, bonus));
        let health = surface.feature.map_or(0, |it| rules.features[it].health_percent)
            * if city.output.health <= 0 { w.sick_feature_halves } else { w.feature_halves }
            / 2;
        lasting_worth(&ai.weights, view, city, tile, surface, values)
            + health
            + if taps.is_some_and(|it| it.connects) { resource } else { 0 }
    };
    let liked = |improvement: Option<ImprovementId>, worth| {
        let liking = improvement.and_then(|it| lookup(&view.personality().improvement_modifiers, it));
        raised(worth, liking.unwrap_or(0).clamp(-200, 2000) / w.leader_taste_divisor)
    };
    let before =
        || liked(now.improvement, worth(now)) + if now.improvement.is_some() { w.replacement_margin } else { 0 };
    let before = std::cell::LazyCell::new(before);
    let is_water = view.land(tile).is_some_and(Land::is_water);
    let may_suit = |id: ImprovementId| {
        let improvement = &rules.improvements[id];
        !improvement.acts_as_city && improvement.on_water == is_water && now.improvement != Some(id)
    };
    let builds = ai
        .worker_jobs
        .known
        .iter()
        .map(|&id| (id, &rules.builds[id]))
        .filter(|(_, build)| build.route.is_none())
        .filter(|(_, build)| build.improvement.map_or(now.feature.is_some(), may_suit));
    let jobs = builds.filter(|&(id, _)| view.can_build(tile, id)).map(|(id, build)| {
        let cleared =
            now.feature.and_then(|feature| lookup(&build.clearings, feature)).filter(|clearing| clearing.removes);
        let after = worth(&Surface {
            improvement: build.improvement.or(now.improvement),
            feature: now.feature.filter(|_| cleared.is_none()),
            ..*now
        });
        let after = liked(build.improvement.or(now.improvement), after);
        let gain = after - *before
            + cleared.map_or(0, |clearing| clearing.hammers.clamp(0, w.max_chop_hammers) * w.chop_hammer);
        Job { tile, build: id, worth: if gain > 0 { gain + after / w.result_divisor } else { 0 } }
    });
    jobs.max_by_key(|job| job.worth).filter(|job| job.worth > 0)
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
    let needs_paving =
        |&tile: &TileId| rank(view.surface(tile).route) < rank(best) && view.surface(tile).city.is_none();
    let is_cut_off = |tile| !view.is_linked_to_capital(tile);
    let is_on_land = |tile| area_of(view, tile) == area_of(view, city.tile);
    let is_tapped = |tile| rules.systems.trade == TradeSystem::Roads || view.surface(tile).improvement.is_some();
    let is_resource = |tile| view.bonus(tile).is_some() && is_tapped(tile) && is_on_land(tile);
    let resources = outskirts(&ai.weights, view, city)
        .filter(|&tile| is_resource(tile) && is_cut_off(tile) && !is_cut_off(city.tile));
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
    for tile in city.tiles(grid).map(|(tile, ..)| tile).filter(needs_paving) {
        let Some(improvement) = view.surface(tile).improvement.filter(|_| is_on_land(tile)) else { continue };
        let gain =
            best.and_then(|route| lookup(&rules.improvements[improvement].route_yields, route)).unwrap_or_default();
        jobs.push(Job { tile, build, worth: w.spare_time_road + gain.dot(yield_values(&ai.weights)) });
    }
}

/// The player's tiles near a city.
fn outskirts<'a>(weights: &'a Weights, view: View<'a, '_>, city: &'a City) -> impl Iterator<Item = TileId> + 'a {
    let view: View<'a, 'a> = view;
    view.grid()
        .within(city.tile, weights.jobs.resource_range)
        .filter(move |&tile| view.surface(tile).owner == Some(city.owner))
}

/// Food and hammers count for more where the tiles that the city will soon work are short of them.
fn tile_yield_values(weights: &Weights, view: View, city: &City) -> Yields {
    let w = &weights.jobs;
    let mut tiles = [Yields::default(); CITY_TILES];
    tiles.iter_mut().zip(city.tiles(view.grid())).for_each(|(slot, (_, _, yields))| *slot = yields);
    tiles.sort_unstable_by_key(|yields| {
        (Reverse(yields.dot(Yields::of_tile([w.rank_food, w.rank_hammer, w.rank_commerce]))), *yields)
    });
    let soon = (city.population + w.growth_ahead).min(city.tiles(view.grid()).count() as i32).max(1);
    let total = tiles[..soon as usize].iter().fold(Yields::default(), |sum, &yields| sum + yields);
    let surplus =
        total[Yield::Food] - (soon - 1) * view.rules().defines.food_per_population + city.output.health.min(0);
    let food = match surplus {
        _ if surplus <= w.low_surplus => w.scarce_food,
        _ if surplus <= w.fair_surplus => w.fair_food,
        _ => w.ample_food,
    };
    Yields::of_tile([food, if total[Yield::Production] < soon { w.scarce_hammer } else { w.hammer }, w.commerce])
}

/// An improvement that grows counts as part of the way to its last stage, and the less so the later it is begun.
fn lasting_worth(weights: &Weights, view: View, city: &City, tile: TileId, surface: &Surface, values: Yields) -> i32 {
    const MOST_STAGES: usize = 8;
    let prospect = (weights.jobs.growth_percent - era_percent(view) / weights.jobs.growth_era_step).max(0);
    let worth = |improvement| view.tile_yields(city, tile, &Surface { improvement, ..*surface }).dot(values);
    let stages = std::iter::successors(surface.improvement, |&stage| view.rules().improvements[stage].grows_into);
    let now = worth(surface.improvement);
    let last = stages.take(MOST_STAGES).skip(1).last();
    last.map_or(now, |last| now + percent(worth(Some(last)) - now, prospect))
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
        Some((tile, 1 + gain.dot(yield_values(weights)) * if worked { weights.jobs.worked_road_factor } else { 1 }))
    })
}
