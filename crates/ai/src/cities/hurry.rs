//! When to whip, buy or draft.

use super::workforce::Workforce;
use crate::catalog::UnitCategory;
use crate::chooser::{Chosen, Score, choose};
use crate::cities::defenders::is_undefended;
use crate::facts::{scaled_turns, turns_to_build};
use crate::forces::is_training;
use crate::state::ai::AiState;
use crate::treasury::gold_target;
use regent_game::{City, CityCommand, CityId, Command, Order, Seat, TileId, View};
use regent_rules::{Change, Effect, HurryId, MoodSystem, Scope, Stat, Yield, YieldStat, Yields};

pub(super) fn hurry_production(ai: &AiState, seat: &mut Seat, id: CityId) {
    let view = seat.view();
    let Some(city) = view.city(id) else { return };
    let tile = city.tile;
    let in_peril = ai.survey.threat_near(&ai.weights, view.grid(), tile) > 0 && is_undefended(ai, view, city);
    let drafts = should_draft(ai, view, city, in_peril);
    let hurry = city.order().and_then(|order| best_hurry(ai, view, city, order, in_peril));
    if let Some(chosen) = hurry.filter(|it| seat.send(&Command::City(id, CityCommand::Hurry(it.option))).is_ok()) {
        chosen.note(seat, "hurry", Some(tile), |rules| &rules.hurries[chosen.option].name);
    } else if drafts {
        _ = seat.send(&Command::City(id, CityCommand::Draft));
    }
}

fn should_draft(ai: &AiState, view: View, city: &City, in_peril: bool) -> bool {
    let w = &ai.weights.hurry;
    let Some(unit) = (ai.war.is_land_war() || in_peril).then(|| view.draftee(city)).flatten() else { return false };
    let draft = view.formulas().draft(unit);
    let can_bear_it = city.stores.draft_timer == 0
        && 100 * (city.population - draft.citizens) >= w.draft_keeps_percent * city.highest_population;
    view.rules().units[unit].combat.strength >= w.draft_strength
        && city.output.happiness + draft.citizens >= view.rules().defines.draft_faces
        && (in_peril || can_bear_it)
}

fn best_hurry(ai: &AiState, view: View, city: &City, order: Order, in_peril: bool) -> Option<Chosen<HurryId>> {
    let w = &ai.weights.hurry;
    if city.hammers_in(order) == 0 {
        return None;
    }
    let is_urgent = in_peril && is_training(&ai.catalog, city, UnitCategory::Soldier);
    let overdue = || {
        let turns = |urgency| if urgency == Urgency::Essential { w.essential_turns } else { w.useful_turns };
        urgency(ai, view, city, order).filter(|&it| turns_to_build(view, city, order) > scaled_turns(view, turns(it)))
    };
    // A whip leaves a rioting people no happier.
    let may_whip = view.rules().systems.mood != MoodSystem::Disorder;
    let is_worth_anger = |citizens| city.anger_turns() <= 1 && citizens > view.rules().defines.whip_faces;
    let crowding = 2 * (1 - city.output.happiness).max(0) + (1 - city.output.health).max(0);
    let can_spare = |citizens| {
        let left = city.population - citizens;
        let is_large = is_worth_anger(citizens) && left >= w.min_left && 2 * left > city.highest_population;
        overdue().is_some_and(|it| it == Urgency::Essential || is_large) && good_tiles(ai, view, city) <= left
    };
    let prices = view.rules().hurries.ids().filter_map(|hurry| Some((hurry, view.hurry_price(city, hurry).ok()?)));
    choose(prices.filter_map(|(hurry, price)| {
        let gold = view.me().gold;
        let why = match price.citizens {
            _ if is_urgent => "the city is in peril",
            0 if gold - price.gold > 2 * gold_target(ai, view) + w.spare_gold => "there is gold to spare",
            0 if price.gold < gold / w.treasury_share && matches!(order, Order::Building(_)) && overdue().is_some() => {
                "the building is worth its gold"
            }
            0 => return None,
            citizens if may_whip && is_worth_anger(citizens) && crowding >= w.relief => "the city is crowded",
            citizens if may_whip && can_spare(citizens) => "the citizens can be spared",
            _ => return None,
        };
        Some((
            hurry,
            Score::new(view).plus(why, price.hammers.max(1)).per("citizens lost, and one", price.citizens + 1),
        ))
    }))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Essential,
    Useful,
}

/// `None` for an order that is not worth hurrying.
fn urgency(ai: &AiState, view: View, city: &City, order: Order) -> Option<Urgency> {
    let w = &ai.weights.hurry;
    let building = match order {
        Order::Building(id) => &view.rules().buildings[id],
        Order::Unit(id) => {
            let is_missing = match ai.catalog.categories[id] {
                UnitCategory::Settler => ai.survey.count(UnitCategory::Settler) == 0,
                UnitCategory::Worker => {
                    2 * ai.survey.count(UnitCategory::Worker) < Workforce::of(ai, view, city).wanted(ai, view)
                }
                category => category == UnitCategory::WorkBoat,
            };
            return is_missing.then_some(Urgency::Essential);
        }
        _ => return None,
    };
    let output = &city.output;
    let is_first_culture =
        output.base[Yield::Culture] == 0 && (building.commerce + building.lasting_commerce)[Yield::Culture] > 0;
    let for_effect = |effect: &Effect| match effect.change {
        Change::Stat(Stat::FoodKept) => Some(Urgency::Essential),
        Change::Stat(Stat::Happiness) => (output.happiness < 0).then_some(Urgency::Useful),
        Change::Stat(Stat::Health) => (output.health < 0).then_some(Urgency::Useful),
        Change::Yield(_, Yield::Food | Yield::Production) => Some(Urgency::Essential),
        Change::Yield(YieldStat::Modifier, Yield::Research | Yield::Gold) | Change::Stat(Stat::Maintenance) => {
            (output.yields[Yield::Commerce] >= w.min_commerce).then_some(Urgency::Useful)
        }
        _ => None,
    };
    let is_wonder = view.rules().building_classes[building.class].limits.world.is_some();
    let own = [is_first_culture.then_some(Urgency::Essential), is_wonder.then_some(Urgency::Useful)];
    building.effects.within(Scope::City).iter().map(for_effect).chain(own).flatten().min()
}

fn good_tiles(ai: &AiState, view: View, city: &City) -> i32 {
    let w = &ai.weights.jobs;
    let bar = ai.weights.hurry.good_tile + w.food * view.rules().defines.food_per_population;
    let is_good = |&(tile, _, yields): &(TileId, bool, Yields)| {
        tile != city.tile && yields.dot(Yields::of_tile([w.food, w.hammer, w.commerce])) > bar
    };
    city.tiles(view.grid()).filter(is_good).count() as i32
}
