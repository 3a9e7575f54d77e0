//! Which improvement each of a city's tiles should have.

use crate::catalog::Catalog;
use crate::chooser::{Score, choose};
use crate::state::ai::AiState;
use crate::state::jobs::Job;
use crate::valuation::yields::{ambitious_values, weighted};
use crate::weights::Weights;
use regent_game::{City, Order, Output, Surface, TileId, View};
use regent_rules::formula::{narrow, percent};
use regent_rules::{BonusId, Build, ImprovementId, Stat, TradeSystem, Yield, Yields, lookup};

/// What the city's tiles should bring more of.
#[derive(Clone, Copy)]
pub(crate) struct Priorities {
    pub values: Yields,
    /// The same before the city's circumstances.
    base: Yields,
    lacks_food: bool,
    /// Whether hammers from clearing land are worth the loss of it.
    wants_timber: bool,
}

/// Food counts by the balance that the city will have at its target size, hammers while it has few, and commerce while
/// costs are high.
pub(crate) fn priorities(ai: &AiState, view: View, city: &City) -> Priorities {
    let w = &ai.weights.jobs;
    let base = base_values(&ai.weights, view);
    let Output { happiness, health, .. } = city.output;
    let (mut good_tiles, mut half_food, mut hammers) = (0, 0, 1);
    for (tile, is_worked, yields) in
        city.tiles(view.grid()).filter(|&(_, is_worked, yields)| is_worked || yields.dot(base) > w.good_tile)
    {
        good_tiles += i32::from(tile != city.tile);
        half_food += yields[Yield::Food] * (1 + i32::from(is_worked));
        hammers += if yields[Yield::Production] > 1 { yields[Yield::Production] } else { 0 };
    }
    let size = good_tiles.min(city.population + happiness).min(city.population + 1 + health);
    let allowance = if size > city.population { (size - city.population + 3) / 4 + 1 } else { 0 };
    let balance = (half_food / 2 - size * view.rules().defines.food_per_population - allowance).clamp(-1000, 1000);
    let for_balance = match balance {
        ..0 => -w.per_missing_food * balance,
        _ if balance > w.ample_food => -w.ample_food_cut - w.per_spare_food * balance,
        _ => 0,
    };
    let food = 100 + for_balance + w.per_poor_food * (w.fair_food - natural_surplus(view, city)).clamp(0, 100);
    let priorities = Yields::of_tile([
        if happiness <= 0 { percent(food, w.crowded_food_percent) } else { food },
        100 + w.per_missing_hammer * (w.enough_hammers - hammers).max(0),
        100 + w.broke_commerce * (ai.survey.expense_percent.min(100) - w.expense_percent).max(0)
            / (100 - w.expense_percent),
    ]);
    // A low priority falls more and more slowly, and never reaches nothing.
    let softened = |priority: i32| if priority < 100 { 10_000 / (200 - priority) } else { priority };

    Priorities {
        values: Yield::OF_TILES
            .into_iter()
            .fold(base, |all, kind| all.with(kind, percent(base[kind], softened(priorities[kind])))),
        base,
        lacks_food: balance + health.min(0) < 0,
        wants_timber: ai.war.is_land_war() || city.order().is_some_and(|order| is_worth_timber(view, order)),
    }
}

/// Whether woods are felled to speed the order.
pub(crate) fn is_worth_timber(view: View, order: Order) -> bool {
    match order {
        Order::Unit(unit) => view.rules().units[unit].built_with_food,
        Order::Building(building) => view.rules().is_world_wonder(building),
        Order::Project(_) => true,
        Order::Process(_) => false,
    }
}

/// The spare food of the city's resources and features, less half of what its hills lack.
fn natural_surplus(view: View, city: &City) -> i32 {
    let eaten = view.rules().defines.food_per_population;
    let halves = |(tile, _, yields): (TileId, bool, Yields)| {
        let spare = yields[Yield::Food] - eaten;
        match view.land(tile) {
            _ if view.bonus(tile).is_some() => 2 * spare,
            _ if view.surface(tile).feature.is_some() && spare > 0 => 2 * spare,
            Some(land) if land.is_hills() => spare.min(0),
            _ => 0,
        }
    };
    city.tiles(view.grid()).filter(|&(tile, ..)| tile != city.tile).map(halves).sum::<i32>() / 2
}

fn is_channel(view: View, surface: &Surface) -> bool {
    surface.improvement.is_some_and(|it| view.rules().improvements[it].carries_irrigation)
}

/// Whether an improvement beside the tile has no water of its own, and could get it only this way.
fn is_needed_for_water(view: View, tile: TileId) -> bool {
    let is_thirsty = |near: TileId| {
        view.surface(near).owner == Some(view.me().id)
            && is_channel(view, view.surface(near))
            && view.land(near).is_some_and(|land| !land.fresh_water)
            && !view.grid().neighbours(near).any(|other| other != tile && is_channel(view, view.surface(other)))
    };
    view.me().effects().has(Stat::SpreadsIrrigation) && view.grid().neighbours(tile).any(is_thirsty)
}

pub(crate) fn base_values(weights: &Weights, view: View) -> Yields {
    let of_tile = weighted(view, Yields::of_tile([weights.jobs.food, weights.jobs.hammer, weights.jobs.commerce]));
    if view.rules().systems.tallies {
        of_tile + ambitious_values(weights, view).map(|worth| worth / weights.jobs.rich_divisor)
    } else {
        of_tile
    }
}

pub(crate) fn is_wanted_resource(catalog: &Catalog, view: View, city: &City, tile: TileId) -> bool {
    let is_of_use = |bonus| view.rules().bonuses[bonus].happiness > 0 || catalog.strategic.contains(bonus);
    view.bonus(tile).filter(|&bonus| view.rules().systems.trade != TradeSystem::Roads || is_of_use(bonus)).is_some_and(
        |bonus| !city.bonuses.contains(bonus) && view.me().techs.allows(view.rules().bonuses[bonus].trade_tech),
    )
}

/// With no priorities, the tile is one that no city works, and only its resource or its water counts.
pub(crate) fn best_job(
    ai: &AiState,
    view: View,
    city: &City,
    tile: TileId,
    priorities: Option<Priorities>,
) -> Option<Job> {
    let rules = view.rules();
    let now = view.surface(tile);
    let (land, bonus) = (view.land(tile)?, view.bonus(tile));
    let is_water = land.is_water();
    let is_grown = now.improvement.is_some_and(|it| rules.improvements[it].pillaged_into.is_some());
    // What a great person has built is kept.
    let is_precious = now.improvement.is_some_and(|it| rules.improvements[it].connects_any);
    if is_precious || (bonus.is_none() && (is_grown || is_water)) {
        return None;
    }
    let may_suit = |id: ImprovementId| {
        let improvement = &rules.improvements[id];
        // The game's own test is much slower, and most jobs fail this one.
        let fits = || {
            land.may_take(improvement, now.feature, land.riverside())
                || bonus.is_some_and(|bonus| improvement.bonuses.iter().any(|&(it, _)| it == bonus))
        };
        (!improvement.acts_as_city || bonus.is_some())
            && improvement.on_water == is_water
            && now.improvement != Some(id)
            && fits()
    };
    let builds = ai.worker_jobs.known.iter().map(|&id| (id, &rules.builds[id]));
    let builds =
        builds.filter(|(_, build)| build.route.is_none() && build.improvement.map_or(now.feature.is_some(), may_suit));
    let before = std::cell::LazyCell::new(|| mean_yields(view, city, tile, now));
    let open = builds.filter(|&(id, _)| view.can_build(tile, id));
    let best = choose(
        open.map(|(id, build)| (id, score_job(ai, view, city, tile, build, priorities.map(|it| (it, *before))))),
    )?;
    Some(Job { tile, build: best.option, worth: narrow(best.total()) })
}

/// Twice the mean of what the tile yields with that surface now, and at its improvement's last stage.
fn mean_yields(view: View, city: &City, tile: TileId, surface: &Surface) -> Yields {
    let first = view.tile_yields(city, tile, surface);
    let last = surface.improvement.and_then(|it| view.rules().last_stage(it));
    first + last.map_or(first, |last| view.tile_yields(city, tile, &Surface { improvement: Some(last), ..*surface }))
}

fn score_job(
    ai: &AiState,
    view: View,
    city: &City,
    tile: TileId,
    build: &Build,
    worked: Option<(Priorities, Yields)>,
) -> Score {
    let w = &ai.weights.jobs;
    let rules = view.rules();
    let now = view.surface(tile);
    let bonus = view.bonus(tile);
    let cleared = now.feature.and_then(|feature| lookup(&build.clearings, feature)).filter(|clearing| clearing.removes);
    let after = Surface {
        improvement: build.improvement.or(now.improvement),
        feature: now.feature.filter(|_| cleared.is_none()),
        ..*now
    };
    let connects = |surface: &Surface| {
        let taps = |(it, bonus): (ImprovementId, BonusId)| {
            rules.improvements[it].connects_any
                || rules.improvements[it].acts_as_city
                || lookup(&rules.improvements[it].bonuses, bonus).is_some_and(|it| it.connects)
        };
        i32::from(surface.improvement.zip(bonus).is_some_and(taps))
    };
    let channels =
        if bonus.is_none() { i32::from(is_channel(view, &after)) - i32::from(is_channel(view, now)) } else { 0 };
    let resource = if is_wanted_resource(&ai.catalog, view, city, tile) { w.new_resource } else { w.spare_resource };
    let for_resource = Score::new(view).plus("connecting a resource", resource * (connects(&after) - connects(now)));
    let Some((priorities, before)) = worked else {
        let is_fort =
            for_resource.total() > 0 && build.improvement.is_some_and(|it| rules.improvements[it].acts_as_city);
        return for_resource
            .plus("a fort", i32::from(is_fort) * w.fort)
            .plus("spreading water", channels * w.spare_time_channel);
    };
    let for_water = if channels != 0 && is_needed_for_water(view, tile) { channels * w.carrying_water } else { 0 };
    let result = mean_yields(view, city, tile, &after);
    let gain = result - before;
    let for_yields = gain.dot(priorities.values) / 2;
    let health = now.feature.filter(|_| cleared.is_some()).map_or(0, |it| rules.features[it].health_percent);
    let timber = cleared.map_or(0, |it| it.hammers.clamp(0, w.max_chop_hammers));
    let per_hammer = match build.improvement {
        _ if priorities.wants_timber => w.chop_hammer,
        Some(_) => w.spare_chop_hammer,
        None => 0,
    };
    let liking = build.improvement.and_then(|it| lookup(&view.personality().improvement_modifiers, it)).unwrap_or(0);
    let score = for_resource
        .plus("the yields that it adds", for_yields)
        .plus(
            "the whole tile",
            if for_yields > 0 { percent(result.dot(priorities.base) / 2, w.result_percent) } else { 0 },
        )
        .plus("the feature's health", -percent(w.feature_health, health) * if city.output.health <= 0 { 2 } else { 1 })
        .plus("carrying water", for_water)
        .plus("its timber", per_hammer * timber)
        .plus(
            "replacing an improvement",
            -i32::from(now.improvement.is_some() && build.improvement.is_some()) * w.replacement_margin,
        );
    let for_food = if priorities.lacks_food && bonus.is_none() {
        (100 + w.lacking_food_percent * gain[Yield::Food].clamp(-4, 100) / 2).max(0)
    } else {
        100
    };
    score
        .percent("percent for its food", for_food)
        .percent("percent for the leader's taste", 100 + liking.clamp(-200, 2000) / w.leader_taste_divisor)
}
