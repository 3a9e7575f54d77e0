//! Each landmass's rally point and target.

use crate::catalog::UnitCategory;
use crate::facts::{area_of, can_walk};
use crate::rolls::WarRoll;
use crate::state::ai::AiState;
use crate::state::war::{Front, Target, WarState};
use crate::strength::{attack_strength, defense_of};
use regent_game::{AreaId, ForeignCity, PlayerId, TileId, View};
use regent_rules::{Id, lookup};

pub(super) fn review_fronts(ai: &mut AiState, view: View, has_changed: bool) {
    let is_gone = |target: Target| {
        view.surface(target.tile).owner != Some(target.owner)
            || view.surface(target.tile).city.is_none()
            || !ai.war.is_foe(view, target.owner)
    };
    if ai.is_due(view, ai.weights.war.front_review_turns)
        || has_changed
        || ai.war.fronts.iter().filter_map(|front| front.target).any(is_gone)
    {
        draw_fronts(ai, view);
    }
    for place in 0..ai.war.fronts.len() {
        ai.war.fronts[place].target =
            ai.war.fronts[place].target.map(|target| assess_target(ai, view, target.tile, target.owner));
    }
}

fn draw_fronts(ai: &mut AiState, view: View) {
    ai.war.out_of_reach.retain(|&(_, retry)| retry > view.turn());
    let soldiers = view.units().filter(|unit| ai.catalog.categories[unit.kind] == UnitCategory::Soldier);
    let mut areas: Vec<AreaId> = soldiers
        .filter_map(|unit| view.land(unit.tile))
        .filter(|land| !land.is_water())
        .map(|land| land.area)
        .collect();
    areas.sort_unstable();
    areas.dedup();
    ai.war.fronts = areas.into_iter().map(|area| draw_front(ai, view, area)).collect();
}

/// The target is the nearest foe's city, and stays the same while an army is on its way there.
fn draw_front(ai: &mut AiState, view: View, area: AreaId) -> Front {
    let grid = view.grid();
    let is_here = |tile| area_of(view, tile) == Some(area);
    let old =
        ai.war.fronts.iter().find(|front| front.area == area).and_then(|front| front.target).map(|target| target.tile);
    let homes = view.cities().filter(|city| is_here(city.tile)).map(|city| city.tile);
    let beachhead = view.units().map(|unit| unit.tile).find(|&tile| is_here(tile));
    let distance = |tile| {
        homes
            .clone()
            .map(|home| grid.distance(home, tile))
            .min()
            .or(beachhead.map(|it| grid.distance(it, tile)))
            .unwrap_or(0)
    };
    let is_arming = ai.war.is_arming();
    let is_worth_taking = |city: &ForeignCity| {
        city.owner != view.barbarians() || (!is_arming && distance(city.tile) <= ai.weights.war.barbarian_city_range)
    };
    let foes = view
        .foreign_cities_of(ai.war.foes(view))
        .filter(|city| {
            beachhead.is_some_and(|from| can_walk(&ai.weights, view, from, city.tile)) && ai.war.can_reach(city.tile)
        })
        .filter(is_worth_taking);
    let target = foes.min_by_key(|city| {
        (
            ai.weights.war.target_distance_cost * distance(city.tile)
                - city.population
                - if old == Some(city.tile) { ai.weights.war.same_target_bonus } else { 0 },
            city.tile,
        )
    });
    let centre = target.map(|city| city.tile).or(view.capital().map(|capital| capital.tile));
    let rally = homes.clone().min_by_key(|&home| centre.map(|centre| grid.distance(home, centre)));
    let lookout = (target.is_none() && ai.survey.at_war).then(|| choose_lookout(&ai.war, view, area)).flatten();
    Front { area, rally, lookout, target: target.map(|city| assess_target(ai, view, city.tile, city.owner)) }
}

/// An enemy tile from which to look for a city, best beside unknown land. It stays the same until it is in sight.
fn choose_lookout(war: &WarState, view: View, area: AreaId) -> Option<TileId> {
    let foes = view.foes();
    let is_unwatched =
        |&tile: &TileId| foes.holds(view.surface(tile).owner) && area_of(view, tile) == Some(area) && !view.sees(tile);
    let old = war.fronts.iter().find(|front| front.area == area).and_then(|front| front.lookout);
    let mut dice = WarRoll::Lookout.dice(view);
    let worth = |&tile: &TileId| (view.grid().neighbours(tile).any(|near| view.land(near).is_none()), dice.below(1000));
    old.filter(is_unwatched).or_else(|| view.revealed().iter().filter(is_unwatched).max_by_key(worth))
}

/// Estimates what it takes to attack a city. An unseen one is taken to hold a few soldiers as good as our best.
pub(crate) fn assess_target(ai: &mut AiState, view: View, tile: TileId, owner: PlayerId) -> Target {
    let rules = view.rules();
    let seen_defenses = &mut ai.war.seen_defenses;
    if view.sees(tile) {
        seen_defenses.retain(|&(city, _)| city != tile);
        let of_city = view
            .city_might(tile)
            .map(|[strength, health, _]| i64::from(strength) * i64::from(health) / ai.weights.tactics.health_per_unit);
        seen_defenses.push((
            tile,
            of_city.unwrap_or_else(|| defense_of(view, tile, owner, ai.weights.war.city_defense_percent)),
        ));
    }
    let soldiers = |at| {
        view.units_at(at)
            .filter(|unit| unit.owner == view.me().id && ai.catalog.categories[unit.kind] == UnitCategory::Soldier)
    };
    let home_guard = view.capital().into_iter().flat_map(|capital| soldiers(capital.tile));
    let best = home_guard
        .map(|unit| 100 * i64::from(rules.units[unit.kind].combat.strength))
        .max()
        .unwrap_or(ai.weights.war.default_defender);
    let guess = best
        * if owner == view.barbarians() {
            ai.weights.war.barbarian_defenders
        } else {
            ai.weights.war.unseen_defenders + view.me().era.index() as i64
        };
    let need = lookup(&ai.war.seen_defenses, tile).map_or(guess, |seen| {
        (seen * ai.weights.war.need_percent / 100).max(guess * ai.weights.war.min_need_percent / 100)
    });
    let around = view.grid().near(tile).into_iter().flatten().filter(|&near| view.surface(near).city.is_none());
    Target { tile, owner, need, besiegers: around.flat_map(soldiers).map(|unit| attack_strength(rules, unit)).sum() }
}
