//! The jobs that each city's land needs: improvements, and the roads that link it and its resources.

use crate::prelude::*;
use crate::route::Query;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub tile: TileId,
    pub build: BuildId,
    pub worth: i32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Plan {
    expires: i32,
    jobs: Vec<Job>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Works {
    plans: Table<CityId, Plan>,
    /// The jobs that the player has the techs for.
    known: Vec<BuildId>,
}

const PLAN_TURNS: i32 = 12;
/// A job worth this much is a reason to train a worker.
pub(crate) const PRESSING: i32 = 150;
const NEW_RESOURCE: i32 = 900;
const LINK: i32 = 700;
const SPARE_TIME_ROAD: i32 = 20;

impl Works {
    pub fn jobs(&self, city: CityId) -> &[Job] {
        self.plans.get(city).map_or(&[], |plan| &plan.jobs)
    }

    pub fn take(&mut self, tile: TileId, build: BuildId) {
        self.plans.values_mut().for_each(|plan| plan.jobs.retain(|job| (job.tile, job.build) != (tile, build)));
    }
}

impl Mind {
    /// Makes new plans for the cities whose plans have run out, and for all when a new job is learnt.
    pub(crate) fn plan_works(&mut self, view: View) {
        let is_known = |&&build: &&BuildId| view.me().techs.allows(view.rules().builds[build].tech);
        let has_learnt = self.catalog.builds.iter().filter(is_known).count() != self.works.known.len();
        if has_learnt {
            self.works.known = self.catalog.builds.iter().filter(is_known).copied().collect();
        }
        for city in view.cities() {
            while self.works.plans.len() <= city.id.index() {
                self.works.plans.push(Plan::default());
            }
            if has_learnt || self.works.plans[city.id].expires <= view.turn() {
                let mut jobs = std::mem::take(&mut self.works.plans[city.id].jobs);
                jobs.clear();
                self.plan_improvements(view, city, &mut jobs);
                self.plan_roads(view, city, &mut jobs);
                for unit in view.units() {
                    if let Some(Task::Work(tile, _)) = self.errands.task(unit) {
                        jobs.retain(|job| job.tile != tile);
                    }
                }
                let lasts = scaled_turns(view, if city.reach < 2 { PLAN_TURNS / 2 } else { PLAN_TURNS });
                self.works.plans[city.id] = Plan { expires: view.turn() + lasts, jobs };
            }
        }
    }

    fn plan_improvements(&self, view: View, city: &City, jobs: &mut Vec<Job>) {
        let weights = yield_weights(view, city);
        let tiles = || city.tiles(view.grid()).filter(|&(tile, ..)| tile != city.tile);
        let improved = tiles().filter(|&(tile, ..)| view.surface(tile).improvement.is_some()).count() as i32;
        let has_enough = improved > city.population + 1;
        for (tile, worked, _) in tiles() {
            let urgency = if worked {
                3
            } else if has_enough && view.bonus(tile).is_none() {
                1
            } else {
                2
            };
            jobs.extend(
                self.best_job(view, city, tile, weights)
                    .map(|job| Job { worth: job.worth * urgency * urgency / 6, ..job }),
            );
        }
        let outlying = outskirts(view, city)
            .filter(|&tile| view.grid().distance(city.tile, tile) > 2 && self.is_wanted_resource(view, city, tile));
        jobs.extend(outlying.filter_map(|tile| self.best_job(view, city, tile, Yields::default())));
    }

    fn is_wanted_resource(&self, view: View, city: &City, tile: TileId) -> bool {
        let is_of_use = |bonus| view.rules().bonuses[bonus].happiness > 0 || self.catalog.strategic.contains(bonus);
        view.bonus(tile)
            .filter(|&bonus| view.rules().systems.trade != TradeSystem::Roads || is_of_use(bonus))
            .is_some_and(|bonus| {
                !city.bonuses.contains(bonus) && view.me().techs.allows(view.rules().bonuses[bonus].trade_tech)
            })
    }

    fn best_job(&self, view: View, city: &City, tile: TileId, weights: Yields) -> Option<Job> {
        /// What a replacement must gain, so that two plans do not undo each other.
        const INERTIA: i32 = 400;
        let rules = view.rules();
        let now = view.surface(tile);
        let bonus = view.bonus(tile);
        let is_grown = now.improvement.is_some_and(|it| rules.improvements[it].pillaged_into.is_some());
        if bonus.is_none() && (is_grown || view.land(tile)?.is_water()) {
            return None;
        }
        let resource = if self.is_wanted_resource(view, city, tile) { NEW_RESOURCE } else { 250 };
        let worth = |surface: &Surface| {
            let taps =
                surface.improvement.zip(bonus).and_then(|(it, bonus)| lookup(&rules.improvements[it].bonuses, bonus));
            let health = surface.feature.map_or(0, |it| rules.features[it].health_percent)
                * if city.output.health <= 0 { 2 } else { 1 }
                / 2;
            lasting_worth(view, city, tile, surface, weights)
                + health
                + if taps.is_some_and(|it| it.connects) { resource } else { 0 }
        };
        let liked = |improvement: Option<ImprovementId>, worth| {
            let liking = improvement.and_then(|it| lookup(&view.personality().improvement_modifiers, it));
            raised(worth, liking.unwrap_or(0).clamp(-200, 2000) / 2)
        };
        let before = || liked(now.improvement, worth(now)) + if now.improvement.is_some() { INERTIA } else { 0 };
        let before = std::cell::LazyCell::new(before);
        let is_water = view.land(tile).is_some_and(Land::is_water);
        let may_suit = |id: ImprovementId| {
            let improvement = &rules.improvements[id];
            !improvement.acts_as_city && improvement.on_water == is_water && now.improvement != Some(id)
        };
        let builds = self
            .works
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
            let gain = after - *before + cleared.map_or(0, |clearing| clearing.hammers.clamp(0, 100) * 3);
            Job { tile, build: id, worth: if gain > 0 { gain + after / 4 } else { 0 } }
        });
        jobs.max_by_key(|job| job.worth).filter(|job| job.worth > 0)
    }

    fn plan_roads(&mut self, view: View, city: &City, jobs: &mut Vec<Job>) {
        let rules = view.rules();
        let grid = view.grid();
        let rank = |route: Option<RouteId>| route.map(|route| rules.routes[route].rank);
        // A city is paved with the best route that its owner can lay.
        let best = view.surface(city.tile).route;
        let Some(&build) = self.works.known.iter().find(|&&build| best.is_some() && rules.builds[build].route == best)
        else {
            return;
        };
        let Some(worker) = view.units().find(|unit| self.catalog.duties[unit.kind] == Duty::Worker) else { return };
        let needs_paving =
            |&tile: &TileId| rank(view.surface(tile).route) < rank(best) && view.surface(tile).city.is_none();
        let is_cut_off = |tile| !view.is_linked_to_capital(tile);
        let is_on_land = |tile| area_of(view, tile) == area_of(view, city.tile);
        let is_tapped = |tile| rules.systems.trade == TradeSystem::Roads || view.surface(tile).improvement.is_some();
        let is_resource = |tile| view.bonus(tile).is_some() && is_tapped(tile) && is_on_land(tile);
        let resources =
            outskirts(view, city).filter(|&tile| is_resource(tile) && is_cut_off(tile) && !is_cut_off(city.tile));
        let resources = resources
            .map(|tile| (tile, if self.is_wanted_resource(view, city, tile) { NEW_RESOURCE } else { PRESSING / 2 }));
        let to_capital = |other: &City| view.capital().map_or(0, |capital| grid.distance(capital.tile, other.tile));
        let inward = view
            .cities()
            .filter(|other| is_on_land(other.tile) && (to_capital(other), other.id) < (to_capital(city), city.id));
        let neighbour = inward.min_by_key(|other| grid.distance(other.tile, city.tile));
        let ends: Vec<(TileId, i32)> = resources
            .chain(neighbour.map(|other| (other.tile, if is_cut_off(city.tile) { LINK } else { PRESSING })))
            .collect();
        for (end, worth) in ends {
            let query = Query { from: city.tile, toward: Some(end), shun: None, budget: 200 };
            if self.router.search(view, &view.mover(worker), query, |tile| tile == end).is_some() {
                jobs.extend(self.router.path_to(end).filter(needs_paving).map(|tile| Job { tile, build, worth }));
            }
        }
        if let Some(route) = best.filter(|_| rules.systems.landscape().is_some()) {
            return jobs.extend(crate::civ3::trade_roads(view, city, route).map(|(tile, worth)| Job {
                tile,
                build,
                worth,
            }));
        }
        for tile in city.tiles(grid).map(|(tile, ..)| tile).filter(needs_paving) {
            let Some(improvement) = view.surface(tile).improvement.filter(|_| is_on_land(tile)) else { continue };
            let gain =
                best.and_then(|route| lookup(&rules.improvements[improvement].route_yields, route)).unwrap_or_default();
            jobs.push(Job { tile, build, worth: SPARE_TIME_ROAD + gain.dot(crate::scale::YIELD_WORTH) });
        }
    }
}

/// The player's tiles near a city.
fn outskirts<'a>(view: View<'a, '_>, city: &'a City) -> impl Iterator<Item = TileId> + 'a {
    let view: View<'a, 'a> = view;
    view.grid().within(city.tile, 3).filter(move |&tile| view.surface(tile).owner == Some(city.owner))
}

/// Food and hammers count for more where the tiles that the city will soon work are short of them.
fn yield_weights(view: View, city: &City) -> Yields {
    let mut tiles = [Yields::default(); CITY_TILES];
    tiles.iter_mut().zip(city.tiles(view.grid())).for_each(|(slot, (_, _, yields))| *slot = yields);
    tiles.sort_unstable_by_key(|yields| (Reverse(yields.dot(Yields::of_tile([5, 4, 3]))), *yields));
    let soon = (city.population + 3).min(city.tiles(view.grid()).count() as i32).max(1);
    let total = tiles[..soon as usize].iter().fold(Yields::default(), |sum, &yields| sum + yields);
    let surplus =
        total[Yield::Food] - (soon - 1) * view.rules().defines.food_per_population + city.output.health.min(0);
    let food = match surplus {
        ..=2 => 380,
        3..=6 => 360,
        _ => 330,
    };
    Yields::of_tile([food, if total[Yield::Production] < soon { 250 } else { 190 }, 100])
}

/// An improvement that grows counts as part of the way to its last stage, and the less so the later it is begun.
fn lasting_worth(view: View, city: &City, tile: TileId, surface: &Surface, weights: Yields) -> i32 {
    const MOST_STAGES: usize = 8;
    let prospect = (15 - advancement(view) / 2).max(0);
    let worth = |improvement| view.tile_yields(city, tile, &Surface { improvement, ..*surface }).dot(weights);
    let stages = std::iter::successors(surface.improvement, |&stage| view.rules().improvements[stage].grows_into);
    let now = worth(surface.improvement);
    let last = stages.take(MOST_STAGES).skip(1).last();
    last.map_or(now, |last| now + percent(worth(Some(last)) - now, prospect))
}
